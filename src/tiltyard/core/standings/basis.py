"""The data that tie-breaks are computed from, and how unplayed rounds count in it (C.07 article 16)."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable, Turn
from tiltyard.core.outcomes import DRAWS, PLAYED, REQUESTED_BYES, WINS, Outcome

Figure = Fraction | float
"""A tie-break's value. The only float is `math.inf`, for a ratio with nothing lost."""

VOLUNTARY = REQUESTED_BYES | {Outcome.FORFEIT_LOSS}
HALVES = {outcome: 2 * (outcome in WINS) + (outcome in DRAWS) for outcome in Outcome}
"""The worth of a played game on the scale 2, 1, 0, whatever the event's own points are."""


class Convention(StrEnum):
    """The way in which unplayed rounds count in tie-breaks."""

    CLUB = "club"
    """Unplayed rounds count as nothing."""
    FIDE = "fide"
    ROUND_ROBIN = "round-robin"
    """A forfeit counts as a game, and a rest round does not count as a round."""


ROUND_ROBIN_TIEBREAKS = ("DE", "WIN", "SB", "KS")
"""The usual order where everybody has played everybody."""


class Working(NamedTuple):
    """A tie-break's value, in whole steps of its unit, with the terms that it was computed from."""

    value: int | None
    terms: Sequence[tuple[int, int, int]] = ()
    """Each term as (round, opponent, amount)."""
    dropped: Collection[int] = ()
    """The rounds whose terms were cut."""


class Term(NamedTuple):
    """What one round adds to a tie-break."""

    round: int
    opponent: int
    amount: Fraction
    counted: bool
    lost: int | None = None
    """In a ratio, what was lost. The amount is then what was won."""


Element = tuple[int, int, int, int, bool]
"""One round of a player: (round, opponent, opponent's value, points earned, voluntarily unplayed)."""


class Basis:
    def __init__(
        self,
        table: Crosstable,
        ratings: Mapping[int, int | None],
        convention: Convention,
        final: bool,
        games_a_pair: int | None = None,
    ) -> None:
        """Prepare a crosstable for tie-breaks.

        `final` says that its last round is the event's last. `games_a_pair` is how often each pair meets,
        where a schedule fixes that.
        """
        self.table = table
        self.ratings = ratings
        self.convention = convention
        self.final = final
        self.games_a_pair = games_a_pair
        self.workings: dict[tuple[object, int], Working] = {}
        """A cache of the values that other players' tie-breaks will ask for again."""
        self._elements: dict[tuple[int, bool], list[Element]] = {}

    @cached_property
    def points(self) -> dict[int, int]:
        return self.table.points()

    @cached_property
    def game_points(self) -> dict[int, int]:
        return self.table.game_points()

    @cached_property
    def numbers(self) -> dict[int, int]:
        return {player: number for number, player in enumerate(self.table.turns, 1)}

    @cached_property
    def games_each(self) -> int:
        if self.convention is not Convention.ROUND_ROBIN:
            return self.table.rounds
        return max(sum(turn.opponent != NOBODY for turn in turns) for turns in self.table.turns.values())

    @cached_property
    def adjusted(self) -> dict[int, int]:
        """Each player's score as opponents count it. For FIDE, rounds missed after leaving count as draws."""
        scores = dict(self.game_points)
        if self.convention is Convention.FIDE:
            for player, turns in self.table.turns.items():
                for turn in reversed(turns):
                    if turn.outcome not in VOLUNTARY:
                        break
                    if turn.outcome in REQUESTED_BYES:
                        scores[player] += self.table.scoring.draw - turn.points
        return scores

    @cached_property
    def fore(self) -> "Basis":
        """The same event with every game of the final round drawn."""
        if not self.final:
            return self

        def drawn(turn: Turn) -> Turn:
            draw = self.table.scoring.draw
            return turn if turn.opponent == NOBODY else turn._replace(outcome=Outcome.DRAW, points=draw)

        turns = {player: [*turns[:-1], drawn(turns[-1])] for player, turns in self.table.turns.items()}
        return Basis(self.table._replace(turns=turns), self.ratings, self.convention, final=False)

    def elements(self, player: int, forfeits_played: bool) -> list[Element]:
        if (player, forfeits_played) not in self._elements:
            self._elements[player, forfeits_played] = self._work_out_elements(player, forfeits_played)
        return self._elements[player, forfeits_played]

    def _work_out_elements(self, player: int, forfeits_played: bool) -> list[Element]:
        adjusted, own = self.adjusted, self.game_points[player]
        club, round_robin = self.convention is Convention.CLUB, self.convention is Convention.ROUND_ROBIN
        found = []
        for number, (opponent, _, outcome, points) in enumerate(self.table.turns[player], 1):
            if outcome in PLAYED:
                found.append(
                    (number, opponent, adjusted[opponent], 5 * HALVES[outcome] if club else points, False)
                )
            elif outcome is Outcome.PENDING or (round_robin and opponent == NOBODY):
                continue
            elif opponent != NOBODY and (forfeits_played or round_robin):
                earned = 10 * (outcome is Outcome.FORFEIT_WIN) if club else points
                found.append((number, opponent, adjusted[opponent], earned, False))
            elif club:
                found.append((number, opponent, 0, 0, False))
            else:
                cap = (
                    self.table.scoring.draw * self.table.rounds if opponent == NOBODY else adjusted[opponent]
                )
                found.append((number, opponent, min(own, cap), points, outcome in VOLUNTARY))
        return found


def total(terms: list[tuple[int, int, int]], dropped: Collection[int] = ()) -> Working:
    return Working(sum([amount for number, _, amount in terms if number not in dropped]), terms, dropped)


def mean(terms: list[tuple[int, int, int]], dropped: Collection[int] = (), step: int = 1) -> Working:
    """The mean of the terms, rounded to a multiple of `step` with halves up. Without terms it is None."""
    kept = [amount for number, _, amount in terms if number not in dropped]
    return Working(step * half_up(sum(kept), step * len(kept)) if kept else None, terms, dropped)


def half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
