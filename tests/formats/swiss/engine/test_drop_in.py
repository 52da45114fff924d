"""What Sharly Chess and Lichess need of the program that they call in bbpPairings's place."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.files.trf.lines import ROUND, SAMPLES, player, written
from tests.reference_data import each
from tiltyard import __version__
from tiltyard.formats.swiss.engine.main import run
from tiltyard.words.translation import speaking

MANUAL = Path(__file__).parents[4] / "docs" / "reference" / "trf.md"
EARLIER = "2\n1 3\n4 2\n"


@each("swiss/positions/*.list")
def test_the_checklist_is_bbps_own_but_for_the_programs_name(path, tmp_path):
    ours = tmp_path / "ours.list"
    assert run(["--dutch", str(path.with_suffix(".trf")), "-p", str(tmp_path / "out"), "-l", str(ours)]) == 0
    table, _signature = path.read_bytes().rsplit(b"\n", 1)
    assert ours.read_bytes() == table + f"\nTiltyard {__version__}".encode()


def test_a_checks_checklist_names_each_round(tmp_path):
    assert run([str(written(tmp_path, *ROUND)), "-c", "-l"]) == 0
    assert (tmp_path / "event.list").read_text().startswith("Round #1\n\nID\tPts\t-\tPref\t")


@pytest.mark.parametrize("language", ["en", "de"])
def test_without_a_legal_pairing_the_output_is_empty_and_lichess_finds_its_words(tmp_path, capsys, language):
    (tmp_path / "out.txt").write_text(EARLIER)
    with speaking(language):
        assert run([str(written(tmp_path, *ROUND, "XXR 3", "XXP 1 2 4")), "-p", "out.txt", "-l"]) == 1
    assert "No valid pairing exists" in capsys.readouterr().err
    assert ((tmp_path / "out.txt").read_text(), (tmp_path / "event.list").exists()) == ("", True)


@pytest.mark.parametrize(("before", "after"), [(EARLIER, ""), ("012 My report\n", "012 My report\n")])
def test_a_bad_file_leaves_no_earlier_pairings_and_destroys_nothing_else(tmp_path, before, after):
    (out := tmp_path / "out.txt").write_text(before)
    assert run([str(SAMPLES / "conflicting-records.trf"), "-p", str(out)]) == 3
    assert out.read_text() == after


@pytest.mark.parametrize("name", ["team-trf16", "round-robin-resumed"])
def test_what_is_no_swiss_of_single_players_is_not_paired(name):
    assert run([str(SAMPLES / f"{name}.trf"), "-p"]) == 3


def test_a_bye_entered_ahead(capsys):
    assert run(["--dutch", str(SAMPLES / "preset-bye.trf"), "-p"]) == 0
    assert capsys.readouterr().out == "3\n1 5\n6 2\n4 7\n"


def test_several_byes_in_a_round_each_bar_another(tmp_path, capsys):
    lines = [player(1, "2 w 1"), player(2, "1 b 0", "0000   -"), player(3, "U"), player(4, "U"), "XXR 3"]
    assert run([str(written(tmp_path, *lines)), "-p"]) == 0
    assert capsys.readouterr().out == "2\n3 4\n1 0\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866"])
def test_columns_are_right_in_any_encoding(tmp_path, capsys, encoding):
    text = "\n".join(["XXR 3", *ROUND]).replace("Player", "Рёрихе")
    (path := tmp_path / "event.trf").write_bytes(text.encode(encoding))
    assert run([str(path), "-p"]) == 0
    assert capsys.readouterr().out == "2\n2 1\n3 4\n"


def test_a_models_names_come_out_as_they_were_meant(tmp_path):
    assert run([str(SAMPLES / "windows-1250.trf"), "-g", "-o", str(tmp_path / "out.trf"), "-s", "1"]) == 0
    assert "Wałęsa, Łukasz" in (tmp_path / "out.trf").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("flag", ["--dutch", "--burstein", "--fast"])
def test_the_manuals_wrapper_pairs_by_dutch_whatever_lichess_asks_for(shell, tmp_path, flag):
    wrapper = tmp_path / "bbp"
    wrapper.write_text(re.search(r"#!/bin/sh\n.*?(?=```)", MANUAL.read_text("utf-8"), re.DOTALL)[0])
    wrapper.chmod(0o755)
    done = subprocess.run(
        [wrapper, flag, written(tmp_path, *ROUND, "XXR 3"), "-p"],
        env=os.environ | {"PATH": f"{shell.scripts}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout == "2\n2 1\n3 4\n"
