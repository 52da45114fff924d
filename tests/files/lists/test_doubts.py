"""Lists that are asked about, and what the answers make of them."""

from datetime import UTC, datetime

import pytest

from tiltyard import FileError
from tiltyard.files.lists.doubts import Answers
from tiltyard.files.lists.reading import read_text, review_text

YEAR = datetime.now(UTC).year
RATED = "Anna Ito 1850\nBen Roy 1700\nCleo Tarn 1600"
BARE = "Anna Ito\nBen Roy\nCleo Tarn"
NUMBERED = "1. Anna Ito\n2. Ben Roy\n3. Cleo Tarn"
THREE = ["Anna Ito", "Ben Roy", "Cleo Tarn"]


def answered(text, *labels):
    """The players, after picking the choices that start with these labels, one question after another."""
    answers = Answers()
    for label in labels:
        doubt = review_text(text, answers).doubts[0]
        said = next(choice.answers for choice in doubt.choices if choice.label.startswith(label))
        answers = Answers(*(old | new for old, new in zip(answers[:4], said[:4], strict=True)))
    listed = review_text(text, answers)
    assert listed.doubts == []
    return [(player.name, player.rating) for player in listed.players]


FIRST_LINES = [
    *[
        "Club night 2026",
        "Entrant Grade",
        f"Hastings {YEAR}",
        "Spring Open 2019",
        "Friday Blitz",
        "Kings Head",
        "Hastings",
        "Naam",
        "U12",
    ],
    *["Tuesday 12 March", "12/03", "*Rooks*", "Who is in?", "Vereinsmeisterschaft 2025/26", "Список"],
    *["Deelnemers", "Copa Primavera", "Klasse 4b"],
]
OTHER_LINES = [
    *["See you there!", "Please bring a clock", "7pm start", "Group B", "12 players", "Under 1400"],
    *["https://example.org/open", "Entry fee 500", "Dov Fenn (maybe)", "Dov Fenn ❌", "~Dov Fenn~", "Dov?"],
    *["Dov Fenn 1500 withdrawn", "Dov Fenn 1500 ❌", "Dov Fenn +1", "Dov Fenn 07700900123", "1500", "BYE"],
    *["[12/03, 18:02] Dov: me too", "Dov and Eli", "Dov, Eli, Fay", "Dov Fenn, Eli Brook", "..."],
    *["Dov 1500 Eli 1400", "Dov 1500 1400", "Ito, Anna", "\u2068Ben Roy\u2069"],
    *["Dov Fenn (out)", "Dov Fenn x2", "Dov y Eli", "Dov/Eli", "Dov • Eli • Fay", "Apologies: Dov Fenn"],
    *["Dov Fenn 612 345 678", "Dov Fenn arrives late", "19:30 - Doors", "Year 6", "Regards"],
]
AMONG_RATED = ["Dov Fenn 15000", "Dov Fenn 15O0", "Dov Fenn1500", "1500 Dov Fenn", "Dov Fenn, 15"]
AMONG_RATED += ["Dov Fenn r1500", "Dov Fenn <1500", "Dov Fenn 1 500", "Ito Anna 1850"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *[(f"{first}\n{RATED}", 1) for first in FIRST_LINES],
        *[(f"{first}\n{BARE}", 1) for first in FIRST_LINES if first not in ("Kings Head", "Hastings")],
        (f"Kings Head\n\n{BARE}", 1),
        *[(f"{players}\n{other}", 4) for other in OTHER_LINES for players in (RATED, BARE)],
        *[(f"{RATED}\n{other}", 4) for other in AMONG_RATED],
        *[
            (f"{above}\n{NUMBERED}", 1)
            for above in ("Zoe 1900", "Zoe\n", "Zoe Park (organiser)", "Zoe Park", "Zoe 1900\n")
        ],
        (f"{NUMBERED}\nThanks", 4),
        (f"{NUMBERED}\nWaiting list:\n1. Dov", 5),
        (f"In:\n{BARE}\nOut:\nDov", 6),
        (f"{NUMBERED}\n4. libre", 4),
        ("Name,Withdrawn\nAnna Ito,\nDov,yes\nBen Roy,\nCleo Tarn,", 3),
        ("Name,Playing?\nAnna Ito,x\nDov,\nBen Roy,x\nCleo Tarn,x", 3),
        ("Name;Teilnahme\nAnna Ito;ja\nDov;nein\nBen Roy;ja\nCleo Tarn;ja", 3),
        ("Name,Club,Rating\nAnna Ito,Hull,1850\nDov,1500\nBen Roy,York,1700\nCleo Tarn,,", 3),
        ("Name,Club,Rating\nAnna Ito,Hull,1850\nAnna Ito,,1850\nBen Roy,York,1700\nCleo Tarn,,", 3),
        ("Name,FIDE ID\nAnna Ito,99000011\nA. Ito,99000011\nBen Roy,\nCleo Tarn,", 3),
        ('Name,Rating\nAnna Ito,1850\n"Dov Fenn, Eli Fenn",900\nBen Roy,\nCleo Tarn,', 3),
        ("Name,Rating\ne.g. Dov Fenn,1500\nAnna Ito,1850\nBen Roy,\nCleo Tarn,", 2),
        (f"{BARE}\n\nReserves\nDov", 6),
        ("Zoe 1900\nName,Rating\nAnna Ito,1850\nBen Roy,\nCleo Tarn,", 1),
        ("Who,Strength\nAnna Ito,1850\nBen Roy,1700\nCleo Tarn,", 1),
        ("Naam\tSterkte\nAnna Ito\t1850\nBen Roy\t1700\nCleo Tarn\t", 1),
        ("Name,Rating\nAnna Ito,1850\nJuniors,\nBen Roy,\nCleo Tarn,", 3),
        ("Name,Rating\nAnna Ito,1850\n1500,Dov\nBen Roy,\nCleo Tarn,", 3),
        ("Name,Rating\nAnna Ito,1850\n#REF!,1500\nBen Roy,\nCleo Tarn,", 3),
        ("Name,Status\nAnna Ito,paid\nDov,Cancelled\nBen Roy,\nCleo Tarn,", 3),
        ("Name,Are you coming?\nAnna Ito,Yes\nDov,No\nBen Roy,Yes\nCleo Tarn,Yes", 3),
        ("Name,Phone\nAnna Ito,1\n,ask Dov\nBen Roy,2\nCleo Tarn,3", 3),
        ("Name,Phone\nAnna Ito,1\nBen Roy,2\nCleo Tarn,3\nDov (maybe),4", 5),
        (
            "No.\tName\tFED\tRtg\n1\tAnna Ito\tJPN\t1850\n2\tBen Roy\tIND\t0\n3\tCleo Tarn\tENG\t0\nA Server",
            5,
        ),
    ],
)
def test_a_line_unlike_the_others_is_asked_about(text, line):
    listed = review_text(text)
    assert [doubt.lines for doubt in listed.doubts] == [[line]]
    skipped = review_text(text, Answers(skip_lines=frozenset([line])))
    assert (skipped.doubts, [player.name for player in skipped.players]) == ([], THREE)


@pytest.mark.parametrize(
    ("text", "labels", "expected"),
    [
        ("Zoe 1900\n1. Anna\n2. Ben", ["Keep"], [("Zoe", 1900), ("Anna", None), ("Ben", None)]),
        ("Anna, Ben, Cleo\nDev, Eva", ["Split"], [(n, None) for n in ("Anna", "Ben", "Cleo", "Dev", "Eva")]),
        ("Anna 1850, Ben 1700, Cleo", ["Split"], [("Anna", 1850), ("Ben", 1700), ("Cleo", None)]),
        ("Anna, Ben and Cleo", ["Split"], [("Anna", None), ("Ben", None), ("Cleo", None)]),
        ("Anna\nBen (maybe)", ["Keep"], [("Anna", None), ("Ben", None)]),
        ("Name,Blitz rating,Slow rating\nAnna,1700,1850", ["“Slow"], [("Anna", 1850)]),
        ("Name,For\nRuth Quill,Al Lee\nSam Ott,Bo Park", ["For"], [("Al Lee", None), ("Bo Park", None)]),
        ("Anna; Ben; Cleo", ["All of them"], [("Anna", None), ("Ben", None), ("Cleo", None)]),
        ("1. Anna 2. Ben 3. Cleo", ["Split"], [("Anna", None), ("Ben", None), ("Cleo", None)]),
        ("Anna 1850\n1700 Ben", ["It is a rating"], [("Anna", 1850), ("Ben", 1700)]),
        ("Bayern 1850\n1860 München", ["It is part"], [("Bayern", 1850), ("1860 München", None)]),
        ("Anna 1850 North\nBen 1700", ["Keep"], [("Anna", 1850), ("Ben", 1700)]),
        ("Anna\nBen\nAnna", ["Keep both"], [("Anna", None), ("Ben", None), ("Anna (2)", None)]),
        ("Name,Rating\nAnna,18x0", ["Keep, unrated"], [("Anna", None)]),
        ("Parent Name,Child,Rating\nRuth Quill,Ada Quill,850", ["Child"], [("Ada Quill", 850)]),
        ("Your name,Child's name\nRuth Quill,Ada Quill", ["Child"], [("Ada Quill", None)]),
        ("Name,Entering\nRuth Quill,Ada Quill", ["Entering"], [("Ada Quill", None)]),
        ("Name,Entering\nRuth Quill,Ada\nUwe Ott,Kai", ["Entering"], [("Ada", None), ("Kai", None)]),
        ("Name des Vaters;Sohn;DWZ\nUwe Ott;Kai Ott;850", ["Sohn"], [("Kai Ott", 850)]),
        (
            "First name,Last name,Child first name,Child last name\nA,Ott,Kai,Ott",
            ["Child"],
            [("Kai Ott", None)],
        ),
        ("Name,Child and class\nRuth Quill,Ada Quill", ["Child"], [("Ada Quill", None)]),
        ("Name,Name of child at the event\nRuth Lee,Ada Quill", ["Name of"], [("Ada Quill", None)]),
        ("First name,Achternaam\nAda,Quill", ["First name + "], [("Ada Quill", None)]),
        ("Name,Old rating,New rating\nAnna,1700,1850", ["“New"], [("Anna", 1850)]),
        ("Name,Category\nAnna,1850\nBen,1700", ["Yes"], [("Anna", 1850), ("Ben", 1700)]),
        ("Name,Category\nAnna,1800\nBen,1600", ["Category"], [("Anna", None), ("Ben", None)]),
        ("Anna <a@example.org>; Ben <b@example.org>", ["Split"], [("Anna", None), ("Ben", None)]),
        (
            "[12/03, 18:02] Anna: me\n[12/03, 18:04] Ben: in",
            ["Keep", "Keep"],
            [("Anna", None), ("Ben", None)],
        ),
        ("Anna Ito   Cleo Tarn\nBen Roy    Dov Fenn", ["column 1"], [("Anna Ito", None), ("Ben Roy", None)]),
        ("Board,Player 1,Player 2\n1,Anna,Ben", ["All of them"], [("Anna", None), ("Ben", None)]),
        ("North\tAnna Ito\t1850\nSouth\tBen Roy\t", ["column 2"], [("Anna Ito", 1850), ("Ben Roy", None)]),
        ("Ito,Anna,1850\nRoy,Ben,1700", ["column 2 + column 1"], [("Anna Ito", 1850), ("Ben Roy", 1700)]),
        ("Anna,1850,,Cleo,1600\nBen,1700,,,", ["All"], [("Anna", 1850), ("Ben", 1700), ("Cleo", 1600)]),
        (
            "Anna Ito, North, 1850\nBen Roy, North, 1700",
            ["column 1"],
            [("Anna Ito", 1850), ("Ben Roy", 1700)],
        ),
        ("Name,Strength\nAnna,1850\nBen,1700", ["Yes"], [("Anna", 1850), ("Ben", 1700)]),
        ("Name,Points\nAnna,1850\nBen,1700", ["No"], [("Anna", None), ("Ben", None)]),
        ("Name,Elo,Zahl\nAnna,1850,1900\nBen,,1700", ["Only for"], [("Anna", 1850), ("Ben", 1700)]),
        ("Name,Elo,Zahl\nAnna,1850,1900\nBen,,1700", ["Yes"], [("Anna", 1900), ("Ben", 1700)]),
        ("Anna\t2014\t850\nBen\t2012\t900", ["No"], [("Anna", 850), ("Ben", 900)]),
        (f"1. Anna {YEAR - 12}\n2. Ben {YEAR - 10}", ["Years"], [("Anna", None), ("Ben", None)]),
        (
            "Naam\tWoonplaats\nAnna Ito\tDelft\nBen Roy\tGouda",
            ["column 1", "Leave"],
            [("Anna Ito", None), ("Ben Roy", None)],
        ),
    ],
)
def test_what_an_answer_makes_of_a_list(text, labels, expected):
    assert answered(text, *labels) == expected


def test_naming_a_column_by_an_unknown_header_says_that_it_is_one():
    listed = review_text("Who,Strength\nAnna,1850", Answers({"who": "Name", "Strength": "elo"}))
    assert (listed.doubts, [player[:2] for player in listed.players]) == ([], [("Anna", 1850)])


def test_names_above_a_header_are_not_taken_for_its_title():
    assert answered(f"Friday Blitz\n{BARE}\nName,Rating\nDov,1500", "Keep", "Keep", "Keep") == [
        *((name, None) for name in THREE),
        ("Dov", 1500),
    ]


def test_a_heading_can_be_kept():
    listed = review_text("Friday Blitz\n1. Anna\n2. Ben", Answers(keep_lines=frozenset([1])))
    assert [player.name for player in listed.players] == ["Friday Blitz", "Anna", "Ben"]


def test_many_lines_of_one_kind_are_one_question():
    text = "\n".join(f"Name{letter} 1500 North" for letter in "abcdef")
    [doubt] = review_text(text).doubts
    assert (doubt.lines, doubt.question.endswith("counts for lines 2-6.")) == ([1, 2, 3, 4, 5, 6], True)
    with pytest.raises(FileError, match="line 1: “Namea 1500” is followed by “North”"):
        read_text(text)


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (
            Answers({"Kid": "name"}),
            "“Kid” is not the header or the number of one column.*1 “Name” and 2 “Elo”",
        ),
        (Answers({"3": "name"}), "“3” is not the header or the number"),
        (Answers({"Elo": "height"}), "cannot hold “height”. It can hold: name, first"),
        (Answers({"1": "ignore", "2": "rating"}), "No column is left to hold the names"),
        (Answers(skip_lines=frozenset([9])), "no line 9"),
        (Answers(skip_lines=frozenset([2]), keep_lines=frozenset([2])), "line 2: .* both"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(answers, message):
    with pytest.raises(FileError, match=message):
        review_text("Name,Elo\nAnna,1850", answers)
