"""The sports' ranking rules, on small invented cases and against a plain oracle."""

from fractions import Fraction
from itertools import combinations
from math import inf
from random import Random

import pytest

import tiltyard
from tests.oracles import plain_rankings
from tests.sport_events import group, order, rows_by_name, swiss
from tiltyard.core.refusal import Refusal

CIRCLE = "A B 1-0, B C 1-0, C A 1-0"


@pytest.mark.parametrize(
    ("ranking", "expected", "deciding"),
    [("goal-difference", "B A", "DIF"), ("spread", "B A", "DIF"), ("head-to-head", "A B", "PTS/H")],
)
def test_the_rule_says_whether_the_mutual_match_comes_before_the_difference(ranking, expected, deciding):
    record = group("football", "A B 1-0, A C 0-1, A D 1-0, B C 5-0, B D 1-0, C D 0-1", ranking)
    assert order(record).startswith(expected)
    assert rows_by_name(record)["A"].decided_by == deciding


def test_mutual_steps_share_one_table_unless_they_are_applied_again():
    record = group("football", "A B 2-1, B C 2-1, C A 1-0")
    assert order(record, "PTS/H,DIF/H,FOR/H") == "B A=C"
    assert order(record, "PTS/H,DIF/H,FOR/H/A") == "B C A"
    splits = rows_by_name(record, "PTS/H,DIF/H,FOR/H/A")["A"].splits
    assert [(split.code, len(split.mutual)) for split in splits] == [("FOR/H/A", 3), ("PTS/H", 2)]


def test_a_step_that_splits_can_start_the_mutual_steps_again():
    record = group("points", "A B 11-10, B C 32-30, C A 13-10", "fiba")
    assert (order(record), order(record, "PTS/H,DIF/H,FOR/H")) == ("B C A", "C B A")


def test_mutual_steps_wait_until_all_have_met():
    record = group("football", "A B 0-0, B C 1-1, C D 0-0, D A 0-0", "PTS/H,FOR/H")
    assert order(record) == "A=B=C=D"


def test_a_step_is_skipped_where_only_the_sets_were_entered():
    games = "A B 11-5 11-5 11-5, B C 11-0 11-0 11-0, C A "
    assert order(group("table-tennis", games + "11-9 11-9 11-9")) == "B A C"
    record = group("table-tennis", games + "3-0")
    assert order(record) == "A=B=C"
    assert [row.totals.scored for row in rows_by_name(record).values()] == [None, 48, None]


def test_a_ratio_with_nothing_lost_is_infinite_and_one_of_nothing_is_zero():
    rows = rows_by_name(group("volleyball", "A B 3-0, C D -:-"))
    assert [row.tiebreaks["SRAT"] for row in rows.values()] == [inf, 0, 0, 0]


def test_volleyball_goes_by_wins_before_points_and_shares_the_points_of_five_sets():
    record = group("volleyball", "A B 3-2, A C 3-2, B C 3-0, B D 2-3, A D 0-3, C D 0-3")
    rows = rows_by_name(record)
    assert [(name, row.points) for name, row in rows.items()] == [("D", 8), ("A", 4), ("B", 5), ("C", 1)]
    assert {row.decided_by for row in rows.values()} == {None}


def test_two_go_by_their_last_match_in_volleyball_and_by_all_their_matches_elsewhere():
    record = group("volleyball", "A B 3-1, A B 1-3", cycles=2)
    assert (order(record), order(record, "TWO")) == ("B A", "A=B")


def test_a_tennis_player_who_did_not_come_has_played_fewer_matches():
    record = group("tennis", "A B 6-0 6-0, A C -:+, A D 0-6 0-6, B C 6-4 6-4, B D 0-6 0-6, C D 6-0 6-0")
    assert order(record) == "C D B A"
    assert rows_by_name(record)["A"].decided_by == "PLD"


@pytest.mark.parametrize("leaving", ["-:+", "21-5 3-3 -:+"])
def test_a_badminton_group_drops_a_player_who_leaves_a_match(leaving):
    record = group("badminton", f"A B 21-0 21-0, A C 21-0 21-0, A D {leaving}, B C 2-0, B D 2-0, C D 2-0")
    rows = rows_by_name(record)
    assert order(record) == "B C D A"
    assert [(row.points, row.totals.played, row.annulled) for row in rows.values()] == [
        (2, 2, False),
        (1, 2, False),
        (0, 2, False),
        (0, 0, True),
    ]


def test_a_swiss_pairs_and_ranks_by_the_sports_points_and_counts_a_bye_as_a_walkover():
    record = swiss("table-tennis", ["A B 11-9 3-3 +:-, C D 3-2, E - bye"], "SRAT")
    points = record.state.position().table.points()
    assert sorted(points.values()) == [0, 10, 20, 20, 20]
    assert tuple(rows_by_name(record)["E"].totals) == (1, 1, 0, 0, 33, 0, 3, 0)


def test_sports_codes_mix_with_buchholz_and_follow_an_earlier_round():
    record = swiss("football", ["A B 1-0, C D 4-0", "A D 1-0, B C 1-0"], "BH,DIF")
    assert (order(record), order(record, "DIF,BH"), order(record, None, 1)) == (
        "A B C D",
        "A C B D",
        "C A B D",
    )


CARDS = ["A B 2-1, C D 1-1-1, E - bye", "A C 2-0, E D 0-2", "A E 1-0, C D 2-0"]


@pytest.mark.parametrize(
    ("ranking", "floor"), [("magic", Fraction(33, 100)), ("magic-third", Fraction(1, 3))]
)
def test_magics_percentages(ranking, floor):
    row = rows_by_name(swiss("cards", CARDS, ranking))["A"]
    omw = (floor + Fraction(4, 9) + Fraction(1, 3)) / 3
    ogw = (Fraction(1, 3) + Fraction(10, 21) + Fraction(2, 5)) / 3
    assert list(row.tiebreaks.values()) == [omw, Fraction(5, 6), ogw]


def test_pokemons_rates_leave_byes_out_and_cap_one_who_dropped():
    rows = rows_by_name(swiss("cards", ["A B 2-0, C D 1-1, E - bye", "B C 2-0, E D 0-2"], "pokemon"))
    assert rows["B"].tiebreaks["OWR"] == (Fraction(3, 4) + Fraction(1, 4)) / 2
    assert rows["D"].tiebreaks["OWR"] == Fraction(1, 4)
    assert rows["A"].tiebreaks["OOWR"] == rows["B"].tiebreaks["OWR"]


@pytest.mark.parametrize(
    ("sport", "code", "refusal"),
    [
        ("football", "SRAT", "needs_sets"),
        ("tennis", "GW", "needs_cards"),
        ("win-loss", "DIF", "needs_scores"),
        ("darts", "BPG", "only_chess"),
        ("chess", "PTS/H", "not_chess"),
        ("football", "OMW/H", "modifier"),
    ],
)
def test_a_code_that_does_not_suit_the_sport_is_refused(sport, code, refusal):
    with pytest.raises(Refusal, match=f"tiebreak.{refusal}"):
        group(sport, CIRCLE, code)
    with pytest.raises(Refusal, match=f"tiebreak.{refusal}"):
        group(sport, "A B +:-", "SB").state.standings(code)


def goals(rng):
    return [(rng.randint(0, 2), rng.randint(0, 2))]


def baskets(rng):
    return [rng.choice([(2, 0), (2, 1), (1, 0)])[:: rng.choice((1, -1))]]


def sets_to(target, needed, deciding=None):
    def draw(rng):
        lost = rng.choice([0, 0, needed - 1])
        targets = [target] * (needed + lost - 1) + [deciding if deciding and lost else target]
        sets = [(to, to - rng.choice((2, 2, 2, 3))) for to in targets]
        side = rng.choice((1, -1))
        return [pair[:: -side if place < lost else side] for place, pair in enumerate(sets)]

    return draw


def football(won, lost):
    return 3 if won else int(not lost)


def two_and_one(won, lost):
    return 1 + (won > lost)


CASES = {
    "goal-difference": ("football", goals, football),
    "head-to-head": ("football", goals, football),
    "spread": ("football", goals, football),
    "fiba": ("points", baskets, two_and_one),
    "ittf": ("table-tennis", sets_to(11, 3), two_and_one),
    "bwf": ("badminton", sets_to(21, 2), None),
    "atp": ("tennis", sets_to(6, 2), None),
    "fivb": (
        "volleyball",
        sets_to(25, 3, 15),
        lambda won, lost: {(3, 2): 2, (2, 3): 1}.get((won, lost), won // 3 * 3),
    ),
}


@pytest.mark.parametrize("ranking", CASES)
@pytest.mark.parametrize(
    "seeds", [range(25), pytest.param(range(25, 600), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_each_rule_agrees_with_a_plain_version_of_itself(ranking, seeds):
    sport, draw, points = CASES[ranking]
    for rng in map(Random, seeds):
        cycles, share = rng.choice((1, 1, 2)), rng.choice((1, 1, 1, 0.7))
        pairs = list(combinations("ABCDEF"[: rng.randint(3, 7 - cycles)], 2)) * cycles
        games = [(*pair, draw(rng)) for place, pair in enumerate(pairs) if not place or rng.random() < share]
        typed = [(a, b, " ".join(f"{x}-{y}" for x, y in sets)) for a, b, sets in games]
        players = sorted({name for game in games for name in game[:2]})
        levels = plain_rankings.RULES[ranking](plain_rankings.Group(games, points), players)
        assert order(group(sport, typed, ranking, cycles=cycles)) == " ".join(map("=".join, levels)), typed


@pytest.mark.parametrize("system", ["club", "fide"])
def test_a_swiss_pairs_by_the_points_of_close_matches(system):
    event = tiltyard.new_swiss(list("ABCDEFGH"), rounds=3, seed=1, sport="volleyball", system=system)
    for game, score in zip(event.pair(), ["3-2", "3-0", "3-2", "3-1"], strict=True):
        event.result(game, score)
    points = {row.name: row.points for row in event.standings()}
    assert [[points[name] for name in game.players] for game in event.pair()] == [
        [3, 3],
        [2, 2],
        [1, 1],
        [0, 0],
    ]
