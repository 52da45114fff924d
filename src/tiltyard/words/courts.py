"""The timetable screens' phrases that name where games are played: boards, pitches, tables or courts."""

from typing import NamedTuple

from tiltyard.core.sports.sport import Sport
from tiltyard.words.sports import Venue, nouns
from tiltyard.words.translation import N_, _


class CourtWords(NamedTuple):
    """The phrases for one kind of venue."""

    title: str
    how_many: str
    by_court: str
    close_or_open: str
    queue: str
    unplaced: str


_WORDS = {
    Venue.BOARD: CourtWords(
        N_("Boards and times"),
        N_("Boards: how many, or their names"),
        N_("By board"),
        N_("Close or open a board"),
        N_("No times. A result frees a board, and the next game is called to it."),
        N_("You will be called when a board is free."),
    ),
    Venue.PITCH: CourtWords(
        N_("Pitches and times"),
        N_("Pitches: how many, or their names"),
        N_("By pitch"),
        N_("Close or open a pitch"),
        N_("No times. A result frees a pitch, and the next game is called to it."),
        N_("You will be called when a pitch is free."),
    ),
    Venue.TABLE: CourtWords(
        N_("Tables and times"),
        N_("Tables: how many, or their names"),
        N_("By table"),
        N_("Close or open a table"),
        N_("No times. A result frees a table, and the next game is called to it."),
        N_("You will be called when a table is free."),
    ),
    Venue.COURT: CourtWords(
        N_("Courts and times"),
        N_("Courts: how many, or their names"),
        N_("By court"),
        N_("Close or open a court"),
        N_("No times. A result frees a court, and the next game is called to it."),
        N_("You will be called when a court is free."),
    ),
}


def court_words(sport: Sport) -> CourtWords:
    """The phrases of a sport, in the reader's language."""
    return CourtWords(*(_(phrase) for phrase in _WORDS[nouns(sport).venue]))
