"""Whole tournaments with random results, and with everything else that an organiser can do."""

from random import Random

import pytest

from tests.formats.groups.events import NOW
from tests.formats.stages.events import stages
from tiltyard.core.format import Enter, Leave, RecordResult
from tiltyard.core.players import Player
from tiltyard.core.record import Undo
from tiltyard.core.refusal import Refusal
from tiltyard.core.ties import OrderTie
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.stages.options import STAGES
from tiltyard.formats.stages.rules import actions
from tiltyard.formats.stages.rules.beginning import is_founded
from tiltyard.formats.swiss.rules.actions import Pair, Penalise, Return, TakeBack
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence

SCORES = ["1-0", "0-1", "2-1", "0-2", "3-0"]


def snapshot(state):
    return (
        *(state.settings, state.entrants(), state.games(), state.fixtures(), state.standings(), state.ties()),
        *(state.withdrawn, state.still_in(), state.contenders(), state.final_places(), state.ready),
    )


def check_final_places(tournament):
    state = tournament.record.state
    places = state.final_places()
    assert sorted(places) == sorted(state.entered)
    assert all(place == 1 + sum(other < place for other in places.values()) for place in places.values())
    assert [player for player in places if places[player] == 1] == state.winners()
    for stage in state.stages[1:]:
        went_on = [places[player] for player in stage.labels]
        assert max(went_on) < min(
            (places[p] for p in places if p not in stage.labels), default=len(places) + 1
        )


def groups_into_a_knockout(groups, advance, undone):
    """Play it out. The share `undone` of its steps is undone and redone, as is each that ends a stage."""
    rng = Random(groups * 10 + advance)
    size = max(2, advance)
    count = groups * size + rng.randrange(groups + 1)
    extras = {name: rng.random() < 0.4 for name in ("consolation", "third_place", "compared", "by_record")}
    best_next = rng.randrange(count - groups * size + 1)
    tournament = stages(count, groups=groups, advance=advance, best_next=best_next, **extras)
    planned, record = sum(stage.games for stage in tournament.stages()), tournament.record
    while not record.state.finished:
        state = record.state
        if fixtures := state.fixtures():
            fixture = rng.choice(fixtures)
            action = RecordResult(fixture.key, rng.choice(SCORES + ["1-1"] * bool(fixture.group)))
        else:
            action = OrderTie(state.holding_up()[0].players, by_lot=True)
        before = snapshot(state) if len(fixtures) < 2 or rng.random() < undone else None
        record.act(action, NOW, "tester")
        if before:
            record.act(Undo(), NOW, "tester")
            assert snapshot(record.state) == before
            record.act(action, NOW, "tester")
    check_final_places(tournament)
    assert len(record.state.current.main.lineup.players) == groups * advance + best_next
    assert len(record.state.games()) == planned


@pytest.mark.parametrize(("groups", "advance"), [(2, 1), (3, 2), (5, 3), (2, 4), (9, 1)])
def test_everybody_gets_one_final_place_and_an_undo_gives_the_state_before(groups, advance):
    groups_into_a_knockout(groups, advance, undone=1 / groups)


@pytest.mark.slow
@pytest.mark.parametrize("groups", range(2, 17))
def test_the_same_for_every_number_of_groups_and_of_those_going_on(groups):
    for advance in range(1, 5):
        groups_into_a_knockout(groups, advance, undone=1 if groups < 5 else 1 / groups**2)


ROWS = [
    {"groups": 2, "advance": 2, "consolation": True},
    {"groups": 3, "advance": 1, "best_next": 1, "compared": True, "third_place": True},
    {"groups": 2, "advance": 2, "dealing": "lot", "bracket": "A1 B2-A2 B1 *3", "best_next": 1},
    {"swiss": 2, "cut": 4, "by_record": True, "consolation_places": 2},
    {
        "stages": [
            {"format": "groups", "groups": 3, "advance": 2},
            {"format": "groups", "groups": 2},
            "knockout",
        ]
    },
    {"stages": [{"format": "knockout", "advance": 4}, {"format": "swiss", "rounds": 2}, "groups"]},
    {"groups": 2, "advance": 2, "by_hand": True, "double": True},
]
CHANGES = [{"by_record": True}, {"points": "2,1,0"}, {"advance": 1}, {"third_place": True}, {"groups": 2}]


def any_action(record, rng):
    state = record.state
    one, other = rng.sample(state.entered, 2)
    if rng.random() < 0.62:
        if fixtures := state.fixtures():
            return RecordResult(rng.choice(fixtures).id, rng.choice([*SCORES, "1-1", "+:-"]))
        if ties := state.holding_up():
            return OrderTie(ties[0].players, by_lot=True)
        return actions.Start() if state.ready or not state.started else Pair()
    game = rng.choice(state.games()).fixture.id if state.games() else "1"
    return rng.choice(
        [
            *[RecordResult(game, rng.choice([*SCORES, None]))] * 3,
            *[actions.CorrectResult(game, rng.choice(SCORES))] * 3,
            *[Undo(rng.choice(record.open_to_undo()[-12:] or [1]))] * 4,
            rng.choice([Leave(one), Return(one), Penalise(one, 10), TakeBack()]),
            rng.choice(
                [actions.Remove(one), actions.Swap(one, other), actions.Move(one, rng.choice("ABCD"))]
            ),
            rng.choice([Enter((Player(f"Late {record.version}"),)), OrderTie((one,), by_lot=True)]),
            actions.ChangeSettings(changed(state.settings, rng.choice(CHANGES))),
        ]
    )


def changed(settings, options):
    try:
        return STAGES.apply(options, settings)
    except Refusal:
        return settings


def anything_goes(seed):
    rng = Random(seed)
    tournament = stages(rng.randrange(7, 11), **ROWS[seed % len(ROWS)])
    record, meant = tournament.record, {}
    for _step in range(50):
        before, action = snapshot(record.state), any_action(record, rng)
        try:
            change = record.decide(action, NOW, "tester")
        except Refusal as refusal:
            sentence(refusal, record.roster)  # each has one
            continue
        finally:
            assert snapshot(record.state) == before
        if not change.step:
            continue
        games = {game.fixture.key: game for game in record.state.games()}
        withdrawn = record.state.withdrawn
        record.commit(change)
        state, concerned = record.state, record.concerned_by(change.step)
        assert describe_step(change.step, record.roster)
        assert all(sentence(notice, record.roster) for notice in change.notices)
        assert all(is_founded(state, stage) for stage in state.stages[1:])
        assert (
            isinstance(action, Undo | Return | actions.Remove)
            or state.withdrawn >= withdrawn
            or state.winners()
        )
        assert sorted(row.player for row in state.standings()) == sorted(state.entered)
        now = {game.fixture.key: game for game in state.games()}
        assert len(now) == len({game.fixture.id for game in now.values()}) == len(state.games())
        for key, game in (games | now).items():
            assert meant.setdefault(key, game.fixture.players) == game.fixture.players
            same = key in games and key in now and games[key][1:] == now[key][1:]
            assert same or concerned.intersection(game.fixture.players)
        if not isinstance(action, Undo) and rng.random() < 0.2:
            record.act(Undo(), NOW, "tester")
            assert snapshot(record.state) == before
    assert snapshot(read_record(write_record(record)).state) == snapshot(record.state)
    if record.state.finished:
        check_final_places(tournament)


@pytest.mark.parametrize("seed", range(len(ROWS)))
def test_whatever_is_done_each_stage_rests_on_the_one_before(seed):
    anything_goes(seed)


@pytest.mark.slow
def test_the_same_for_many_more_tournaments():
    for seed in range(len(ROWS), 35):
        anything_goes(seed)


def test_a_result_in_one_group_concerns_only_that_group():
    record = stages(64, groups=16).record
    for fixture in record.state.fixtures()[:2]:
        step = record.act(RecordResult(fixture.key, "1-0"), NOW, "tester").step
        assert record.concerned_by(step) <= set(record.state.current.main.lineup.players)
