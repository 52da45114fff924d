"""What every operation shares: authentication, paging, and the schema of refusals."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Path, Query
from ninja.security import HttpBearer

from tiltyard.core.refusal import Refusal
from tiltyard.site import limits, models
from tiltyard.site.api import replies
from tiltyard.site.people.last_seen import note_visit
from tiltyard.site.web import tokens

PAGE = 100
_PROBLEMS = frozenset({400, 401, 403, 404, 409, 413, 422, 429, 503})

Id = Annotated[int, Path(ge=1, le=limits.MAX_ID)]
PageNumber = Annotated[int, Query(ge=1, le=limits.MAX_ID)]


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> models.Account:
        if account := tokens.owner(token):
            note_visit(account)
            return account
        raise Refusal("access.token")


def _nobody(request: HttpRequest) -> bool:
    return True


ANYONE = [PersonalToken(), _nobody]


def replying(reply: object, status: int = 200) -> dict[object, object]:
    return {status: reply, _PROBLEMS: replies.Problem}


def caller(request: HttpRequest) -> models.Account | None:
    found = getattr(request, "auth", None)
    return found if isinstance(found, models.Account) else None


def member_calling(request: HttpRequest) -> models.Account:
    found = caller(request)
    assert found is not None, "the operation asks for a token"
    return found


def paged(
    rows: QuerySet[Any] | Sequence[Any], number: int, show: Callable[[list[Any], int], list[Any]]
) -> dict[str, Any]:
    pages = Paginator(rows, PAGE)
    page = pages.page(number) if number <= pages.num_pages else None
    items = show(list(page), page.start_index()) if page else []
    return {"items": items, "count": pages.count, "page": number, "pages": pages.num_pages}
