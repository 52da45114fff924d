import pytest

import tiltyard
from tests.events import NAMES


def test_a_saved_tournament_comes_back_as_its_own_class(tmp_path):
    made = [tiltyard.new_round_robin(NAMES[:4]), tiltyard.new_cup(NAMES[:6]), tiltyard.new_swiss(NAMES[:4])]
    for number, cup in enumerate(made):
        cup.save(tmp_path / f"{number}.json")
        loaded = tiltyard.load(tmp_path / f"{number}.json")
        assert (type(loaded), loaded.fixtures()) == (type(cup), cup.fixtures())


def test_a_cups_groups():
    cup = tiltyard.new_cup(NAMES[:6], together=True)
    for game in cup.fixtures():
        cup.result(game, "1-0")
    first = cup.groups()[0]
    assert (first.stage, first.group, first.going_on) == ("qualification", "A", ["Anna", "Dev"])
    assert [(row.number, row.decided_by) for row in first.standings] == [(1, "TPN"), (4, "TPN"), (5, "TPN")]
    assert (cup.round, cup.rounds, cup.finished) == (4, 5, False)
    assert [entrant.player.name for entrant in cup.players() if not entrant.still_in] == ["Eva", "Femi"]


def test_a_round_robins_settings():
    league = tiltyard.new_round_robin(NAMES[:2], table="kiba", cycles=3)
    league.result("1.1", "1-0")
    league.change_settings(points=(3, 1, 0), tiebreaks="win")
    assert (league.standings()[0].points, league.standings()[0].tiebreaks) == (3, {"WIN": 1})
    with pytest.raises(tiltyard.Refusal, match="fixed once play has begun"):
        league.change_settings(table="fide")
    with pytest.raises(TypeError, match="baku"):
        league.change_settings(baku=True)
    with pytest.raises(TypeError):
        tiltyard.new_round_robin(NAMES, cycles=2.0)
