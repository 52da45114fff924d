"""What the warden chooses for a ladder."""

from datetime import UTC, tzinfo
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.changes import check_sport
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.formats.pyramid.rules.periods import WARNING

INACTIVITY = range(WARNING + 1, 3651)


class Ratings(StrEnum):
    SITE = "site"
    """For those who have an account on one. Others have the warden's figures."""
    WARDEN = "warden"


class PyramidSettings(NamedTuple):
    zone: tzinfo = UTC
    ratings: Ratings = Ratings.SITE
    inactivity: int = 90
    colours: bool = False
    """The sides are called White and Black."""
    game: str = ""
    """What is played, where no site says so."""
    sport: Sport = CHESS

    def check(self) -> None:
        check_text(self.game)
        check_sport(self.sport)
        if self.inactivity not in INACTIVITY:
            raise Refusal("settings.inactivity", least=INACTIVITY[0], most=INACTIVITY[-1])
