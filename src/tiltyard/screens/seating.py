"""A round of games between two, as the templates show it."""

from typing import NamedTuple

from tiltyard.core.results import Result
from tiltyard.words.translation import N_

ONE_TAP = {Result.FIRST_WINS: "1", Result.DRAW: "= 5", Result.SECOND_WINS: "0"}
"""With the keys that enter each."""
FORFEITS = {
    Result.SECOND_FORFEITS: N_("{second} did not come"),
    Result.FIRST_FORFEITS: N_("{first} did not come"),
    Result.BOTH_FORFEIT: N_("Neither came"),
}
RARER = [result for result in Result if result not in ONE_TAP and result not in FORFEITS]


TAPS = {"one_tap": ONE_TAP, "forfeits": FORFEITS, "rarer": RARER}


class Side(NamedTuple):
    id: int
    name: str
    rating: int | None
    points: int = 0
    """Before the round."""


class Board(NamedTuple):
    number: int
    key: str
    first: Side
    second: Side
    result: Result | None
    group: str = ""
    waits: str = ""
    """Why it takes no result yet."""


class Seating(NamedTuple):
    number: int
    boards: list[Board]
    byes: list[tuple[Side, str, bool]]
    """Who, what it brings, and whether the pairing gave it."""
    more: str
    """What a board's own page offers."""
    hint: str = ""
    """For those who enter results."""
    scored: bool = False
    """The sides' points are shown."""
    fixed: bool = False
    """Results can be corrected, but not taken away."""


class Onward(NamedTuple):
    """How far a round has come, and the button beside that. Without a screen, it waits."""

    done: int
    games: int
    note: str
    label: str
    screen: str | None = None
    round: int | None = None
