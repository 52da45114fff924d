import pytest
from click.testing import CliRunner

from tiltyard.cli.main import tiltyard


def run(line):
    return CliRunner().invoke(tiltyard, ["plans", *line.split()])


def test_the_count_is_all_that_is_printed():
    assert run("8 --tables 3-4 --double --count").output == "384\n"
    assert run("5 --tables 2 --double --count").output == "2\n"


def test_the_list_is_numbered_and_says_if_there_are_more():
    answer = run("8 --tables 3,4 --double")
    lines = answer.stdout.splitlines()
    assert (len(lines), lines[11]) == (200, " 12  U1 4+4>2, L1 4>1, U2 4>1, L2 4>2, Final 3")
    assert "There are more" in answer.stderr


def test_filtered_plans_keep_their_numbers():
    assert (
        run("8 --tables 3-4 --byes --rounds 3").output
        == "5  U1 3+3>1 (2), U2 4>3, Final 3\n7  U1 3+3>2 (2), U2 3+3>2, Final 4\n"
    )
    assert run("8 --tables 3-4 --first 3+4 --advance 1").output == "2  U1 4+3>1 (1), Final 3\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("4 --tables 5", "would do: 4, 3, 2."),
        ("8 --tables four", "Write 4, or 3-4, or 3,5."),
        ("8 --tables 1-4", "from 2 to 20 players"),
        ("600 --tables 4", "2<=x<=512"),
    ],
)
def test_what_cannot_be_listed_is_explained(line, words):
    answer = run(line)
    assert (answer.exit_code > 0, words in answer.stderr) == (True, True)
