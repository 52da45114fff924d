"""What a write means to a webhook. An event holds only what the tournament's public pages show."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tiltyard.core.format import Game
from tiltyard.core.record import Step
from tiltyard.core.timetable.overview import Slot
from tiltyard.site.models import Phase
from tiltyard.site.tournaments.hooks import Update
from tiltyard.site.tournaments.live import Live
from tiltyard.words.figures import names
from tiltyard.words.timetable import clock, court_name
from tiltyard.words.translation import N_, _, ngettext


class Topic(StrEnum):
    """A type of event. Programs depend on these names."""

    ROUND_PUBLISHED = "round.published"
    GAME_CALLED = "game.called"
    GAME_RESULT = "game.result"
    GAMES_CANCELLED = "games.cancelled"
    FINISHED = "tournament.finished"
    CANCELLED = "tournament.cancelled"


TOPICS = {
    Topic.ROUND_PUBLISHED: N_("A round is published"),
    Topic.GAME_CALLED: N_("A game is called to its court"),
    Topic.GAME_RESULT: N_("A result is entered or changed"),
    Topic.GAMES_CANCELLED: N_("Pairings are taken back"),
    Topic.FINISHED: N_("A tournament is finished"),
    Topic.CANCELLED: N_("A tournament is cancelled"),
}


class Event(NamedTuple):
    """Something that happened, for a program and in words."""

    topic: Topic
    data: dict[str, object]
    heading: Callable[[], str]
    lines: Callable[[], Sequence[str]] = tuple
    players: Collection[int] = ()
    """The players whom it names."""


def events_of(step: Step | None, update: Update) -> Iterator[Event]:
    """The events of one write, causes first."""
    live = update.live
    for game in update.new_results:
        yield _result(live, game, corrected=game in update.corrected)
    if update.called_off:
        yield _called_off(update)
    for round_, games in groupby(sorted(update.paired, key=_round_of), _round_of):
        yield _published(live, round_, list(games))
    for slot in live.record.called_by(step) if step else ():
        yield _called(live, slot)
    phase = live.tournament.phase
    if phase == Phase.FINISHED and (update.phase_before != phase or update.placed):
        yield _finished(live)
    if phase == Phase.CANCELLED != update.phase_before:
        yield Event(Topic.CANCELLED, {}, partial(_, N_("Cancelled")))


def _round_of(game: Game) -> int:
    return game.fixture.round


def _named(live: Live, player: int) -> dict[str, object]:
    return {"player": player, "name": live.record.roster[player].name}


def _game(live: Live, game: Game) -> dict[str, object]:
    fixture, slot = game.fixture, _slot(live, game)
    return {
        "key": fixture.key,
        "round": fixture.round,
        "board": fixture.board,
        "stage": fixture.stage,
        "group": fixture.group,
        "court": slot and slot.court,
        "at": slot and slot.at and slot.at.isoformat(timespec="seconds"),
        "players": [_named(live, player) for player in fixture.players],
        "result": game.result,
        "open": game.open,
    }


def _slot(live: Live, game: Game) -> Slot | None:
    day = live.record.overview()
    return day.of_fixture(game.fixture.key) if day else None


def _line(live: Live, game: Game) -> str:
    """A game's sides, after its court and time, or else its board's number."""
    sides = " – ".join(live.record.roster[player].name for player in game.fixture.players)
    if (slot := _slot(live, game)) is None:
        return f"{game.fixture.board}. {sides}"
    place = (
        slot.court and court_name(slot.court, live.record.state.sport),
        clock(slot.at) if slot.ends and slot.at else "",
    )
    return " · ".join([*filter(None, place), sides])


def _called(live: Live, slot: Slot) -> Event:
    game = Game(slot.fixture, slot.result, open=True, scores=None)
    return Event(
        Topic.GAME_CALLED,
        {"game": _game(live, game)},
        partial(_, N_("Now playing")),
        lambda: [_line(live, game)],
        game.fixture.players,
    )


def _published(live: Live, round_: int, games: list[Game]) -> Event:
    return Event(
        Topic.ROUND_PUBLISHED,
        {"round": round_, "games": [_game(live, game) for game in games]},
        partial(live.kit.name_of, round_),
        lambda: [_line(live, game) for game in games],
        {player for game in games for player in game.fixture.players},
    )


def _result(live: Live, game: Game, *, corrected: bool) -> Event:
    return Event(
        Topic.GAME_RESULT,
        {"game": _game(live, game), "corrected": corrected},
        partial(_, N_("Corrected result") if corrected else N_("Result")),
        lambda: [live.kit.verdict(live.record, game)],
        game.fixture.players,
    )


def _called_off(update: Update) -> Event:
    games = [{"key": row.key, "round": row.round} for row in update.called_off]
    return Event(
        Topic.GAMES_CANCELLED,
        {"games": games},
        lambda: ngettext("{count} pairing was taken back.", "{count} pairings were taken back.", len(games)),
    )


def _finished(live: Live) -> Event:
    state = live.record.state
    winners, places = state.winners(), sorted(state.final_places().items(), key=lambda place: place[1])
    return Event(
        Topic.FINISHED,
        {
            "winners": [_named(live, player) for player in winners],
            "places": [_named(live, player) | {"rank": rank} for player, rank in places],
        },
        lambda: _("Won by {names}", names=names(winners, live.record.roster)) if winners else _("Finished"),
        lambda: [f"{rank}. {live.record.roster[player].name}" for player, rank in places if rank <= 3],
        [player for player, _rank in places],
    )
