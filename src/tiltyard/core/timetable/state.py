"""The state of a timetable, built from its facts.

An undo can take away what a later fact was about. Such a fact is passed over, and `upkeep` mends the rest.
"""

from collections.abc import Iterable
from copy import copy
from datetime import datetime

from tiltyard.core.format import Fact
from tiltyard.core.plannable import TimetableFact
from tiltyard.core.players import Roster, check_text
from tiltyard.core.refusal import require
from tiltyard.core.timetable import facts
from tiltyard.core.timetable.facts import Booking
from tiltyard.core.timetable.hours import Hours
from tiltyard.core.timetable.settings import MAX_COURT_NAME, TimetableSettings, check_time


class Timetable:
    def __init__(self, settings: TimetableSettings) -> None:
        self.settings = settings
        self.opens = settings.start
        """The start, as it has been shifted."""
        self.bookings: dict[str, Booking] = {}
        self.closed: set[str] = set()
        self.called: dict[str, tuple[int, ...]] = {}
        """The players with whom each game of a queue was called."""
        self.skipped: set[str] = set()
        self.put_back: set[str] = set()
        """The games that the queue passes over until the next result."""
        self.last_ended: dict[int, datetime] = {}
        """When each player's latest game of a queue ended."""
        self.call_due: datetime | None = None

    @property
    def open_courts(self) -> list[str]:
        return [court for court in self.settings.courts if court not in self.closed]

    def copy(self) -> "Timetable":
        made = copy(self)
        vars(made).update({key: held.copy() for key, held in vars(self).items() if type(held) in (set, dict)})
        return made

    def apply(self, fact: TimetableFact) -> None:
        match fact:
            case facts.TimetableSet(settings):
                self._change(settings)
            case facts.Booked(bookings, dropped):
                for game in dropped:
                    self.bookings.pop(game, None)
                if not self.settings.queue:
                    self.bookings.update((booking.game, booking) for booking in bookings)
            case facts.GamesShifted(opens=opens):
                self.opens = opens or self.opens
            case facts.CourtClosed(court):
                self.closed.add(court)
            case facts.CourtOpened(court):
                self.closed.discard(court)
            case facts.GamePinned(game) | facts.GameUnpinned(game) if game in self.bookings:
                self.bookings[game] = self.bookings[game]._replace(pinned=isinstance(fact, facts.GamePinned))
            case _ if self.settings.queue:
                self._apply_to_queue(fact)

    def _apply_to_queue(self, fact: TimetableFact) -> None:
        match fact:
            case facts.GameCalled(game, players, court, at):
                self.bookings[game], self.called[game] = Booking(game, court, at), players
                self.skipped.discard(game)
                self.put_back.discard(game)
            case facts.GamePutBack(game):
                if self.bookings.pop(game, None):
                    self.put_back.add(game)
                self.skipped.discard(game)
            case facts.GameSkipped(game):
                self.bookings.pop(game, None)
                self.skipped.add(game)
            case facts.GameEnded(_, players, at):
                self.last_ended.update(dict.fromkeys(players, at))
                self.put_back.clear()
            case facts.CallDue(at):
                self.call_due = at

    def _change(self, settings: TimetableSettings) -> None:
        names = renamed(self.settings.courts, settings.courts)
        for game, booking in self.bookings.items():
            if booking.court in names:
                self.bookings[game] = booking._replace(court=names[booking.court])
        self.closed = {names.get(court, court) for court in self.closed}.intersection(settings.courts)
        if settings.start != self.settings.start:
            self.opens = settings.start
        self.settings = settings


def renamed(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """The courts' new names by their old ones. A new name that takes the place of a lost one renames it."""
    lost, fresh = set(old) - set(new), set(new) - set(old)
    return {was: now for was, now in zip(old, new, strict=False) if was in lost and now in fresh}


def with_facts(timetable: Timetable | None, given: Iterable[Fact], roster: Roster) -> Timetable | None:
    """Take in those of the facts that are a timetable's, changing it in place, and return what it is then."""
    for fact in given:
        if not isinstance(fact, TimetableFact):
            continue
        _check(fact, roster)
        if isinstance(fact, facts.TimetableCleared):
            timetable = None
        elif isinstance(fact, facts.TimetableSet) and (
            timetable is None or timetable.settings.queue != fact.settings.queue
        ):
            timetable = Timetable(fact.settings)
        elif timetable:
            timetable.apply(fact)
    return timetable


def _check(fact: TimetableFact, roster: Roster) -> None:
    """Refuse a fact from a file that could not be shown or planned around."""
    if isinstance(fact, facts.TimetableSet):
        fact.settings.check()
        Hours(fact.settings).check()
    if isinstance(fact, facts.AboutGame):
        check_text(fact.game)
        require(all(player in roster for player in fact.players))
    for part in fact.bookings if isinstance(fact, facts.Booked) else [fact]:
        check_text(getattr(part, "court", ""), MAX_COURT_NAME)
        check_time(getattr(part, "at", None) or getattr(part, "opens", None))
