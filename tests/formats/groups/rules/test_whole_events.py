"""Events with random results and mishaps, watched as a site would watch them."""

import json
from contextlib import suppress
from random import Random

import pytest

from tests.formats.groups.events import act, cup, play_out, round_robin
from tiltyard.core.format import Leave, RecordResult
from tiltyard.core.record import Undo
from tiltyard.core.refusal import Refusal
from tiltyard.files.errors import FileError
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.groups.rules.actions import ChangeSettings
from tiltyard.formats.groups.rules.consequences import due
from tiltyard.screens.kit import KITS

RESULTS = ["1-0", "0-1", "=", "1-0", "0-1", "=", "+:-", "-:-"]


def mishap(record, rng):
    state, games = record.state, record.state.games()
    game = rng.choice(rng.choice([games, games[-8:]])).fixture
    return rng.choice(
        [
            RecordResult(game.key, rng.choice(RESULTS)),
            RecordResult(game.key, rng.choice(RESULTS)),
            RecordResult(game.key, rng.choice([None, "adjourned"])),
            RecordResult(f"{game.round + 1}.1", "="),
            Undo(max(3, record.version - rng.randrange(6))),
            Undo(max(3, record.version - rng.randrange(3))),
            rng.choice(
                [
                    Leave(rng.choice(state.entrants())),
                    ChangeSettings(state.settings._replace(together=not state.settings.together)),
                ]
            ),
        ]
    )


def run(record, rng, trouble):
    kit, seen = KITS[record.kind.name], {}
    games = {game.fixture.key: game for game in record.state.games()}
    while not record.state.finished:
        action = RecordResult(rng.choice(record.state.fixtures()).key, rng.choice(RESULTS))
        step = None
        with suppress(Refusal):
            step = act(record, mishap(record, rng) if rng.random() < trouble else action).step
        if step is None:
            continue
        assert list(due(record.state, rng)) == [], step
        before, games = games, {game.fixture.key: game for game in record.state.games()}
        concerned = record.concerned_by(step)
        for game in {*before.values()} ^ {*games.values()}:
            assert concerned.intersection(game.fixture.players), step
            assert seen.setdefault(game.fixture.key, game.fixture) == game.fixture
        assert kit.describe(record, step)
        assert all(bulletin.words() for bulletin in kit.bulletins(record, step))
    reopened = read_record(write_record(record)).state
    assert (reopened.games(), reopened.standings()) == (record.state.games(), record.state.standings())
    assert not any(game.open for game in games.values())
    return record.state


def check_cup(count, seed, trouble):
    state = run(cup(count, seed=seed), Random(seed), trouble)
    (champion,) = state.winners()
    assert champion not in state.withdrawn
    assert [row.rank for row in state.standings()] == list(range(1, count + 1))
    assert {row.player for row in state.standings()[:2]} >= set(state.stages[2].groups[0])
    assert all(3 <= len(group) <= 5 for group in state.stages[0].groups)
    # Whatever was corrected or undone, each stage is the one that the results before it give.
    for stage, following in zip(state.stages, state.stages[1:], strict=False):
        assert list(map(set, state.following(stage).groups)) == list(map(set, following.groups))


@pytest.mark.parametrize(
    "count", [n if n < 14 or n % 8 == 2 else pytest.param(n, marks=pytest.mark.slow) for n in range(6, 35)]
)
def test_a_cup_of_any_size_reaches_one_champion(count):
    check_cup(count, count, 0.15)


@pytest.mark.slow
def test_small_cups_survive_many_mishaps():
    for seed in range(25):
        check_cup(6 + seed % 3, seed, 0.6)


@pytest.mark.slow
def test_many_more_cups():
    for seed in range(100, 700):
        check_cup(6 + seed % (29 if seed % 5 == 0 else 6), seed, Random(seed).choice([0.1, 0.5, 0.7]))


@pytest.mark.parametrize("cycles", [1, 2, 3, 4])
def test_a_round_robin_plays_every_game(cycles):
    for count in range(2, 9):
        state = run(round_robin(count, cycles=cycles), Random(count), 0.4)
        assert len(state.games()) == cycles * count * (count - 1) // 2


def numbers_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from numbers_in(value[key], (*path, key))
    elif type(value) is int:
        yield path


@pytest.mark.parametrize("make", [lambda: cup(6), lambda: round_robin(3)], ids=["cup", "round robin"])
def test_a_file_with_any_one_number_changed_is_refused_or_sound(make):
    text, refusals = write_record(play_out(make())), 0
    for *path, last in numbers_in(json.loads(text)["steps"]):
        for wrong in (-1, 2, 99):
            document = json.loads(text)
            place = document["steps"]
            for key in path:
                place = place[key]
            place[last] = wrong
            try:
                state = read_record(json.dumps(document).encode()).state
            except FileError:
                refusals += 1
            else:
                assert state.winners() == [1]
    assert refusals > 50
