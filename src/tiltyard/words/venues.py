"""The screens' sentences that name where a game is played: a board, a pitch, a table or a court."""

from typing import NamedTuple

from tiltyard.core.sports.sport import Sport
from tiltyard.words.sports import Venue, nouns
from tiltyard.words.translation import N_, _


class VenueWords(NamedTuple):
    """The sentences for one kind of venue, marked for translation."""

    in_order: str
    go_to: str
    by_keys: str
    slips: str


_WORDS = {
    Venue.BOARD: VenueWords(
        N_("By board"),
        N_("Go to board"),
        N_("B, a board's number and Enter go to that board."),
        N_("Cut them apart and put one on each board. The players fill in the result and sign."),
    ),
    Venue.PITCH: VenueWords(
        N_("By pitch"),
        N_("Go to pitch"),
        N_("B, a pitch's number and Enter go to that pitch."),
        N_("Cut them apart and take one to each pitch. Both sides fill in the result and sign."),
    ),
    Venue.TABLE: VenueWords(
        N_("By table"),
        N_("Go to table"),
        N_("B, a table's number and Enter go to that table."),
        N_("Cut them apart and put one on each table. Both sides fill in the result and sign."),
    ),
    Venue.COURT: VenueWords(
        N_("By court"),
        N_("Go to court"),
        N_("B, a court's number and Enter go to that court."),
        N_("Cut them apart and take one to each court. Both sides fill in the result and sign."),
    ),
}


def venue_words(sport: Sport) -> VenueWords:
    return _WORDS[nouns(sport).venue]


def you_play(occasion: str, opponent: str) -> str:
    """A player's next game, in a sport where nobody moves first."""
    return _("{occasion}: you play {opponent}.", occasion=occasion, opponent=opponent)
