"""The tables of sports, in Python, on the command line and in files."""

import json
from fractions import Fraction
from io import BytesIO
from math import inf

import openpyxl
import pytest

import tiltyard
from tests.formats.groups.events import act
from tests.sport_events import group, swiss
from tiltyard.api.rows import named, standing_data
from tiltyard.cli.terminal import drawn
from tiltyard.core.ties import OrderTie
from tiltyard.files.exports.card import card_sheet, tiebreak_terms
from tiltyard.files.exports.delimited import as_csv
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.message import as_message
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.files.exports.workbook import as_workbook

CIRCLE = "A B 2-1, B C 2-1, C A 1-0"
SETS = "A B 25-0 25-0 25-0, B C 25-20 3-3 -:+, A C +:-"


def figures(record):
    keys = [column.key for column in sheet_of(record, View.STANDINGS).columns]
    return " ".join(keys[keys.index("rating") + 1 :])


def cells(sheet):
    return [[str(cell) for cell in row] for row in sheet.compact().rows]


def card(record, player):
    return card_sheet(layout_of(record).rankings(record.state, player)[0][1], player)


@pytest.mark.parametrize(
    ("sport", "score", "keys"),
    [
        ("football", "2-1", "played won drawn lost for against difference points"),
        ("darts", "3-1", "played won lost for against difference points"),
        ("table-tennis", "11-1 11-1 11-1", "played won lost sets_for sets_against for against points"),
        ("table-tennis", "3-0", "played won lost sets_for sets_against points"),
        ("tennis", "6-0 6-1", "played won lost sets_for sets_against for against points set_ratio ratio"),
        ("cards", "2-1", "won lost drawn points omw gw ogw"),
    ],
)
def test_each_sport_has_its_own_columns(sport, score, keys):
    assert figures(group(sport, f"A B {score}")) == keys


def test_the_codes_of_chess_get_their_columns_too():
    assert figures(swiss("win-loss", ["A B 1-0"], "BH,PTS/H")) == "played won lost points BH"


def test_a_tie_is_told_step_by_step_with_each_table_of_mutual_matches():
    table = sheet_of(group("football", CIRCLE, "head-to-head"), View.STANDINGS)
    first, second = table.annexes
    assert first.title == "B, C and A are level on points, with 3 each."
    assert first.notes == ["Goals scored (head-to-head): B 3; A and C 2."]
    assert cells(second) == [
        ["C", "1", "1", "0", "0", "1:0", "+1", "3"],
        ["A", "1", "0", "0", "1", "0:1", "−1", "0"],
    ]
    assert [row["decided_by"] for row in table.for_programs().by_key()] == ["FOR/H/A", "PTS/H", "PTS/H"]
    assert "Points (head-to-head): C 3; A 0." in drawn(table)
    assert "1. B – 3 (" in as_message(table)
    assert "Goals 3:3, Diff 0)" in as_message(table)


def test_a_tie_that_remains_says_so_until_it_is_ordered():
    record = group("football", CIRCLE, "spread")
    assert sheet_of(record, View.STANDINGS).annexes[-1].notes[-1] == "Nothing separates A and C."
    act(record, OrderTie((3, 1)))
    assert card(record, 1).annexes[-1].notes[-1] == "The order of C and A was set by hand."
    assert cells(sheet_of(record, View.STANDINGS))[-1][-1] == "Set by hand"


def test_an_infinite_ratio_survives_every_output():
    record = group("volleyball", SETS)
    table, first = (
        sheet_of(record, View.STANDINGS),
        named(record.state.standings(), record.roster, record.state.sport)[0],
    )
    assert (first.tiebreaks["SRAT"], first.for_, first.sets_for) == (inf, 150, 6)
    data = json.loads(json.dumps(standing_data(first), default=float, allow_nan=False))
    assert (float(data["tiebreaks"]["RAT"]), data["for"], data["omw"]) == (inf, 150, None)
    terms = tiebreak_terms(layout_of(record).rankings(record.state, 1)[0][1], 1)
    assert '"lost": 0' in json.dumps(terms, default=float, allow_nan=False)
    assert as_csv(table).splitlines()[1].endswith(",6,Infinity,Infinity")
    assert cells(table)[0][-2:] == ["∞", "∞"]
    sheet = openpyxl.load_workbook(BytesIO(as_workbook([table]))).active
    assert [row[-2] for row in sheet.values][1:] == ["∞", 0.75, pytest.approx(1 / 6)]


def test_percentages_are_words_for_people_and_shares_for_programs():
    record = swiss("cards", ["A B 2-1"])
    table = sheet_of(record, View.STANDINGS)
    assert cells(table)[0][-5:] == ["1–0–0", "3", "33.00%", "66.67%", "33.33%"]
    assert as_csv(table).splitlines()[1].endswith(",0.33,0.6666667,0.3333333")
    assert named(record.state.standings(), record.roster, record.state.sport)[0].gw == Fraction(2, 3)


def test_chess_has_none_of_it():
    (row, _other) = tiltyard.new_round_robin(["Anna", "Ben"]).standings()
    assert row.played is None
    assert list(standing_data(row))[-1] == "category"


def test_cross_tables_and_cards_have_the_scores_from_the_players_side():
    record = group("volleyball", SETS)
    rows = sheet_of(record, View.CROSSTABLE).by_key()
    assert [row["against_2"] for row in rows] == ["3–0", "3–1*", "×"]
    assert "20–25 3–3, the opponent retired" in [row["score"] for row in card(record, 3).by_key()]
    rows = sheet_of(swiss("points", ["A B -5-3, C D +:-"]), View.CROSSTABLE).by_key()
    assert {row["name"]: row["round_1"] for row in rows} == {
        "A": "2 (−5:3)",
        "B": "1 (3:−5)",
        "C": "4 (+)",
        "D": "3 (−)",
    }


def test_results_that_do_not_count_are_explained():
    record = group("badminton", "A B 2-0, B C -:+, A C 2-0")
    assert [row["points"] for row in card(record, 3).by_key() if row["opponent"] == "B"] == [None]
    assert sheet_of(record, View.STANDINGS).notes[0].endswith("no result counts for or against: B.")
