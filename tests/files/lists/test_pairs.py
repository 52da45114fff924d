"""Pairs in lists, as people write them, and the names that only look like pairs."""

import pytest

import tiltyard
from tiltyard import Player
from tiltyard.core.refusal import Refusal
from tiltyard.files.details import with_details
from tiltyard.files.lists.doubts import Answers
from tiltyard.files.lists.reading import read_text, review_text
from tiltyard.screens.list_draft import list_as_text

PAIRS = [("Anna Ito", "Ben Roy"), ("Cleo Tarn", "Dov Fenn"), ("Eli Page", "Fay Voss")]


def people(text, **answers):
    return [player.people for player in tiltyard.parse_players(text, **answers)]


@pytest.mark.parametrize("line", ["{} / {}", "{} & {}", "{}/{}", "{} and {}", "{} + {}", "- {} / {} 1500"])
def test_typed_pairs(line):
    assert people("\n".join(line.format(*pair) for pair in PAIRS)) == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        "Name,Partner",
        "Player 1,Player 2",
        "player1,player2",
        "Spieler 1,Spieler 2",
        "Игрок 1,Игрок 2",
        "Name 1,Name 2",
        "Player,Partner's name",
    ],
)
def test_pairs_in_columns(header):
    text = "\n".join([header, *map(",".join, PAIRS)])
    assert read_text(text).players == [Player.pair(*pair) for pair in PAIRS]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Ito 1800 / Ben Roy 1701",
        "Name 1,Vorname 1,Name 2,Vorname 2,DWZ\nIto,Anna,Roy,Ben,1751",
        "Anna Ito (1800) / Ben Roy (1701)",
        "Name,Rating,Partner,Partner rating\nAnna Ito,1800,Ben Roy,1701",
        "Player 1,Rating,Player 2,Rating\nAnna Ito,1800,Ben Roy,1701",
        "Player 1,Player 2,Rating 1,Rating 2\nAnna Ito,Ben Roy,1800,1701",
        "First name 1,Surname 1,First name 2,Surname 2,Elo\nAnna,Ito,Ben,Roy,1751",
    ],
)
def test_a_pair_is_seeded_by_its_mean_rating(text):
    assert read_text(text).players == [Player.pair("Anna Ito", "Ben Roy", 1751)]


@pytest.mark.parametrize(
    "text",
    [
        "Team\nBrighton & Hove\nDagenham & Redbridge\nHavant & Waterlooville",
        "Smith & Sons\nJohnson & Johnson\nBrighton & Hove Albion",
        "Name,Partner\nAnna,\nBen,",
        "Anna / GER\nBen / FRA\nCleo / ITA",
    ],
)
def test_names_that_are_no_pairs(text):
    assert not any(people(text))


@pytest.mark.parametrize(
    "text", ["Arsenal\nBrighton & Hove\nChelsea\nFulham", "Dagenham & Redbridge\nBrighton & Hove"]
)
def test_what_may_be_a_team_is_asked(text):
    (doubt,) = review_text(text).doubts
    assert 2 in doubt.lines
    assert people(text, pair_lines=doubt.lines)[1] == ("Brighton", "Hove")
    assert not any(people(text, keep_lines=doubt.lines))


def test_keeping_every_line_takes_the_pairs_back():
    assert not any(people("Salt & Pepper\nRum & Raisin\nFish & Chips", keep_lines=[1, 2, 3]))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Anna / Ben\nCleo / Dov\nEli", "alone"),
        ("Name,Partner\nAnna,Ben\nEli,TBD", "alone"),
        ("Name,Partner\nAnna,Ben\nBen,Anna", "twice"),
        ("Anna / Ben\nCleo / Dov\nEli / Anna", "twice"),
    ],
)
def test_doubts_about_partners(text, kind):
    assert [(doubt.kind, doubt.lines) for doubt in review_text(text).doubts] == [(kind, [3])]
    assert len(review_text(text, Answers(keep_lines=frozenset([3]))).doubts) == 0


def test_two_columns_that_may_be_halves_of_a_name_are_asked_about():
    assert [doubt.kind for doubt in review_text("Name 1,Name 2\nAnna,Ito\nBen,Roy").doubts] == ["names"]


def test_a_list_of_games_is_not_taken_for_pairs():
    text = "Board,Player 1,Player 2\n1,Anna,Ben\n2,Cleo,Dov"
    assert [doubt.kind for doubt in review_text(text).doubts] == ["names"]
    assert people(text, columns={2: "name", 3: "partner"}) == [("Anna", "Ben"), ("Cleo", "Dov")]


def test_pairs_are_read_back_as_they_were_written():
    players = [Player.pair(*pair, 1500 + n) for n, pair in enumerate(PAIRS)]
    players[0] = players[0]._replace(name="The Smashers")
    assert read_text(list_as_text(players)).players == players


def test_a_team_column_names_the_pairs_unless_they_share_it():
    text = "Team,Player 1,Player 2\nRooks,Anna,Ben\n{},Cleo,Dov"
    assert read_text(text.format("Kites")).players[1] == Player("Kites", people=("Cleo", "Dov"))
    assert read_text(text.format("Rooks")).players[1] == Player.pair("Cleo", "Dov")._replace(club="Rooks")


@pytest.mark.parametrize(
    ("details", "name", "names"),
    [
        ({"club": "North"}, "Anna & Ben", ("Anna", "Ben")),
        ({"partner": "Cleo"}, "Anna / Cleo", ("Anna", "Cleo")),
        ({"partner": ""}, "Anna", ()),
        ({"name": "Anne", "partner": "Ben"}, "Anne / Ben", ("Anne", "Ben")),
        ({"name": "Anne & Ben"}, "Anne & Ben", ("Anne", "Ben")),
        ({"name": "Salt & Pepper"}, "Salt & Pepper", ("Anna", "Ben")),
        ({"name": "Anna & Ben", "people": ["Anna", "Bea"]}, "Anna / Bea", ("Anna", "Bea")),
    ],
)
def test_editing_a_pair(details, name, names):
    edited = with_details(Player("Anna & Ben", people=("Anna", "Ben")), details)
    assert (edited.name, edited.people) == (name, names)


def test_a_pair_is_kept_in_the_file_and_entered_once(tmp_path):
    event = tiltyard.new_round_robin(["Anna / Ben 1500", "Cleo/Dov", Player.pair("Eli", "Fay"), "Gus / Hal"])
    event.edit_player("Dov", partner="Dora")
    with pytest.raises(Refusal, match="twice"):
        event.edit_player("Gus", people=["Ben", "Anna"])
    with pytest.raises(Refusal, match="two people"):
        event.edit_player("Gus", people=["Gus"])
    event.save(tmp_path / "doubles.json")
    roster = tiltyard.load(tmp_path / "doubles.json").record.roster
    assert [player.people for player in roster.values()][:3] == [
        ("Anna", "Ben"),
        ("Cleo", "Dora"),
        ("Eli", "Fay"),
    ]
