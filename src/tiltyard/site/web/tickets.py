"""A ticket's secret on its way: in a link, on paper, and in a browser's cookie.

A link has the secret after its `#`, which a browser sends to nobody. So it is in no log and no referrer.
"""

import re
from base64 import b32encode
from secrets import token_bytes

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.models import Ticket

_LENGTH = 20  # of five bits each
_SECRET = re.compile(f"[a-z2-7]{{{_LENGTH}}}")
_MISREAD = str.maketrans("018", "oib")
"""The digits that no secret has, and the letters that they are mistaken for."""
_COOKIE = "tickets-"
"""The start of the name of the cookie that holds a tournament's secrets. The tournament's id follows it."""
_COOKIE_SECONDS = 180 * 24 * 3600


def secret_from(randomness: bytes) -> str:
    return b32encode(randomness).decode().lower()[:_LENGTH]


def new_secret() -> str:
    return secret_from(token_bytes(_LENGTH))


def address_of(ticket: Ticket) -> str:
    return f"{settings.PUBLIC_URL}{reverse('open_ticket')}#{ticket.secret}"


def page_of(ticket: Ticket) -> str:
    """Where a ticket's holder is sent. Without the cookie, this address opens nothing."""
    if ticket.kind == Ticket.Kind.WATCH:
        return reverse("tournament", args=[ticket.tournament_id])
    return reverse("ticket", args=[ticket.tournament_id, ticket.pk])


def typed_form(ticket: Ticket) -> str:
    """The secret as it is printed, for somebody who cannot scan the QR code."""
    return "-".join(re.findall("....", ticket.secret.upper()))  # a small l would pass for 1


def find(typed: str) -> Ticket:
    """The ticket of a whole link, or of its secret as somebody may type it."""
    secret = re.sub(r"[\s-]", "", typed.rpartition("#")[2]).lower().translate(_MISREAD)
    ticket = Ticket.objects.filter(secret=secret).first() if _SECRET.fullmatch(secret) else None
    if ticket is None or ticket.revoked:
        raise Refusal("ticket.unreadable")
    return ticket


def secrets_of(request: HttpRequest, tournament: int | None = None) -> list[str]:
    """The secrets that a browser holds, for one tournament or for all. The latest come first."""
    wanted = f"{_COOKIE}{tournament}"
    return [
        secret
        for name, value in request.COOKIES.items()
        if (name == wanted if tournament else name.startswith(_COOKIE))
        for secret in _SECRET.findall(value)[: limits.MAX_TICKETS_HELD]
    ]


def holds_any(request: HttpRequest) -> bool:
    """Whether a browser has opened a link of the tournament that its address names."""
    named = request.resolver_match and request.resolver_match.kwargs.get("tournament")
    return f"{_COOKIE}{named}" in request.COOKIES


def held_by(request: HttpRequest, tournament: int) -> list[Ticket]:
    """A browser's tickets for a tournament. A declined applicant keeps theirs, in order to be told."""
    secrets = secrets_of(request, tournament)
    found = Ticket.objects.filter(tournament=tournament, secret__in=secrets).select_related("entry")
    return [one for one in found.order_by("id") if not one.revoked or one.kind == Ticket.Kind.APPLICANT]


def present(request: HttpRequest, tournament: int, ticket: int) -> None:
    """Let a request act as the ticket that its address names, if it has that ticket's secret."""
    if (found := next((one for one in held_by(request, tournament) if one.pk == ticket), None)) is None:
        raise Refusal("access.ticket")
    vars(request)["ticket"] = found


def ticket_of(request: HttpRequest) -> Ticket | None:
    """The ticket that a request acts as. It has one only on that ticket's own page and forms."""
    return vars(request).get("ticket")


def remember(request: HttpRequest, response: HttpResponse, ticket: Ticket) -> None:
    _set_cookie(response, ticket, [ticket.secret, *secrets_of(request, ticket.tournament_id)])


def forget(request: HttpRequest, response: HttpResponse, ticket: Ticket) -> None:
    others = [secret for secret in secrets_of(request, ticket.tournament_id) if secret != ticket.secret]
    _set_cookie(response, ticket, others)


def _set_cookie(response: HttpResponse, ticket: Ticket, secrets: list[str]) -> None:
    response.set_cookie(
        f"{_COOKIE}{ticket.tournament_id}",
        ".".join([*dict.fromkeys(secrets)][: limits.MAX_TICKETS_HELD]),
        _COOKIE_SECONDS if secrets else 0,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
