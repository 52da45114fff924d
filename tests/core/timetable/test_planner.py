"""Plans, against an independent checker and bounds that no plan can beat."""

from random import Random

import pytest

import tiltyard
from tests.oracles.timetable import (
    clashes,
    least_for_graph,
    least_for_groups,
    least_for_knockout,
    slots_used,
    twice_running,
)
from tests.timetables import START, booked, later, names, places, planned


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(n, marks=pytest.mark.slow) for n in range(quick, slow))]


def test_four_groups_of_six_take_sixteen_slots_at_most_with_nobody_twice_running():
    games = planned(tiltyard.new_stages(names(24), groups=4), 4).timetable()
    groups = booked(game for game in games if game.group)
    assert len(groups) == 60
    assert slots_used(groups, 20) <= 16
    assert twice_running(groups, 20) == 0
    assert clashes(booked(games), 20) == []
    assert games[60].players[0] == "Winner of group A"
    assert games[60].at > games[59].at


@pytest.mark.parametrize("seed", seeds(3, 25))
def test_groups_and_a_knockout_are_within_a_tenth_of_the_bound(seed):
    rng = Random(seed)
    groups, courts = rng.randint(2, 6), rng.randint(1, 10)
    event = tiltyard.new_stages(names(rng.randint(3 * groups, 7 * groups)), groups=groups, advance=2)
    games = planned(event, courts).timetable()
    members = {game.group: set() for game in games if game.group}
    for game in games:
        members.get(game.group, set()).update(game.numbers)
    least = least_for_groups(list(map(len, members.values())), courts) + least_for_knockout(
        2 * groups, courts
    )
    assert clashes(booked(games), 20) == []
    assert least <= slots_used(booked(games), 20) <= 1.1 * least


@pytest.mark.parametrize("seed", seeds(3, 20))
def test_a_round_robin_is_within_a_tenth_of_the_bound(seed):
    rng = Random(seed)
    players, cycles = rng.randint(3, 16), rng.choice([1, 1, 2])
    courts = rng.randint(1, players // 2 + 1)
    games = booked(planned(tiltyard.new_round_robin(names(players), cycles=cycles), courts).timetable())
    least = least_for_groups([players], courts, cycles)
    assert clashes(games, 20) == []
    assert least <= slots_used(games, 20) <= 1.1 * least


@pytest.mark.parametrize("seed", seeds(4, 30))
def test_a_knockout_keeps_its_order_and_is_within_a_tenth_of_the_bound(seed):
    rng = Random(seed)
    double, courts = rng.random() < 0.6, rng.randint(1, 12)
    event = tiltyard.new_knockout(names(rng.randint(4, 50)), double=double, third_place=not double)
    games = {game.id: game for game in planned(event, courts).timetable()}
    live = event.record.state.live_bracket
    feeders = [[s.table for s in table.seats if s.table is not None] for table in live.bracket.tables]
    for label, own in zip(live.labels, feeders, strict=True):
        assert all(games[live.labels[feeder]].at < games[label].at for feeder in own)
    least = least_for_graph(feeders, courts)
    assert clashes(booked(games.values()), 20) == []
    assert least <= slots_used(booked(games.values()), 20) <= 1.1 * least


@pytest.mark.parametrize(("players", "courts"), [(5, 1), (6, 1), (7, 1), (10, 2), (12, 2), (14, 3)])
def test_nobody_plays_twice_running_where_there_are_players_enough(players, courts):
    games = booked(planned(tiltyard.new_round_robin(names(players)), courts).timetable())
    assert twice_running(games, 20) == 0


def test_the_oracle_sees_clashes_and_games_in_a_row():
    games = [("1", START, [1, 2]), ("1", later(19), [3, 4]), ("2", later(25), [1, 5])]
    assert (len(clashes(games, 20)), len(clashes(games, 20, 6)), twice_running(games, 20)) == (1, 2, 1)


def test_a_swiss_has_boards_without_names_and_a_rest_costs_only_its_own_length():
    games = planned(tiltyard.new_swiss(names(5), rounds=3), 2, minutes=60, rest=10).timetable()
    assert [(g.id, g.players, g.court, f"{g.at:%H:%M}") for g in games[::2]] == [
        ("1.1", (), "1", "10:00"),
        ("2.1", (), "1", "11:10"),
        ("3.1", (), "1", "12:20"),
    ]


def test_a_match_of_several_games_stays_on_its_court():
    games = planned(tiltyard.new_knockout(names(4), best_of=3), 1).timetable()
    assert [game.id for game in games[:4]] == ["U1.1g1", "U1.1g2", "U1.1g3", "U1.2g1"]
    assert [game.optional for game in games[:3]] == [False, False, True]


def test_games_keep_out_of_breaks_and_nights():
    event = planned(tiltyard.new_round_robin(names(4)), 1, breaks="10:30-11:00", day_ends="11:45")
    assert [f"{game.at:%d %H:%M}" for game in event.timetable()] == [
        *("09 10:00", "09 11:00", "09 11:20", "10 10:00", "10 11:00", "10 11:20")
    ]
    event.set_timetable(breaks="2027-01-10 00:00-2027-01-16 09:00")
    assert [f"{game.at:%d %H:%M}" for game in event.timetable()[4:]] == ["09 11:20", "16 10:00"]


def test_summer_time_changes_no_length_and_no_morning():
    event = tiltyard.new_round_robin(names(3))
    planned(event, 1, start="2027-03-28 01:00", minutes=60, zone="Europe/Berlin")
    assert [f"{game.at:%H:%M%z}" for game in event.timetable()] == ["01:00+0100", "03:00+0200", "04:00+0200"]
    event.set_timetable(start="2027-10-31 01:30")
    assert [f"{game.at:%H:%M%z}" for game in event.timetable()] == ["01:30+0200", "02:30+0200", "02:30+0100"]
    event.set_timetable(start="2027-03-27 10:00", day_ends="12:00")
    assert f"{event.timetable()[2].at:%d %H:%M%z}" == "28 10:00+0200"


def test_the_same_tournament_gets_the_same_plan():
    one, other = (places(planned(tiltyard.new_round_robin(names(7), seed=n), 1)) for n in (1, 2))
    assert one == other
