import json

import pytest

from tests.reference_data import each
from tiltyard.core.results import Score
from tiltyard.core.sports.presets import PRESETS
from tiltyard.formats.stages.rules.comparing import across_groups, tied_at
from tiltyard.formats.stages.rules.final_ranking import by_record, final_ranking

FOOTBALL, TABLE_TENNIS = PRESETS["football"][:2], PRESETS["table-tennis"][:2]


def played(games):
    return [(first, second, Score.of(text)) for first, second, text in games]


@each("sports/events/euro*.json")
def test_the_published_tables_across_groups(path):
    event = json.loads(path.read_text())
    tables = [[row["name"] for row in group["table"]] for group in event["groups"]]
    games = played(game for group in event["groups"] for game in group["games"])
    rows = across_groups(tables, event["place"], games, *FOOTBALL)
    assert [(name, rank, f.points / 10, f.won, f.scored, f.conceded) for rank, name, _group, f in rows] == [
        tuple(row[key] for key in ("name", "rank", "points", "won", "for", "against"))
        for row in event["across"]
    ]


@pytest.mark.parametrize(
    ("one", "other", "order"),
    [
        ("11-0 11-0 0-11 11-0", "11-9 11-9 11-9", [(1, 3), (2, 1)]),
        ("11-9 11-9 11-9", "11-5 11-5 11-5", [(1, 3), (2, 1)]),
        ("3-0", "11-5 11-5 11-5", [(1, 1), (1, 3)]),
    ],
)
def test_sets_count_before_their_points_and_unknown_points_decide_nothing(one, other, order):
    rows = across_groups([[1, 2], [3, 4]], 1, played([(1, 2, one), (3, 4, other)]), *TABLE_TENNIS)
    assert [row[:2] for row in rows] == order


def test_only_a_tie_across_the_line_is_in_the_way():
    games = played([(1, 2, "2-0"), (3, 4, "1-0"), (5, 6, "1-0")])
    rows = across_groups([[1, 2], [3, 4], [5, 6], []], 1, games, *FOOTBALL)
    assert [tied_at(rows, count) for count in range(4)] == [[], [], [3, 5], []]


def test_the_final_ranking_runs_from_the_main_bracket_down_to_the_groups():
    parts = [{1: 1, 2: 2, 3: 3, 4: 3}, {5: 2, 6: 1}, {1: 1, 2: 2, 3: 1, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 5}]
    assert final_ranking(parts) == [(1, 1), (2, 2), (3, 3), (3, 4), (5, 6), (6, 5), (7, 7), (7, 8), (9, 9)]
    assert final_ranking(parts, {3: -2, 4: -1, 8: -8})[2:8] == [
        (3, 4),
        (4, 3),
        (5, 6),
        (6, 5),
        (7, 8),
        (8, 7),
    ]


@each("sports/events/wc2022.json")
def test_the_world_cup_by_record(path):
    event = json.loads(path.read_text())
    games = played(game for part in event["groups"] + event["knockout"] for game in part["games"])
    bracket = {row["name"]: row["rank"] for row in event["places"] if row["rank"] <= 16}
    groups = {row["name"]: 1 for row in event["places"]}
    ranks = {name: rank for rank, name in final_ranking([bracket, groups], by_record(games, *FOOTBALL))}
    assert ranks == {row["name"]: row["rank_by_record"] for row in event["places"]}
