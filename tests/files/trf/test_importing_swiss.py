import pytest

import tiltyard
from tests.files.trf.lines import ROUND, SAMPLES, player, written
from tiltyard import FileError


def test_rematches_are_warned_of():
    assert tiltyard.import_trf(SAMPLES / "illegal-history.trf").notices == [
        "The file has rematches, which a Swiss does not allow: Cleo Tarn – Ada Quill (round 2 repeats "
        "round 1) and Ben Ostrow – Dov Fenn (round 2 repeats round 1)."
    ]


def test_a_second_bye_is_warned_of_but_not_a_game_that_was_forfeited_before(tmp_path):
    lines = [player(1, "2 w +", "2 b 1"), player(2, "1 b -", "1 w 0"), player(3, "U", "U"), "XXR 3"]
    assert tiltyard.import_trf(written(tmp_path, *lines)).notices == [
        "The file gives a second bye, which a Swiss does not allow: Player 3 (round 2 repeats round 1)."
    ]


def test_a_pairings_bye_entered_ahead_is_a_granted_one():
    cup = tiltyard.import_trf(SAMPLES / "preset-bye.trf")
    assert [game.numbers for game in cup.pair()] == [(1, 5), (6, 2), (4, 7)]
    assert (cup.round, cup.standings()[0].name, cup.standings()[0].points) == (1, "Cleo Tarn", 1)


@pytest.mark.parametrize("worth", [1, 0.5])
def test_several_byes_in_a_round_all_keep_their_points(tmp_path, worth):
    lines = [*ROUND, player(5, "U"), player(6, "U"), "XXR 3", f"BBU  {worth:.1f}"]
    cup = tiltyard.import_trf(written(tmp_path, *lines))
    assert [row.points for row in cup.standings() if row.number > 4] == [worth, worth]
    assert cup.notices[0].endswith("of the same worth instead: Player 5.")


def test_several_byes_of_a_worth_that_no_granted_bye_has(tmp_path):
    with pytest.raises(FileError, match="Write F, H or Z for Player 5"):
        tiltyard.import_trf(written(tmp_path, *ROUND, player(5, "U"), player(6, "U"), "BBU  0.7"))


def test_a_detected_encoding_is_noted_and_a_stated_one_is_not():
    path = SAMPLES / "windows-1250.trf"
    (note,) = tiltyard.import_trf(path).notices
    assert ("“Dvořák, Jiří” and “Wałęsa, Łukasz”" in note, 'encoding="cp1252"' in note) == (True, True)
    stated = tiltyard.import_trf(path, encoding="cp1252")
    assert (stated.players()[0].player.name, stated.notices) == ("Dvoøák, Jiøí", [])
