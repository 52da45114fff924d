from datetime import timedelta

import pytest

from tests.formats.groups.events import NOW, act, by_seed, cup, key_of, opened, play_out, play_stage, upsets
from tiltyard.core.format import Enter, Leave, RecordResult, Role, Settle, Site, SiteRating
from tiltyard.core.players import Player
from tiltyard.core.record import Undo
from tiltyard.core.refusal import Refusal
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.ranking import group_standings
from tiltyard.formats.groups.rules.seeding import seeding_list

LATER = NOW + timedelta(days=7)


def refused(record, action):
    version = record.version
    with pytest.raises(Refusal) as raised:
        act(record, action)
    assert record.version == version
    return raised.value


def change(record, **settings):
    return ChangeSettings(record.state.settings._replace(**settings))


def order(record, stage, group):
    rows = group_standings(record.state, record.state.stages[stage], group)
    return [(row.player, row.decided_by) for row in rows]


def test_the_seeding_list_has_three_tiers():
    figures = [(2200, 0), (2100, 24), (1500, 25), (None, None), (1700, 30), (1700, 90), (1700, 30), (1900, 1)]
    roster = {n: Player(f"P{n}", *pair) for n, pair in enumerate([*figures, (1600, None)], 1)}
    assert [seed.player for seed in seeding_list(list(roster), roster, {})] == [6, 5, 7, 9, 3, 2, 8, 1, 4]


def test_a_sites_ratings_seed_those_who_have_them_and_are_then_frozen():
    record = opened(Cup, 6)
    ratings = {1: SiteRating(1800, 0), 5: SiteRating(2500.2, 40), 6: SiteRating(2500.4, 30)}
    site = Site()
    site.ratings = lambda players: ratings
    record.commit(record.decide(Start(), NOW, "tester", site=site))
    ratings.clear()
    assert list(record.state.seeds.values())[:3] == [(6, 2500, 30), (5, 2500, 40), (2, 2398, None)]
    assert record.state.entrants() == [6, 5, 2, 3, 4, 1]


def test_groups_are_filled_in_a_snake():
    assert cup(13).state.stages[0].groups == ((1, 6, 7, 12, 13), (2, 5, 8, 11), (3, 4, 9, 10))


def test_winners_and_runners_up_go_to_opposite_semifinals():
    record = play_stage(cup(34))
    assert record.state.stages[1].groups == ((1, 3, 5, 7, 9, 11, 13), (2, 4, 6, 8, 10, 12, 14))
    play_out(record)
    assert [row.player for row in record.state.standings()][:6] == [1, 2, 3, 4, 5, 6]


def test_each_group_moves_on_by_itself_unless_all_rounds_begin_together():
    record = cup(8)
    assert [(f.id, f.group, f.players) for f in record.state.fixtures()][:4] == [
        ("1.1", "A", (1, 8)),
        ("1.2", "A", (8, 1)),
        ("1.3", "A", (4, 5)),
        ("1.4", "A", (5, 4)),
    ]
    assert refused(record, RecordResult("2.1", "1-0")).code == "round.not_begun"
    for board in range(1, 5):
        act(record, RecordResult(f"1.{board}", "="))
    assert {(f.group, f.round) for f in record.state.fixtures()} == {("A", 2), ("B", 1)}
    assert len(record.state.games()) == 12
    assert len(cup(8, together=True).state.fixtures()) == 24


def test_the_seeding_list_breaks_ties_in_the_qualification():
    results = upsets((4, 5, "0-1"), (5, 4, "1-0"), (4, 1, "1-0"), (1, 4, "0-1"))
    assert order(play_stage(cup(6), results), 0, 0) == [(1, "TPN"), (4, "TPN"), (5, "TPN")]


def test_direct_encounter_adds_up_both_games_of_a_semifinal_meeting():
    record = play_stage(cup(16))
    assert record.state.stages[1].groups[0] == (1, 3, 5, 7)
    play_stage(record, upsets((1, 3, "="), (3, 1, "1-0"), (3, 5, "0-1")))
    assert order(record, 1, 0)[:2] == [(3, "DE"), (1, "DE")]
    assert record.state.stages[2].groups == ((2, 3),)


def test_sonneborn_berger_and_then_the_seeding_list_follow_in_the_semifinal():
    record = play_stage(play_stage(cup(16)), upsets((3, 1, "1-0"), (5, 1, "1-0"), (7, 3, "1-0")))
    assert order(record, 1, 0)[:2] == [(3, "SB"), (1, "SB")]
    assert order(play_stage(play_stage(cup(6)), lambda a, b: "1-0"), 1, 0) == [(1, "TPN"), (3, "TPN")]


def test_direct_encounter_waits_while_a_missing_game_could_change_it():
    record = cup(6, together=True, qualification_tiebreaks=("DE",))
    for first, second in [(4, 1), (1, 5)]:
        act(record, RecordResult(key_of(record, first, second), "1-0"))
    assert order(record, 0, 0)[:2] == [(1, "TPN"), (4, "TPN")]


def test_a_level_final_is_decided_by_lot_drawn_sides_that_swap_after_a_draw():
    first_movers = set()
    for seed in range(8):
        record = play_stage(play_stage(play_stage(cup(6, seed=seed))), lambda a, b: "1-0")
        (third,) = record.state.fixtures()
        act(record, RecordResult(third.key, "="))
        (fourth,) = record.state.fixtures()
        assert (fourth.players, fourth.stage, record.state.winners()) == (third.players[::-1], "final", [])
        act(record, RecordResult(fourth.key, "0-1"))
        assert [row.player for row in record.state.standings()[:2]] == list(third.players)
        first_movers.add(third.players[0])
    assert first_movers == {1, 2}


def test_endless_draws_end_at_the_last_round_a_record_can_hold():
    record = play_out(cup(6), lambda a, b: "=")
    assert (record.state.rounds_drawn, record.state.winners()) == (255, [1])


def test_a_player_who_withdraws_loses_the_rest_unplayed_and_never_goes_on():
    record = cup(6, together=True)
    for first, second in [(1, 4), (4, 1), (1, 5)]:
        act(record, RecordResult(key_of(record, first, second), by_seed(first, second)))
    act(record, Leave(1))
    (lost,) = [game for game in record.state.games([1]) if game.fixture.players == (5, 1)]
    assert (lost.result, lost.open, lost.scores) == ("+:-", False, None)
    assert play_stage(record).state.stages[1].groups == ((3, 4), (2, 5))
    assert record.state.standings()[-1].player == 1
    assert refused(record, Leave(6)).code == "player.done"


def test_seats_that_nobody_can_fill_stay_empty():
    record = cup(6)
    for player in (1, 4, 5, 6):
        act(record, Leave(player))
    play_stage(record)
    assert [stage.groups for stage in record.state.stages[1:]] == [((3,), (2,)), ((2, 3),)]
    record = cup(6)
    for player in (1, 4, 5, 6, 2):
        act(record, Leave(player))
    assert (record.state.finished, record.state.winners()) == (True, [3])


def test_a_correction_redraws_a_stage_without_results():
    record = play_stage(cup(6), upsets((5, 4, "1-0")))
    stale = record.state.fixtures()[-1].key
    assert record.state.stages[1].groups == ((1, 3), (2, 4))
    done = act(record, RecordResult(key_of(record, 4, 5), "0-1"))
    assert (record.state.stages[1].groups, done.notices[0].code) == (((1, 3), (2, 5)), "stage.taken_back")
    assert refused(record, RecordResult(stale, "1-0")).code == "board.stale"
    act(record, Undo())
    assert record.state.fixtures()[-1].key == stale


def test_a_correction_is_refused_only_if_it_would_unseat_a_played_stage():
    record = play_stage(cup(6), upsets((5, 4, "1-0")))
    drawn = record.version
    act(record, RecordResult("4.1", "1-0"))
    for action in (RecordResult(key_of(record, 4, 5), "0-1"), RecordResult("1.1", None)):
        refusal = refused(record, action)
        assert (refusal.code, refusal.params["games"]) == ("stage.played", ["4.1"])
    assert refused(record, change(record, qualification_tiebreaks=("TPN/R",))).code == "stage.played"
    assert refused(record, Undo(drawn)).params["steps"] == [drawn + 1]
    assert refused(record, Undo(3)).params["steps"] == [drawn]
    assert len(act(record, RecordResult(key_of(record, 1, 4), "=")).step.facts) == 1


def test_a_later_withdrawal_does_not_reopen_the_qualification():
    record = play_stage(cup(11))
    act(record, Leave(1))
    assert len(act(record, RecordResult(key_of(record, 1, 7), "=")).step.facts) == 1


def test_the_cup_starts_on_its_date():
    record = opened(Cup, 6, start=LATER)
    assert (act(record, Settle()).step, record.state.next_deadline()) == (None, LATER)
    act(record, Settle(), LATER)
    assert (record.state.started, record.state.next_deadline()) == (True, None)
    assert refused(record, change(record, start=NOW)).code == "settings.fixed"
    assert refused(record, Enter((Player("Late"),))).code == "entry.started"


def test_with_five_it_waits_for_the_sixth_entry():
    record = opened(Cup, 4, start=NOW)
    assert act(record, Settle()).step.facts == (facts.StartDelayed(),)
    act(record, Enter((Player("Fifth"),)))
    assert (record.state.started, record.state.next_deadline()) == (False, None)
    assert refused(record, Start()).code == "start.too_few"
    act(record, Enter((Player("Sixth", 2600, 50),)))
    assert (record.state.started, record.state.entrants()[0]) == (True, 6)


def test_a_new_date_ends_the_wait():
    record = opened(Cup, 5, start=NOW)
    act(record, Settle())
    act(record, change(record, start=LATER))
    act(record, Enter((Player("Sixth"),)))
    assert (record.state.started, record.state.next_deadline()) == (False, LATER)


def test_the_limit():
    record = opened(Cup, 7, limit=7)
    assert refused(record, Enter((Player("Eighth"),))).code == "players.limit"
    codes = [refused(record, change(record, limit=limit)).code for limit in (5, 6, 35)]
    assert codes == ["settings.limit", "settings.crowded", "settings.limit"]
    act(record, Leave(7))
    act(record, Enter((Player("Eighth"),)))
    assert record.state.entrants() == [1, 2, 3, 4, 5, 6, 8]


def test_who_may_do_what():
    def allowed(state, role):
        return {a for a in (Enter, Start, Leave, RecordResult, ChangeSettings) if state.may(role, a)}

    waiting, running = opened(Cup, 0).state, cup(6).state
    assert (allowed(waiting, Role.SPECTATOR), allowed(running, Role.SPECTATOR)) == ({Enter}, set())
    assert allowed(running, Role.PLAYER) == {Leave, RecordResult}
    assert allowed(waiting, Role.ORGANISER) - allowed(waiting, Role.ARBITER) == {Start, ChangeSettings}
    assert [p for p in range(1, 7) if running.is_own(RecordResult("1.1", "="), p)] == [4, 5]
    assert not running.is_own(RecordResult("2.1", "="), 1)
