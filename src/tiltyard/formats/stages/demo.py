"""The demo's table-tennis day with a timetable, badminton evening with a queue, and card night."""

from collections.abc import Callable
from datetime import timedelta

from tiltyard.core.format import RecordResult
from tiltyard.core.ties import OrderTie
from tiltyard.core.timetable.actions import SetTimetable
from tiltyard.core.timetable.settings import TimetableSettings
from tiltyard.formats.stages.options import STAGES, SWISS
from tiltyard.formats.stages.rules.actions import Start
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import forms_of
from tiltyard.site.demo.playing import Demo
from tiltyard.site.models import Title
from tiltyard.site.tournaments.live import opened
from tiltyard.site.tournaments.management import Options

Scorer = Callable[[Demo, bool], str]
"""Makes up a score, given whether the first side wins."""
_SWISS_ROUNDS = 3


def play(demo: Demo) -> None:
    start = demo.days_ago(0.06).replace(minute=0, second=0) + timedelta(hours=1)
    demo.now = start - timedelta(minutes=30)
    title = Title.objects.create(name="Table tennis", sport="table-tennis")
    settings = STAGES.apply({"sport": title.sport, "groups": 2, "advance": 2, "third_place": True})
    day = demo.open(Stages.name, settings, "Table-Tennis Day", Options(title.pk), 8)
    demo.do(day, Start())
    times = TimetableSettings(("1", "2", "3"), start, minutes=20)
    demo.do(day, SetTimetable(times))
    demo.now = start
    for _wave in range(2):
        _play_on_courts(demo, day, _sets)

    demo.days_ago(0.03)
    title = Title.objects.create(name="Badminton", sport="badminton")
    settings = STAGES.apply({"sport": title.sport, "groups": 2, "advance": 1})
    evening = demo.open(Stages.name, settings, "Badminton Evening", Options(title.pk), 8)
    demo.do(evening, Start())
    demo.do(evening, SetTimetable(TimetableSettings(("Window", "Door"))))
    for _wave in range(2):
        _play_on_courts(demo, evening, _rallies)

    demo.days_ago(0.1)
    title = Title.objects.create(name="Trading cards", sport="cards")
    settings = STAGES.apply({"sport": title.sport, SWISS: _SWISS_ROUNDS, "cut": 4})
    about = "Three Swiss rounds, best of three. The best four play on for the title."
    night = demo.open(Stages.name, settings, "Card Night", Options(title.pk, description=about), 8)
    demo.do(night, Start())
    for number in range(1, _SWISS_ROUNDS + 1):
        with opened(night) as live:
            request = forms_of(Stages)["pair"].read(live.record, Fields({"round": number}))
        demo.do(night, request.action)
        _play_waiting(demo, night, _games)


def _play_waiting(demo: Demo, tournament: int, score: Scorer) -> None:
    """Play the games that are open, and draw lots for any tie in the way."""
    for game, players in demo.open_games(tournament):
        demo.do(tournament, RecordResult(game.fixture.key, score(demo, demo.result(players) != "0-1")))
    with opened(tournament) as live:
        ties = live.record.state.holding_up()
    for tie in ties:
        demo.do(tournament, OrderTie(tie.players, by_lot=True))


def _play_on_courts(demo: Demo, tournament: int, score: Scorer) -> None:
    with opened(tournament) as live:
        day = live.record.overview()
    assert day
    playing = {slot.fixture.key for slot in day.playing(day.ends or demo.now)}
    for game, players in demo.open_games(tournament):
        if game.fixture.key in playing:
            demo.do(tournament, RecordResult(game.fixture.key, score(demo, demo.result(players) != "0-1")))


def _sets(demo: Demo, first_wins: bool) -> str:
    won = [True, True, *[False] * demo.rng.randrange(3)]
    demo.rng.shuffle(won)
    sets = []
    for winner_takes_it in (*won, True):
        low = demo.rng.randint(4, 11)
        high = max(11, low + 2)
        sets.append(f"{high}-{low}" if winner_takes_it == first_wins else f"{low}-{high}")
    return " ".join(sets)


def _rallies(demo: Demo, first_wins: bool) -> str:
    lows = [demo.rng.randint(9, 19) for _set in range(2)]
    return " ".join(f"21-{low}" if first_wins else f"{low}-21" for low in lows)


def _games(demo: Demo, first_wins: bool) -> str:
    lost = demo.rng.randrange(2)
    return f"2-{lost}" if first_wins else f"{lost}-2"
