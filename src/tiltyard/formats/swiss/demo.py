"""Swisses in every phase."""

from tiltyard.core.format import RecordResult
from tiltyard.core.players import Player
from tiltyard.formats.swiss.rules.actions import Pair
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.site.demo.stage import Stage
from tiltyard.site.models import Title
from tiltyard.site.tournaments.links import LinkNamesakes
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
        _play_out(
            stage, stage.open(Swiss.name, settings, name, Options(title.pk), size), settings.rounds or 3
        )

    stage.days_ago(2)
    about = (
        "Five rounds, 60 minutes and 30 seconds a move. Report your result here as soon as your game ends."
    )
    fide = Settings.of(System.FIDE)._replace(rounds=5)
    running = stage.open(
        Swiss.name, fide, "Riverside Open", Options(chess.pk, description=about), 22, guests=_GUESTS
    )
    _play_out(stage, running, 3)
    stage.days_ago(0.05)
    stage.do(running, Pair())
    stage.do(
        running, Announce("Round 4 is on. The last round starts at 15:00, and the prizes follow at 18:30.")
    )
    _leave_work(stage, running)

    about = "A relaxed evening for all strengths, with 10 minutes each. Newcomers are welcome."
    stage.open(
        Swiss.name,
        blitz._replace(rounds=None),
        "Friday Rapid",
        Options(chess.pk, description=about, limit=24),
        7,
        days_ahead=9,
    )
    _ask_for_a_link(stage)


def _ask_for_a_link(stage: Stage) -> None:
    """The arbiter is no named organiser, so the player is asked whether a name on a list is hers."""
    options = Options(Title.objects.get(name="Chess").pk)
    guests = (Player(stage.player.name), *_GUESTS)
    stage.days_ago(0.02)
    coming = stage.open(
        Swiss.name, Settings.of(System.CLUB), "Library Afternoon", options, 4, guests=guests, days_ahead=16
    )
    stage.do(coming, LinkNamesakes(), stage.arbiter)


def _play_out(stage: Stage, tournament: int, rounds: int) -> None:
    for _round in range(rounds):
        stage.do(tournament, Pair())
        stage.play_round(tournament)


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
        stage.do(tournament, RecordResult(game.fixture.key, stage.result(players)), stage.arbiter)
