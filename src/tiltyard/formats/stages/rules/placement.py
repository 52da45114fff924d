"""Places those who go on from groups in a bracket, so that two of one group meet as late as possible."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from tiltyard.core.bracket_lines import seed_order
from tiltyard.core.matching.masks import span
from tiltyard.core.matching.optimum import Optimum
from tiltyard.core.matching.weighted import cheapest_by_vertex
from tiltyard.formats.stages.rules.dealing import group_name

T = TypeVar("T")


class Place(NamedTuple):
    """A place in a group. A1 is the winner of group A."""

    group: int
    place: int

    def __str__(self) -> str:
        return f"{group_name(self.group)}{self.place}"


class Best(NamedTuple):
    """A seat for one of the best of a place across groups, such as one of the best thirds."""

    place: int
    groups: tuple[int, ...] = ()
    """The groups that the seat is meant for. With none it is for any."""

    def __str__(self) -> str:
        return f"{'/'.join(map(group_name, self.groups)) or '*'}{self.place}"


Seat = Place | Best


def lines(seeds: Sequence[T]) -> list[T | None]:
    """The first round from top to bottom, given seed 1 first. None is a bye."""
    return [seeds[seed - 1] if seed <= len(seeds) else None for seed in seed_order(len(seeds))]


def seeds(going_on: Iterable[Place], order: Sequence[int] | None = None) -> list[Place]:
    """Those who go on, seed 1 first.

    The holders of the best place are seeded in the groups' order, or in `order` if it is given. The holders
    of each further place share the next block of seeds. A consolation bracket is seeded in the same way.
    """
    position = {group: index for index, group in enumerate(order or ())}
    blocks = defaultdict[int, list[Place]](list)
    for entry in sorted(going_on, key=lambda entry: (entry.place, position.get(entry.group, entry.group))):
        blocks[entry.place].append(entry)
    top_down = seed_order(sum(map(len, blocks.values())))
    line_of = sorted(range(len(top_down)), key=top_down.__getitem__)
    seeded: list[Place] = []
    for block in blocks.values():
        seeded += _arranged(block, seeded, line_of) if seeded else block
    _part_first_round(seeded, len(line_of))
    return seeded


def foreseen(sure: Iterable[Place], best_next: int, place: int) -> list[Seat]:
    """The seeds while it is open which groups the best `best_next` of `place` come from.

    They are the last seeds. Once they are known, one of them may still change seats with a better seed, if
    that is the only way to part two of one group in the first round.
    """
    known = list(sure)
    # Stand-ins from groups of their own give the bracket its size, and are in nobody's way.
    unused = 1 + max((entry.group for entry in known), default=0)
    stand_ins = [Place(unused + number, place) for number in range(best_next)]
    return [Best(place) if entry.group >= unused else entry for entry in seeds(known + stand_ins)]


def meeting_costs(taken: Iterable[int], free: Sequence[int], size: int) -> list[int]:
    """What each free line costs a player whose group already has the `taken` lines, of `size` in all.

    One possible meeting in a round costs more than all possible meetings in later rounds.
    """
    rounds, others = (size - 1).bit_length(), list(taken)
    return [sum((size * size) ** (rounds - (line ^ other).bit_length()) for other in others) for line in free]


def cheapest_assignment(costs: Sequence[Sequence[int]]) -> list[int]:
    """The column for each row of a square table, at the least total cost.

    Among equally cheap assignments, the first row gets the first column that it can, then the second row.
    """
    count = len(costs)
    rows, columns = span(0, count), span(count, 2 * count)
    graph = {vertex: columns if vertex < count else rows for vertex in range(2 * count)}
    unused = [0] * count
    table = [[*unused, *row] for row in costs] + [[*column, *unused] for column in zip(*costs, strict=True)]
    solution = cheapest_by_vertex(graph, table)
    assert solution is not None
    optimum = Optimum(solution)
    return [optimum.settle(row) - count for row in range(count)]


def _arranged(block: Sequence[Place], seeded: Sequence[Place], line_of: Sequence[int]) -> list[Place]:
    """The holders of one place, in the order in which they take the next seeds."""
    taken = defaultdict[int, list[int]](list)
    for entry, line in zip(seeded, line_of, strict=False):
        taken[entry.group].append(line)
    last_first = line_of[len(seeded) : len(seeded) + len(block)][::-1]
    columns = cheapest_assignment([meeting_costs(taken[e.group], last_first, len(line_of)) for e in block])
    return [entry for _column, entry in sorted(zip(columns, block, strict=True), reverse=True)]


def _part_first_round(seeded: list[Place], size: int) -> None:
    """Part two of one group who meet at once: the lower seed swaps with the nearest better one that can."""
    byes = size - len(seeded)
    for lower in range(size // 2, len(seeded)):
        group = seeded[lower].group
        if seeded[size - 1 - lower].group == group:
            for better in range(lower - 1, byes - 1, -1):
                if group not in (seeded[better].group, seeded[size - 1 - better].group):
                    seeded[lower], seeded[better] = seeded[better], seeded[lower]
                    break
