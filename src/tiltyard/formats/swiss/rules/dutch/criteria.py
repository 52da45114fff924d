"""The quality criteria C6 to C21, packed into one integer cost for each pair or downfloater."""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter

from tiltyard.core.outcomes import Colour
from tiltyard.formats.swiss.rules.dutch.colours import allocate
from tiltyard.formats.swiss.rules.dutch.contenders import Contender, Strength


class Criteria:
    """The costs in one bracket.

    Each criterion has its own bits, above those of every lesser one and wide enough for the sum over a
    whole pairing. A criterion that compares lists has a counter for each score, the highest on top.
    """

    def __init__(self, bracket: Sequence[Contender], field_size: int) -> None:
        self._resident_score = bracket[-1].score
        scores = sorted({contender.score for contender in bracket})
        self._width = (field_size + max(contender.unplayed for contender in bracket)).bit_length()
        self._used = 0
        self._c21, self._c20, self._c19, self._c18 = (self._counters(scores) for _ in range(4))
        self._c17, self._c16, self._c15, self._c14 = (self._counter() for _ in range(4))
        self._c13, self._c12, self._c11, self._c10, self._c9 = (self._counter() for _ in range(5))
        self._c8_scores = self._counters(scores)
        self.next_floater = self._counter()
        """The cost under C8 of a player who floats out of the next bracket."""
        self._c7 = self._counters(scores)
        self._c6 = self._counter()

    def _counter(self) -> int:
        self._used += self._width
        return 1 << self._used - self._width

    def _counters(self, scores: list[int]) -> dict[int, int]:
        return {score: self._counter() for score in scores}

    def pair(self, a: Contender, b: Contender) -> int:
        cost = self._clash(a, b) if a.preference.colour is b.preference.colour else 0
        if a.score != b.score:
            moved_down, resident = (a, b) if a.score > b.score else (b, a)
            if resident.floated_up[0]:
                cost += self._c15 + self._c19[moved_down.score]
            if resident.floated_up[1]:
                cost += self._c17 + self._c21[moved_down.score]
        return cost

    def _clash(self, a: Contender, b: Contender) -> int:
        weaker = min(a.preference.strength, b.preference.strength)
        if weaker is Strength.NONE:
            return 0
        if weaker is not Strength.ABSOLUTE:
            return self._c12 + (self._c13 if weaker is Strength.STRONG else 0)
        # If only rank decides who is denied the colour, the cost is the same whichever it is.
        colour, _ = allocate(a, b, Colour.WHITE)
        denied = (b if colour is a.preference.colour else a).preference
        gets = Colour.BLACK if denied.colour is Colour.WHITE else Colour.WHITE
        too_wide = abs(denied.difference + (1 if gets is Colour.WHITE else -1)) > 2
        return self._c12 + self._c10 * too_wide + self._c11 * (denied.repeated is gets)

    def floater(self, contender: Contender) -> int:
        score = contender.score
        last, earlier = contender.floated_down
        if score == self._resident_score:
            return self._c6 + self._c7[score] + self._c14 * last + self._c16 * earlier
        return self._c6 + self._c7[score] + self._c18[score] * last + self._c20[score] * earlier

    def floats_on(self, contender: Contender) -> int:
        """The cost under C8, on top of `floater`, if the next bracket does not pair them either."""
        return self.next_floater + self._c8_scores[contender.score]

    def bye(self, contender: Contender) -> int:
        """The cost under C9 of giving them the bye."""
        return self._c9 * contender.unplayed


def likeness(*, meets_moved_down: bool, may_float: bool, bye: bool) -> Callable[[Contender], Hashable]:
    """A key such that players with equal keys cost the same wherever they go."""
    optional = {"floated_up": meets_moved_down, "floated_down": may_float, "unplayed": bye}
    return attrgetter("score", "preference", *(field for field, counts in optional.items() if counts))
