"""Virtual points, in the three ways that files state them: record 250, JaVaFo's XXA, and _BAKU in 192."""

from collections.abc import Iterator

from tiltyard.core.crosstable import Crosstable
from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.files.errors import TooLarge
from tiltyard.files.trf.agreement import contradiction
from tiltyard.files.trf.lines import Lines, TrfLine
from tiltyard.words.translation import _

Virtual = dict[int, dict[int, int]]
"""Virtual points by round and player."""


def baku_line(lines: Lines, system: str) -> TrfLine | None:
    """The line that names Baku's method, unless the virtual points are also written out."""
    if "250" in lines or "XXA" in lines or not system.endswith("_BAKU"):
        return None
    return (lines.get("192") or lines["092"])[0]


def read_virtual_points(lines: Lines, table: Crosstable) -> Virtual:
    """The virtual points that are written out."""
    stated: dict[int, dict[int, tuple[int, TrfLine]]] = {}
    for line, number, players, points in _statements(lines, table):
        of_round, statement = stated.setdefault(number, {}), (points, line)
        for player in players:
            earlier, source = of_round.setdefault(player, statement)
            if earlier != points:
                raise contradiction(source, line)
    virtual = {
        number: {player: points for player, (points, _line) in of_round.items() if points}
        for number, of_round in stated.items()
    }
    return {number: given for number, given in virtual.items() if given}


def _statements(lines: Lines, table: Crosstable) -> Iterator[tuple[TrfLine, int, list[int], int]]:
    """Each grant of virtual points, as (line, round, players, points)."""
    for line in lines.get("XXA", ()):
        player = line.player(5, 8, table.turns)
        for number, column in enumerate(range(10, len(line.text) + 1, 5)[:MAX_ROUNDS], 1):
            if line.field(column, column + 3):
                yield line, number, [player], line.points(column, column + 3)
    room = 2 * (len(table.turns) + 10) * MAX_ROUNDS
    highest = max(table.turns)
    for line in lines.get("250", ()):
        points, rounds = line.points(10, 13), line.rounds(15, 19)
        numbers = range(line.whole(23, 26), line.whole(28, 31) + 1)
        if not numbers or not numbers.start:
            raise line.error(23, _("Expected the first and the last start number, in rising order."))
        numbers = range(numbers.start, min(numbers.stop, highest + 1))
        if (room := room - len(rounds) * len(numbers)) < 0:
            raise TooLarge(
                _("These lines give the same players virtual points again and again."), line.number, 1
            )
        players = [player for player in numbers if player in table.turns]
        for number in rounds:
            yield line, number, players, points
