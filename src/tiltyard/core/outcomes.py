"""What a round brought one player, and what it is worth."""

import re
from enum import StrEnum
from typing import NamedTuple, NewType

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.limits import MAX_POINTS
from tiltyard.core.refusal import Refusal

Tenths = NewType("Tenths", int)
"""Points times ten, as FIDE's reports carry them."""


class Colour(StrEnum):
    WHITE = "w"
    BLACK = "b"

    @property
    def other(self) -> "Colour":
        return Colour.BLACK if self is Colour.WHITE else Colour.WHITE


class Outcome(StrEnum):
    """What one round was for one player. The values are the letters of FIDE's reports."""

    WIN = "1"
    DRAW = "="
    LOSS = "0"
    UNRATED_WIN = "W"
    UNRATED_DRAW = "D"
    UNRATED_LOSS = "L"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "-"
    BYE = "U"  # given by the pairing, to the odd player out
    FULL_BYE = "F"
    HALF_BYE = "H"
    ABSENT = "Z"
    ADJOURNED = "?"
    PENDING = " "


WINS = frozenset({Outcome.WIN, Outcome.UNRATED_WIN})
DRAWS = frozenset({Outcome.DRAW, Outcome.UNRATED_DRAW, Outcome.ADJOURNED})
LOSSES = frozenset({Outcome.LOSS, Outcome.UNRATED_LOSS})
PLAYED = WINS | DRAWS | LOSSES
UNRATED = frozenset({Outcome.UNRATED_WIN, Outcome.UNRATED_DRAW, Outcome.UNRATED_LOSS})
FORFEITS = frozenset({Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS})
REQUESTED_BYES = frozenset({Outcome.HALF_BYE, Outcome.ABSENT})
LEAVES = REQUESTED_BYES | {Outcome.FULL_BYE}
"""The ways to be left out of a round before it is paired."""


class Scoring(NamedTuple):
    """A point system. `win`, `draw` and `loss` are White's; few events give Black something else."""

    win: Tenths
    draw: Tenths
    loss: Tenths
    bye: Tenths
    black_win: Tenths
    black_draw: Tenths
    black_loss: Tenths
    forfeit_win: Tenths
    forfeit_loss: Tenths
    full_bye: Tenths
    half_bye: Tenths
    absent: Tenths
    adjourned: Tenths

    @classmethod
    def of(cls, win: int = 10, draw: int = 5, loss: int = 0, bye: int | None = None) -> "Scoring":
        bye = win if bye is None else bye
        return cls(*map(Tenths, (win, draw, loss, bye, win, draw, loss, win, 0, win, draw, 0, draw)))

    def worth(self, colour: Colour | None) -> dict[Outcome, int]:
        black = colour is Colour.BLACK
        return {
            **dict.fromkeys(WINS, self.black_win if black else self.win),
            **dict.fromkeys(DRAWS, self.black_draw if black else self.draw),
            **dict.fromkeys(LOSSES, self.black_loss if black else self.loss),
            Outcome.FORFEIT_WIN: self.forfeit_win,
            Outcome.FORFEIT_LOSS: self.forfeit_loss,
            Outcome.BYE: self.bye,
            Outcome.FULL_BYE: self.full_bye,
            Outcome.HALF_BYE: self.half_bye,
            Outcome.ABSENT: self.absent,
            Outcome.ADJOURNED: self.adjourned,
            Outcome.PENDING: 0,
        }


def parse_points(text: str) -> Tenths:
    """Read 1, 0.5, .5, 0,5, ½, 1/2, 1½ or -1."""
    typed = in_ascii_digits(text.strip()).replace("1/2", "½")
    typed = typed.replace("½", ".5").replace(",", ".").replace("−", "-")
    found = re.fullmatch(r"([-+]?)(?=\.?\d)(\d{0,6})(?:\.(\d?)0*)?", typed)
    if not found:
        raise Refusal("points.unreadable", text=text)
    sign, whole, tenth = found.groups()
    return Tenths((-1 if sign == "-" else 1) * (10 * int(whole or 0) + int(tenth or 0)))


def decimal_points(tenths: int) -> str:
    """Points as text with a decimal point: 1, 0.5 or -1.5."""
    whole, tenth = divmod(abs(tenths), 10)
    return ("-" if tenths < 0 else "") + (f"{whole}.{tenth}" if tenth else str(whole))


def check_points(tenths: int) -> None:
    if abs(tenths) > 10 * MAX_POINTS:
        raise Refusal("points.too_large", limit=MAX_POINTS)


def check_scoring(scoring: Scoring) -> None:
    for points in scoring:
        check_points(points)
    if min(scoring) < 0 or not scoring.win >= scoring.draw >= scoring.loss or scoring.win == scoring.loss:
        raise Refusal("settings.points")
