"""Knockouts on the bare record. Player 1 is the top seed, and so on down."""

from decimal import Decimal

import pytest

from tests.formats.groups.events import NOW, act, opened
from tiltyard.core.format import RecordResult
from tiltyard.core.record import EditPlayer
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import PlayerScore, Scored, Title
from tiltyard.formats.brackets.rules.actions import Rule, Start, Swap
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import read_plan
from tiltyard.formats.brackets.rules.table import STUCK
from tiltyard.formats.brackets.rules.tables import Tables

LETTERS = "ABCDEFGH"
EXAMPLE_PLAN = "U1 4+4>2, L1 4>1, U2 4>1, L2 4>2, Final 3"
EXAMPLE_GAMES = {
    "U1.1": "A=10 B=6 C=4 D=1",
    "U1.2": "E=9 F=5 G=4 H=0",
    "L1": "C=7 G=5 H=4 D=3",
    "U2": "A=8 E=4 B=3 F=2",
    "L2": "E=10 F=8 C=5 B=2",
    "Final": "E=9 A=5 F=4",
}
AZUL = Title("Azul", 3, 4)


def knockout(count, **settings):
    act(record := opened(Knockout, count, **settings), Start())
    return record


def tables(count, plan=None, pool=(AZUL,), **settings):
    act(record := opened(Tables, count, pool=pool, **settings), Start(plan and read_plan(plan)))
    return record


def lettered(count, plan=None, **settings):
    """A, B, C ... are players 1, 2, 3 ..., and are drawn in that order."""
    record = tables(count, plan, **settings)
    for player, letter in enumerate(LETTERS[:count], 1):
        act(record, EditPlayer(player, record.roster[player]._replace(name=letter)))
        if (drawn := record.state.live_bracket.draw[player - 1]) != player:
            act(record, Swap(player, drawn))
    return record


def example(played=6, **settings):
    record = lettered(8, EXAMPLE_PLAN, **settings)
    for table, scores in list(EXAMPLE_GAMES.items())[:played]:
        act(record, RecordResult(table, scores))
    return record


def scored(id_, at=NOW, **scores):
    return Scored(
        id_, at, tuple(PlayerScore(LETTERS.index(name) + 1, Decimal(n)) for name, n in scores.items())
    )


def letters(players):
    return "".join(LETTERS[player - 1] for player in players)


def sitting(record, table):
    return record.state.live_bracket.sittings[record.state.live_bracket.find(table)]


def refused(record, action, now=NOW):
    version, live_bracket = record.version, record.state.started and record.state.live_bracket
    with pytest.raises(Refusal) as raised:
        act(record, action, now)
    assert (record.version, record.state.started and record.state.live_bracket) == (version, live_bracket)
    return raised.value


def seeds_win(state, fixture):
    """The action by which the lower ids come out on top."""
    if isinstance(state, Knockout):
        return RecordResult(fixture.key, "1-0" if fixture.players[0] < fixture.players[1] else "0-1")
    order = sorted(fixture.players)
    if state.why_open(state.live_bracket.indexes[fixture.id]) in STUCK:
        return Rule(fixture.key, tuple(order), "too few")
    return RecordResult(
        fixture.key, " ".join(f"#{state.entered.index(p) + 1}={-n}" for n, p in enumerate(order))
    )


def play_out(record):
    while waiting := record.state.fixtures():
        act(record, seeds_win(record.state, waiting[0]))
    return record
