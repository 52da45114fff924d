"""Colours in the club system."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.crosstable import Turn
from tiltyard.core.outcomes import PLAYED, Colour


class ColourRecord(NamedTuple):
    difference: int
    """Whites minus Blacks."""
    blacks: int
    """A bit for each round in which the player had Black. The latest round has the highest bit."""
    last_two: str

    @classmethod
    def of(cls, turns: Sequence[Turn]) -> "ColourRecord":
        by_round = [colour if colour and outcome in PLAYED else "-" for _, colour, outcome, _ in turns]
        played = "".join(by_round).replace("-", "")
        blacks = sum([1 << index for index, colour in enumerate(by_round) if colour == "b"])
        return cls(len(played) - 2 * played.count("b"), blacks, played[-2:])

    @property
    def due(self) -> Colour | None:
        if self.difference:
            return Colour.BLACK if self.difference > 0 else Colour.WHITE
        return Colour(self.last_two[-1]).other if self.last_two else None

    def too_much_of(self, colour: Colour) -> bool:
        """Whether this colour would be the third in a row, or put it three ahead of the other."""
        lead = self.difference if colour is Colour.WHITE else -self.difference
        return lead >= 2 or self.last_two == colour * 2


def allocate(higher: ColourRecord, lower: ColourRecord, fresh: Colour) -> tuple[Colour, str]:
    """The higher-placed player's colour and the deciding rule. `fresh` is for two who have not played."""
    if higher.difference != lower.difference:
        return (Colour.WHITE if higher.difference < lower.difference else Colour.BLACK), "fewer_whites"
    if higher.blacks != lower.blacks:
        return (Colour.WHITE if higher.blacks > lower.blacks else Colour.BLACK), "last_black"
    if higher.last_two:
        return Colour(higher.last_two[-1]).other, "alternates"
    return fresh, "by_board"


def board_colour(first_colour: Colour, board: int) -> Colour:
    """The higher-placed player's colour where neither has played. It alternates down the boards, from 1."""
    return first_colour if board % 2 else first_colour.other
