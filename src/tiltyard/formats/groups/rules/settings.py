"""What the organiser chooses for a round robin, and for a cup."""

from datetime import datetime
from typing import NamedTuple

from tiltyard.core.entries import Seeding
from tiltyard.core.instants import check_instant
from tiltyard.core.outcomes import Scoring, check_scoring
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.changes import check_sport
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.standings.basis import ROUND_ROBIN_TIEBREAKS, Convention
from tiltyard.core.standings.codes import check_fits, parse_tiebreaks
from tiltyard.core.standings.suitable import check_suits
from tiltyard.formats.groups.rules.schedule import Schedule, check_cycles

FEWEST_IN_CUP, MOST_IN_CUP = 6, 34
SEEDING = "TPN"
"""As a tie-break, the place on the seeding list."""


class RoundRobinSettings(NamedTuple):
    cycles: int = 1
    table: Schedule = Schedule.FIDE
    scoring: Scoring = Scoring.of()
    tiebreaks: tuple[str, ...] = ROUND_ROBIN_TIEBREAKS
    together: bool = False
    """All of a group's rounds begin at once."""
    colours: bool = False
    """The sides are called White and Black."""
    seeding: Seeding = Seeding.RATING
    """How the players get their numbers in the table."""
    sport: Sport = CHESS

    def check(self) -> None:
        check_cycles(self.cycles)
        check_sport(self.sport)
        check_scoring(self.scoring)
        _check_tiebreaks(self.tiebreaks, self.sport)


class CupSettings(NamedTuple):
    start: datetime | None = None
    """Without one, the organiser starts it."""
    limit: int = MOST_IN_CUP
    qualification_tiebreaks: tuple[str, ...] = (SEEDING,)
    semifinal_tiebreaks: tuple[str, ...] = ("DE", "SB", SEEDING)
    together: bool = False
    colours: bool = False
    sport: Sport = CHESS
    scoring: Scoring = Scoring.of()

    def check(self) -> None:
        if not FEWEST_IN_CUP <= self.limit <= MOST_IN_CUP:
            raise Refusal("settings.limit", least=FEWEST_IN_CUP, most=MOST_IN_CUP)
        check_instant(self.start)
        check_sport(self.sport)
        check_scoring(self.scoring)
        _check_tiebreaks(self.qualification_tiebreaks, self.sport)
        _check_tiebreaks(self.semifinal_tiebreaks, self.sport)


Settings = RoundRobinSettings | CupSettings

FIXED_AT_START = frozenset({"cycles", "table", "seeding", "start", "limit"})


def _check_tiebreaks(codes: tuple[str, ...], sport: Sport) -> None:
    check_suits(tiebreaks := parse_tiebreaks(codes), sport)
    for tiebreak in tiebreaks:
        check_fits(tiebreak, Convention.ROUND_ROBIN)
