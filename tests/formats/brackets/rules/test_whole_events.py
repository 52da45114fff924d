"""Random tournaments of every size, with and without an organiser who keeps changing things."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from tests.formats.brackets.events import knockout, seeds_win
from tests.formats.groups.events import NOW, act, opened
from tiltyard.core.format import Leave, RecordResult
from tiltyard.core.record import Undo
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import AddGame, DetachGame, EditGame, PlayerScore, Scored, Title
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.brackets.rules import actions
from tiltyard.formats.brackets.rules.arena import arena
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.plans import plans
from tiltyard.formats.brackets.rules.table import STUCK
from tiltyard.formats.brackets.rules.tables import Tables

SIZES = [(2, 2), (3, 3), (4, 4), (5, 5), (3, 4), (2, 4), (3, 5)]
RESULTS = ["1-0", "0-1"] * 4 + ["=", "=", "+:-", "-:+"]


def started(kind, count, double, rng):
    if kind == "knockout":
        extra = {"second_final" if double else "third_place": rng.random() < 0.5}
        return knockout(count, double=double, best_of=rng.choice([1, 1, 2, 3]), **extra)
    pool = (Title("High", *kind), Title("Low", *kind, low_wins=True))
    record = opened(Tables, count, rng.randrange(999), pool=pool)
    offered = plans(count, record.settings.sizes, double)
    act(record, actions.Start(rng.choice([plan for plan, _ in zip(offered, range(20), strict=False)])))
    return record


def game(id_, players, rng):
    return Scored(
        id_, NOW, tuple(PlayerScore(player, Decimal(rng.randint(-5, 30)) / 2) for player in players)
    )


def a_result(state, rng):
    fixture = rng.choice(state.fixtures())
    if not isinstance(state, Tables):
        return RecordResult(fixture.key, rng.choice(RESULTS))
    if state.why_open(state.live_bracket.indexes[fixture.id]) in STUCK:
        return seeds_win(state, fixture)
    return AddGame(fixture.key, game(str(rng.random()), fixture.players, rng))


def an_upheaval(record, rng):
    state, too = record.state, rng.random() < 0.3
    fixture = rng.choice(state.games() or [None])
    choices = [
        Leave(rng.choice(state.entered)),
        actions.Swap(*rng.sample(state.entered, 2)),
        Undo(max(3, record.version - rng.randrange(6))),
    ]
    if fixture and not isinstance(state, Tables):
        result = rng.choice([*RESULTS, None, "-:-", "-:-", "adjourned"])
        choices += [actions.CorrectResult(fixture.fixture.key, result, undo_too=too)] * 4
    elif fixture:
        key, players = fixture.fixture.key, fixture.fixture.players
        choices += [
            actions.Rule(key, tuple(rng.sample(players, len(players))), "because", too),
            actions.WithdrawRuling(key, too),
            actions.SetMinimum(key, 15),
            actions.SetTitle(key, "Low"),
        ]
        for _table, _title, old in rng.sample(list(state.linked().values()), bool(state.linked())):
            choices += [EditGame(game(old.id, old.players, rng), too)] * 3 + [DetachGame(old.id, too)]
    return rng.choice(choices)


def check_seats(state, double):
    live_bracket = state.live_bracket
    assert sorted(live_bracket.draw) == state.entered
    assert (
        max(
            Counter(p for each in live_bracket.sittings if not each.outcome for p in each.seated).values(),
            default=1,
        )
        == 1
    )
    failed, forfeited = Counter(), set()
    for index, (table, each) in enumerate(
        zip(live_bracket.bracket.tables, live_bracket.sittings, strict=True)
    ):
        for (place, source), seat in zip(table.seats, each.seats, strict=True):
            before = None if source is None else live_bracket.sittings[source].outcome
            holder = live_bracket.draw[place - 1] if source is None else before and before.order[place - 1]
            assert seat == holder or live_bracket.unneeded(index)
        assert each.filled or not (each.begun or each.outcome)
        assert all(set(each.players) <= set(played.players) <= set(each.seats) for played in each.games)
        if each.outcome:
            forfeited |= set(each.seated) - set(each.outcome.order)
            if live_bracket.track(index) in (Track.UPPER, Track.LOWER):
                failed.update(each.outcome.order[table.advance :])
    if not state.closing:
        alive = {p for p in state.entered if failed[p] < 1 + double} - forfeited - set(state.withdrawn)
        assert set(state.contenders()) == alive
    assert {p for fixture in state.fixtures() for p in fixture.players} <= set(state.still_in())
    last_final = next(
        live_bracket.sittings[i] for i in reversed(live_bracket.finals) if not live_bracket.unneeded(i)
    )
    assert state.winners() == list(last_final.outcome.order[:1] if last_final.outcome else ())


def check_step(record, action, live_bracket, games):
    """`live_bracket` and `games` are from before it. Returns the games after it."""
    if not (isinstance(action, Undo) or getattr(action, "undo_too", False)):
        for old, new in zip(live_bracket.sittings, record.state.live_bracket.sittings, strict=True):
            assert not old.begun or set(old.seats) == set(new.seats)
    if games is None:
        return None
    concerned, now = record.concerned_by(record.steps[-1]), set(record.state.games())
    assert all(concerned.intersection(each.fixture.players) for each in games ^ now)
    return now


def run(kind, count, double, upheavals):
    rng = Random(f"{kind} {count} {double} {upheavals}")
    record, done = started(kind, count, double, rng), Counter()
    # Listing every game after each step is most of the cost, so only some of the larger fields do it.
    games = set(record.state.games()) if count <= 16 or count % 32 == 0 else None
    while upheavals or not record.state.finished:
        upset = upheavals and (record.state.finished or rng.random() < 0.3)
        upheavals -= bool(upset)
        action = an_upheaval(record, rng) if upset else a_result(record.state, rng)
        live_bracket = record.state.live_bracket
        try:
            step = act(record, action).step
        except Refusal:
            assert upset
            assert record.state.live_bracket is live_bracket
            continue
        if step:
            done[type(action)] += 1
            games = check_step(record, action, live_bracket, games)
            check_seats(record.state, double)
    state, reopened = record.state, read_record(write_record(record)).state
    first, second, *_rest = state.standings()
    assert (state.winners(), first.rank, second.rank) == ([first.player], 1, 2)
    assert (reopened.live_bracket.sittings, reopened.standings()) == (
        state.live_bracket.sittings,
        state.standings(),
    )
    if isinstance(state, Tables):
        assert sum(row.rating for row in arena(state)) == pytest.approx(1000 * count)
        assert arena(reopened) == arena(state)
    return done


def sweep(kind, fields, double):
    done = Counter()
    for count in (count for count in fields if kind == "knockout" or count >= kind[0]):
        run(kind, count, double, 0)
        done += run(kind, count, double, 12 + count // 8)
    return done


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("kind", ["knockout", *SIZES], ids=str)
def test_a_sample_of_fields(kind, double):
    assert len(sweep(kind, (2, 3, 5, 6, 9, 14), double)) >= 4


@pytest.mark.slow
@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("kind", ["knockout", *SIZES], ids=str)
def test_every_field_to_64(kind, double):
    own = {actions.CorrectResult} if kind == "knockout" else {actions.Rule, EditGame, DetachGame}
    assert sweep(kind, range(2, 65), double).keys() >= {Leave, actions.Swap, Undo, *own}
