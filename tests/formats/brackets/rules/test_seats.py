import json
from collections import Counter
from itertools import islice, permutations, product
from pathlib import Path

import pytest

from tiltyard.formats.brackets.rules.graph import Source, Track, onward, table_labels
from tiltyard.formats.brackets.rules.plan import read_plan
from tiltyard.formats.brackets.rules.plans import plans
from tiltyard.formats.brackets.rules.seating import spread
from tiltyard.formats.brackets.rules.seeded_bracket import seeded_bracket

VECTORS = json.loads(Path(__file__).with_name("plan-counts.json").read_text())


def test_the_known_seatings():
    for known in VECTORS["seating"]:
        plan = read_plan(known["plan"])
        drawn = sum(plan[0].shape)
        bracket = spread(plan, drawn + plan[0].byes)
        labels = table_labels(bracket)

        def named(sources, drawn=drawn, labels=labels):
            return [
                f"{labels[table]}/{place}" if table is not None else "draw" if place <= drawn else "bye"
                for place, table in sources
            ]

        assert [
            ([named(table.seats) for table in bracket.tables if table.round == index], named(round_.byes))
            for index, round_ in enumerate(bracket.rounds)
        ] == [(round_["tables"], round_["unseated"]) for round_ in known["rounds"]]


def assert_sound(bracket, players, double):
    """Each place that should play on has one seat, in a later round, and no other place has any."""
    due = [Source(place) for place in range(1, players + 1)]
    for index, table in enumerate(bracket.tables):
        track = bracket.rounds[table.round].track
        going_on = len(table.seats) if double and track is Track.UPPER else table.advance
        due += [Source(place, index) for place in range(1, going_on + 1) if track is not Track.FINAL]
        for place, source in table.seats:
            before = None if source is None else bracket.tables[source]
            assert not before or before.round < table.round
            dropped = before and (place > before.advance or bracket.rounds[before.round].track is Track.LOWER)
            assert track is Track.FINAL or bool(dropped) == (track is Track.LOWER)
    assert Counter(seat for table in bracket.tables for seat in table.seats) == Counter(due)
    leads = onward(bracket)
    for index, round_ in enumerate(bracket.rounds):
        assert all(bracket.tables[leads[source][0]].round > index for source in round_.byes)


@pytest.mark.parametrize("sizes", [(2,), (3,), (5,), (3, 4), (2, 3, 4)], ids=str)
def test_a_spread_bracket_follows_its_plan(sizes):
    for players, double in product(range(sizes[0], 34), (False, True)):
        for plan in islice(plans(players, sizes, double), 3):
            bracket = spread(plan, players)
            assert_sound(bracket, players, double)
            assert [len(table.seats) for table in bracket.tables] == [size for r in plan for size in r.shape]
            assert [len(round_.byes) for round_ in bracket.rounds] == [round_.byes for round_ in plan]


@pytest.mark.parametrize("double", [False, True])
def test_a_seeded_bracket_has_two_at_every_table_and_byes_for_the_best(double):
    for players in [*range(2, 66), 257, 511, 512]:
        bracket = seeded_bracket(players, double=double)
        assert_sound(bracket, players, double)
        assert [len(table.seats) for table in bracket.tables] == [2] * (players - 1) * (1 + double)
        byes = 2 ** (players - 1).bit_length() - players
        assert sorted(source.place for source in bracket.rounds[0].byes) == list(range(1, byes + 1))


def matches_if_the_better_seed_wins(bracket):
    played = []
    for table in bracket.tables:
        played.append(sorted(place if at is None else played[at][place - 1] for place, at in table.seats))
    return played


def test_the_best_seeds_meet_last():
    assert matches_if_the_better_seed_wins(seeded_bracket(6))[:2] == [[4, 5], [3, 6]]
    sums = map(sum, matches_if_the_better_seed_wins(seeded_bracket(32)))
    assert list(sums) == [33] * 16 + [17] * 8 + [9] * 4 + [5] * 2 + [3]


def test_the_third_place_match_and_the_second_final():
    bracket = seeded_bracket(8, third_place=True, second_final=True)
    assert table_labels(bracket)[-2:] == ["3rd", "F"]
    assert matches_if_the_better_seed_wins(bracket)[-2:] == [[3, 4], [1, 2]]
    assert seeded_bracket(3, third_place=True) == seeded_bracket(3)
    bracket = seeded_bracket(4, double=True, third_place=True, second_final=True)
    assert table_labels(bracket) == ["U1.1", "U1.2", "L1.1", "U2.1", "L2.1", "F", "F2"]
    assert [table.seats for table in bracket.tables[-2:]] == [((1, 3), (1, 4)), ((1, 5), (2, 5))]


def first_rematch(bracket):
    """The first lower round in which any results at all bring two players together again."""
    behind, dropped_at = [], []  # by table: the upper tables that lead to it; those whose losers can reach it

    def arrivals(source):
        return {source.table} if source.place == 2 else dropped_at[source.table]

    for table in bracket.tables:
        track, number, _ = bracket.rounds[table.round]
        sources = [seat.table for seat in table.seats if seat.table is not None and track is Track.UPPER]
        behind.append(set(sources).union(*(behind[source] for source in sources)))
        sides = [arrivals(seat) for seat in table.seats] if track is Track.LOWER else [set(), set()]
        dropped_at.append(sides[0] | sides[1])
        if any(behind[one] & other for own, other in permutations(sides) for one in own):
            return number
    return None


def latest_first_rematch(depth):
    """The best that any order of drops can do. A drop is the first-round tables whose players it may hold."""

    def clash(one, other):
        return any(a & b for a in one for b in other)

    def best(lower, level):
        if any(clash(*pair) for pair in zip(lower[::2], lower[1::2], strict=True)):
            return 2 * level - 1
        lower = [one + other for one, other in zip(lower[::2], lower[1::2], strict=True)]
        drops = [[(2**2**level - 1) << index * 2**level] for index in range(len(lower))]
        orders = [[]]
        for waiting in lower:
            orders = [
                [*o, drop] for o in orders for drop in drops if drop not in o and not clash(waiting, drop)
            ]
        merged = ([a + b for a, b in zip(lower, order, strict=True)] for order in orders)
        return max((best(seats, level + 1) for seats in merged), default=2 * level)

    return best([[1 << index] for index in range(2 ** (depth - 1))], 1)


@pytest.mark.parametrize("depth", [2, 3, 4, pytest.param(5, marks=pytest.mark.slow)])
def test_no_order_of_drops_puts_rematches_later(depth):
    assert first_rematch(seeded_bracket(2**depth, double=True)) == latest_first_rematch(depth)


def test_rematches_come_late_in_large_fields_too():
    firsts = [first_rematch(seeded_bracket(2**depth, double=True)) for depth in range(4, 10)]
    assert firsts == [4, 5, 7, 8, 9, 11]
