"""Tournaments with a timetable, and the checks that every plan and every queue must pass."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import tiltyard
from tests.oracles.timetable import clashes

START = datetime(2027, 1, 9, 10, tzinfo=UTC)


def names(count):
    return [f"P{number}x" for number in range(1, count + 1)]


def planned(tournament, courts, **settings):
    tournament.set_timetable(**{"courts": courts, "start": START, "minutes": 20, "zone": "UTC"} | settings)
    return tournament


def queued(tournament, courts, **settings):
    tournament.set_timetable(courts=courts, queue=True, zone="UTC", **settings)
    return tournament


def later(minutes):
    return START + timedelta(minutes=minutes)


def booked(games):
    """The games as the oracle takes them. Only known players count, by their start numbers."""
    return [(game.court, game.at, [n for n in game.numbers if n]) for game in games if game.at]


def places(tournament):
    return {game.name: (game.court, f"{game.at:%H:%M}") for game in tournament.timetable() if game.at}


def any_event(rng):
    """A small tournament of any format that has rounds."""
    field, seed = names(rng.randint(6, 13)), rng.randrange(1000)
    return rng.choice(
        [
            lambda: tiltyard.new_swiss(field, rounds=3, seed=seed),
            lambda: tiltyard.new_round_robin(field[:6], cycles=rng.randint(1, 2), seed=seed),
            lambda: tiltyard.new_cup(field[:7], seed=seed),
            lambda: tiltyard.new_knockout(field, best_of=rng.choice([1, 2, 3]), third_place=True, seed=seed),
            lambda: tiltyard.new_knockout(field, double=True, second_final=True, seed=seed),
            lambda: tiltyard.new_tables(field, titles=["Azul:2-4"], seed=seed),
            lambda: tiltyard.new_stages(field, groups=2, advance=1, consolation=1, seed=seed),
            lambda: tiltyard.new_stages(field, swiss=2, cut=4, seed=seed),
        ]
    )()


def enter_result(tournament, game, rng):
    if tournament.record.kind.records_scores:
        scores = zip(game.numbers, rng.sample(range(50), len(game.numbers)), strict=True)
        tournament.result(game, " ".join(f"#{number}={score}" for number, score in scores))
    else:
        tournament.result(game, rng.choices(["1-0", "0-1", "="], [4, 4, 1])[0])


def move_on(tournament):
    """Do what a tournament without an open game waits for."""
    if tournament.ties():
        tournament.order_tie(by_lot=True)
    else:
        tournament.pair()


def check_lists_every_game(tournament):
    listed, state = tournament.timetable(), tournament.record.state
    assert len({game.name for game in listed}) == len(listed)
    assert {game.fixture.key for game in state.games()} <= {game.key for game in listed}


def check_plan(tournament):
    """Every game to play has a place on an open court, and clashes with no other game."""
    check_lists_every_game(tournament)
    games, timetable = tournament.timetable(), tournament.record.timetable
    to_play = [game for game in games if game.result is None]
    assert all(game.at and game.court in timetable.open_courts for game in to_play)
    found = clashes(booked(games), timetable.settings.minutes, timetable.settings.rest)
    assert [pair for pair in found if any(game in booked(to_play) for game in pair)] == []


def check_queue(tournament, now):
    """No court or player has two games, and no game waits that could be called."""
    check_lists_every_game(tournament)
    playing, timetable = tournament.playing(), tournament.record.timetable
    called = [game for game in tournament.timetable() if game.court and game.result is None]
    assert sorted(game.name for game in called) == sorted(game.name for game in playing)
    taken = Counter(part for game in called for part in (game.court, *game.numbers))
    assert set(taken.values()) <= {1}
    if set(timetable.open_courts) - taken.keys():
        entrants = tournament.record.state.entrants()
        resting = {entrants.index(p) + 1 for p in tournament.record.overview().resting(now) if p in entrants}
        for game in tournament.upcoming():
            held_up = game.status == "waiting" or game.name in timetable.put_back
            assert held_up or {*taken, *resting} & set(game.numbers)
