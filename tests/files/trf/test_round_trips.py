from random import Random

import pytest

import tiltyard
from tests.events import as_set, cup_of, fide_event, play
from tests.reference_data import each, report_in
from tiltyard import Player
from tiltyard.files.trf.reading import read_report
from tiltyard.files.trf.writing import Version, write_report
from tiltyard.formats.swiss.trf.report import SwissReport


def games(report):
    """Without the colours of forfeits, which some files leave out."""
    return {
        p: [t._replace(colour=None) if t.outcome in "+-" else t for t in own]
        for p, own in report.table.turns.items()
    }


def through_a_record(path, folder):
    tiltyard.import_trf(path).save(folder / "cup.json")
    tiltyard.load(folder / "cup.json").export(folder / "again.trf")
    before, after = report_in(path), report_in(folder / "again.trf")
    assert (games(after), after.players) == (games(before), before.players)
    assert set(before.event.kept_lines) <= set(after.event.kept_lines)
    assert after.event._replace(kept_lines=()) == before.event._replace(kept_lines=())


@each("swiss/exports/*.trf")
def test_other_programs_files_come_out_as_they_went_in(path, tmp_path):
    through_a_record(path, tmp_path)


@each("swiss/real-events/*.trf")
def test_real_events_come_out_as_they_went_in(path, tmp_path):
    through_a_record(path, tmp_path)


@pytest.mark.parametrize("version", [Version.TRF26, Version.TRFX])
@pytest.mark.parametrize("seed", range(20))
def test_an_event_moves_here_in_mid_tournament_and_goes_on_alike(seed, version, tmp_path):
    whole = fide_event(seed, 20, 7)
    position = whole.position(3)
    away = {player: whole.table.turns[player][2].outcome for player in position.absent}
    (tmp_path / "half.trf").write_bytes(
        write_report(whole._replace(table=position.table, granted={3: away}), version)
    )
    cup = tiltyard.import_trf(tmp_path / "half.trf")
    cup.pair()
    assert as_set(cup.record.state.rounds[-1]) == as_set(whole.pairing(3))


def test_the_report_of_an_event_run_here(tmp_path):
    players = [
        Player("Example, Anna", 1850, None, "", "", "WFM", "BAN", "10200001", "2001-02-03", "w"),
        "Бен",
        "Carla 1500",
    ]
    cup = play(tiltyard.new_swiss(players, system="fide", rounds=3, name="Open", first_colour="white"), "=")
    cup.edit_event(
        place="Dhaka", start_date="28.3.2026", deputy_arbiters=["A", "B"], round_dates=["2026-03-28"]
    )
    cup.bye("Anna")
    cup.export(tmp_path / "open.trf")
    lines = (tmp_path / "open.trf").read_bytes().decode().split("\r\n")
    assert lines[:3] == ["012 Open", "022 Dhaka", "042 2026/03/28"]
    assert {"142 3", "XXR 3", "152 W", "XXC white1", "192 FIDE_DUTCH", "112 B", "062 3", "072 2"} <= set(
        lines
    )
    assert "132".ljust(91) + "26/03/28" in lines
    assert (
        "001    1 wWFM Example, Anna                     1850 BAN    10200001 2001/02/03"
        "  1.0    2     2 w =  0000 - H" in lines
    )


def test_everything_that_trf26_holds_comes_back(tmp_path):
    cup = play(
        cup_of(12, system="fide", rounds=7, baku=True, bye=0.5, tiebreaks="SB,WIN"), Random(1), Random(2)
    )
    cup.withdraw("Ben")
    cup.bye("Carla", round=5)
    cup.penalise("Dev", 0.5)
    cup.keep_apart("Anna", "Eva")
    cup.result("2.1", "adjourned")
    cup.export(tmp_path / "cup.trf")
    again = tiltyard.import_trf(tmp_path / "cup.trf")
    assert again.notices == ["Absent from every coming round, and so withdrawn: Ben."]
    for _ in range(5):
        assert play(again, Random(3)).standings() == play(cup, Random(3)).standings()


def test_trf16_has_no_extensions_and_says_what_it_lacks(tmp_path):
    cup = play(cup_of(4, points="3,1,0"), "1-0 =")
    cup.export(tmp_path / "cup.trf", trf="16")
    assert max(line[:3] for line in (tmp_path / "cup.trf").read_text().splitlines()) < "140"
    assert cup.notices == ["This version of TRF has no place for the point system."]
    assert tiltyard.import_trf(tmp_path / "cup.trf", points="3,1,0").standings()[0].points == 3


def test_a_round_in_progress_goes_on(tmp_path):
    cup = cup_of(6, system="fide")
    cup.pair()
    cup.result(2, "1-0")
    cup.export(tmp_path / "cup.trf")
    assert tiltyard.import_trf(tmp_path / "cup.trf").fixtures() == cup.fixtures()
    with pytest.raises(tiltyard.FileError, match="no result"):
        SwissReport.of(read_report((tmp_path / "cup.trf").read_text(), results_needed=True))


def test_an_absence_is_no_withdrawal_where_the_total_of_rounds_is_guessed(tmp_path):
    cup = play(cup_of(8), Random(1))
    cup.bye("Eva", 0)
    cup.export(tmp_path / "cup.trf", trf="16")
    assert all(entrant.still_in for entrant in tiltyard.import_trf(tmp_path / "cup.trf").players())


def test_undoing_a_round_that_somebody_missed_does_not_bring_them_back(tmp_path):
    cup = play(cup_of(8, system="fide", rounds=5), Random(1))
    cup.withdraw("Ben")
    play(cup, Random(1)).export(tmp_path / "cup.trf")
    again = tiltyard.import_trf(tmp_path / "cup.trf")
    again.undo()
    assert [entrant.player.name for entrant in again.players() if not entrant.still_in] == ["Ben"]


def test_a_code_that_does_not_fit_is_left_out_rather_than_cut(tmp_path):
    cup = tiltyard.new_swiss([Player("Anna", federation="Austria"), "Ben"])
    cup.export(tmp_path / "cup.trf")
    assert ("Aus" in (tmp_path / "cup.trf").read_text(), "“Austria”" in cup.notices[0]) == (False, True)
