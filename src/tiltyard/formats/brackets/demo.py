"""The demo's game nights, table knockouts and knockouts between two, with their markets."""

from datetime import timedelta
from decimal import Decimal

from tiltyard.core.format import RecordResult
from tiltyard.formats.brackets.rules.actions import Start
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import read_plan
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, TablesSettings
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.site.demo.playing import Demo
from tiltyard.site.games.recorded import disputes, recording
from tiltyard.site.games.recorded.pool import in_pool
from tiltyard.site.games.recorded.scoresheets import Scoresheet, ScoresheetLine
from tiltyard.site.market.buying import Buy, quote
from tiltyard.site.market.sync import market_of
from tiltyard.site.models import Account, Recorded, Title
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.visit import visiting

# The fewest and most players, whether the lowest score wins, and a usual score.
_TITLES = {
    "Azul": (2, 4, False, 62),
    "Carcassonne": (2, 5, False, 88),
    "Wingspan": (2, 5, False, 79),
    "Hearts": (3, 4, True, 70),
}


def play(demo: Demo) -> None:
    titles = [
        Title.objects.create(name=name, fewest=fewest, most=most, low_wins=low_wins)
        for name, (fewest, most, low_wins, _usual) in _TITLES.items()
    ]
    pool, chess = tuple(in_pool(title) for title in titles), Title.objects.get(name="Chess")
    _game_night(demo, titles, 58)

    demo.days_ago(52)
    autumn = demo.open(Tables.name, TablesSettings(pool), "Harvest Tables", Options(), 8)
    demo.do(autumn, Start(read_plan("U1 4+4>2, L1 4>1, U2 4>1, L2 4>2, Final 3")))
    for days in (51, 45, 38, 31, 30, 29):
        _evening(demo, autumn, days)

    demo.days_ago(21)
    settings = KnockoutSettings(third_place=True, colours=True)
    cup = demo.open(Knockout.name, settings, "Blitz Knockout", Options(chess.pk, market=True), 6)
    demo.do(cup, Start())
    while games := demo.open_games(cup):
        _bets(demo, cup, 3)
        for game, players in games:
            demo.do(cup, RecordResult(game.fixture.key, demo.result(players)))

    demo.days_ago(12)
    deadline = (demo.today + timedelta(days=30)).replace(hour=22, minute=0, second=0)
    about = "Agree on an evening with your table, and record the game when you have played it."
    running = demo.open(
        Tables.name, TablesSettings(pool, deadline), "Meeple Masters", Options(description=about), 12
    )
    demo.do(running, Start(read_plan("U1 4+4+4>2, U2 3+3>2, Final 4")))
    with visiting(running, demo.player) as visit:
        hope = quote(visit, visit.player or 0, 5)
    demo.do(running, Buy(hope.player, 5, hope.price), demo.player)
    for days in (11, 9, 6, 3):
        _evening(demo, running, days, waits=True)

    last = _game_night(demo, titles, 4)
    other = Account.objects.get(pk=Scoresheet.of(last).accounts[1])
    disputes.dispute(other, last, "My last bonus is missing from this.")
    demo.days_ago(1)
    demo.open(Tables.name, TablesSettings(pool[:3]), "Newcomers' Tables", Options(), 5, days_ahead=16)


def _game_night(demo: Demo, titles: list[Title], days: int) -> Recorded:
    demo.days_ago(days)
    for title in titles:
        others = demo.rng.sample([one for one in demo.strengths if one != demo.player], 3)
        row = _record(demo, title, [demo.player, *others][title.low_wins :])
    return row


def _record(demo: Demo, title: Title, players: list[Account]) -> Recorded:
    usual, sign = _TITLES[title.name][3], -1 if title.low_wins else 1
    lines = tuple(
        ScoresheetLine(
            one.pk,
            one.name,
            Decimal(round(demo.rng.gauss(usual + sign * (demo.strengths[one] - 1800) / 40, 11))),
        )
        for one in players
    )
    demo.now += timedelta(minutes=demo.rng.randint(10, 50))
    return recording.record(players[0], Scoresheet(title, lines, demo.now), demo.now.isoformat(), demo.now)


def _evening(demo: Demo, tournament: int, days: int, *, waits: bool = False) -> None:
    """Play the open tables. With `waits`, only one plays, and the demo's player has a game to record."""
    demo.days_ago(days + 0.9)
    _bets(demo, tournament, 4, hours=5)
    demo.days_ago(days)
    games = [one for one in demo.open_games(tournament) if not (waits and demo.player in one[1])]
    for game, players in games[: 1 if waits else None]:
        _record(demo, Title.objects.get(name=game.fixture.title), [one for one in players if one])


def _bets(demo: Demo, tournament: int, count: int, hours: int = 0) -> None:
    """Let members buy shares in the market, mostly of the stronger players."""
    strengths = {member.pk: strength for member, strength in demo.strengths.items()}
    for _bet in range(count):
        with visiting(tournament, None) as (live, _nobody):
            market = market_of(live)
            buyers = [member for member in demo.strengths if member.pk not in live.players][:9]
            odds = [1.005 ** strengths[live.accounts[player]] for player in market.live]
        if market.trading:
            player = demo.rng.choices(market.live, odds)[0]
            demo.now += timedelta(hours=demo.rng.uniform(0, hours))
            purchase = Buy(player, demo.rng.choice([2, 3, 5, 5, 8, 10]), market.book.prices()[player])
            demo.do(tournament, purchase, demo.rng.choice(buyers))
