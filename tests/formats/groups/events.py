"""Round robins and cups on the bare record. Player 1 is the top seed, and so on down."""

from datetime import UTC, datetime

from tiltyard.core.format import Enter, RecordResult
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.formats.groups.rules.actions import Start
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)


def act(record, action, now=NOW):
    return record.act(action, now, "tester")


def opened(kind, count, seed=1, name="P", **settings):
    record = Record(kind, kind.settings_type(**settings), seed, TournamentInfo(name))
    act(record, Enter(tuple(Player(f"{name}{n}", 2400 - n) for n in range(1, count + 1))))
    return record


def cup(count, **settings):
    act(record := opened(Cup, count, **settings), Start())
    return record


def round_robin(count, **settings):
    act(record := opened(RoundRobin, count, **settings), Start())
    return record


def by_seed(first, second):
    return "1-0" if first < second else "0-1"


def upsets(*results):
    """Each is (first, second, result); the better seed wins the rest."""
    given = {(first, second): result for first, second, result in results}
    return lambda first, second: given.get((first, second)) or by_seed(first, second)


def play_stage(record, result=by_seed):
    stages = len(record.state.stages)
    while len(record.state.stages) == stages and (waiting := record.state.fixtures()):
        act(record, RecordResult(waiting[0].key, result(*waiting[0].players)))
    return record


def play_out(record, result=by_seed):
    while not record.state.finished:
        play_stage(record, result)
    return record


def key_of(record, first, second, stage=0):
    found = record.state.stages[stage]
    return next(found.fixture(board).key for board in found.all_boards() if board.players == (first, second))
