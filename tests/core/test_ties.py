"""Ties that no tie-break separates are ordered by hand or by lot, in every format that can have one."""

import pytest

import tiltyard

NAMES = ["Anna", "Ben", "Carla", "Dev"]


def played_out(tournament, result):
    while not tournament.record.state.finished:
        if not tournament.fixtures():
            tournament.pair()
        for fixture in tournament.fixtures():
            tournament.result(fixture, result)
    return tournament


def level_swiss(seed=1):
    return played_out(tiltyard.new_swiss(NAMES, rounds=2, seed=seed), "=")


def level_round_robin():
    return played_out(tiltyard.new_round_robin(NAMES), "=")


def ranks(tournament):
    return [(row.rank, row.name) for row in tournament.standings()]


@pytest.mark.parametrize("level", [level_swiss, level_round_robin])
def test_an_order_by_hand_gives_one_winner_and_is_stored_and_undone(level, tmp_path):
    tournament = level()
    assert tournament.ties() == [NAMES] == [tournament.winners()]

    tournament.order_tie("Dev", "Anna", "Carla", "Ben")
    tournament.save(tmp_path / "t.json")
    opened = tiltyard.load(tmp_path / "t.json")

    assert ranks(opened) == [(1, "Dev"), (2, "Anna"), (3, "Carla"), (4, "Ben")]
    assert (opened.winners(), opened.ties(), opened.standings()[0].decided_by) == (["Dev"], [], "HAND")
    assert opened.history()[-1].text == "A tie was put in order by hand: Dev, Anna, Carla and Ben."
    opened.undo()
    assert opened.winners() == NAMES


def test_a_knockouts_losing_semifinalists_can_be_ordered():
    knockout = played_out(tiltyard.new_knockout(NAMES), "1-0")
    assert knockout.ties() == [["Carla", "Dev"]]
    knockout.order_tie("Dev", "Carla")
    assert ranks(knockout)[2:] == [(3, "Dev"), (4, "Carla")]


def test_a_lot_can_favour_anybody_and_is_drawn_once():
    winners = set()
    for seed in range(20):
        tournament = level_swiss(seed)
        tournament.order_tie(by_lot=True)
        winners.update(tournament.winners())
    assert winners == set(NAMES)
    with pytest.raises(tiltyard.TiltyardError, match="already been ordered"):
        tournament.order_tie(by_lot=True)


def test_an_order_lapses_when_a_correction_changes_who_is_level():
    tournament = level_round_robin()
    tournament.order_tie("Dev", "Anna", "Carla", "Ben")
    tournament.result("1.1", "1-0")
    assert ranks(tournament) == [(1, "Anna"), (2, "Ben"), (2, "Carla"), (4, "Dev")]


def test_only_a_whole_tie_is_ordered_and_only_after_play():
    with pytest.raises(tiltyard.TiltyardError, match="no games left"):
        tiltyard.new_round_robin(NAMES).order_tie(*NAMES)
    tournament = level_round_robin()
    for named in (["Anna", "Ben"], ["Anna", "Anna", "Ben", "Carla"]):
        with pytest.raises(tiltyard.TiltyardError, match="Name each of those who are level once"):
            tournament.order_tie(*named)
    tournament.result("1.1", "1-0")
    with pytest.raises(tiltyard.TiltyardError, match="not level"):
        tournament.order_tie("Anna", "Ben")
