"""The games that a scorer's page lists."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from tiltyard.core import format as rules
from tiltyard.core.timetable.overview import Overview
from tiltyard.site.models import Game
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets.courts import court_of, court_words
from tiltyard.site.tournaments.tickets.scoring import is_contested, is_on_court, may_correct
from tiltyard.site.tournaments.visit import Visit
from tiltyard.words.timetable import clock

_EARLIER_SHOWN = 10
_LATER_SHOWN = 100


class Line(NamedTuple):
    """One game on a scorer's page."""

    game: rules.Game
    place: str
    """Where and when it is played, in words."""
    reported: str | None
    contested: bool
    editable: bool


class ScoreSheet(NamedTuple):
    """What a scorer has to enter now, the latest results that they can correct, and a timetable's rest."""

    current: list[Line]
    earlier: list[Line]
    later: list[Line]


def score_sheet(visit: Visit) -> ScoreSheet:
    live, ticket, now = visit.live, visit.ticket, timezone.now()
    assert ticket is not None
    spoken_of = Q(ticket__isnull=False) | Q(reported__isnull=False) | Q(appeal__isnull=False)
    rows = {row.key: row for row in Game.objects.filter(spoken_of, tournament=live.id)}
    games = {g.fixture.key: g for g in live.record.state.games() if is_on_court(live, ticket, g.fixture)}

    def line(key: str) -> Line:
        game, row = games[key], rows.get(key)
        said = row and row.reported and live.kit.verdict(live.record, game._replace(result=row.reported))
        contested = row is not None and is_contested(row)
        editable = game.open or (row is not None and may_correct(live, ticket, row, now))
        return Line(game, _place(live, game.fixture), said or None, contested, editable and not contested)

    waiting = [] if live.is_over else [one for one in live.record.state.fixtures() if one.key in games]
    day = live.record.overview()
    current, later = _by_court(day, waiting) if day else (_by_round(games, waiting), [])
    shown = set(current)
    earlier = [
        row.key
        for row in sorted(rows.values(), key=lambda row: _age(row, now))
        if row.key in games and row.key not in shown and may_correct(live, ticket, row, now)
    ]
    parts = current, earlier[:_EARLIER_SHOWN], later[:_LATER_SHOWN]
    return ScoreSheet(*([*map(line, keys)] for keys in parts))


def _age(row: Game, now: datetime) -> tuple[float, int]:
    return (now - (row.played_at or now)).total_seconds(), -row.pk


def _by_round(games: Mapping[str, rules.Game], waiting: list[rules.Fixture]) -> list[str]:
    """The open games, and the rest of their rounds, so that a result moves no other game under a finger."""
    keys, rounds = {one.key for one in waiting}, {(one.stage, one.round) for one in waiting}
    return [
        key
        for key, game in games.items()
        if key in keys or (not game.open and (game.fixture.stage, game.fixture.round) in rounds)
    ]


def _by_court(day: Overview, waiting: list[rules.Fixture]) -> tuple[list[str], list[str]]:
    """The next game of each court, and then all other open games in the timetable's order."""
    keys, first = {one.key for one in waiting}, dict[str | None, str]()
    slots = [slot for slot in day.games if slot.fixture.key in keys]
    for slot in slots:
        first.setdefault(slot.court, slot.fixture.key)
    current = [first[court] for court in day.settings.courts if court in first]
    return current, [slot.fixture.key for slot in slots if slot.fixture.key not in current]


def _place(live: Live, fixture: rules.Fixture) -> str:
    court, day = court_of(live, fixture), live.record.overview()
    slot = day.of_fixture(fixture.key) if day and not day.settings.queue else None
    parts = (court and court_words(live, court), slot and slot.at and clock(slot.at))
    return " · ".join(part for part in parts if part)
