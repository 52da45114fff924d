"""Swisses in every phase."""

from datetime import timedelta

from tiltyard.rules import elo
from tiltyard.rules.event import Event
from tiltyard.rules.format import RecordResult
from tiltyard.rules.players import Player
from tiltyard.rules.swiss.actions import Pair
from tiltyard.rules.swiss.settings import Settings, System
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.site.demo.stage import Stage
from tiltyard.site.models import Account, Title
from tiltyard.site.tournaments.creating import new_record
from tiltyard.site.tournaments.entering import Join
from tiltyard.site.tournaments.reports import Dispute, Report
from tiltyard.site.tournaments.running import Options
from tiltyard.site.tournaments.talking import Announce, Send

_GUESTS = (Player("Walter Quist", 1905, club="Ostwick"), Player("Nadia Berrada", 1730, club="Ostwick"))


def play(stage: Stage) -> None:
    chess, go = Title.objects.get(name="Chess"), Title.objects.create(name="Go")
    blitz = Settings.of(System.CLUB)._replace(colours=True, rounds=5)
    for days, name, title, settings, size in (
        (96, "Monday Blitz", chess, blitz, 14),
        (61, "Club Rapid Championship", chess, blitz._replace(rounds=6), 19),
        (40, "Go Evening", go, Settings.of(System.CLUB), 8),
        (26, "Monday Blitz, second night", chess, blitz, 12),
    ):
        stage.days_ago(days)
        _play_out(stage, _open(stage, name, settings, Options(title.pk), size), settings.rounds or 3)

    stage.days_ago(2)
    about = (
        "Five rounds, 60 minutes and 30 seconds a move. Report your result here as soon as your game ends."
    )
    fide = Settings.of(System.FIDE)._replace(rounds=5)
    running = _open(stage, "Riverside Open", fide, Options(chess.pk, description=about), 22, guests=True)
    _play_out(stage, running, 3)
    stage.days_ago(0.05)
    stage.do(running, Pair())
    stage.do(
        running, Announce("Round 4 is on. The last round starts at 15:00, and the prizes follow at 18:30.")
    )
    _leave_work(stage, running)

    about = "A relaxed evening for all strengths, with 10 minutes each. Newcomers are welcome."
    _open(
        stage,
        "Friday Rapid",
        blitz._replace(rounds=None),
        Options(chess.pk, description=about, limit=24),
        7,
        days_ahead=9,
    )


def _open(
    stage: Stage,
    name: str,
    settings: Settings,
    options: Options,
    size: int,
    *,
    guests: bool = False,
    days_ahead: int = 0,
) -> int:
    event = Event(
        name, "Riverside Hall", start_date=(stage.now + timedelta(days=days_ahead)).date().isoformat()
    )
    record = new_record(
        Swiss.name, settings, event, _GUESTS if guests else (), size, stage.organiser, stage.now
    )
    tournament = stage.create(record, options)
    field = stage.rng.sample([member for member in stage.strengths if member != stage.player], size - 1)
    for member in field if days_ahead else [stage.player, *field]:
        stage.do(tournament, Join(), member)
    return tournament


def _result(stage: Stage, players: list[Account | None]) -> str:
    chance = elo.expected([stage.strengths[p] if p else 1800 for p in players], elo.Formula().d)[0]
    return stage.rng.choices(["1-0", "=", "0-1"], [chance, 0.2, 1 - chance])[0]


def _play_out(stage: Stage, tournament: int, rounds: int) -> None:
    for _round in range(rounds):
        stage.do(tournament, Pair())
        for game, players in stage.open_games(tournament):
            stage.do(tournament, RecordResult(game.fixture.key, _result(stage, players)))


def _leave_work(stage: Stage, tournament: int) -> None:
    """A game for the player to report, a dispute and a message for the organiser, and some results."""
    games = [game for game in stage.open_games(tournament) if stage.player not in game[1] and all(game[1])]
    (disputed, (first, second)), *others = games
    stage.do(tournament, Report(disputed.fixture.key, "1-0"), first)
    stage.do(
        tournament, Dispute(disputed.fixture.key, "1-0", "We agreed a draw before my flag fell."), second
    )
    stage.do(tournament, Send(stage.organiser.pk, "Could I have a half-point bye in the last round?"), second)
    for game, players in others[::2]:
        stage.do(tournament, RecordResult(game.fixture.key, _result(stage, players)), stage.arbiter)
