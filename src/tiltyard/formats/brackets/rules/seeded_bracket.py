"""Builds the seeded bracket of a knockout between two players."""

from collections.abc import Sequence

from tiltyard.core.bracket_lines import seed_order
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Bracket, BracketRound, Source, Table, Track
from tiltyard.formats.brackets.rules.plan import MAX_ENTRANTS

_Line = list[Source | None]
"""A round's seats from top to bottom, as in a full bracket. None is a seat that nobody will take."""


def seeded_bracket(
    players: int,
    *,
    double: bool = False,
    third_place: bool = False,
    second_final: bool = False,
    lines: Sequence[int | None] = (),
) -> Bracket:
    """The bracket for this many seeded players.

    A third-place match needs single elimination and at least four players. A second final needs double
    elimination. `lines` are the seeds from top to bottom, with None for a bye, in place of the usual order.
    """
    if not 2 <= players <= MAX_ENTRANTS:
        raise Refusal("plan.field", limit=MAX_ENTRANTS)
    made = _Builder()
    upper: _Line = [
        Source(seed) if seed and seed <= players else None for seed in lines or seed_order(players)
    ]
    lower: _Line = []
    losers: _Line = []
    earlier = 0
    while len(upper) > (1 if double else 2):
        upper, losers = made.play(Track.UPPER, upper)
        if double:
            if earlier:
                pairs = zip(lower, _dropped(losers, earlier), strict=True)
                lower, _out = made.play(Track.LOWER, [seat for pair in pairs for seat in pair])
            else:
                lower = losers
            if len(lower) > 1:
                lower, _out = made.play(Track.LOWER, lower)
        earlier += 1
    if third_place and not double and players >= 4:
        made.play(Track.THIRD_PLACE, losers)
    winner, loser = made.play(Track.FINAL, upper + lower)
    if second_final and double:
        made.play(Track.FINAL, winner + loser)
    return Bracket(tuple(made.rounds), tuple(made.tables))


def _dropped(losers: _Line, earlier_rounds: int) -> _Line:
    """An upper round's losers, in the order in which they enter the lower bracket.

    A rematch needs two who dropped from the same part of the upper bracket, in different rounds.
    So each round's drops go as far as they can from all earlier ones: the second's to the other half, the
    third's and fourth's to the two other quarters, the next four's to the other eighths.
    """
    bits = len(losers).bit_length() - 1
    shift = sum((earlier_rounds >> bit & 1) << bits - 1 - bit for bit in range(bits))
    return [losers[index ^ shift] for index in range(len(losers))]


class _Builder:
    def __init__(self) -> None:
        self.rounds: list[BracketRound] = []
        self.tables: list[Table] = []

    def play(self, track: Track, line: Sequence[Source | None]) -> tuple[_Line, _Line]:
        """Add a round, and return its winners and its losers.

        A player without an opponent goes straight on, and leaves no loser.
        """
        winners: _Line = []
        losers: _Line = []
        byes = []
        for first, second in zip(line[::2], line[1::2], strict=True):
            if first and second:
                winners.append(Source(1, len(self.tables)))
                losers.append(Source(2, len(self.tables)))
                self.tables.append(Table(len(self.rounds), (first, second), 1))
            else:
                winners.append(alone := first or second)
                losers.append(None)
                byes += [alone] if alone else []
        if any(losers):
            number = 1 + sum(round_.track is track for round_ in self.rounds)
            self.rounds.append(BracketRound(track, number, tuple(byes)))
        return winners, losers
