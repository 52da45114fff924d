"""The courts to which a scorer's ticket can be confined. Without a timetable, they are board numbers."""

from tiltyard.core.format import Fixture
from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.refusal import Refusal
from tiltyard.screens.fields import whole_number
from tiltyard.site.tournaments.live import Live
from tiltyard.words.translation import _


def court_names(live: Live) -> list[str]:
    return []


def court_named(live: Live, typed: str) -> str:
    """A court as a ticket holds it."""
    if not 1 <= (board := whole_number(typed)) <= MAX_PLAYERS:
        raise Refusal("ticket.court", text=typed)
    return str(board)


def court_of(live: Live, fixture: Fixture) -> str:
    return str(fixture.board)


def court_words(live: Live, court: str) -> str:
    return _("Board {board}", board=court)
