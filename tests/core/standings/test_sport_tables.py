"""The sports' ranking rules against published and worked tables."""

import json
from fractions import Fraction

import pytest

from tests.reference_data import each
from tests.sport_events import group, in_rounds, rows_by_name, swiss

COLUMNS = {"for": "scored", "against": "conceded", "sets_for": "sets_won", "sets_against": "sets_lost"}


@each("sports/[bfptv]*/*.json")
def test_a_groups_table(path):
    known = json.loads(path.read_text())
    record = group(known["sport"], known["games"], known["ranking"], known.get("best_of"), known["cycles"])
    rows = rows_by_name(record)
    for line in known["table"]:
        row = rows[line.pop("name")]
        figures = {"rank": row.rank, "points": row.points, **row.totals._asdict()}
        assert {key: figures[COLUMNS.get(key, key)] for key in line} == line


@each("sports/cards/*.json")
def test_a_magic_events_published_percentages(path):
    known = json.loads(path.read_text())
    rows = rows_by_name(swiss("cards", in_rounds(known["games"], known["games_per_round"]), "magic-third"))
    for line in known["table"]:
        row = rows[line["name"]]
        assert (row.rank, row.points) == (line["rank"], line["points"])
        assert list(row.tiebreaks.values()) == pytest.approx([line["omw"], line["gw"], line["ogw"]], abs=1e-6)


def scores_for(record, byes=0):
    won, lost, drawn = map(int, record.split("-"))
    return ["bye"] * byes + ["2-0"] * (won - byes) + ["0-2"] * lost + ["1-1"] * drawn


def event_around(opponents):
    """X meets one opponent a round. Each is given as their scores, of which the last is against X."""
    rounds = [[] for _round in range(8)]
    for number, scores in enumerate(opponents):
        if scores == "bye":
            rounds[number].append(("X", None, "bye"))
            continue
        *others, against_x = scores
        rounds[number].append((f"O{number}", "X", against_x))
        for other, score in zip((n for n in range(8) if n != number), others, strict=False):
            rounds[other].append((f"O{number}", None if score == "bye" else f"S{number}", score))
    return swiss("cards", [games for games in rounds if games], "magic")


@each("sports/magic-rule-book.json")
def test_the_magic_rule_books_examples(path):
    known = json.loads(path.read_text())
    for case in known["match_win"]:
        record = event_around([scores_for(case["record"], case.get("byes_among_the_wins", 0))])
        assert rows_by_name(record)["X"].tiebreaks["OMW"] == Fraction(case["exact"])
    for case in known["game_win"]:
        assert rows_by_name(event_around([case["matches"]]))["O0"].tiebreaks["GW"] == Fraction(case["exact"])
    for case in known["opponents_match_win"]:
        record = event_around([text if text == "bye" else scores_for(text) for text in case["opponents"]])
        assert rows_by_name(record)["X"].tiebreaks["OMW"] == Fraction(case["exact"])
