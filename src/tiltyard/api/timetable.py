"""The methods of `Tournament` for courts and times. Their rules are imported only when one is called."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo
from typing import TYPE_CHECKING, Any

from tiltyard.api.entrants import Who
from tiltyard.api.rows import Fixture, TimetableGame, key_of
from tiltyard.api.wording import worded
from tiltyard.api.zones import computers_zone
from tiltyard.core.format import Action
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal

if TYPE_CHECKING:
    from tiltyard.core.timetable.overview import Overview, Slot

Game = TimetableGame | Fixture | str | int
"""A game, or its id, key or name."""


class WithTimetable(ABC):
    record: Record[Any]

    @abstractmethod
    def _act(self, action: Action) -> None: ...

    @abstractmethod
    def _find(self, player: Who) -> int: ...

    @worded
    def timetable(self, player: Who | None = None) -> list[TimetableGame]:
        """Return every game, or one player's, in the order of play, with its court and time."""
        day = self._overview()
        return self._timetable_rows(day.games if player is None else day.of_player(self._find(player)))

    @worded
    def playing(self) -> list[TimetableGame]:
        """Return the games on the courts: those whose time has come, or those that a queue has called."""
        return self._timetable_rows(self._overview().playing(datetime.now(UTC)))

    @worded
    def upcoming(self) -> list[TimetableGame]:
        """Return the other games that are to come, the next first."""
        return self._timetable_rows(self._overview().upcoming(datetime.now(UTC)))

    @worded
    def set_timetable(
        self,
        *,
        courts: int | str | Sequence[str] | None = None,
        start: datetime | str | None = None,
        minutes: int | None = None,
        rest: int | None = None,
        breaks: str | Sequence[str] | None = None,
        day_ends: str | None = None,
        zone: tzinfo | str | None = None,
        queue: bool | None = None,
    ) -> None:
        """Plan the games, or with `queue` call them to free courts. What is left out stays as it is.

        Times are in `zone`, which at first is the computer's.
        """
        from tiltyard.core.timetable.actions import SetTimetable
        from tiltyard.files.timetable_settings import settings_from

        if queue and start:
            raise Refusal("timetable.queue_start")
        old = self.record.timetable.settings if self.record.timetable else None
        settings = settings_from(
            old,
            courts=courts,
            start=start,
            minutes=minutes,
            rest=rest,
            breaks=breaks,
            day_ends=day_ends,
            zone=zone or (None if old else computers_zone()),
            queue=queue,
            now=datetime.now(UTC),
        )
        self._act(SetTimetable(settings))

    def plan_again(self) -> None:
        """Plan afresh all games that are not played, being played or pinned."""
        from tiltyard.core.timetable.actions import PlanAgain

        self._act(PlanAgain())

    def clear_timetable(self) -> None:
        from tiltyard.core.timetable.actions import ClearTimetable

        self._act(ClearTimetable())

    @worded
    def move_game(
        self, game: Game, *, court: int | str | None = None, at: datetime | str | None = None
    ) -> None:
        """Move a game and pin it. A time without a date is on the game's own day."""
        from tiltyard.core.timetable.actions import MoveGame

        slot = self._overview().find(_name_of(game))
        self._act(MoveGame(slot.name, None if court is None else str(court), self._time(at, slot.at)))

    def pin_game(self, game: Game) -> None:
        from tiltyard.core.timetable.actions import PinGame

        self._act(PinGame(_name_of(game)))

    def unpin_game(self, game: Game) -> None:
        from tiltyard.core.timetable.actions import UnpinGame

        self._act(UnpinGame(_name_of(game)))

    @worded
    def shift_games(self, minutes: int, *, since: datetime | str | None = None) -> None:
        """Shift the day's games that have no result, or only those from `since` on. Negative is earlier."""
        from tiltyard.core.timetable.actions import ShiftGames

        first = next((slot.at for slot in self._overview().games if not slot.done), None)
        self._act(ShiftGames(minutes, self._time(since, first)))

    def call_game(self, game: Game, court: int | str | None = None) -> None:
        """Call a game of the queue to this court, or to the first that is free."""
        from tiltyard.core.timetable.actions import CallGame

        self._act(CallGame(_name_of(game), None if court is None else str(court)))

    def put_back_game(self, game: Game) -> None:
        """Put a skipped game back into the queue; or a called one, which then waits for the next result."""
        from tiltyard.core.timetable.actions import PutBackGame

        self._act(PutBackGame(_name_of(game)))

    def skip_game(self, game: Game) -> None:
        """Have the queue pass a game over, until it is put back or called by hand."""
        from tiltyard.core.timetable.actions import SkipGame

        self._act(SkipGame(_name_of(game)))

    def close_court(self, court: int | str) -> None:
        from tiltyard.core.timetable.actions import CloseCourt

        self._act(CloseCourt(str(court)))

    def open_court(self, court: int | str) -> None:
        from tiltyard.core.timetable.actions import OpenCourt

        self._act(OpenCourt(str(court)))

    def _overview(self) -> "Overview":
        if (day := self.record.overview()) is None:
            raise Refusal("timetable.none")
        return day

    def _time(self, given: datetime | str | None, near: datetime | None) -> datetime | None:
        from tiltyard.files.timetable_settings import read_time

        zone = self._overview().settings.zone
        return None if given is None else read_time(given, zone, near or datetime.now(UTC))

    def _timetable_rows(self, slots: Sequence["Slot"]) -> list[TimetableGame]:
        from tiltyard.words.timetable import seat_name

        numbers = {player: number for number, player in enumerate(self.record.state.entrants(), 1)}
        return [
            TimetableGame(
                f.id,
                f.round,
                f.board,
                tuple(seat_name(seat, self.record.roster) for seat in slot.known_seats),
                tuple(numbers.get(seat.player or 0) for seat in slot.known_seats),
                f.key or None,
                f.stage,
                f.group,
                f.title,
                slot.court,
                slot.at,
                slot.name,
                slot.status.value,
                slot.result,
                slot.pinned,
                slot.skipped,
                slot.optional,
            )
            for slot in slots
            for f in [slot.fixture]
        ]


def _name_of(game: Game) -> str:
    return game.name if isinstance(game, TimetableGame) else key_of(game)
