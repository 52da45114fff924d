import json
from itertools import combinations

import pytest

from tests.oracles.plain_placement import first_round, meetings, plain_seeds
from tests.reference_data import each
from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules.dealing import group_index
from tiltyard.formats.stages.rules.placement import Place, foreseen, lines, seeds
from tiltyard.formats.stages.rules.typed_bracket import bracket_text, filled, read_bracket
from tiltyard.formats.stages.words.typed_bracket import REFUSALS


def going_on(groups, top, extra=(), first=1):
    sure = [Place(group, place) for group in range(groups) for place in range(first, first + top)]
    return sure + [Place(group, first + top) for group in extra]


@each("sports/brackets.json")
def test_the_published_placements(path):
    for case in json.loads(path.read_text())["cases"]:
        entries = going_on(case["groups"], case["top"], map(group_index, case["extra"]))
        assert bracket_text(lines(seeds(entries))) == case["first_round"]


@pytest.mark.parametrize("groups", [1, 2, 3, 4, pytest.param(5, marks=pytest.mark.slow)])
def test_the_matching_finds_what_trying_every_order_finds(groups):
    for top in (1, 2, 3, 4):
        for extra in (some for count in range(groups) for some in combinations(range(groups), count)):
            entries = going_on(groups, top, extra)
            assert seeds(entries) == plain_seeds(entries)


@pytest.mark.parametrize("groups", [*range(2, 17), 64])
def test_two_of_a_group_meet_again_only_in_the_final(groups):
    assert sum(meetings(seeds(going_on(groups, 2)), first_round(2 * groups))[:-2]) == 0


def test_the_best_place_left_heads_a_consolation_bracket():
    assert bracket_text(lines(seeds(going_on(3, 1, extra=[0], first=3)))) == "A3-C3 B3-A4"


def test_winners_can_be_seeded_as_they_compare():
    assert bracket_text(lines(seeds(going_on(3, 2), order=[2, 0, 1]))) == "C1 B2-A2 A1 B1-C2"


def test_the_seats_of_best_thirds_are_open_until_they_are_known():
    assert bracket_text(lines(foreseen(going_on(3, 2), 2, 3))) == "A1-*3 C2-B2 B1-*3 C1-A2"


def test_a_typed_bracket_is_read_in_the_usual_spellings():
    assert bracket_text(read_bracket("1a – 2B,\nbye-b1; C1-A2 c2", 3, 2)) == "A1-B2 B1 C1-A2 C2"


@pytest.mark.parametrize(
    ("text", "best", "expected"),
    [
        ("A1-*3 C2-B2 B1-*3 C1-A2", [0, 1], "A1-B3 C2-B2 B1-A3 C1-A2"),
        ("A1-3A/C C2-B2 B1-B/C3 C1-A2", [0, 1], "A1-A3 C2-B2 B1-B3 C1-A2"),
        ("A1-3B/C C2-B2 B1-B/C3 C1-A2", [0, 1], "A1-B3 C2-B2 B1-A3 C1-A2"),
        ("A1-*3 C2-B2 B1-*3 C1-A2", [0], "A1 C2-B2 B1-A3 C1-A2"),
    ],
)
def test_best_thirds_take_the_seats_meant_for_them_and_else_avoid_their_group(text, best, expected):
    assert bracket_text(filled(read_bracket(text, 3, 2, 2), [Place(group, 3) for group in best])) == expected


@pytest.mark.parametrize(
    ("text", "best_next", "code"),
    [
        ("", 0, "missing"),
        ("A1-B2 B1", 0, "missing"),
        ("A1-B2-B1 A2", 0, "unreadable"),
        ("A1-B2 B1-", 0, "unreadable"),
        ("Anna-Ben", 0, "unreadable"),
        ("A1-B2 B1-C2", 0, "group"),
        ("A1-B2 B1-A3", 0, "place"),
        ("A1-B2 B1-A0", 0, "place"),
        ("A1-B2 B1-*2", 0, "one_group"),
        ("A1-B2 B1-A1", 0, "twice"),
        ("A1-B2 B1 A2", 0, "size"),
        ("A1 B2 B1 A2", 0, "only_byes"),
        ("A1-B2 B1-A2", 1, "best"),
        ("A1 B2-A3 B1 A2", 1, "uncertain"),
    ],
)
def test_a_wrong_bracket_is_refused_with_the_reason(text, best_next, code):
    with pytest.raises(Refusal) as refused:
        read_bracket(text, 2, 2, best_next)
    assert refused.value.code == f"bracket.{code}"
    assert REFUSALS[refused.value.code].format(**refused.value.params)
