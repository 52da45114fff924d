"""The write path under pressure: other processes, failures, and a format with deadlines."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import DatabaseError, connection
from django.utils import timezone

from tests.site.club import Person, names, ratings
from tiltyard.core.format import RecordResult, Settle
from tiltyard.core.refusal import Refusal
from tiltyard.formats.swiss.rules.actions import Pair, Penalise
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.screens.page import Request
from tiltyard.site.models import Mail, Step, Tournament
from tiltyard.site.tournaments import hooks
from tiltyard.site.tournaments.joining import Join
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.reports import Report
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.tournaments.writing import write
from tiltyard.site.upkeep.tick import tick

simultaneous = pytest.mark.django_db(transaction=True)


def elsewhere(event, person):
    """As another process holds it: a copy of its own, with no lock in common."""
    live = Live(event.id)
    live.catch_up()
    return Visit(live, person.account)


def at_once(*writes):
    """Each decides on the same revision. The answer is whether it changed anything, or why not."""
    gate = Barrier(len(writes))

    def run(event, person, action, key=None):
        try:
            visit = elsewhere(event, person)
            gate.wait()
            return write(visit, action, key).changed
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(writes)) as pool:
        return list(pool.map(lambda given: run(*given), writes))


@simultaneous
def test_results_on_different_boards_never_conflict(olga):
    event = olga.creates(players=names(24)).pair()
    assert (
        at_once(*((event, olga, RecordResult(f.key, "1-0")) for f in event.record.state.fixtures()))
        == [True] * 12
    )
    assert (event.record.state.fixtures(), Step.objects.count()) == ([], 14)


@simultaneous
def test_a_double_tap_on_two_processes_is_one_action(olga):
    event = olga.creates(players=names(4))
    assert sorted(at_once(*[(event, olga, Penalise(1, 10), "tap")] * 4)) == [False, False, False, True]
    assert sorted(at_once(*[(event, olga, Pair(round=1))] * 3), key=str) == [
        True,
        "round.stale",
        "round.stale",
    ]


@simultaneous
def test_the_last_place_goes_to_one(olga):
    event = olga.creates(players="Walter", limit=2)
    answers = at_once(*((event, Person(f"Member {letter}"), Join()) for letter in "ABCDE"))
    assert sorted(answers, key=str) == [True] + ["entry.full"] * 4


@simultaneous
def test_two_reports_at_once_make_one_result(duel, anna, ben):
    assert at_once(*((duel, person, Report("1", "=")) for person in (anna, ben))) == [True, True]
    assert (duel.game_of(anna).result, ratings()["Anna"]) == ("½:½", (1800, 1))


@simultaneous
def test_results_in_several_tournaments_at_once_all_reach_one_rating(olga, anna, ben):
    events = [olga.creates().joined_by(anna, ben).pair() for _event in range(6)]
    assert at_once(*((event, olga, RecordResult("1", event.win_for(anna))) for event in events)) == [True] * 6
    assert ratings() == {"Anna": (1876.96, 6), "Ben": (1723.04, 6)}


def test_a_writer_who_keeps_losing_the_race_still_gets_through(olga):
    event, asked = olga.creates(players=names(4)), []

    def ask(visit):
        asked.append(visit.live.revision)
        if len(asked) <= 3:
            write(elsewhere(event, olga), Penalise(2, 10))
        return Request(Penalise(1, 10))

    assert write(elsewhere(event, olga), ask).changed
    assert (asked, len(event.record.state.adjustments)) == ([0, 1, 2, 3], 4)


@pytest.mark.parametrize("hook", ["changed", "accepted"])
def test_a_write_that_fails_half_way_leaves_nothing_in_the_tables_or_in_memory(duel, anna, monkeypatch, hook):
    def failing(*arguments):
        raise DatabaseError

    with monkeypatch.context() as patched:
        patched.setattr(hooks, hook, [*getattr(hooks, hook), failing])
        with pytest.raises(DatabaseError):
            duel.won_by(anna)
    assert (duel.game_of(anna).result, ratings(), anna.mail()) == (None, {}, [])
    assert duel.won_by(anna).record.state.finished


def test_a_step_that_was_refused_late_does_not_hide_another_processs_result(duel, olga, monkeypatch):
    def refusing(*arguments):
        raise Refusal("access.denied")

    with monkeypatch.context() as patched:
        patched.setattr(hooks, "accepted", [refusing])
        assert olga.tries(duel, "result", entry="1 1:0") == "access.denied"
    write(elsewhere(duel, olga), RecordResult("1", "0:1"))
    assert [game.result for game in duel.record.state.games()] == ["0:1"]


def test_a_record_that_is_read_in_parts_is_whole(olga, monkeypatch):
    event = olga.creates(players=names(6)).play_round()
    monkeypatch.setattr("tiltyard.site.tournaments.live._PART", 2)
    steps = elsewhere(event, olga).live.record.steps
    assert (len(steps), steps) == (5, event.record.steps)


@pytest.fixture
def start(monkeypatch):
    """Makes the Swiss a format that starts by the clock, with no word to the site."""
    moment = timezone.now() + timedelta(days=1)

    class Timed(Swiss):
        def next_deadline(self):
            return None if self.started else moment

        def decide(self, action, moment):
            return super().decide(Pair() if action == Settle() else action, moment)

    monkeypatch.setattr("tiltyard.formats.swiss.rules.tournament.Swiss", Timed)
    return moment


def test_the_tick_settles_a_deadline_even_if_another_tournament_fails(start, olga, anna, ben, time_machine):
    olga.creates("Nobody came")
    event = olga.creates().joined_by(anna, ben)
    assert tick() == (0, 0)
    time_machine.move_to(start)
    tick()
    assert (event.record.steps[-1].by, Mail.objects.count()) == ("the clock", 2)
    assert Tournament.objects.get(pk=event.id).next_deadline is None


def test_a_deadline_is_settled_before_a_write_that_comes_after_it(start, olga, anna, time_machine):
    event = olga.creates(players=names(2))
    time_machine.move_to(start)
    assert (anna.tries(event, "join"), event.record.state.started) == ("entry.closed", True)
