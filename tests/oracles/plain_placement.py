"""The placement of those who go on from groups, found by trying every order of each block of seeds."""

from itertools import combinations, groupby, permutations


def first_round(count):
    order = [1]
    while len(order) < count:
        order = [seed for s in order for seed in (s, 2 * len(order) + 1 - s)]
    return order


def meetings(seeded, order):
    """For each round, the pairs of one group who could meet in it."""
    counts = [0] * len(order).bit_length()
    for (one, a), (other, b) in combinations(enumerate(seeded, 1), 2):
        if a.group == b.group:
            here, there, round_ = order.index(one), order.index(other), 0
            while (here := here // 2) != (there := there // 2):
                round_ += 1
            counts[round_] += 1
    return counts


def plain_seeds(going_on):
    order, seeded = first_round(len(going_on)), []
    for _place, holders in groupby(sorted(going_on, key=lambda e: (e.place, e.group)), lambda e: e.place):
        block = list(holders)
        tried = [
            (meetings([*seeded, *p], order), [-p.index(e) for e in block], p) for p in permutations(block)
        ]
        seeded += min(tried)[2] if seeded else block
    for larger in range(len(order) // 2 + 1, len(seeded) + 1):
        if _meets_own(seeded, larger, len(order)):
            for smaller in range(larger - 1, len(order) - len(seeded), -1):
                swapped = list(seeded)
                swapped[larger - 1], swapped[smaller - 1] = seeded[smaller - 1], seeded[larger - 1]
                if not any(_meets_own(swapped, seed, len(order)) for seed in (larger, smaller)):
                    seeded = swapped
                    break
    return seeded


def _meets_own(seeded, seed, size):
    return seeded[seed - 1].group == seeded[size - seed].group
