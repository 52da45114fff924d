"""Finding members: the one who sent a request, one by name, or the administrators."""

from django.http import HttpRequest

from tiltyard.core.players import check_text, folded
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account


def account_of(request: HttpRequest) -> Account | None:
    user = getattr(request, "user", None)  # an error can come before anybody is known
    return user if isinstance(user, Account) else None


def member_of(request: HttpRequest) -> Account:
    if (account := account_of(request)) is None:
        raise Refusal("access.login")
    return account


def member_named(name: str) -> Account:
    check_text(name)
    if found := Account.objects.filter(is_active=True, folded_name=folded(name)).first():
        return found
    raise Refusal("member.unknown", text=name)


def administrators() -> list[int]:
    return list(Account.objects.filter(is_administrator=True).order_by("id").values_list("id", flat=True))
