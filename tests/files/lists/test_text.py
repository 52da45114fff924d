from pathlib import Path

import pytest

import tiltyard
from tiltyard import FileError, Player
from tiltyard.files.errors import TooLarge
from tiltyard.files.lists.reading import read_list, read_text


def read(text):
    return [(player.name, player.rating) for player in read_text(text).players]


LINES = {
    ("Anna", 1850): [
        *["Anna 1850", "Anna, 1850", "Anna;1850", "Anna\t1850", "Anna (1850)", "Anna - 1850", "Anna: 1850"],
        *["3. Anna 1850", "3) Anna 1850", "- Anna 1850", "• Anna 1850", "  Anna \u00a0 1850 ", "Anna 1,850"],
        *[
            '"Anna","1850"',
            "Anna,1850.0",
            "Anna;1.850",
            "1850;Anna",
            "7\tAnna\t1850",
            "Anna | 1850",
            "Anna,1850,,",
        ],
    ],
    ("আন্না", 1850): ["আন্না ১৮৫০", "৩. আন্না ১৮৫০"],
    ("Müller, Anna", 1850): [
        "Müller, Anna 1850",
        "Müller, Anna, 1850",
        '"Müller, Anna",1850',
        "Mu\u0308ller, Anna;1850",
    ],
    ("Anna", None): ["Anna", "Anna,", "Anna,0", "Anna\t-", "Anna;n/a", "Anna (0)"],
    ("Anna", 7): ["Anna,7", "Anna\t7"],
    ("Anna", 100): ["Anna 100"],
    ("Anna", 4000): ["Anna 4000"],
    ("Team 7", 1850): ["Team 7 1850", "Team 7,1850"],
}


@pytest.mark.parametrize(
    ("expected", "line"), [(found, line) for found, lines in LINES.items() for line in lines]
)
def test_a_line(expected, line):
    assert read(line) == [expected]


@pytest.mark.parametrize(
    "line",
    [
        "Team 7",
        "Schalke 04",
        "1860 München",
        "Anna 99",
        "Anna 4001",
        "=1+1",
        "<b>x</b>",
        "Li, Na",
        '"Doc" Holliday',
        "42",
        "Last, James",
    ],
)
def test_a_line_that_is_all_name(line):
    assert read(line) == [(line, None)]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Ito 1850\r\n\r\n\r\nBen Roy\r\n",
        "Anna Ito 1850\rBen Roy",
        "Players:\n1. Anna Ito 1850\n2. Ben Roy\n3.\n",
        "Who is in tonight\n1) Anna Ito 1850\n2) Ben Roy",
        "Name Rating\nAnna Ito 1850\nBen Roy",
        "1,Anna Ito,1850\n2,Ben Roy",
        "name,rating\nAnna Ito,1850\nBen Roy,\n",
        'Spring Open 2026;;\n;;\nELO;Paid;NAME\n"1 850";yes;Anna Ito\n;;\n0;no;Ben Roy\nTotal;2;\n',
        "Players\nsep=,\nNo.,Player name,Rating (FIDE)\n1,Anna Ito,1850\n"
        "No.,Player name,Rating (FIDE)\n2,Ben Roy\n3,,\n",
        "First name\tLast name\tRtg\nAnna\tIto\t1849.6\nBen\tRoy\tunrated",
        "| Name | Rating |\n|:---|---|\n| Anna Ito | 1850 |\n| Ben Roy | |",
        "Name       Rating\n-------    ------\nAnna Ito   1850\nBen Roy",
        "```csv\nName,Rating\nAnna Ito,1850\nBen Roy,\n```",
        "Cognome;Nome;Punteggio\nIto;Anna;1850\nRoy;Ben;",
        "Name;Vorname;DWZ\nIto;Anna;1850\nRoy;Ben;",
        "Фамилия,Имя,Рейтинг\nIto,Anna,1850\nRoy,Ben,",
        "নাম,রেটিং\nAnna Ito,১৮৫০\nBen Roy,",
        "1 Anna Ito 1.850\n2 Ben Roy",
        "Name,Rating\nAnna Ito 1850?\nBen Roy,",
        "Player,Name,USCF Rating\n1,Anna Ito,1850\n2,Ben Roy,",
        "Timestamp,What is your name?,Lichess rating\n1.2.2026,Anna Ito,1850\n2.2.2026,Ben Roy,",
        "Name      Club   Rating\nAnna Ito         1850\nBen Roy   North",
        "Team,Rating\nAnna Ito,1850\nBen Roy,",
    ],
)
def test_lists_as_people_write_them(text):
    assert read(text) == [("Anna Ito", 1850), ("Ben Roy", None)]


def test_every_column():
    listed = read_text(
        "Sex;E-Mail;FIDE-ID;Date of birth;Fed;Title;Category;Club;Games;Elo;Name;Paid\n"
        "F;anna@example.org;10200001;3.2.2001;ban;wfm;U26;North;12;1850;Anna;yes"
    )
    assert listed.entries == [
        (
            2,
            Player("Anna", 1850, 12, "North", "U26", "WFM", "BAN", "10200001", "2001-02-03", "w"),
            "anna@example.org",
        )
    ]
    assert listed.notes == ["Ignored columns: “Paid”."]


def test_fide_wants_the_surname_first():
    assert read_text("First name,Surname\nAnna,Ito", surname_first=True).players == [Player("Ito, Anna")]


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("2001/02/03", "2001-02-03"),
        ("3 Feb 2001", "2001-02-03"),
        ("25/02/2001", "2001-02-25"),
        ("2001", "2001"),
        ("32245", "1988-04-12"),
        ("-", ""),
    ],
)
def test_birth_dates(written, kept):
    assert read_text(f"name,born\nAnna,{written}")[:2] == ([(2, Player("Anna", birth_date=kept), "")], [])


def test_a_date_with_two_readings_keeps_its_year_and_says_so():
    listed = read_text("name,born\nAnna,03/02/2001")
    assert listed.players[0].birth_date == "2001"
    assert "day or the month first" in listed.notes[0]


def test_namesakes_need_something_that_tells_them_apart():
    assert len(read("name,club\nAnna,North\nAnna,South")) == len(read("name,fide id\nAnna,1\nAnna,2")) == 2
    with pytest.raises(FileError, match="“ANNA” is on line 1 and again on line 4"):
        read("Anna 1850\nBen\n\nANNA 1500")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no players"),
        ("name,rating\n", "no players"),
        ("name,rating\nAnna,18x0", "line 2, column 2: “18x0” under “rating” is not a whole number"),
        ("name,rating\nAnna,4.5", "line 2, column 2"),
        ("name,rating\nAnna,-5", "line 2, column 2"),
        ("name,rating\nAnna,1000000", "line 2: The rating of “Anna”"),
        ("name,rating\n,1850", "line 2: This line has no name"),
        ("name,rating\nIto, Anna,1850", "line 2, column 3: This line has more columns"),
        ('name,rating\n"Anna,1850\nBen,1700', "line 2, column 1: A quotation mark opens here"),
        ("name,born\nAnna,31.02.2001", "line 2, column 2: “31.02.2001” is not a birth date"),
        ("town,rating\nAnna,1850", "Which column holds the players' names"),
        ("Anna;North;1850", "Which column holds the players' names"),
        ("Anna, Ben, Carla, Dev", "line 1: .* may be several players"),
        ("Anna\nB\x1b[31men", "line 2: .* control character"),
        ("Anna 1850, Ben 1700, Carla 1600", "line 1: .* may be several players"),
        ("Name Rating Club\nAnna 1850 North", "line 2: “Anna 1850” is followed by “North”"),
        ('name,rating\n"Ben,1700\nCarl,1500\n"Dev,1400', "line 2, column 1: A quotation mark opens here"),
        ("x" * 201, "line 1: .* longer than 200"),
    ],
)
def test_what_is_wrong_is_named_with_its_place(text, message):
    with pytest.raises(FileError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Anna Müller", "Ben Ito", "Müller, Carla", "Team 7", "Жанна"]),
        ("utf-8", ["Feda 👩\u200d💻 ✅", "আন্না", "李雷"]),
        ("utf-8-sig", ["Müller", "Ben"]),
        ("utf-16", ["আন্না", "Ben"]),
        ("cp1252", ["José", "Renée", "Jürgen Weiß"]),
        ("cp1251", ["Иван Петров", "Пётр Сёмин"]),
    ],
)
def test_encodings(encoding, names):
    assert read_list("\n".join(names).encode(encoding)).players == list(map(Player, names))


def test_a_stated_encoding():
    assert read_list("Łukasz".encode("cp1250"), "cp1250").players == [Player("Łukasz")]
    with pytest.raises(FileError, match="expected encoding"):
        read_list("Łukasz".encode("cp1250"), "no such thing")


def test_a_trf_file_as_a_list(tmp_path):
    players = tiltyard.read_players(Path(__file__).parents[3] / "examples" / "players.csv")
    tiltyard.new_swiss(players).export(tmp_path / "list.trf")
    assert tiltyard.read_players(tmp_path / "list.trf") == [player._replace(club="") for player in players]


@pytest.mark.slow
def test_limits():
    lines = [f"Player {number}x" for number in range(10_000)]
    assert len(read("\n".join(lines[:-1]))) == 9999
    for data, message in (
        ("\n".join(lines).encode(), "line 10000: .* at most 9999 players"),
        (b"x" * 10_000_001, "larger than 10 MB"),
        (b"\n" * 100_001, "more than 100000 lines"),
        (b"," * 20_000 + b"x", "at most 20000 characters"),
    ):
        with pytest.raises(TooLarge, match=message):
            read_list(data)


def test_nothing_is_dropped_without_a_word():
    assert read_text("Name,,Club\nAnna,blue,A").notes == ["Ignored columns: column 2."]
    assert "Check these names: “José” and “Renée”" in read_list("José\nRenée".encode("cp1252")).notes[0]
    assert len(read("Anna\nBen\nTeam\nНик\nCarla")) == 5
    assert read("Last name,First name,Rating\nSum,Nicholas,1850") == [("Nicholas Sum", 1850)]


def test_an_address_is_no_part_of_a_name():
    assert read_text("Anna,anna@example.org\nBen <ben@example.org> 1500").entries == [
        (1, Player("Anna"), "anna@example.org"),
        (2, Player("Ben", 1500), "ben@example.org"),
    ]


@pytest.mark.parametrize(
    "text", ["2\tAnna\n3\tBen\n4\tCarla", "1,Anna\n2,Ben\n2,Carla", "101;Anna\n102;Ben\n103;Carla"]
)
def test_a_leading_number_is_a_place_not_a_rating(text):
    assert read(text) == [("Anna", None), ("Ben", None), ("Carla", None)]
