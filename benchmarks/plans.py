"""The first page of a knockout's plans: time, memory, and the ratio to a plain search.

python -m benchmarks.plans
"""

import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, islice, product

from tiltyard.formats.brackets.rules.plans import ANY, PAGE, Filters, first_page, tier

POOLS = [(2,), (3,), (4,), (5,), (3, 4), (2, 3, 4), (3, 4, 5), *(tuple(range(2, n)) for n in (7, 9, 11))]
TARGETS = {64: 0.3, 512: 3.0}
MOST_MEGABYTES = 300
PLAINLY = [(64, (3, 4)), (64, (2, 3, 4)), (128, (3, 4)), (128, (2, 3, 4))]


def seconds(work: Callable[[], object]) -> float:
    tier.cache_clear()
    began = time.process_time()
    work()
    return time.process_time() - began


def megabytes(work: Callable[[], object]) -> float:
    tier.cache_clear()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def filters_for(players: int, sizes: tuple[int, ...], double: bool) -> list[Filters]:
    [best], _more = first_page(players, sizes, double, length=1)
    return [
        Filters(rounds=len(best) + 4),
        Filters(byes=False),
        Filters(byes=True),
        Filters(first=(sizes[0],) * (players // sizes[0])),
        Filters(advance=(1,)),
        Filters(advance=(2, 3)),
    ]


def plain_page(players: int, sizes: tuple[int, ...]) -> list[tuple[object, ...]]:
    """The first page of plans by a plain search, for double elimination with no late byes.

    It tries rising numbers of rounds, shape by shape, and is memoised on the queues.
    """

    @cache
    def shapes(queue: int, largest: int) -> list[tuple[int, ...]]:
        fitting = [size for size in reversed(sizes) if size <= min(queue, largest)]
        return [(size, *rest) for size in fitting for rest in shapes(queue - size, size)] if queue else [()]

    def rounds(upper: int, lower: int) -> Iterator[tuple[object, tuple[int, int, bool], int]]:
        for track, queue in (("upper", upper), ("lower", lower)):
            seats = range(queue - sizes[0] + 1, queue + 1) if upper == players else [queue]
            for shape in sorted((s for n in seats if n > 0 for s in shapes(n, sizes[-1])), reverse=True):
                for advance in range(1, shape[-1]):
                    out = sum(shape) - advance * len(shape)
                    after = (
                        (upper - out, lower + out, False) if track == "upper" else (upper, lower - out, True)
                    )
                    yield (track, shape, advance, queue - sum(shape)), after, len(shape)

    @cache
    def tables(queues: tuple[int, int, bool], left: int) -> int:
        """The numbers of tables with which these queues can finish in `left` rounds, as bits."""
        upper, lower, after_lower = queues
        if left == 1:
            return 2 * (upper + lower in sizes and upper < sizes[0] and (after_lower or lower == 1))
        bits = 0
        for _round, after, used in rounds(upper, lower):
            bits |= tables(after, left - 1) << used
        return bits

    def endings(queues: tuple[int, int, bool], left: int, exactly: int) -> Iterator[tuple[object, ...]]:
        if exactly > 0 and tables(queues, left) >> exactly & 1:
            if left == 1:
                yield (("final", (queues[0] + queues[1],), 1, 0),)
                return
            for round_, after, used in rounds(*queues[:2]):
                yield from ((round_, *rest) for rest in endings(after, left - 1, exactly - used))

    start = (players, 0, False)
    return list(islice((p for n in count(2) for t in range(2 * players) for p in endings(start, n, t)), PAGE))


def main() -> int:
    missed = False
    print("The slowest of the eight fields up to each size, single or double\n")
    print(f"{'players':>7} {'tables':>7} {'seconds':>8} {'filtered':>9} {'MB':>5}")
    for (most, target), sizes in product(TARGETS.items(), POOLS):
        fields = [(n, sizes, double) for n in range(most - 7, most + 1) for double in (False, True)]
        plain, field = max((seconds(partial(first_page, *field, ANY)), field) for field in fields)
        filtered, filters = max(
            ((seconds(partial(first_page, *field, filters)), filters) for filters in filters_for(*field)),
            key=lambda measured: measured[0],
        )
        memory = megabytes(partial(first_page, *field, filters if filtered > plain else ANY))
        missed |= max(plain, filtered) > target or memory > MOST_MEGABYTES
        pool = f"{sizes[0]}-{sizes[-1]}" if sizes[1:] else sizes[0]
        print(f"{most:>7} {pool:>7} {plain:>8.2f} {filtered:>9.2f} {memory:>5.0f}", flush=True)
    print("\nAgainst a plain search, in double elimination\n")
    for players, sizes in PLAINLY:
        pages: list[object] = []
        ours = seconds(lambda: pages.append(first_page(players, sizes, True)[0]))  # noqa: B023
        plain = seconds(lambda: pages.append(plain_page(players, sizes)))  # noqa: B023
        missed |= pages[0] != pages[1]
        verdict = "the same plans" if pages[0] == pages[1] else "OTHER PLANS"
        print(
            f"{players:>7} {sizes[0]}-{sizes[-1]}: {plain:.2f} s, {plain / ours:.1f} times as long, {verdict}"
        )
    return missed


if __name__ == "__main__":
    sys.exit(main())
