import json
from itertools import islice, product
from pathlib import Path
from random import Random

import pytest

from tests.oracles import plans as oracle
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.plan import (
    PlanRound,
    invites_replays,
    is_double,
    plan_text,
    read_plan,
    read_sizes,
)
from tiltyard.formats.brackets.rules.plans import (
    Filters,
    check_plan,
    classical,
    count_plans,
    default_plan,
    numbers_of,
    other_sizes,
    plan_number,
    plans,
    round_counts,
    tier,
)

VECTORS = json.loads(Path(__file__).with_name("plan-counts.json").read_text())
POOLS = [(2,), (3,), (4,), (5,), (3, 4), (2, 3, 4), (3, 4, 5)]


def refusal(call, *arguments):
    with pytest.raises(Refusal) as raised:
        call(*arguments)
    return raised.value.code


@pytest.mark.parametrize("sizes", POOLS, ids=str)
def test_the_known_counts_and_tiers(sizes):
    rows = [row for row in VECTORS["counts"] if tuple(row["sizes"]) == sizes]
    assert len(rows) == 33 - sizes[0]
    for row, double in product(rows, (False, True)):
        players, known = row["players"], row["double" if double else "single"]
        assert tier(players, sizes, double) == (known["tier"], known["late_byes"])
        assert count_plans(players, sizes, double) == known["plans"] + known.get("classical_is_extra", 0)
        if "first" in known:
            assert plan_text(plan_number(players, sizes, double, 1)) == known["first"]


def test_the_known_lists():
    for known in VECTORS["lists"]:
        listed = plans(known["players"], known["sizes"], known["elimination"] == "double")
        assert [plan_text(plan) for plan in islice(listed, 12)] == known["first_plans"]


def all_plans(players, sizes, double):
    first = [classical(players, double)] if [size for size in sizes if size <= players] == [2] else []
    return first + [plan for plan in oracle.offered(players, sizes, double) if plan not in first]


def agrees_with_the_oracle(players, sizes, double):
    expected = all_plans(players, sizes, double)
    listed = list(plans(players, sizes, double))
    assert listed == expected
    random = Random(players)
    for k in random.sample(range(len(listed)), min(len(listed), 8)):
        plan = plan_number(players, sizes, double, k + 1)
        assert (plan, read_plan(plan_text(plan)), is_double(plan, players)) == (listed[k], plan, double)
        check_plan(plan, players, sizes)
        choices = [(None, len(plan)), (None, True, False), ((), plan[0].shape), ((), (1,), (2,), (1, 3))]
        filters = rounds, byes, first, advance = Filters(*map(random.choice, choices))
        others = [
            other
            for other in listed
            if (byes is None or byes == (sum(round_.byes for round_ in other) > 0))
            and (not first or first == other[0].shape)
            and (not advance or {round_.advance for round_ in other[:-1]} <= set(advance))
        ]
        kept = [other for other in others if rounds is None or rounds == len(other)]
        assert list(plans(players, sizes, double, filters)) == kept
        assert count_plans(players, sizes, double, filters) == len(kept)
        assert [listed[number - 1] for number in numbers_of(kept, players, sizes, double)] == kept
        assert list(round_counts(players, sizes, double, filters)) == sorted(set(map(len, others)))
    assert refusal(plan_number, players, sizes, double, len(listed) + 1) == "plan.number"


@pytest.mark.parametrize(
    ("sizes", "most"),
    [((2,), 13), ((3,), 13), ((5,), 13), ((3, 4), 8), ((2, 3, 4), 6), ((2, 5), 8), ((4, 6), 10)],
    ids=str,
)
def test_lists_filters_and_numbers_agree_with_trying_everything(sizes, most):
    for players, double in product(range(sizes[0], most + 1), (False, True)):
        agrees_with_the_oracle(players, sizes, double)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sizes", "most"),
    [
        ((2,), 28),
        ((3,), 24),
        ((4,), 22),
        ((7,), 22),
        ((3, 4), 12),
        ((2, 3, 4, 5), 8),
        ((3, 5), 14),
        ((5, 6), 14),
    ],
    ids=str,
)
def test_larger_fields_agree_with_trying_everything(sizes, most):
    for players, double in product(range(most - 5, most + 1), (False, True)):
        agrees_with_the_oracle(players, sizes, double)


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [*POOLS, tuple(range(2, 11))], ids=str)
def test_fields_of_every_size_have_valid_plans_in_order(sizes):
    for players, double in product([*range(sizes[0], 65), 127, 250, 383, 511, 512], (False, True)):
        page = list(islice(plans(players, sizes, double), 200))
        searched = page[sizes == (2,) :]
        assert (len(set(page)), searched) == (len(page), sorted(searched, key=oracle.order))
        assert plan_number(players, sizes, double, len(page)) == page[-1]
        for plan in page:
            check_plan(plan, players, sizes)


def test_the_last_of_millions_is_found_by_its_number():
    total = count_plans(16, (2, 3, 4), True)
    check_plan(plan_number(16, (2, 3, 4), True, total), 16, (2, 3, 4))
    assert refusal(plan_number, 16, (2, 3, 4), True, total + 1) == "plan.number"
    assert refusal(plan_number, 16, (2, 3, 4), True, 0) == "plan.number"


def test_only_plans_of_the_offered_tier_pass_the_check():
    for players, sizes, double in [(7, (2,), True), (8, (3,), True), (9, (3, 4), False), (9, (2,), False)]:
        offered, passed = all_plans(players, sizes, double), []
        for plan in oracle.with_byes(players, sizes, double, players, 3):
            try:
                check_plan(tuple(PlanRound(Track(track), *rest) for track, *rest in plan), players, sizes)
                passed.append(plan)
            except Refusal as refused:
                passed += [] if refused.code == "plan.byes" else [refused.code]
        assert set(passed) == set(offered)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("U1 4+4>2", "plan.no_final"),
        ("Final 4, Final 4", "plan.no_final"),
        ("U1 5+3>2, Final 4", "plan.sizes"),
        ("U1 4+4>4, Final 4", "plan.advance"),
        ("U1 4+4>0, Final 4", "plan.advance"),
        ("U1 4+3>1, Final 3", "plan.seats"),
        ("L1 4+4>2, Final 4", "plan.seats"),
        ("U1 4+4>2, Final 3", "plan.final"),
        ("U1 4+4>2, L1 4>1, U2 4>2, Final 3", "plan.final"),
        ("U1 3+3>1 (2), U2 4>3, L1 4>1 (1), Final 4", "plan.final"),
        ("U1 4+3>1 (1), L1 4>1 (1), L2 3>1, Final 4", "plan.seats"),
        ("U1 3+3>1 (2), L1 4>1, U2 4>3, Final 4", "plan.final"),
        ("U1 4+4>2, U2 4>3, L1 4>2 (1), L2 3>1, Final 4", "plan.early_final"),
        ("U1 3>2 (5), U2 4+3>2, Final 4", "plan.byes"),
        ("", "plan.unreadable"),
        ("U1 4+4, Final 4", "plan.unreadable"),
    ],
)
def test_a_bad_plan_is_refused_with_the_reason(text, code):
    assert refusal(lambda: check_plan(read_plan(text), 8, (3, 4))) == code


def test_plans_and_sizes_are_read_as_people_type_them():
    assert plan_text(read_plan(" u1 3 + 4 > 1(1);final 3\n")) == "U1 4+3>1 (1), Final 3"
    assert [read_sizes(text) for text in ("4", "3-4", "3, 5", "2 – 4,6", "4-3", "3 5", "2..3")] == [
        (4,), (3, 4), (3, 5), (2, 3, 4, 6), (3, 4), (3, 5), (2, 3),
    ]  # fmt: skip
    assert {refusal(read_sizes, text) for text in ("", "four", "3-", "3.5")} == {"sizes.unreadable"}
    assert {refusal(read_sizes, text) for text in ("1-4", "2-21")} == {"sizes.range"}


def test_a_field_too_small_for_its_tables_is_pointed_to_others():
    assert (list(plans(4, (5, 6), False)), count_plans(4, (5, 6), False)) == ([], 0)
    assert refusal(plan_number, 4, (5, 6), False, 1) == "plan.none"
    assert other_sizes(4, (5, 6), False) == [(4,), (3,), (2,)]
    assert other_sizes(6, (7,), False) == [(6,), (5,), (4,)]
    assert other_sizes(1, (3,), False) == []


@pytest.mark.slow
def test_what_is_too_large_is_refused():
    assert refusal(plans, 513, (4,), False) == "plan.field"
    assert refusal(count_plans, 512, range(2, 11), True) == "plan.too_many"


def test_a_high_w_is_warned_of_only_where_several_advance():
    several, one = read_plan("U1 4+4>2, Final 4"), read_plan("U1 3+3>1 (2), Final 4")
    assert [invites_replays(*case) for case in ((several, 21), (several, 20), (one, 50))] == [
        True,
        False,
        False,
    ]


def test_the_default_for_ten_at_tables_of_three_or_four_has_no_byes_and_plans_keep_their_numbers():
    assert plan_text(default_plan(10, (3, 4), False)) == "U1 4+3+3>1, Final 3"
    assert plan_text(plan_number(10, (3, 4), False, 1)) == "U1 4+4>1 (2), Final 4"
    assert plan_text(default_plan(10, (3, 4), False, Filters(byes=True))) == "U1 3+3+3>1 (1), Final 4"
    assert default_plan(6, (2,), True) == classical(6, True)
    assert refusal(default_plan, 2, (3,), False) == "plan.none"


@pytest.mark.parametrize("sizes", POOLS[1:])
@pytest.mark.parametrize(("double", "most"), [(False, 20), (True, 9)])
def test_no_plan_as_short_as_the_default_is_fairer(sizes, double, most):
    def unfairness(plan):
        return sum(each.byes for each in plan), sum(max(each.shape) - min(each.shape) for each in plan)

    for players in range(sizes[0], most + 1):
        shortest = Filters(rounds=len(plan_number(players, sizes, double, 1)))
        assert default_plan(players, sizes, double) == min(
            plans(players, sizes, double, shortest), key=unfairness
        )
