"""What the organiser chooses for a Swiss."""

from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.limits import MAX_PLAYERS, MAX_ROUND_MINUTES, MAX_ROUNDS, check_rounds
from tiltyard.core.outcomes import Colour, Scoring, check_scoring
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.changes import check_sport
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.standings.basis import Convention
from tiltyard.core.standings.codes import check_fits, parse_tiebreaks
from tiltyard.core.standings.suitable import check_suits
from tiltyard.formats.swiss.rules.baku import check_baku


class System(StrEnum):
    CLUB = "club"
    FIDE = "fide"


class LastKey(StrEnum):
    """What orders players of equal rating and title under the FIDE system."""

    NAME = "name"
    LIST = "list"
    LOT = "lot"


DEFAULT_TIEBREAKS = {System.CLUB: ("BH", "SB", "RTNG"), System.FIDE: ("BH/C1", "BH", "SB", "DE", "WIN")}


class Settings(NamedTuple):
    system: System
    scoring: Scoring
    tiebreaks: tuple[str, ...]
    unplayed: Convention
    """How the tie-breaks count byes and forfeits."""
    rounds: int | None = None
    """As first planned. Without it, the suggestion for those who have entered by round 1."""
    colours: bool = False
    first_colour: Colour | None = None
    """The top seed's colour in round 1. Without it, FIDE draws it and the club system gives White."""
    baku: bool = False
    clubs_apart: bool = False
    last_key: LastKey = LastKey.NAME
    sport: Sport = CHESS
    first_board: int = 1
    round_minutes: int = 0
    """How long a round lasts, for its clock. 0 leaves that open."""

    @property
    def white_and_black(self) -> bool:
        """Whether the sides are White and Black. In a sport with scores, `colours` only balances them."""
        return self.colours and not self.sport.has_numbers

    @property
    def usual_tiebreaks(self) -> tuple[str, ...]:
        """The pairing system's, for a sport that has no ranking rule."""
        return DEFAULT_TIEBREAKS[self.system]

    @classmethod
    def of(cls, system: System) -> "Settings":
        fide = system is System.FIDE
        unplayed = Convention.FIDE if fide else Convention.CLUB
        return cls(system, Scoring.of(), DEFAULT_TIEBREAKS[system], unplayed, colours=fide)


def check_settings(settings: Settings) -> None:
    scoring = settings.scoring
    check_sport(settings.sport)
    check_scoring(scoring)
    check_suits(tiebreaks := parse_tiebreaks(settings.tiebreaks), settings.sport)
    for tiebreak in tiebreaks:
        check_fits(tiebreak, settings.unplayed)
    check_rounds(settings.rounds)
    check_board(settings.first_board)
    if settings.round_minutes:
        check_minutes(settings.round_minutes)
    if settings.system is System.FIDE:
        if not settings.colours:
            raise Refusal("settings.fide_colours")
        if settings.clubs_apart:
            raise Refusal("settings.fide_clubs")
    elif settings.baku:
        raise Refusal("settings.baku_system")
    if settings.baku:
        check_baku(scoring)


def check_board(number: int) -> None:
    if not 1 <= number <= MAX_PLAYERS:
        raise Refusal("board.range", limit=MAX_PLAYERS)


def check_minutes(minutes: int) -> None:
    if not 1 <= minutes <= MAX_ROUND_MINUTES:
        raise Refusal("round.minutes", limit=MAX_ROUND_MINUTES)


def suggested_rounds(players: int) -> int:
    return max(1, (players - 1).bit_length())


def most_rounds(players: int) -> int:
    return min(MAX_ROUNDS, players - 1 + players % 2)
