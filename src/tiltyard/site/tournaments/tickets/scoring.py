"""Results from a scorer's ticket."""

from datetime import datetime, timedelta

from tiltyard.core import format as rules
from tiltyard.core.action_fields import FixtureKey, ResultText
from tiltyard.core.format import RecordResult
from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.models import Game, Phase, Ticket
from tiltyard.site.tournaments import hooks
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets.courts import court_of
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit

_GRACE = timedelta(minutes=limits.SCORER_GRACE_MINUTES)


def is_on_court(live: Live, ticket: Ticket, fixture: rules.Fixture) -> bool:
    return not ticket.court or ticket.court == court_of(live, fixture)


def is_contested(row: Game) -> bool:
    return row.objection is not None or row.appeal is not None


def may_correct(live: Live, ticket: Ticket, row: Game, now: datetime) -> bool:
    """Whether a scorer can change a result: one that came by a ticket, or after the end a fresh own one.

    The last result ends a tournament, and may have been mistyped like any other.
    """
    if not live.is_over:
        return row.ticket_id is not None
    is_fresh = row.played_at is not None and now < row.played_at + _GRACE
    return live.tournament.phase == Phase.FINISHED and row.ticket_id == ticket.pk and is_fresh


class EnterScore(SiteAction):
    """Enter a result as a scorer. It counts at once. None takes it away."""

    roles = ()
    tickets = (Ticket.Kind.SCORER,)
    after_the_end = True
    fixture: FixtureKey
    result: ResultText | None

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, ticket, action = visit.live, visit.ticket, RecordResult(self.fixture, self.result)
        assert ticket is not None
        row = Game.objects.filter(tournament=live.id, key=self.fixture).first()
        if live.is_over and not (row and self.result and may_correct(live, ticket, row, now)):
            raise Refusal("access.ticket_over")
        if row is None or row.status == Game.Status.VOID:
            raise Refusal("board.stale")
        seated = row.seats.values_list("entry__player", flat=True)
        game = next(game for game in live.record.state.games(set(seated)) if game.fixture.key == row.key)
        if not is_on_court(live, ticket, game.fixture):
            raise Refusal("access.ticket_court")
        if is_contested(row):
            raise Refusal("access.ticket_disputed")
        for check in hooks.before_deciding:
            check(visit, action)
        return Decision(visit.decide(action, now))
