"""A timetable's games as the templates show them, with their court and time in words."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, cast

from tiltyard.core.planned_games import Status
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.timetable.overview import Slot
from tiltyard.formats.registry import REGISTRY
from tiltyard.screens.score_entry import ScoreEntry
from tiltyard.screens.seating import Board, Side
from tiltyard.words import figures
from tiltyard.words.timetable import clock, court_name, round_name, seat_name
from tiltyard.words.translation import _, pgettext


class Card(NamedTuple):
    """One game of the timetable."""

    slot: Slot
    round: str
    sides: list[Side]
    """A side that is not known yet has the id 0, and is named for where it will come from."""
    court: str
    time: str
    """When it begins, with the day if there are several. A game in a queue has none."""
    score: Score | None

    @property
    def is_ready(self) -> bool:
        return self.slot.status is Status.READY

    @property
    def place(self) -> str:
        if self.court and self.time:
            return pgettext("where and when", "{court}, {time}", court=self.court, time=self.time)
        return self.court

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.round, self.place)))

    @property
    def board(self) -> Board:
        """The game as the macros for entering a score take it."""
        first, second = self.sides
        return Board(self.slot.fixture.board, self.slot.fixture.key, first, second, self.score)


def entry_of(record: Record[Any], key: str) -> ScoreEntry:
    """How the score of a game is entered. Its format's kit knows, since stages can differ in that."""
    return cast(ScoreEntry, REGISTRY.load(record.kind.name, "kit").entry(record, key))


class Places:
    """A tournament's timetable, for the screens that look a game up in it.

    `whole_key` turns the key that a screen knows a game by into the whole tournament's.
    """

    def __init__(self, record: Record[Any], whole_key: Callable[[str], str] = str) -> None:
        if (day := record.overview()) is None:
            raise Refusal("screen.unknown")
        self.record, self.day, self._whole_key = record, day, whole_key

    def of(self, key: str) -> Card | None:
        slot = self.day.of_fixture(self._whole_key(key))
        return self.card(slot) if slot else None

    def at_table(self, id_: str) -> Card | None:
        """The next game at a table of a bracket, whose players may not be known yet."""
        slot = self._next_in_set.get(self._whole_key(f"table {id_}"))
        return self.card(slot) if slot else None

    def named(self, name: str) -> Card:
        return self.card(self.day.find(name))

    def to_play(self, player: int) -> list[Card]:
        return [self.card(slot) for slot in self.day.of_player(player) if not slot.done]

    def card(self, slot: Slot) -> Card:
        roster, is_scored = self.record.roster, slot.result and not self.record.kind.records_scores
        return Card(
            slot,
            round_name(slot),
            [Side(seat.player or 0, seat_name(seat, roster), None) for seat in slot.seats],
            self.court(slot.court) if slot.court else "",
            self.time(slot.at) if slot.at and not self.day.settings.queue else "",
            Score.of(slot.result) if slot.result and is_scored else None,
        )

    def court(self, name: str) -> str:
        return court_name(name, self.record.state.sport)

    def time(self, at: datetime) -> str:
        if not self.has_several_days:
            return clock(at)
        return _("{day} {time}", day=figures.day_of_month(at), time=clock(at))

    @cached_property
    def has_several_days(self) -> bool:
        return len({slot.at.date() for slot in self.day.games if slot.at}) > 1

    @cached_property
    def _next_in_set(self) -> dict[str, Slot]:
        return {name: slot for slot in reversed(self.day.games) if not slot.done for name in slot.game.sets}

    @cached_property
    def _end(self) -> datetime:
        """A moment at which every game is due.

        A page is drawn anew only when the tournament changes, so results move it on, and not the clock.
        """
        return max([self.record.steps[-1].at, *(slot.at for slot in self.day.games if slot.at)])

    @cached_property
    def playing(self) -> list[Card]:
        """The game that each court has or is about to have."""
        return [self.card(slot) for slot in self.day.playing(self._end)]

    @cached_property
    def upcoming(self) -> list[Slot]:
        return self.day.upcoming(self._end)
