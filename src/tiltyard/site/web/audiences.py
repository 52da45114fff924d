"""Who may see a tournament: anybody, the site's members, or only those who have its link.

Whoever takes part in one, or has points staked on it, can see it in any case. So can the administrator,
and whoever holds a ticket to watch, score or play.
"""

import re
from collections.abc import Collection
from secrets import token_hex
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from tiltyard.site.models import (
    Account,
    Audience,
    Entry,
    Invitation,
    LinkRequest,
    Seat,
    Staff,
    Stake,
    Ticket,
    Tournament,
)

SECRET = "secret"
"""The name of the parameter that holds a link's secret."""
_SECRET_BYTES = 12


class Viewer(NamedTuple):
    """Somebody who asks to see a tournament."""

    account: Account | None = None
    secrets: Collection[str] = ()
    """The secrets of the links that they have opened."""
    tickets: Collection[str] = ()
    """The secrets of the tickets that they hold."""


def new_secret() -> str:
    return token_hex(_SECRET_BYTES)


def could_be_secret(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{2 * _SECRET_BYTES}}}", text) is not None


def link_params(tournament: Tournament) -> dict[str, str]:
    """What the address of one of its pages needs, in order to work for whoever it is passed on to."""
    return {SECRET: tournament.secret} if tournament.audience == Audience.LINK else {}


def hidden_from(viewer: Viewer) -> QuerySet[Tournament]:
    """The tournaments that every list must leave out, along with their games."""
    account = viewer.account
    if account and account.is_administrator:
        return Tournament.objects.none()
    closed = Tournament.objects.filter(
        audience__in=[Audience.LINK] if account else [Audience.LINK, Audience.MEMBERS]
    )
    closed = closed.exclude(audience=Audience.LINK, secret__in=viewer.secrets)
    if viewer.tickets:
        held = Ticket.for_seeing().filter(secret__in=viewer.tickets)
        closed = closed.exclude(pk__in=held.values("tournament"))
    for rows, tournament, member in _ways_to_take_part() if account else ():
        closed = closed.exclude(pk__in=rows.filter(**{member: account and account.pk}).values(tournament))
    return closed


def secrets_for(tournaments: Collection[int], accounts: Collection[int]) -> dict[tuple[int, int], str]:
    """The secrets that may be mailed, by tournament and account. Somebody who was put out gets none."""
    needed = Tournament.objects.filter(pk__in=tournaments, audience=Audience.LINK)
    secrets = dict(needed.values_list("id", "secret"))
    return {
        (id_, account): secrets[id_]
        for rows, tournament, member in (_ways_to_take_part() if secrets else ())
        for id_, account in rows.filter(**{f"{tournament}__in": secrets}).values_list(tournament, member)
        if account in accounts
    }


def _ways_to_take_part() -> list[tuple[QuerySet[Any], str, str]]:
    """Rows that tie a member to a tournament, each with the paths to the tournament and to the account."""
    counting = Q(game__rated_in__isnull=False) | Q(game__appeal__isnull=False)
    on_opponents_word = Seat.objects.filter(counting, game__seats__entry__account=F("game__entered_by"))
    return [
        (Staff.objects.all(), "tournament", "account"),
        # Somebody whom the staff linked must be able to decline that, even after leaving the list.
        (Entry.objects.filter(Q(listed=True) | Q(joined=False)), "tournament", "account"),
        # Somebody who was put out must be able to appeal against a result that their opponent entered.
        (on_opponents_word.filter(entry__listed=False), "entry__tournament", "entry__account"),
        (LinkRequest.objects.filter(entry__listed=True), "entry__tournament", "account"),
        (Invitation.objects.filter(declined=False), "tournament", "partner"),
        (Stake.objects.filter(market__tournament__isnull=False), "market__tournament", "wallet"),
    ]
