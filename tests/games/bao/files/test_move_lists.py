import re
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from tests.reference_data import each
from tiltyard.cli.main import tiltyard
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.games.bao.files.reading import MAX_BYTES, open_move_list, read_move_list
from tiltyard.games.bao.files.writing import game_file, letter, subject
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.moves import perft

NAMES = ("Mayaya", "Chowo")
GAME = Bao.start().after("A6<").after("a5<").after("A3>")
BARE = "  0   0   0   0   0   0   0   0"


@pytest.mark.parametrize(
    ("count", "lines", "north", "a", "front", "south"),
    [
        (1, ["1: A6<"], 22, "02260000", "00117020", 21),
        (2, ["1: A6< a5<;"], 21, "02270001", "00107020", 21),
        (3, ["1: A6< a5<;", "2: A3>"], 21, "02070001", "00218101", 20),
    ],
)
def test_the_example_mails(count, lines, north, a, front, south):
    rows = ["  " + "   ".join(a), "-" * 32, "  " + "   ".join(front)]
    board = [f"CHOWO: {north}", BARE, *rows, BARE, f"MAYAYA: {south}"]
    assert subject(GAME.until(count)) == lines[-1]
    assert letter(GAME.until(count), NAMES).split("\n") == [*lines, "", *board]


@each("bao/games/*.txt")
def test_published_games(path):
    text = path.read_text()
    rows = re.findall(r"\.\.\w\d:(.*)", text)[-4:]
    game = open_move_list(path).game
    assert game.position.rows() == [list(map(int, row.split())) for row in rows]
    assert (game.winner is not None) == ("puzzle" in path.stem)


@each("bao/games/ramadhan*.txt")
def test_the_1994_game_in_the_older_notation_and_its_perft(path):
    game = read_move_list(re.search("As found: (.*)", path.read_text())[1]).game
    assert game == open_move_list(path).game
    assert [perft(game.until(44).position, n) for n in range(1, 9)] == [1, 2, 6, 23, 95, 383, 1291, 5711]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffFinal, 25.12.2026\r\n\r\n1: A6<* a5<;\r\n2: A3>\r\nNorth resigns\r\n",
        "6< 5< 3>",
        "1.A6< a5<! 2.A3> 1-0",
        "1) A6 < {usual}\n1... a5< # forced\n2) A3>",
        "No,South,North\n1,A6<,a5<\n2,A3>,",
        "> 1: A6< a5<;\n> 2: A3>",
        game_file(GAME, ("A7<", "1: A6>")),
        f"Subject: 2: A3>\n\n{letter(GAME, ('A7<', '2'))}\n\nNow a5< is bad.\nhttps://example.org/games/1",
    ],
)
def test_lists_as_people_write_them(text):
    assert read_move_list(text).game == GAME


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Title\n\n1: A6< a7<;", "line 3: North's move 1: You must capture: a5 or a6."),
        ("1: A6< a5<;\n3: A3>", "line 2: This is numbered 3, but South's move 2 comes next."),
        ("1: A6< a5<;\nC3>", "line 2: South's move 2: “C3>” is not a move."),
        ("Dear Chowo", "There are no moves in it."),
        ("Start:\nb8..b1: 1 2", "line 2: The start position needs “b8..b1:” and eight numbers here."),
    ],
)
def test_errors_name_the_line_and_the_cause(text, error):
    with pytest.raises(FileError, match=re.escape(error)):
        read_move_list(text)


def test_the_size_limit(tmp_path):
    (tmp_path / "game.txt").write_bytes(b" " * (MAX_BYTES + 1))
    with pytest.raises(TooLarge):
        open_move_list(tmp_path / "game.txt")


@given(
    st.text()
    | st.lists(st.sampled_from([*"1268:;.<>+*#LR\n ({²", "A6<", "a5<", "Start:\nb8..b1:"])).map("".join)
)
def test_any_text_is_refused_or_survives_a_download(text):
    game = Bao.start()
    with suppress(FileError):
        game = read_move_list(text).game
    assert read_move_list(game_file(game, NAMES))[:2] == (game, NAMES)


def test_the_commands(tmp_path):
    (tmp_path / "game.txt").write_text(game_file(GAME, NAMES))
    run = CliRunner().invoke
    assert run(tiltyard, ["bao", "replay", str(tmp_path / "game.txt")]).output == letter(GAME, NAMES) + "\n"
    assert run(tiltyard, ["bao", "perft", "4"]).output == "124\n"
    assert "0<=x<=12" in run(tiltyard, ["bao", "perft", "13"]).stderr
