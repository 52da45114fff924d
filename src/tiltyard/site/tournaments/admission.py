"""The check that a request may see a tournament, or one of its games. It comes before any view runs."""

from collections.abc import Mapping
from typing import NamedTuple

from django.conf import settings
from django.contrib import messages
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.crypto import constant_time_compare
from pydantic import TypeAdapter, ValidationError

from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.models import Account, Audience, OnlineGame, Recorded, Tournament
from tiltyard.site.tournaments.writing import settle
from tiltyard.site.web import tickets, tokens
from tiltyard.site.web.audiences import SECRET, Viewer, could_be_secret, hidden_from
from tiltyard.site.web.embeds import is_embed
from tiltyard.site.web.members import account_of
from tiltyard.words.translation import _

_COOKIE = "link-"
"""The start of the name of the cookie that keeps a link's secret. The tournament's id follows it."""
_COOKIE_SECONDS = 365 * 24 * 3600
_IN_API = {"tournaments": "tournament", "games": "game", "played": "played"}
"""What the `id` under each of the API's roots is, as the pages' routes name it."""
_API_ID = TypeAdapter(int)
"""Reads an id as the API will, which also takes spellings such as +5 and 5.0."""


class Admission(NamedTuple):
    """A tournament as it was when a request was let in."""

    tournament: int
    revision: int
    audience: str
    secret: str
    by_ticket: bool = False
    """Whether nothing but a ticket let it in."""


def viewer_of(request: HttpRequest) -> Viewer:
    """Who sends a request, with the secrets that they have.

    A browser keeps those in cookies; the API takes none.
    """
    given = [request.GET.get(SECRET, "")]
    if not _in_api(request):
        given += [value for name, value in request.COOKIES.items() if name.startswith(_COOKIE)]
    held = [] if _in_api(request) else tickets.secrets_of(request)
    return Viewer(_account(request), [secret for secret in given if could_be_secret(secret)], held)


def hidden_for(request: HttpRequest) -> QuerySet[Tournament]:
    return hidden_from(viewer_of(request))


def check_route(request: HttpRequest, params: Mapping[str, object]) -> None:
    """Refuse a request whose address names a tournament that it may not see, or a game of one."""
    named = _named_in_api(request, params) if _in_api(request) else params
    if isinstance(tournament := named.get("tournament"), int):
        admit(request, tournament)
    elif isinstance(game := named.get("game"), int):
        _admit_to_game(request, OnlineGame.objects.filter(pk=game).values_list("game__tournament"))
    elif isinstance(played := named.get("played"), int):
        check_recorded(request, played)


def check_recorded(request: HttpRequest, played: int) -> None:
    _admit_to_game(request, Recorded.objects.filter(pk=played).values_list("tournament"))


def admit(request: HttpRequest, tournament: int) -> Admission:
    """Let a request see a tournament, or refuse it.

    A deadline that has passed is settled first, since nobody must read the tournament as it was before.
    """
    found: Admission | None = vars(request).get("admission")
    if found is None or found.tournament != tournament:
        found, overdue = _stored(tournament)
        found = _checked(request, found)
        if overdue:
            settle(tournament, timezone.now())
            found = found._replace(revision=_stored(tournament)[0].revision)
        vars(request)["admission"] = found
    return found


def check_again(request: HttpRequest, row: Tournament) -> None:
    """Check a request again before it is shown a tournament's secret.

    The tournament may have been closed, or got a new link, since the request came.
    """
    found: Admission | None = vars(request).get("admission")
    if found is None or (found.audience, found.secret) != (row.audience, row.secret):
        latest = Admission(row.pk, row.revision, row.audience, row.secret)
        vars(request)["admission"] = _checked(request, latest)


def by_ticket_alone(request: HttpRequest) -> bool:
    """Whether a request sees a private tournament only by a ticket.

    It is not shown the tournament's own secret, with which it could go on once the ticket is revoked.
    """
    found: Admission | None = vars(request).get("admission")
    return found is not None and found.by_ticket and found.audience == Audience.LINK


def ticket_variant(request: HttpRequest) -> tuple[bool, bool]:
    """All that tickets change in a tournament's public pages. A page that is shared is keyed by it."""
    return by_ticket_alone(request), tickets.holds_any(request)


def finish_response(request: HttpRequest, response: HttpResponse) -> None:
    """Keep a private page out of shared caches and search engines, and have the browser remember its link."""
    found: Admission | None = vars(request).get("admission")
    if found is None or found.audience == Audience.ANYBODY:
        return
    patch_cache_control(response, private=True)
    response["X-Robots-Tag"] = "noindex"
    name = f"{_COOKIE}{found.tournament}"
    came_by_link = found.audience == Audience.LINK and constant_time_compare(
        request.GET.get(SECRET, ""), found.secret
    )
    if came_by_link and not _in_api(request) and request.COOKIES.get(name) != found.secret:
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, found.secret, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")


def _checked(request: HttpRequest, found: Admission) -> Admission:
    """A request's admission to a tournament, or the refusal if it may not see it.

    Without its link, it looks like one that is not there. So does any that is not public, in an embed.
    """
    if found.audience != Audience.ANYBODY and is_embed(request):
        raise Refusal("tournament.unknown")
    if found.audience == Audience.ANYBODY:
        return found
    viewer = viewer_of(request)
    if not hidden_from(viewer._replace(tickets=())).filter(pk=found.tournament).exists():
        return found
    # A ticket's own page shows no more than its holder may see, so any kind opens that.
    if tickets.ticket_of(request) or not hidden_from(viewer).filter(pk=found.tournament).exists():
        return found._replace(by_ticket=True)
    if found.audience == Audience.LINK:
        raise Refusal("tournament.unknown")
    if _in_api(request):
        raise Refusal("access.token")
    if "X-Poll" not in request.headers:
        messages.warning(
            request, _("That tournament is for the site's members only. Log in or sign up to see it.")
        )
    raise Refusal("access.login")


def _admit_to_game(request: HttpRequest, rows: QuerySet[OnlineGame | Recorded, tuple[int | None]]) -> None:
    if (row := rows.first()) is None:
        raise Refusal("game.unknown")
    if row[0] is None:
        return
    try:
        found, _overdue = _stored(row[0])
        found = _checked(request, found)
    except Refusal as refusal:
        raise Refusal("game.unknown") if refusal.code == "tournament.unknown" else refusal from None
    vars(request)["admission"] = found


def _stored(tournament: int) -> tuple[Admission, bool]:
    """Read who may see a tournament, and whether a deadline has passed.

    It is plain SQL, since it is all that a public poll costs.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT revision, audience, secret, next_deadline <= %s FROM site_tournament WHERE id = %s",
            [connection.ops.adapt_datetimefield_value(timezone.now()), tournament],
        )
        if row := cursor.fetchone():
            return Admission(tournament, row[0], row[1], row[2]), bool(row[3])
    raise Refusal("tournament.unknown")


def _in_api(request: HttpRequest) -> bool:
    return request.resolver_match is not None and request.resolver_match.namespace == "api"


def _account(request: HttpRequest) -> Account | None:
    """The account that sends a request. This check comes before the API itself has read the token."""
    return tokens.bearer_of(request) if _in_api(request) else account_of(request)


def _named_in_api(request: HttpRequest, params: Mapping[str, object]) -> dict[str, int]:
    root = request.path_info.split("/")[3]
    try:
        id_ = _API_ID.validate_python(params.get("id"))
    except ValidationError:  # there is none, or the API will refuse it
        return {}
    return {_IN_API[root]: id_} if root in _IN_API and 0 < id_ <= limits.MAX_ID else {}
