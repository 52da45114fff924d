"""The games that a scorer's page lists."""

from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from tiltyard.core import format as rules
from tiltyard.site.models import Game
from tiltyard.site.tournaments.tickets.courts import court_of, court_words
from tiltyard.site.tournaments.tickets.scoring import is_contested, is_on_court, may_correct
from tiltyard.site.tournaments.visit import Visit

_EARLIER_SHOWN = 10


class Line(NamedTuple):
    """One game on a scorer's page."""

    game: rules.Game
    place: str
    """Where it is played, in words."""
    reported: str | None
    contested: bool
    editable: bool


class ScoreSheet(NamedTuple):
    """What a scorer has to enter, and the latest results of earlier rounds that they can still correct."""

    current: list[Line]
    earlier: list[Line]


def score_sheet(visit: Visit) -> ScoreSheet:
    live, ticket, now = visit.live, visit.ticket, timezone.now()
    assert ticket is not None
    state = live.record.state
    spoken_of = Q(ticket__isnull=False) | Q(reported__isnull=False) | Q(appeal__isnull=False)
    rows = {row.key: row for row in Game.objects.filter(spoken_of, tournament=live.id)}
    games = {g.fixture.key: g for g in state.games() if is_on_court(live, ticket, g.fixture)}

    def line(game: rules.Game) -> Line:
        row, court = rows.get(game.fixture.key), court_of(live, game.fixture)
        said = row and row.reported and live.kit.verdict(live.record, game._replace(result=row.reported))
        contested = row is not None and is_contested(row)
        editable = game.open or (row is not None and may_correct(live, ticket, row, now))
        return Line(
            game, court and court_words(live, court), said or None, contested, editable and not contested
        )

    # A game with a result keeps its place until its round is over, so that none moves under a finger.
    waiting = [] if live.is_over else [fixture for fixture in state.fixtures() if fixture.key in games]
    keys, rounds = {fixture.key for fixture in waiting}, {_round_of(fixture) for fixture in waiting}
    current = {
        key: game
        for key, game in games.items()
        if key in keys or (not game.open and _round_of(game.fixture) in rounds)
    }
    latest = sorted(rows.values(), key=lambda row: (row.played_at or now, row.pk), reverse=True)
    earlier = [
        games[row.key]
        for row in latest
        if row.key in games and row.key not in current and may_correct(live, ticket, row, now)
    ]
    return ScoreSheet([*map(line, current.values())], [*map(line, earlier[:_EARLIER_SHOWN])])


def _round_of(fixture: rules.Fixture) -> tuple[str | None, int]:
    return fixture.stage, fixture.round
