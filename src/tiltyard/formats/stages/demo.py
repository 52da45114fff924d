"""The demo's table-tennis day, with groups and a knockout, and its card night, with a Swiss and a top cut."""

from collections.abc import Callable

from tiltyard.core.format import RecordResult
from tiltyard.core.ties import OrderTie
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
    demo.days_ago(11)
    title = Title.objects.create(name="Table tennis", sport="table-tennis")
    settings = STAGES.apply({"sport": title.sport, "groups": 2, "advance": 2, "third_place": True})
    day = demo.open(Stages.name, settings, "Table-Tennis Day", Options(title.pk), 8)
    demo.do(day, Start())
    while _play_waiting(demo, day, _sets):
        pass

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


def _play_waiting(demo: Demo, tournament: int, score: Scorer) -> bool:
    """Play the games that are open, draw lots for any tie in the way, and say whether there were games."""
    games = demo.open_games(tournament)
    for game, players in games:
        demo.do(tournament, RecordResult(game.fixture.key, score(demo, demo.result(players) != "0-1")))
    with opened(tournament) as live:
        ties = live.record.state.holding_up()
    for tie in ties:
        demo.do(tournament, OrderTie(tie.players, by_lot=True))
    return bool(games)


def _sets(demo: Demo, first_wins: bool) -> str:
    won = [True, True, *[False] * demo.rng.randrange(3)]
    demo.rng.shuffle(won)
    sets = []
    for winner_takes_it in (*won, True):
        low = demo.rng.randint(4, 11)
        high = max(11, low + 2)
        sets.append(f"{high}-{low}" if winner_takes_it == first_wins else f"{low}-{high}")
    return " ".join(sets)


def _games(demo: Demo, first_wins: bool) -> str:
    lost = demo.rng.randrange(2)
    return f"2-{lost}" if first_wins else f"{lost}-2"
