"""The games of a knockout for a timetable, including the matches whose players are not yet known."""

from collections.abc import Callable
from typing import Any

from tiltyard.core.format import Fixture, Game
from tiltyard.core.planned_games import (
    Heading,
    Origin,
    PlannedGame,
    RoundKind,
    Seat,
    Status,
    before_the_draw,
    known_in,
    status_of,
)
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.live_bracket import LiveBracket
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, Seeding
from tiltyard.formats.brackets.rules.state import BracketState

_BEFORE_THE_FINAL = {0: RoundKind.SEMIFINAL, 1: RoundKind.QUARTERFINAL}


def undrawn(drawn: BracketState[Any], games_at: Callable[[int], list[Game]]) -> list[PlannedGame]:
    """The games before the start, from a trial draw."""
    seeded = isinstance(drawn.settings, KnockoutSettings) and drawn.settings.seeding is not Seeding.LOT
    games = before_the_draw(planned_games(drawn, games_at), not seeded)
    return [game._replace(fixture=game.fixture._replace(title=None)) for game in games]


def planned_games(state: BracketState[Any], games_at: Callable[[int], list[Game]]) -> list[PlannedGame]:
    live, settings = state.live_bracket, state.settings
    between_two = isinstance(settings, KnockoutSettings)
    best_of = settings.best_of if isinstance(settings, KnockoutSettings) else 1
    headings, found = _headings(live, between_two), list[PlannedGame]()
    for index, (table, sitting) in enumerate(zip(live.bracket.tables, live.sittings, strict=True)):
        label, games = live.labels[index], games_at(index) if sitting.filled else []
        seats = tuple(
            Seat(player)
            if source is None or player
            else Seat(None, Origin.MATCH if between_two else Origin.TABLE, place, match=headings[source])
            for player, (place, source) in zip(sitting.seats, table.seats, strict=True)
        )
        needs = tuple({f"table {live.labels[s.table]}": None for s in table.seats if s.table is not None})
        before = ""
        for number in range(1, max(len(games), 0 if sitting.outcome else best_of) + 1):
            name = label if number == best_of == 1 else f"{label}g{number}"
            if number <= len(games):
                game = games[number - 1]
                fixture, own, status = game.fixture, tuple(map(Seat, game.fixture.players)), status_of(game)
                result, optional = game.result, False
            else:
                own, status, result = seats if number % 2 else seats[::-1], Status.WAITING, None
                place = (table.round + 1, live.boards[index], known_in(own), live.track(index).value)
                fixture = Fixture(name, "", *place, None, sitting.title or None)
                optional = number > best_of // 2 + 1 or (index in live.finals[1:] and not sitting.filled)
            found.append(
                PlannedGame(
                    name,
                    fixture,
                    own,
                    headings[index],
                    status,
                    result,
                    sets=(f"table {label}", f"game {name}"),
                    needs=(f"game {before}",) if before else needs,
                    continues=before,
                    number=number if best_of > 1 or number > 1 else 0,
                    optional=optional,
                )
            )
            before = name
    return found


def _headings(live: LiveBracket[Any], between_two: bool) -> list[Heading]:
    rounds = live.bracket.rounds
    double = any(round_.track is Track.LOWER for round_ in rounds)
    upper = sum(round_.track is Track.UPPER for round_ in rounds)

    def kind(track: Track, number: int) -> RoundKind:
        if track is Track.FINAL and number > 1:
            return RoundKind.DECIDER
        if track is not Track.UPPER or double:
            return RoundKind(track.value)
        return _BEFORE_THE_FINAL.get(upper - number, RoundKind.ROUND) if between_two else RoundKind.ROUND

    return [
        Heading(kind(*rounds[table.round][:2]), rounds[table.round].number, board)
        for table, board in zip(live.bracket.tables, live.boards, strict=True)
    ]
