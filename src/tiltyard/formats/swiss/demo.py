"""The demo's Swiss tournaments, one in each phase."""

from tiltyard.core.format import RecordResult
from tiltyard.core.players import Player
from tiltyard.formats.swiss.rules.actions import Pair
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.site.demo.playing import Demo
from tiltyard.site.models import Ticket, Title
from tiltyard.site.tournaments.links import LinkNamesakes
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.messaging import Announce, Send
from tiltyard.site.tournaments.reports import Dispute, Report
from tiltyard.site.tournaments.tickets.applying import Apply
from tiltyard.site.tournaments.tickets.byes import AskForBye
from tiltyard.site.tournaments.tickets.issuing import AddTicket, MakeTickets
from tiltyard.site.tournaments.tickets.scoring import EnterScore
from tiltyard.site.web.tickets import new_secret

_GUESTS = (Player("Walter Quist", 1905, club="Ostwick"), Player("Nadia Berrada", 1730, club="Ostwick"))


def play(demo: Demo) -> None:
    chess, go = Title.objects.get(name="Chess"), Title.objects.create(name="Go")
    blitz = Settings.of(System.CLUB)._replace(colours=True, rounds=5)
    for days, name, title, settings, size in (
        (96, "Monday Blitz", chess, blitz, 14),
        (61, "Club Rapid Championship", chess, blitz._replace(rounds=6), 19),
        (40, "Go Evening", go, Settings.of(System.CLUB), 8),
        (26, "Monday Blitz, second night", chess, blitz, 12),
    ):
        demo.days_ago(days)
        _play_out(demo, demo.open(Swiss.name, settings, name, Options(title.pk), size), settings.rounds or 3)

    demo.days_ago(2)
    about = (
        "Five rounds, 60 minutes and 30 seconds a move. Report your result here as soon as your game ends."
    )
    fide = Settings.of(System.FIDE)._replace(rounds=5)
    running = demo.open(
        Swiss.name, fide, "Riverside Open", Options(chess.pk, description=about), 22, guests=_GUESTS
    )
    _play_out(demo, running, 3)
    demo.days_ago(0.05)
    demo.do(running, Pair())
    demo.do(
        running, Announce("Round 4 is on. The last round starts at 15:00, and the prizes follow at 18:30.")
    )
    _leave_work(demo, running)

    about = "A relaxed evening for all strengths, with 10 minutes each. Newcomers are welcome."
    demo.open(
        Swiss.name,
        blitz._replace(rounds=None),
        "Friday Rapid",
        Options(chess.pk, description=about, limit=24),
        7,
        days_ahead=9,
    )
    _ask_for_a_link(demo)
    _play_without_accounts(demo)


def _play_without_accounts(demo: Demo) -> None:
    """Leave a round half scored by a scorer's link, with a guest's report, a bye and an applicant waiting."""
    options, settings = (
        Options(Title.objects.get(name="Chess").pk),
        Settings.of(System.CLUB)._replace(rounds=4),
    )
    guests = (*_GUESTS, *map(Player, ("Pia Lundgren", "Omar Sayed", "Tess Okafor", "Ravi Menon")))
    demo.days_ago(0.015)
    evening = demo.open(Swiss.name, settings, "Open Evening", options, 4, guests=guests)
    for action in (AddTicket(Ticket.Kind.SCORER, "Front desk"), MakeTickets(), Pair()):
        demo.do(evening, action)
    tickets = Ticket.objects.filter(tournament=evening)
    card = tickets.get(entry__player=1)
    games = sorted(demo.open_games(evening), key=lambda one: card.player not in one[0].fixture.players)
    for game, players in games[2:]:
        demo.do_by(tickets.get(kind=Ticket.Kind.SCORER), EnterScore(game.fixture.key, demo.result(players)))
    reported = games[1][0].fixture
    reporter = tickets.get(entry__player=reported.players[0])
    demo.do_by(reporter, Report(reported.key, "1-0"))
    demo.do_by(reporter, AskForBye(3))
    demo.do_by(tickets.get(kind=Ticket.Kind.JOIN), Apply(Player("Noor Haidari"), new_secret()))


def _ask_for_a_link(demo: Demo) -> None:
    """Open a tournament in which the demo's player is asked whether a name on its list is hers."""
    options = Options(Title.objects.get(name="Chess").pk)
    guests = (Player(demo.player.name), *_GUESTS)
    demo.days_ago(0.02)
    coming = demo.open(
        Swiss.name, Settings.of(System.CLUB), "Library Afternoon", options, 4, guests=guests, days_ahead=16
    )
    demo.do(coming, LinkNamesakes(), demo.arbiter)


def _play_out(demo: Demo, tournament: int, rounds: int) -> None:
    for _round in range(rounds):
        demo.do(tournament, Pair())
        demo.play_round(tournament)


def _leave_work(demo: Demo, tournament: int) -> None:
    """Enter some results, and leave a game to report, a dispute and a message for the organiser."""
    games = [game for game in demo.open_games(tournament) if demo.player not in game[1] and all(game[1])]
    (disputed, (first, second)), *others = games
    demo.do(tournament, Report(disputed.fixture.key, "1-0"), first)
    demo.do(tournament, Dispute(disputed.fixture.key, "1-0", "We agreed a draw before my flag fell."), second)
    demo.do(tournament, Send(demo.organiser.pk, "Could I have a half-point bye in the last round?"), second)
    for game, players in others[::2]:
        demo.do(tournament, RecordResult(game.fixture.key, demo.result(players)), demo.arbiter)
