"""Ranks the players: by points, and then by each tie-break within the groups that are still level."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from tiltyard.core.standings import opponents, own_record, performance
from tiltyard.core.standings.basis import Basis, Convention, Working
from tiltyard.core.standings.codes import MODIFIERS, Tiebreak, check_fits, parse_tiebreak
from tiltyard.core.standings.encounter import direct_encounter, games_among

_MEASURES: dict[str, tuple[Callable[[Basis, Tiebreak, int], Working], int]] = {
    # code: (how it is worked out, steps in one whole)
    "PTS": (own_record.points, 10),
    "WIN": (own_record.wins, 1),
    "WON": (own_record.games_won, 1),
    "BPG": (own_record.games_with_black, 1),
    "BWG": (own_record.games_won_with_black, 1),
    "PS": (own_record.progressive, 10),
    "REP": (own_record.rounds_elected, 1),
    "STD": (own_record.standard_points, 2),
    "TPN": (own_record.start_number, 1),
    "BH": (opponents.buchholz, 10),
    "FB": (opponents.buchholz, 10),
    "AOB": (opponents.average_buchholz, opponents.AOB_UNIT),
    "SB": (opponents.sonneborn_berger, 100),
    "KS": (opponents.koya, 10),
    "ARO": (performance.average_rating, 1),
    "TPR": (performance.performance, 1),
    "PTP": (performance.perfect_performance, 1),
    "APRO": (performance.average_performance, 1),
    "APPO": (performance.average_perfect_performance, 1),
    "RTNG": (performance.own_rating, 1),
}
_POINTS = parse_tiebreak("PTS")


class Encounter(NamedTuple):
    """How a player fared in a direct encounter that split their group."""

    place: int
    """Their place in it, from 1, which those who are still level share."""
    among: int
    """How many players were level before it."""
    shared: bool


class Standing(NamedTuple):
    rank: int
    """The place, from 1. Players who are still level share it."""
    number: int
    player: int
    points: Fraction
    tiebreaks: dict[str, Fraction | None]
    decided_by: str | None
    """The last tie-break that split this player's group."""
    encounters: Mapping[str, Encounter] = MappingProxyType({})
    """The direct encounters that split this player's group, by their codes."""


class Term(NamedTuple):
    round: int
    opponent: int
    amount: Fraction
    counted: bool


class _Order(NamedTuple):
    groups: list[list[int]]
    values: dict[str, dict[int, int | None]]
    decided_by: dict[int, str]
    encounters: dict[int, dict[str, Encounter]]


def lacks_ratings(basis: Basis, tiebreak: Tiebreak) -> bool:
    """Whether the tie-break needs ratings that some players lack, and so is left out.

    The club system's last resort, RTNG, is kept, and puts the unrated last.
    """
    if "U" not in MODIFIERS[tiebreak.name] or tiebreak.unrated is not None:
        return False
    if tiebreak.name == "RTNG" and basis.convention is Convention.CLUB:
        return False
    return any(basis.ratings[player] is None for player in basis.table.turns)


def rank(basis: Basis, tiebreaks: Sequence[Tiebreak]) -> list[Standing]:
    """The standings by these tie-breaks. Points come first, unless the list names PTS somewhere itself."""
    groups, values, decided_by, encounters = _order(basis, tiebreaks)
    exact = cache(Fraction)
    columns = [(t.code, values.get(t.code, {}), _MEASURES.get(t.name, (None, 1))[1]) for t in tiebreaks]
    standings: list[Standing] = []
    for group in groups:
        place = len(standings) + 1
        for player in group:
            figures = {
                code: None if (value := column.get(player)) is None else exact(value, unit)
                for code, column, unit in columns
            }
            points = exact(basis.points[player], 10)
            decided, met = decided_by.get(player), encounters.get(player, {})
            standings.append(Standing(place, basis.numbers[player], player, points, figures, decided, met))
    return standings


def ranked_players(basis: Basis, tiebreaks: Sequence[Tiebreak]) -> list[int]:
    return [player for group in _order(basis, tiebreaks).groups for player in group]


def terms(basis: Basis, tiebreaks: Sequence[Tiebreak], place: int, player: int) -> list[Term]:
    """The terms, round by round, that make up a player's value of `tiebreaks[place]`."""
    tiebreak = tiebreaks[place]
    if tiebreak.name == "DE":
        level = next(group for group in _order(basis, tiebreaks[:place]).groups if player in group)
        working, unit = Working(None, games_among(basis, tiebreak, player, set(level))), 10
    elif lacks_ratings(basis, tiebreak):
        return []
    else:
        measure, unit = _MEASURES[tiebreak.name]
        working = measure(basis, tiebreak, player)
    return [
        Term(n, other, Fraction(amount, unit), n not in working.dropped) for n, other, amount in working.terms
    ]


def _order(basis: Basis, tiebreaks: Sequence[Tiebreak]) -> _Order:
    players = list(basis.table.turns)
    groups = [players] if players else []
    values: dict[str, dict[int, int | None]] = {}
    decided_by: dict[int, str] = {}
    encounters: dict[int, dict[str, Encounter]] = {}
    for tiebreak in tiebreaks if any(t.name == "PTS" for t in tiebreaks) else [_POINTS, *tiebreaks]:
        check_fits(tiebreak, basis.convention)
        if lacks_ratings(basis, tiebreak):
            continue
        if tiebreak.name == "PTS":
            values[tiebreak.code] = dict(basis.points)
        elif tiebreak.name != "DE":
            measure = _MEASURES[tiebreak.name][0]
            values[tiebreak.code] = {player: measure(basis, tiebreak, player).value for player in players}
        finer = []
        for group in groups:
            parts = _split(basis, tiebreak, group, values) if len(group) > 1 else [group]
            if len(parts) > 1 and tiebreak.name != "PTS":
                decided_by.update(dict.fromkeys(group, tiebreak.code))
            if len(parts) > 1 and tiebreak.name == "DE":
                for player, encounter in _encounters(parts[::-1] if tiebreak.reverse else parts).items():
                    encounters.setdefault(player, {})[tiebreak.code] = encounter
            finer += parts
        groups = finer
    return _Order(groups, values, decided_by, encounters)


def _encounters(parts: list[list[int]]) -> dict[int, Encounter]:
    """Each player's result in a direct encounter that made these groups, best first."""
    among = sum(map(len, parts))
    found: dict[int, Encounter] = {}
    for part in parts:
        found |= dict.fromkeys(part, Encounter(len(found) + 1, among, len(part) > 1))
    return found


def _split(
    basis: Basis, tiebreak: Tiebreak, group: list[int], values: dict[str, dict[int, int | None]]
) -> list[list[int]]:
    if tiebreak.name == "DE":
        return direct_encounter(basis, tiebreak, group)[:: -1 if tiebreak.reverse else 1]
    column = values[tiebreak.code]
    sign = 1 if (tiebreak.name == "TPN") != tiebreak.reverse else -1
    order = sorted(group, key=lambda player: (column[player] is None, sign * (column[player] or 0)))
    return [list(level) for _, level in groupby(order, key=column.__getitem__)]
