"""A tournament's games together with their courts and times, and the questions that screens ask of them."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from tiltyard.core.format import Fact, Fixture
from tiltyard.core.info import TournamentInfo
from tiltyard.core.planned_games import PlannedGame, Seat, Status
from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable import facts
from tiltyard.core.timetable.hours import minute_of, moment_at
from tiltyard.core.timetable.round_starts import with_round_starts
from tiltyard.core.timetable.state import Timetable


class Slot(NamedTuple):
    """A game with its court and time, if it has them."""

    game: PlannedGame
    court: str | None = None
    at: datetime | None = None
    """In the timetable's zone. In a queue, it is when the game was called."""
    ends: datetime | None = None
    """It is None in a queue."""
    pinned: bool = False
    skipped: bool = False

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def fixture(self) -> Fixture:
        return self.game.fixture

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.seats

    @property
    def known_seats(self) -> tuple[Seat, ...]:
        """The seats, or none if the game is only a board of a round that is still to be paired."""
        return self.seats if any(seat != Seat() for seat in self.seats) else ()

    @property
    def status(self) -> Status:
        return self.game.status

    @property
    def done(self) -> bool:
        return self.game.done

    @property
    def result(self) -> str | None:
        return self.game.result

    @property
    def optional(self) -> bool:
        return self.game.optional


class Overview:
    def __init__(self, planned: Sequence[PlannedGame], timetable: Timetable, event: TournamentInfo) -> None:
        self.planned = with_round_starts(planned, event, timetable.settings)
        """The games in the order of their rounds."""
        self.timetable, self.settings, self.closed = timetable, timetable.settings, timetable.closed
        self.event = event

    def with_timetable(self, timetable: Timetable) -> "Overview":
        return Overview(self.planned, timetable, self.event)

    @cached_property
    def games(self) -> list[Slot]:
        """Every game, by time and court. Those that have no time come last."""
        courts = {court: index for index, court in enumerate(self.settings.courts)}

        def order(slot: Slot) -> tuple[bool, float, int]:
            at = self.timetable.bookings[slot.name].at.timestamp() if slot.at else 0
            return slot.at is None, at, courts.get(slot.court or "", len(courts))

        return sorted(self._by_name.values(), key=order)

    @cached_property
    def _by_name(self) -> dict[str, Slot]:
        return {game.name: self._slot(game) for game in self.planned}

    @cached_property
    def _by_key(self) -> dict[str, Slot]:
        return {slot.fixture.key: slot for slot in self._by_name.values() if slot.fixture.key}

    @cached_property
    def _by_player(self) -> dict[int, list[Slot]]:
        found: dict[int, list[Slot]] = {}
        for slot in self.games:
            for player in slot.fixture.players:
                found.setdefault(player, []).append(slot)
        return found

    def _slot(self, game: PlannedGame) -> Slot:
        booking, settings = self.timetable.bookings.get(game.name), self.settings
        if booking is None or game.status is Status.WALKOVER:
            return Slot(game, skipped=game.name in self.timetable.skipped and not game.done)
        ends = moment_at(minute_of(booking.at) + settings.minutes).astimezone(settings.zone)
        at = booking.at.astimezone(settings.zone)
        return Slot(game, booking.court, at, None if settings.queue else ends, booking.pinned)

    def find(self, text: str) -> Slot:
        """The game with this name, or with this fixture's key or id."""
        typed = text.strip()
        if found := self._by_name.get(typed) or self._by_key.get(typed):
            return found
        for slot in self._by_name.values():
            if typed.casefold() in (slot.fixture.id.casefold(), slot.name.casefold()):
                return slot
        raise Refusal("timetable.no_game", text=text)

    def of_fixture(self, key: str) -> Slot | None:
        return self._by_key.get(key)

    def of_player(self, player: int) -> list[Slot]:
        return self._by_player.get(player, [])

    def on_court(self, court: str) -> list[Slot]:
        return [slot for slot in self.games if slot.court == court]

    def next_for(self, player: int) -> Slot | None:
        return next((slot for slot in self.of_player(player) if not slot.done), None)

    @property
    def ends(self) -> datetime | None:
        """When the last game of a plan is over."""
        return next((slot.ends for slot in reversed(self.games) if slot.ends), None)

    @property
    def skipped(self) -> list[Slot]:
        return [slot for slot in self.games if slot.skipped]

    @cached_property
    def _first_in_line(self) -> list[Slot]:
        """The games that can be played, and that come first both on their court and for their players."""
        found, ahead = [], set[str | int]()
        for slot in self.games:
            if slot.court and not slot.done:
                own: tuple[str | int, ...] = (slot.court, *slot.fixture.players)
                if slot.status is Status.READY and ahead.isdisjoint(own):
                    found.append(slot)
                ahead.update(own)
        return found

    def playing(self, now: datetime) -> list[Slot]:
        """The games on the courts: those whose time has come, or those that a queue has called."""
        courts = {court: index for index, court in enumerate(self.settings.courts)}
        begun = (s for s in self._first_in_line if self.settings.queue or (s.at and s.at <= now))
        return sorted(begun, key=lambda slot: courts.get(slot.court or "", 0))

    def upcoming(self, now: datetime) -> list[Slot]:
        """The other games that are to come, the next first. In a queue, those whose players are free lead."""
        playing = self.playing(now)
        names, busy = {slot.name for slot in playing}, {p for slot in playing for p in slot.fixture.players}
        found = [slot for slot in self.games if not (slot.done or slot.skipped or slot.name in names)]
        if self.settings.queue:
            found.sort(key=lambda s: (s.status is Status.WAITING, not busy.isdisjoint(s.fixture.players)))
        return found

    def free_courts(self) -> list[str]:
        """The open courts on which no game waits for its result."""
        taken = {slot.court for slot in self._first_in_line}
        return [court for court in self.timetable.open_courts if court not in taken]

    def resting(self, now: datetime) -> dict[int, datetime]:
        """Until when each of a queue's resting players rests."""
        rest, zone = timedelta(minutes=self.settings.rest), self.settings.zone
        ends = ((player, ended + rest) for player, ended in self.timetable.last_ended.items())
        return {player: until.astimezone(zone) for player, until in ends if until > now}

    def called_in(self, given: Iterable[Fact]) -> list[Slot]:
        """The games that these facts called, as far as they are still on their courts."""
        return self._to_play(fact.game for fact in given if isinstance(fact, facts.GameCalled))

    def booked_in(self, given: Iterable[Fact]) -> list[Slot]:
        """The games to which these facts gave a court or a time, as far as they are still to play."""
        return self._to_play(b.game for f in given if isinstance(f, facts.Booked) for b in f.bookings)

    def _to_play(self, names: Iterable[str]) -> list[Slot]:
        found = (self._by_name.get(name) for name in names)
        return [slot for slot in found if slot and slot.court and not slot.done]
