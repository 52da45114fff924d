import pytest

import tiltyard
from tests.files.trf.lines import ROUND, player, read, sample, written
from tiltyard import FileError

TEAMS = [line for line in sample("team-trf16") if line[:3] not in ("082", "092")]
BEFORE_ROUND_1 = [line[:52] if line.startswith("001") else line for line in TEAMS]
CLUBS = [f"013 {'North':32}   1    3", f"013 {'South':32}   2    4"]


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("Individual: Round Robin", "FIDE_ROUNDROBIN"),
        ("INDIVIDUAL: ROUND-ROBIN (Swiss-Manager)", "FIDE_ROUNDROBIN"),
        ("All-play-all", "FIDE_ROUNDROBIN"),
        ("Einzel: Rundenturnier", "FIDE_ROUNDROBIN"),
        ("Круговая система", "FIDE_ROUNDROBIN"),
        ("Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"),
        ("BERGER_ROUNDROBIN_G3", "BERGER_ROUNDROBIN_G3"),
        ("Individual: Swiss-System (Sonneborn-Berger)", ""),
        ("Open, 9 rounds", ""),
    ],
)
def test_the_system_in_words(text, system):
    assert read(*ROUND, f"092 {text}").system == system


@pytest.mark.parametrize(
    "lines",
    [
        sample("team-trf16"),
        [*ROUND, "092 Team Round Robin"],
        [*ROUND, "092 Mannschaftsturnier"],
        [*ROUND, "192 FIDE_TEAM_MP_GP"],
        [*TEAMS, "082 4", "092 Swiss System"],
        TEAMS,
        [*BEFORE_ROUND_1, "082 4"],
    ],
)
def test_a_team_event_is_refused(lines):
    with pytest.raises(FileError, match="team tournament"):
        read(*lines)


@pytest.mark.parametrize(
    "lines",
    [
        [*TEAMS, "082 4", "092 Individual: Swiss-System (team prizes)"],
        [*TEAMS, "082 4", "192 FIDE_DUTCH"],
        [*ROUND, *CLUBS, "082 2"],
        [player(1), player(2), player(3), player(4), *CLUBS],
    ],
)
def test_teams_in_an_event_of_single_players_are_clubs(lines):
    assert read(*lines).players[1].club == "North"


def test_a_report_does_not_keep_a_type_that_contradicts_its_system(tmp_path):
    cup = tiltyard.import_trf(written(tmp_path, *ROUND, "092 FIDE_DUBOV", "XXR 3"))
    cup.export(tmp_path / "again.trf")
    assert read((tmp_path / "again.trf").read_text()).system == "FIDE_DUTCH"
