import pytest

import tiltyard
from tests.formats.stages.events import (
    by_seed,
    cards_by_seed,
    enter,
    field,
    members,
    play_out,
    play_stage,
    ranks,
    stages,
    waiting,
)
from tiltyard.core.format import Enter, RecordResult, Role
from tiltyard.formats.stages.rules.actions import Start


def refused(code, call, *arguments, **options):
    with pytest.raises(tiltyard.Refusal) as caught:
        call(*arguments, **options)
    assert caught.value.code == code
    return caught.value


def test_groups_are_dealt_in_a_snake_and_their_games_say_where_they_belong():
    tournament = stages(8, groups=2)
    assert members(tournament) == [[1, 4, 5, 8], [2, 3, 6, 7]]
    assert [(f.id, f.board, f.stage, f.group) for f in tournament.fixtures()] == [
        *[("A-1.1", 1, "groups", "A"), ("A-1.2", 2, "groups", "A")],
        *[("B-1.1", 3, "groups", "B"), ("B-1.2", 4, "groups", "B")],
    ]
    play_stage(tournament)
    assert [(f.id, f.round, f.stage, f.group) for f in tournament.fixtures()] == [
        ("U1.1", 4, "knockout", None),
        ("U1.2", 4, "knockout", None),
    ]
    assert (waiting(tournament), [group.going_on for group in tournament.groups()]) == (
        "P1-P3 P2-P4",
        [["P1", "P4"], ["P2", "P3"]],
    )
    assert list(ranks(play_out(tournament)).values()) == [1, 2, 3, 3, 5, 5, 7, 7]


def test_a_draw_takes_one_from_each_pot_and_the_list_can_name_groups():
    drawn = members(stages(16, groups=4, dealing="lot"))
    assert drawn != members(stages(16, groups=4))
    assert all([(seed - 1) // 4 for seed in group] == [0, 1, 2, 3] for group in drawn)
    listed = "Name,Group\nP1,10\nP2,10\nP3,9\nP4,9\nP5,9"
    assert members(tiltyard.new_stages(listed, advance=1)) == [[3, 4, 5], [1, 2]]
    hosts = [player._replace(group="b") if player.name in ("P1", "P2") else player for player in field(8)]
    assert members(tiltyard.new_stages(hosts))[1][:2] == [1, 2]
    refused("stages.listed_groups", tiltyard.new_stages, listed, groups=1)


def test_players_move_between_groups_that_have_no_result():
    tournament = stages(9, groups=3)
    tournament.move("P1", "b")
    tournament.swap("P6", "P9")
    assert members(tournament) == [[7, 9], [1, 2, 5, 8], [3, 4, 6]]
    refused("stages.small_group", tournament.move, "P7", "B")
    refused("stages.no_group", tournament.move, "P1", "D")
    enter(tournament, "P7", "P9", "1-0")
    refused("stages.group_begun", tournament.move, "P1", "A")
    tournament.move("P1", "C")
    assert len(play_out(tournament).record.state.final_places()) == 9


def test_a_latecomer_joins_the_smallest_group_that_has_no_result():
    tournament = stages(7, groups=3)
    enter(tournament, "P2", "P5", "1-0")
    tournament.enter("P8", tiltyard.Player("P9", group="a"))
    assert members(tournament) == [[1, 6, 7, 9], [2, 5], [3, 4, 8]]
    refused("stages.group_begun", tournament.enter, tiltyard.Player("P10", group="B"))
    enter(tournament, "P1", "P9", "1-0")
    enter(tournament, "P4", "P8", "1-0")
    refused("stages.all_begun", tournament.enter, "P10")
    assert len(ranks(play_out(tournament))) == 9


@pytest.mark.parametrize(
    ("options", "code"), [({}, "stages.group_begun"), ({"swiss": 2}, "player.has_played")]
)
def test_somebody_who_does_not_come_is_taken_off_the_list(options, code):
    tournament = stages(8, **options)
    tournament.remove("P8")
    fixture = (tournament.fixtures() or tournament.pair())[0]
    tournament.result(fixture, "1-0")
    refused(code, tournament.remove, fixture.players[0])
    assert sorted(ranks(play_out(tournament))) == [f"P{n}" for n in range(1, 8)]


@pytest.mark.parametrize(
    ("count", "options", "code"),
    [
        (7, {"groups": 4}, "stages.many_groups"),
        (8, {"groups": 2, "advance": 5}, "stages.advance"),
        (8, {"groups": 1, "advance": 1}, "stages.too_few"),
        (7, {"groups": 3, "advance": 2, "best_next": 2}, "stages.best_next"),
        (6, {"cut": 8}, "stages.cut"),
        (4, {"swiss": 9}, "rounds.too_many"),
        (8, {"swiss": 3, "groups": 2}, "stages.no_groups"),
        (8, {"swiss": 3, "cycles": 2}, "stages.no_stage_with"),
        (8, {"groups": -1}, "stages.range"),
        (8, {"groups": 2, "bracket": "A1-B2"}, "bracket.missing"),
        (8, {"stages": ["groups"]}, "stages.count"),
        (8, {"stages": ["groups", "pyramid"]}, "settings.choice"),
        (8, {"stages": ["groups", {"format": "groups", "groups": 2}]}, "stages.last"),
        (8, {"stages": ["groups", {"format": "knockout", "cycles": 2}]}, "stages.no_option"),
        (1, {}, "start.too_few"),
    ],
)
def test_a_way_that_the_field_cannot_go_is_refused_at_the_start(count, options, code):
    assert "{" not in str(refused(code, stages, count, **options))


@pytest.mark.parametrize("options", [{}, {"first_stage": "swiss"}])
@pytest.mark.parametrize("count", [2, 3, 5, 11])
def test_any_field_can_play_with_the_suggested_numbers(count, options):
    assert play_out(stages(count, **options)).winners() == ["P1"]


def test_a_tie_holds_up_the_next_stage_only_if_it_matters():
    tournament = stages(8, groups=2)
    level = [{"P1", "P4"}, {"P6", "P7"}]
    play_stage(
        tournament, lambda f: "0-0" if set(f.players) in level else "1-0" if by_seed(f)[0] != "0" else "0-1"
    )
    assert (tournament.stage, tournament.ties()) == (1, [["P1", "P4"], ["P6", "P7"]])
    assert "P1 and P4 are level" in tournament.notices[0]
    refused("stages.tie", tournament.start)
    tournament.order_tie("P4", "P1")
    assert waiting(tournament) == "P4-P3 P2-P1"


def test_a_tie_across_groups_is_ordered_too():
    tournament = stages(9, groups=3, advance=1, best_next=1)
    play_stage(tournament, lambda f: "1-0" if by_seed(f)[0] != "0" else "0-1")
    assert tournament.ties() == [["P6", "P5", "P4"]]
    tournament.order_tie("P5", "P4", "P6")
    assert sorted(tournament.record.state.contenders()) == [1, 2, 3, 5]


def test_winners_can_be_seeded_as_compared():
    def result(fixture):
        return by_seed(fixture).replace("97", "500")

    assert waiting(play_stage(stages(6, groups=3, advance=1), result)) == "P2-P3"
    assert waiting(play_stage(stages(6, groups=3, advance=1, compared=True), result)) == "P1-P2"


def test_by_hand_a_stage_waits_and_can_still_be_changed():
    tournament = play_stage(stages(8, groups=2, by_hand=True))
    state = tournament.record.state
    assert (tournament.fixtures(), state.ready, state.may(Role.ORGANISER, Start)) == ([], True, True)
    tournament.change_stage(1, advance=1)
    tournament.start()
    assert waiting(tournament) == "P1-P2"
    refused("start.already", tournament.start)


def test_a_consolation_bracket_places_the_rest_or_the_next_few():
    tournament = play_stage(stages(8, groups=2, consolation=True))
    assert [(f.id, f.stage, f.board) for f in tournament.fixtures()][2:] == [
        ("cons-U1.1", "consolation", 3),
        ("cons-U1.2", "consolation", 4),
    ]
    for fixture in ("U1.1", "U1.2", "F"):
        tournament.result(fixture, "1-0")
    state = tournament.record.state
    assert (tournament.winners(), tournament.finished) == (["P1"], False)
    assert (state.contenders(), state.still_in(), len(state.final_places())) == ([1], [1, 5, 6, 7, 8], 4)
    assert list(ranks(play_out(tournament)).values()) == [1, 2, 3, 3, 5, 6, 7, 7]
    assert waiting(play_stage(stages(8, groups=2, consolation_places=1))) == "P1-P3 P2-P4 P5-P6"


def test_a_correction_redraws_the_knockout_and_keeps_the_results_that_it_can():
    tournament = play_stage(stages(16, groups=4))
    drawn = tournament.fixtures()
    enter(tournament, "P1", "P16", "98-0")
    assert tournament.fixtures() == drawn
    enter(tournament, "P4", "P6", "1-0")
    enter(tournament, "P8", "P1", "1-0")
    assert waiting(tournament) == "P8-P7 P2-P1 P3-P5"
    refused("table.stale", tournament.result, drawn[0], "1-0")
    enter(tournament, "P8", "P7", "1-0")

    refusal = refused("stages.in_the_way", enter, tournament, "P1", "P8", "1-0")
    assert [game.fixture.id for game in refusal.params["games"]] == ["U1.1"]
    enter(tournament, "P1", "P8", "1-0", undo_too=True)
    assert waiting(tournament) == "P1-P7 P2-P8 P3-P5"
    tournament.undo()
    assert waiting(tournament) == "P2-P1 P3-P5 P8-P4"


def test_clearing_a_result_takes_the_next_stage_back_and_keeps_its_withdrawals():
    tournament = play_stage(stages(8, groups=2))
    tournament.withdraw("P4")
    assert waiting(tournament) == "P1-P3"
    enter(tournament, "P6", "P7", None)
    assert (tournament.stage, tournament.record.state.withdrawn) == (1, {4})
    enter(tournament, "P6", "P7", "1-0")
    assert waiting(tournament) == "P1-P3 P2-P5"


def test_a_result_that_a_later_stage_rests_on_cannot_be_undone_alone():
    tournament = play_stage(stages(8, groups=2))
    refused("undo.built_on", tournament.undo, tournament.record.version - 1)
    tournament.undo()
    assert (tournament.stage, len(tournament.fixtures())) == (1, 1)


def test_whoever_withdraws_does_not_go_on_even_from_a_finished_group():
    tournament = stages(8, groups=2, together=True)
    for fixture in tournament.fixtures():
        if fixture.group == "A":
            tournament.result(fixture, by_seed(fixture))
    tournament.withdraw("P1")
    tournament.withdraw("P2")
    refused("player.withdrawn", tournament.withdraw, "P1")
    assert waiting(play_stage(tournament)) == "P4-P6 P3-P5"
    refused("player.done", tournament.withdraw, "P8")
    assert (ranks(play_out(tournament))["P1"], ranks(tournament)["P2"]) == (7, 7)


def test_the_last_result_counts_even_if_too_few_are_left_to_go_on():
    tournament = stages(4, groups=2, advance=1)
    for player in ("P1", "P4"):
        tournament.withdraw(player)
    play_stage(tournament)
    assert (tournament.stage, "Fewer than two" in tournament.notices[1]) == (1, True)
    tournament.change_settings(advance=2)
    assert waiting(tournament) == "P2-P3"


def test_the_top_cut_leaves_out_those_who_withdrew():
    tournament = stages(9, "cards", swiss=3, cut=4, by_hand=True, by_record=True, tiebreaks="OMW,TPN")
    tournament.part().bye("P9", 0)
    tournament.enter("P10 1000")
    play_stage(tournament, cards_by_seed)
    order = [row.name for row in tournament.standings()]
    tournament.withdraw(order[1])
    tournament.start()
    assert waiting(tournament) == f"{order[0]}-{order[4]} {order[2]}-{order[3]}"
    refused("entry.started", tournament.enter, "P11")
    refused("stages.no_pairing", tournament.pair)
    final = [row.name for row in play_out(tournament, cards_by_seed).standings()]
    assert final[4:] == [order[1], *order[5:]]
    assert (final[2:4], sorted(ranks(tournament).values())) == (
        sorted(final[2:4], key=order.index),
        [*range(1, 11)],
    )
    assert tournament.record.state.games()[0].fixture.id == "1-1.1"


def test_a_second_group_stage_parts_those_who_have_met_and_takes_the_next_letters():
    row = [
        {"format": "groups", "groups": 4},
        {"format": "groups", "groups": 2},
        {"format": "knockout", "bracket": "E1-F1 F2-E2"},
    ]
    tournament = play_stage(stages(16, stages=row))
    assert members(tournament) == [[1, 4, 6, 7], [2, 3, 5, 8]]
    assert {(f.stage, f.group, f.round) for f in tournament.fixtures()} == {("groups-2", g, 4) for g in "EF"}
    assert waiting(play_stage(tournament)) == "P1-P2 P3-P4"


def test_each_stage_has_its_own_settings_until_a_result_depends_on_them():
    tournament = stages(8, "table-tennis", best_of=3)
    tournament.change_settings(groups=1, advance=4)
    assert len(members(tournament)) == 1
    play_stage(tournament, cards_by_seed)
    refused("stages.fixed", tournament.change_stage, 1, groups=2)
    tournament.change_stage(2, best_of=5)
    refused("score.sets_alone", tournament.result, "U1.1", "2-0")
    tournament.result("U1.1", "3-0")
    tournament.change_stage(2, third_place=True)
    tournament.result("U1.2", "3-1")
    assert [fixture.id for fixture in tournament.fixtures()] == ["3rd", "F"]
    refused("stages.unknown", tournament.change_stage, 3, best_of=5)


def test_players_report_only_their_own_open_games_and_nobody_joins_after_the_start():
    state = stages(8, groups=2).record.state
    report = RecordResult(state.fixtures()[0].key, "2-1")
    assert [player for player in state.entered if state.is_own(report, player)] == [1, 8]
    assert state.as_reported(report)[:2] == (state.fixtures()[0], "2-1")
    assert not state.needs_winner(state.fixtures()[0])
    assert not state.may(Role.SPECTATOR, Enter)
    refused("stages.no_game", state.as_reported, RecordResult("Z-1.1", "2-1"))
    refused("board.stale", state.as_reported, RecordResult("2-U1.1g1/1-3", "2-1"))
