"""Every plan for a small field, by trying every round in turn."""

from itertools import combinations_with_replacement, count


def shapes(queue, sizes):
    for tables in range(1, queue // min(sizes) + 1):
        for shape in combinations_with_replacement(sorted(sizes, reverse=True), tables):
            if sum(shape) <= queue:
                yield shape


def continuations(sizes, double, upper, lower, so_far, byes, late):
    least = min(sizes)
    after_lower = bool(so_far) and so_far[-1][0] == "lower"
    if upper + lower in sizes and (not double or (upper < least and (after_lower or lower == 1))):
        yield (*so_far, ("final", (upper + lower,), 1, 0))
    for track, queue in (("upper", upper), ("lower", lower)):
        for shape in shapes(queue, sizes):
            resting = queue - sum(shape)
            if resting > (min(late, least - 1) if so_far else byes):
                continue
            for advance in range(1, min(shape)):
                losers = sum(size - advance for size in shape)
                queues = (
                    (upper - losers, lower + double * losers) if track == "upper" else (upper, lower - losers)
                )
                played = (*so_far, (track, shape, advance, resting))
                yield from continuations(sizes, double, *queues, played, byes, late - resting * bool(so_far))


def order(plan):
    rounds = [(track == "lower", [-size for size in shape] + [0], a) for track, shape, a, _ in plan]
    return len(plan), sum(len(shape) for _, shape, _, _ in plan), rounds


def with_byes(players, sizes, double, byes, late):
    return sorted(continuations(sizes, double, players, 0, (), byes, late), key=order)


def offered(players, sizes, double):
    found = with_byes(players, sizes, double, min(sizes) - 1, 0)
    late = count()
    while not found:
        found = with_byes(players, sizes, double, players, next(late))
    return found
