"""Vouching, by which the staff make a result that came by a ticket their own, so that it is rated.

Anybody may be holding a ticket, so a result that rests on one counts in its tournament only.
"""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet

from tiltyard.core.action_fields import FixtureKey, Spec
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Game, Seat
from tiltyard.site.tournaments.appeals import tell_of_own_games
from tiltyard.site.tournaments.impartiality import (
    OwnGame,
    accounts_seated,
    check_nobody_else_decides,
    game_in,
)
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit


def unrated_games(live: Live) -> QuerySet[Game]:
    """The games between members that would be rated, had their results not come by a ticket."""
    if live.tournament.rated_in is None:
        return Game.objects.none()
    with_guests = Seat.objects.filter(entry__tournament=live.id, entry__account=None).values("game")
    by_ticket = Game.objects.filter(tournament=live.id, ticket__isnull=False, scores__isnull=False)
    return by_ticket.exclude(pk__in=with_guests).order_by("played_at", "id")


class Vouch(SiteAction):
    """Have results that came by a scorer's or a player's link rated, as if you had entered them."""

    name = "vouch"
    roles = STAFF
    results: Annotated[
        tuple[FixtureKey, ...], Spec("Each is a fixture's key, a space, and the result that you saw", least=1)
    ]

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, member, named = visit.live, visit.member, set(self.results)
        waiting = unrated_games(live).prefetch_related("seats__entry__link_requests")
        rows = [row for row in waiting if as_seen(row) in named]
        if not rows or len(rows) < len(named):
            raise Refusal("vouch.changed")
        own = [OwnGame(game_in(row), False) for row in rows if member.pk in accounts_seated(row)]
        for game, _overruled in own:  # they could have made the ticket for themselves
            check_nobody_else_decides(live, game.fixture.players, member.pk)
        title = live.tournament.rated_in
        assert title is not None

        def store() -> None:
            vouched = Game.objects.filter(pk__in=[row.pk for row in rows])
            vouched.update(ticket=None, entered_by=member, rated_in=title)
            tell_of_own_games(visit, own)

        return Decision(store=store, stale_ratings={title: rows[0].played_at or now})


def as_seen(row: Game) -> str:
    """A game with its result, so that nobody vouches for one that a scorer has changed since."""
    return f"{row.key} {row.result}"
