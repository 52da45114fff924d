"""The courts to which a scorer's ticket can be confined. Without a timetable, they are board numbers."""

from collections.abc import Sequence

from tiltyard.core.format import Fixture
from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal
from tiltyard.site.tournaments.live import Live
from tiltyard.words.timetable import court_name


def court_names(live: Live) -> Sequence[str]:
    day = live.record.overview()
    return day.settings.courts if day else ()


def court_named(live: Live, typed: str) -> str:
    """A court as a ticket holds it."""
    text = typed.strip()
    if courts := court_names(live):
        found = next((court for court in courts if folded(court) == folded(text)), None)
    else:
        is_board = text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MAX_PLAYERS
        found = str(int(text)) if is_board else None
    if found is None:
        raise Refusal("ticket.court", text=text)
    return found


def court_of(live: Live, fixture: Fixture) -> str:
    """Where a game is played. It is empty for one that a timetable has not put on a court."""
    if (day := live.record.overview()) is None:
        return str(fixture.board)
    slot = day.of_fixture(fixture.key)
    return (slot and slot.court) or ""


def court_words(live: Live, court: str) -> str:
    return court_name(court, live.record.state.sport)
