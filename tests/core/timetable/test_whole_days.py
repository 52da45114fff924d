"""Whole tournaments of every format, played by their timetables while things go wrong."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
import time_machine

from tests.oracles.timetable import clashes
from tests.timetables import (
    START,
    any_event,
    booked,
    check_plan,
    check_queue,
    enter_result,
    later,
    move_on,
    planned,
    queued,
)
from tiltyard.core.format import RecordResult
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.document import read_record, write_record

SEEDS = [*range(3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 16))]


def mishap(event, rng):
    games = event.timetable()
    game, court = rng.choice(games), rng.choice(event.record.timetable.settings.courts)
    anywhere = [
        lambda: event.withdraw(rng.randint(1, 6)),
        lambda: event.enter(f"Late{'x' * event.record.version}"),
        lambda: event.undo(),
        lambda: event.undo(rng.randint(1, event.record.version)),
        lambda: event.result(game, None),
        lambda: event.close_court(court),
        lambda: event.open_court(court),
        lambda: event.set_timetable(courts=rng.randint(1, 4), rest=rng.choice([0, 15])),
    ]
    in_a_plan = [
        lambda: event.move_game(game, court=court, at=later(10 * rng.randint(0, 30))),
        lambda: event.pin_game(game),
        lambda: event.shift_games(rng.randint(-30, 30)),
        lambda: event.plan_again(),
    ]
    in_a_queue = [
        lambda: event.call_game(game, court),
        lambda: event.put_back_game(game),
        lambda: event.skip_game(game),
    ]
    return rng.choice(anywhere + 2 * (in_a_queue if event.record.timetable.settings.queue else in_a_plan))


def picture(record):
    day = record.overview()
    return day.games, vars(day.timetable)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_day_played_in_the_order_of_its_plan_has_no_clash(seed):
    """Later games are booked before their players are known, so this shows that whoever comes is free."""
    rng = Random(seed)
    rest = rng.choice([0, 5, 20])
    with time_machine.travel(START, tick=False) as clock:
        event = planned(any_event(rng), rng.randint(1, 5), rest=rest, breaks="11:10-11:40")
        while not event.finished:
            before = {game.name: game.at for game in event.timetable()}
            game = next((game for game in event.timetable() if game.result is None), None)
            if game is None or game.status == "waiting":
                assert not any(other.status == "ready" and other.at <= game.at for other in event.timetable())
                move_on(event)
                continue
            clock.move_to(game.at)
            enter_result(event, game, rng)
            after = {game.name: game.at for game in event.timetable()}
            assert after.items() <= before.items() or after.keys() - before.keys()
    games = event.timetable()
    assert all(game.status == "played" and game.at for game in games)
    assert clashes(booked(games), 20, rest) == []
    assert not any(later(50) < game.at < later(100) for game in games)


@pytest.mark.parametrize("queue", [False, True], ids=["plan", "queue"])
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_happens_the_timetable_stays_whole(seed, queue):
    rng = Random(seed + 100)
    with time_machine.travel(later(-20), tick=False) as clock:
        event = any_event(rng)
        (queued if queue else planned)(event, rng.randint(1, 4), rest=rng.choice([0, 10]))
        for _turn in range(45):
            clock.shift(timedelta(minutes=rng.randint(0, 8)))
            event._settle()
            ready = [game for game in event.timetable() if game.status == "ready"]
            with suppress(Refusal):
                if rng.random() < 0.5:
                    mishap(event, rng)()
                elif ready:
                    before = picture(event.record), event.record.state.games()
                    with suppress(Refusal):
                        event.record.decide(RecordResult(ready[0].key, "1-0"), START, "")
                    event.record._overview = None
                    assert (picture(event.record), event.record.state.games()) == before
                    enter_result(event, ready[0], rng)
                elif hasattr(event, "pair"):
                    move_on(event)
            if event.record.timetable is None:
                (queued if queue else planned)(event, 2)
            check_queue(event, datetime.now(UTC)) if queue else check_plan(event)
            assert list(event.record.overview().planned) == event.record.state.planned_games()
    assert picture(read_record(write_record(event.record))) == picture(event.record)
