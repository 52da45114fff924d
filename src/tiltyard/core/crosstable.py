"""Who met whom, and how it went: the one input of pairing and of tie-breaks."""

from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from tiltyard.core.outcomes import Colour, Outcome, Scoring

if TYPE_CHECKING:
    from tiltyard.core.results import Score
    from tiltyard.core.sports.sport import Sport
else:  # A field's type in quotation marks would be compiled, which delays `tiltyard-pair` by a millisecond.
    Score = Sport = object

NOBODY = 0


class Turn(NamedTuple):
    """One player's round."""

    opponent: int
    colour: Colour | None
    outcome: Outcome
    points: int


POINTS = itemgetter(Turn._fields.index("points"))
"""A fast getter of a turn's points, for sums over thousands of turns."""


class Adjustment(NamedTuple):
    """A penalty or bonus. It counts for pairing after its round; with round 0, for the standings only."""

    player: int
    round: int
    points: int


class Crosstable(NamedTuple):
    """Every player's opponent, colour and outcome in each round."""

    rounds: int
    turns: dict[int, list[Turn]]
    """A turn for every round, by player, in start order."""
    scoring: Scoring
    adjustments: Sequence[Adjustment] = ()
    sport: Sport | None = None
    """What is played, unless it is chess."""
    scores: Mapping[tuple[int, int], Score] = MappingProxyType({})
    """A sport's scores, by player and the index of the turn. Each is written from the first side's view."""
    annulled: Collection[int] = ()
    """The players whose results were dropped, and who rank last."""

    def game_points(self) -> dict[int, int]:
        return {player: sum(map(POINTS, turns)) for player, turns in self.turns.items()}

    def points(self) -> dict[int, int]:
        totals = self.game_points()
        for player, _, points in self.adjustments:
            totals[player] += points
        return totals

    def after(self, rounds: int) -> "Crosstable":
        return self._replace(
            rounds=rounds,
            turns={player: turns[:rounds] for player, turns in self.turns.items()},
            adjustments=[adjustment for adjustment in self.adjustments if adjustment.round <= rounds],
        )
