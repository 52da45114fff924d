"""The -g option: simulates a tournament, from a model, a configuration or neither."""

import os
from collections import Counter
from random import Random
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable
from tiltyard.core.info import TournamentInfo
from tiltyard.core.limits import MAX_PLAYERS, MAX_ROUNDS
from tiltyard.core.outcomes import DRAWS, FORFEITS, UNRATED, Colour, Outcome, Scoring
from tiltyard.core.players import Player
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.reading import MEGABYTE, about, decode, read_bytes
from tiltyard.files.trf.lines import TrfLine
from tiltyard.files.trf.scoring import BB, XXS, with_points
from tiltyard.formats.swiss.rules.simulation import Rates, simulate
from tiltyard.formats.swiss.trf.report import SwissReport
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _

_POINTS = {
    "pointsforwin": BB["BBW"],
    "pointsfordraw": BB["BBD"],
    "pointsforloss": BB["BBL"],
    "pointsforzpb": BB["BBZ"],
    "pointsforforfeitloss": BB["BBF"],
    "pointsforpab": BB["BBU"],
} | {f"{key.lower()}points": fields for key, fields in XXS.items()}
_ONE_IN = {
    "forfeitrate": "forfeit",
    "quickgamerate": "unrated_game",
    "retiredrate": "retirement",
    "halfpointbyerate": "half_bye",
    "hpbrate": "half_bye",
    "zpbrate": "zero_bye",
    "fpbrate": "full_bye",
}
_RANGES = {
    "playersnumber": range(2, MAX_PLAYERS + 1),
    "roundsnumber": range(1, MAX_ROUNDS + 1),
    "highestrating": range(10_000),
    "lowestrating": range(10_000),
    "drawpercentage": range(101),
}
_IGNORED = ("groups", "separator")
"""JaVaFo's settings for spreading the ratings, which are accepted and ignored."""


class Recipe(NamedTuple):
    players: dict[int, Player]
    rounds: int
    scoring: Scoring
    rates: Rates


def generate(model: SwissReport | None, config: str | None, seed: int | None, *, baku: bool) -> SwissReport:
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    rng = Random(seed)
    if model:
        plan = _after(model)
    elif config:
        with about(config):
            plan = _configured(_settings(decode(read_bytes(config, MEGABYTE))), rng)
    else:
        plan = _configured({}, rng)
    report = SwissReport(
        TournamentInfo(f"Tiltyard simulation, seed {seed}"),
        plan.players,
        Crosstable(0, {number: [] for number in plan.players}, plan.scoring),
        plan.rounds,
        rng.choice(list(Colour)),
        system="FIDE_DUTCH_BAKU" if baku else "FIDE_DUTCH",
    )
    ratings = {number: player.rating or 0 for number, player in plan.players.items()}
    end = simulate(report.position(1), ratings, plan.rates, rng, accelerated=baku)
    points = end.table.points()
    order = sorted(points, key=lambda player: -points[player])
    places = {player: place for place, player in enumerate(order, 1)}
    return report._replace(table=end.table, virtual=end.virtual, places=places)


def _after(model: SwissReport) -> Recipe:
    table = model.table
    if not (rounds := model.planned_rounds or table.rounds):
        raise FileError(_("The total of rounds is missing. Add a line like “142 9” or “XXR 9”."))
    turns = [turn for own in table.turns.values() for turn in own]
    games = Counter(turn.outcome for turn in turns if turn.opponent != NOBODY)
    rates = Rates()
    if games:
        draw, forfeit, unrated = (
            sum(games[o] for o in kind) / games.total() for kind in (DRAWS, FORFEITS, UNRATED)
        )

        def share(outcome: Outcome, rounds: slice) -> float:
            return sum(any(t.outcome is outcome for t in own[rounds]) for own in table.turns.values()) / len(
                table.turns
            )

        ever, last = slice(None), slice(-1, None)
        retired = share(Outcome.ABSENT, last)
        byes = (
            share(Outcome.HALF_BYE, ever),
            share(Outcome.ABSENT, ever) - retired,
            share(Outcome.FULL_BYE, ever),
        )
        rates = Rates(draw, forfeit, unrated, retired, *byes)
    players = dict(enumerate((model.players[player] for player in table.turns), 1))
    return Recipe(players, rounds, table.scoring, rates)


def _settings(text: str) -> dict[str, TrfLine]:
    found = {}
    for number, row in enumerate(text.splitlines(), 1):
        line = TrfLine(number, row.partition("#")[0].rstrip())
        key, equals, _value = line.text.partition("=")
        if equals and key.strip().lower() in (*_POINTS, *_ONE_IN, *_RANGES, *_IGNORED):
            found[key.strip().lower()] = line
        elif line.text:
            raise line.error(1, _("{text} is not a setting like PlayersNumber=40.", text=quoted(line.text)))
    return found


def _configured(settings: dict[str, TrfLine], rng: Random) -> Recipe:
    def whole(key: str, default: int) -> int:
        if key not in settings:
            return default
        line = settings[key]
        column = line.text.index("=") + 2
        number, allowed = line.whole(column, len(line.text)), _RANGES.get(key)
        if allowed and number not in allowed:
            kind = TooLarge if number > allowed[-1] and key.endswith("number") else FileError
            raise kind(
                _("This must be from {low} to {high}.", low=allowed[0], high=allowed[-1]), line.number, column
            )
        return number

    count = whole("playersnumber", rng.randint(15, 215))
    rounds = whole("roundsnumber", max(1, min(rng.randint(5, 15), count // 2)))
    low, high = sorted(
        (whole("lowestrating", rng.randint(1400, 1900)), whole("highestrating", rng.randint(2400, 2800)))
    )
    ratings = sorted((rng.randint(low, high) for _player in range(count)), reverse=True)
    rates = {"draw": whole("drawpercentage", rng.randint(10, 50)) / 100}
    if not settings:
        rates |= {"forfeit": rng.random() / 8, "retirement": rng.random() / 12, "half_bye": rng.random() / 6}
    rates |= {rate: 1 / one_in for key, rate in _ONE_IN.items() if (one_in := whole(key, 0))}
    scoring = Scoring.of()
    for key, fields in _POINTS.items():
        if line := settings.get(key):
            scoring = with_points(scoring, fields, line.points(line.text.index("=") + 2, len(line.text)))
    players = {n: Player(f"Player {n:04}", rating or None) for n, rating in enumerate(ratings, 1)}
    return Recipe(players, rounds, scoring, Rates(**rates))
