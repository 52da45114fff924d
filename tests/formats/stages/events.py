"""Tournaments of stages through the Python API. P1 is the top seed, and so on down."""

import tiltyard
from tests.sport_events import turned


def field(count):
    return [tiltyard.Player(f"P{n}", 2400 - n) for n in range(1, count + 1)]


def stages(count, sport="football", **options):
    return tiltyard.new_stages(field(count), sport=sport, seed=1, **options)


def by_seed(fixture):
    """The better seed wins, and the better they are, the higher."""
    first, second = (int(name[1:]) for name in fixture.players)
    score = f"{100 - min(first, second)}-0"
    return score if first < second else turned(score)


def cards_by_seed(fixture):
    return "0-2" if by_seed(fixture).startswith("0") else "2-0"


def play_stage(tournament, result=by_seed):
    """Play the current stage to its end. Its ties are left as they are."""
    number = tournament.stage
    while not tournament.record.state.stages[number - 1].finished:
        for fixture in tournament.fixtures() or tournament.pair():
            tournament.result(fixture, result(fixture))
    return tournament


def play_out(tournament, result=by_seed):
    while not play_stage(tournament, result).finished:
        while tournament.record.state.holding_up():
            tournament.order_tie(by_lot=True)
        if tournament.record.state.ready:
            tournament.start()
    return tournament


def enter(tournament, first, second, score, stage=None, **how):
    """Enter or correct the game of these two: the first that is open, or else their first."""
    state = tournament.record.state
    ids = {player.name: id_ for id_, player in state.roster.items()}
    games = [
        game
        for game in state.games([ids[first]])
        if ids[second] in game.fixture.players and stage in (None, game.fixture.stage)
    ]
    fixture = min(games, key=lambda game: not game.open).fixture
    tournament.result(
        fixture.key, score if fixture.players[0] == ids[first] else score and turned(score), **how
    )


def waiting(tournament):
    return " ".join("-".join(fixture.players) for fixture in tournament.fixtures())


def members(tournament):
    stage = tournament.record.state.current.name
    return [sorted(int(row.name[1:]) for row in g.standings) for g in tournament.groups() if g.stage == stage]


def ranks(tournament):
    return {row.name: row.rank for row in tournament.standings()}
