"""The preview of a list of players, for the site's forms that take one."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse, JsonResponse

from tiltyard.core.refusal import Refusal
from tiltyard.screens.fields import Fields
from tiltyard.screens.list_preview import Preview
from tiltyard.screens.starting import list_preview
from tiltyard.site.models import Account
from tiltyard.site.tournaments.creating import may_create
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import fields_of, fragment, page

_OF_THE_LIST = ("players", "answers", "held", "encoding", "sheet", "edited", "csrfmiddlewaretoken")
_OF_THE_PREVIEW = ("answer-", "column-", "line-", "shown-", "cell-", "edited-")


def check_may_read_lists(member: Account) -> None:
    """Refuse to read a list, which is work, for a member who could not enter its players anywhere."""
    if not may_create(member) and not member.offices.exists():
        raise Refusal("access.create")


def preview(request: HttpRequest) -> HttpResponse:
    """Answer the page's script with the preview of its list, and with the box's text if that changes."""
    check_may_read_lists(member_of(request))
    fields = fields_of(request)
    shown = list_preview(fields)
    html = fragment(shown.page().template, shown.page().context)
    return JsonResponse({"preview": html} | ({} if shown.text == fields["players"] else {"text": shown.text}))


def list_form(
    request: HttpRequest, shown: Preview, fields: Fields, context: Mapping[str, object], status: int = 200
) -> HttpResponse:
    """A page of its own for a list, which sends it on with the other `fields`. It needs no script."""
    others = {
        name: value
        for name, value in fields.items()
        if name not in _OF_THE_LIST and not name.startswith(_OF_THE_PREVIEW)
    }
    return page(
        request, "tournaments/list_form.html", {"preview": shown, "others": others, **context}, status
    )
