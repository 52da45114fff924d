"""The Dutch system's colour allocation: who gets White, and by which rule."""

from tiltyard.core.outcomes import Colour
from tiltyard.formats.swiss.rules.dutch.contenders import Contender, Strength


def allocate(higher: Contender, lower: Contender, first_colour: Colour) -> tuple[Colour, str]:
    """The higher-ranked player's colour, and the name of the rule that decides it."""
    mine, theirs = higher.preference, lower.preference
    if mine.colour is None:
        if theirs.colour is None:
            return (first_colour if higher.number % 2 else first_colour.other), "lot"
        return theirs.colour.other, "both"
    if mine.colour is not theirs.colour:
        return mine.colour, "both"
    if mine.strength != theirs.strength:
        return (mine.colour if mine.strength > theirs.strength else mine.colour.other), "stronger"
    if mine.strength is Strength.ABSOLUTE and abs(mine.difference) != abs(theirs.difference):
        return (mine.colour if abs(mine.difference) > abs(theirs.difference) else mine.colour.other), "wider"
    for own, other in zip(reversed(higher.colours), reversed(lower.colours), strict=False):
        if own != other:
            return Colour(other), "history"
    return mine.colour, "rank"
