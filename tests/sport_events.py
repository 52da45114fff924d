"""Round robins and Swisses of any sport, played to given scores on the bare record."""

import re
from itertools import islice

from tests.formats.groups.events import NOW, act
from tiltyard.core.format import Enter, RecordResult
from tiltyard.core.info import TournamentInfo
from tiltyard.core.outcomes import Outcome, Scoring
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.standings.rules import RANKINGS
from tiltyard.formats.groups.rules.actions import Start
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.swiss.rules import facts
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss


def settings_of(sport, ranking=None, best_of=None):
    """A ranking is the name of a rule, or codes with commas."""
    preset = PRESETS[sport]
    ranking = ranking or preset.ranking
    return {
        "sport": preset.sport._replace(best_of=best_of or preset.sport.best_of),
        "scoring": Scoring.of(20, 10, 10) if ranking == "fiba" else preset.scoring,
        "tiebreaks": RANKINGS.get(ranking) or tuple(ranking.split(",")),
    }


def turned(text):
    """A typed score from the other side's view."""
    return re.sub(r"(\d+)-(\d+)(-\d+)?", r"\2-\1\3", re.sub(r"([-+]):([-+])", r"\2:\1", text))


def listed(games):
    """Games as (first, second, score), from a text such as "A B 2-1, B C 0-0"."""
    return [game.strip().split(" ", 2) for game in games.split(",")] if isinstance(games, str) else games


def _entered(kind, settings, names):
    record = Record(kind, settings, 1, TournamentInfo("Test"))
    act(record, Enter(tuple(Player(name, 2400 - place) for place, name in enumerate(names))))
    return record, {player.name: id_ for id_, player in record.roster.items()}


def group(sport, games, ranking=None, best_of=None, cycles=1):
    """A round robin. A pair's games are entered in the order given, whoever its table puts first."""
    games = listed(games)
    settings = RoundRobin.settings_type(cycles, **settings_of(sport, ranking, best_of))
    record, ids = _entered(RoundRobin, settings, sorted({name for game in games for name in game[:2]}))
    act(record, Start())
    stage = record.state.stages[0]
    for first, second, text in games:
        own = stage.boards_of[ids[first]]
        board = next(board for board in own if ids[second] in board.players and board not in stage.results)
        typed = text if board.players[0] == ids[first] else turned(text)
        act(record, RecordResult(stage.fixture(board).key, typed))
    return record


def swiss(sport, rounds, ranking=None):
    """A Swiss with given pairings. A game without a second player is a bye, and anybody else is absent."""
    rounds = [listed(games) for games in rounds]
    rounds = [[(a, None if b == "-" else b, text) for a, b, text in games] for games in rounds]
    names = sorted({name for games in rounds for game in games for name in game[:2] if name})
    settings = Settings.of(System.CLUB)._replace(rounds=len(rounds), **settings_of(sport, ranking))
    record, ids = _entered(Swiss, settings, names)
    state = record.state
    state.fixed_rounds = len(rounds)
    for number, games in enumerate(rounds, 1):
        played = [game for game in games if game[1]]
        byes = iter([ids[first] for first, second, _text in games if not second])
        boards = tuple((ids[first], ids[second]) for first, second, _text in played)
        state.apply(facts.RoundPaired(number, boards, next(byes, None), next(iter(facts.Method))))
        state.apply(facts.ByeGranted(number, tuple(byes), Outcome.FULL_BYE))
        for board, (*_players, text) in enumerate(played, 1):
            record.act(RecordResult(f"{number}.{board}", text), NOW, "tester")
    return record


def in_rounds(games, sizes):
    rest = iter(games)
    return [list(islice(rest, size)) for size in sizes]


def rows_by_name(record, *choices):
    return {record.roster[row.player].name: row for row in record.state.standings(*choices)}


def order(record, *choices):
    """The names in order, with = between those who share a rank: "A B=C D"."""
    ranks = {}
    for name, row in rows_by_name(record, *choices).items():
        ranks.setdefault(row.rank, []).append(name)
    return " ".join("=".join(sorted(level)) for level in ranks.values())
