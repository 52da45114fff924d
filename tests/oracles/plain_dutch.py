"""The reference method: every bracket as one weighted matching of all who remain, with no shortcut.

The Handbook's sequence is in the low bits of the costs. It is slow, and the fast path is tested against it.
"""

from collections.abc import Callable

from tiltyard.core.matching.masks import Mates, mask_of, members
from tiltyard.core.matching.weighted import cheapest
from tiltyard.formats.swiss.rules.dutch.bracket import PairingBracket
from tiltyard.formats.swiss.rules.dutch.order import exchange_costs, side_change


class PlainBracket(PairingBracket):
    def pair(self) -> Mates:
        own = members(self.own)
        size = len(own)
        digit = size.bit_length()
        place = {vertex: index for index, vertex in enumerate(own)}
        everybody = self.own | self.below | self.field.bye

        def from_above(a: int, b: int) -> int:
            if self.moved_down >> a & 1 and b in place:
                later = size - 1 - place[a]
                return (place[b] << digit * later) - (1 << digit * size + later)
            return 0

        bye_counts = False
        first = self._solve_keyed(everybody, from_above, bye_counts=False)
        if self._bye_in(self.own) and len(first) == size - 1:
            bye_counts = True
            first = self._solve_keyed(everybody, from_above, bye_counts=True)
        fixed = {a: b for a, b in first.items() if self.moved_down & (1 << a | 1 << b)}
        pairs = (len(first) - len(fixed)) // 2
        remainder = {vertex: index for index, vertex in enumerate(members(self.residents & ~mask_of(fixed)))}
        exchange = exchange_costs(pairs, len(remainder) - pairs)

        def in_remainder(a: int, b: int) -> int:
            if a not in remainder:
                return 0
            head, partner = remainder[a], remainder.get(b)
            transposition = (partner or 0) << digit * (size - 1 - head)
            return (side_change(exchange, pairs, head, partner) << digit * size) + transposition

        return fixed | self._solve_keyed(everybody ^ mask_of(fixed), in_remainder, bye_counts=bye_counts)

    def _solve_keyed(self, vertices: int, key: Callable[[int, int], int], *, bye_counts: bool) -> Mates:
        classes, costs = self.costs(self.below | self.field.bye, bye_counts=bye_counts)
        kind = {vertex: index for index, mask in enumerate(classes) for vertex in members(mask)}
        # Below the bracket only the class matters, so its first member speaks for it.
        parts = [1 << vertex for vertex in members(vertices & self.own)] + [m for m in classes[-3:] if m]
        samples = [members(part)[0] for part in parts]
        keys = [[key(min(a, b), max(a, b)) for b in samples] for a in samples]
        scale = 2 * vertices.bit_count() * max((abs(k) for row in keys for k in row), default=0) + 1
        table = [
            [costs[kind[a]][kind[b]] * scale + k for b, k in zip(samples, row, strict=True)]
            for a, row in zip(samples, keys, strict=True)
        ]
        solution = cheapest(self._graph(vertices, self.moved_down & vertices), parts, table)
        assert solution is not None
        return self._pairs(solution.mates)
