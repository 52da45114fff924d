from random import Random

import pytest

import tiltyard
from tests.events import cup_of, play
from tests.files.trf.lines import player, read, written
from tiltyard.formats.swiss.engine.main import run
from tiltyard.formats.swiss.rules import baku, facts

EIGHT_OF_TEN = [(1, 3), (4, 2), (5, 7), (8, 6)]
TWO_AWAY = [*(player(n) for n in range(1, 9)), player(9, "0000 - H"), player(10), "XXZ 10", "XXC white1"]


def accelerated(players=10):
    return cup_of(players, system="fide", baku=True, rounds=5, first_colour="white")


@pytest.mark.parametrize(
    ("players", "absent", "last"),
    [
        (10, (), 6),
        (10, (9, 10), 4),
        (10, (1, 10), 5),
        (10, (5, 6), 4),
        (62, range(57, 63), 28),
        (2, (1, 2), 0),
    ],
)
def test_group_a_is_counted_among_those_paired_in_round_1(players, absent, last):
    assert baku.group_a(range(1, players + 1), absent) == list(range(1, last + 1))


def test_byes_and_withdrawals_do_not_count():
    cup = accelerated()
    cup.bye("Ivo")
    cup.withdraw("Jun")
    assert [game.numbers for game in cup.pair()] == EIGHT_OF_TEN


def test_the_pairings_own_bye_counts():
    cup = accelerated()
    cup.bye("Jun")
    assert len(cup.record.state.group_a()) == 6


def test_who_is_first_paired_later_joins_the_group_only_from_above_its_last_member():
    cup = accelerated()
    cup.bye("Anna")
    cup.bye("Femi")
    play(cup, Random(1))
    assert cup.record.state.position().virtual[2] == dict.fromkeys(range(1, 6), 10)


def test_an_event_under_way_keeps_the_group_in_its_record():
    cup = accelerated()
    cup.bye("Ivo")
    cup.bye("Jun")
    play(cup, Random(1))
    cup.record.state.apply(facts.GroupAFixed(6))  # as counted among all ten entrants
    play(cup, Random(1))
    assert list(cup.record.state.virtual[2]) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("lines", "flags"), [(["192 FIDE_DUTCH_BAKU"], []), ([], ["-b"])])
def test_the_engine_counts_alike(tmp_path, capsys, lines, flags):
    assert run([str(written(tmp_path, *TWO_AWAY, "XXR 5", *lines)), *flags, "-p"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [f"{a} {b}" for a, b in EIGHT_OF_TEN]


@pytest.mark.parametrize("rounds", [5, None])
def test_an_import_counts_alike_even_without_a_total_of_rounds(tmp_path, rounds):
    cup = tiltyard.import_trf(written(tmp_path, *TWO_AWAY, "192 FIDE_DUTCH_BAKU"), rounds=rounds)
    assert ([game.numbers for game in cup.pair()], cup.record.state.settings.baku) == (EIGHT_OF_TEN, True)


def test_a_later_round_of_a_report_counts_by_round_1(tmp_path):
    cup = accelerated()
    cup.bye("Ivo")
    cup.bye("Jun")
    play(cup, Random(1)).export(tmp_path / "cup.trf")
    lines = [line for line in (tmp_path / "cup.trf").read_text().splitlines() if not line.startswith("250")]
    assert list(read(*lines).virtual[2]) == [1, 2, 3, 4]


def test_a_simulation_counts_alike(tmp_path):
    (tmp_path / "rtg.cfg").write_text("PlayersNumber=10\nRoundsNumber=1\nHPBRate=2\n")
    assert run(["-g", str(tmp_path / "rtg.cfg"), "-b", "-o", "out.trf", "-s", "1"]) == 0
    report = read((tmp_path / "out.trf").read_text())
    paired = report.players.keys() - report.absent_in(1)
    assert len(paired) < 9
    assert len(paired & report.virtual[1].keys()) == baku.group_a_size(len(paired))
