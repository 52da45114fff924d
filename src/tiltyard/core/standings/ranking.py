"""Ranks the players: by points, and then by each tie-break within the groups that are still level."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from tiltyard.core.sports.sport import CHESS
from tiltyard.core.standings import opponents, own_record, performance
from tiltyard.core.standings.basis import Basis, Convention, Figure, Term, Working
from tiltyard.core.standings.codes import MODIFIERS, Tiebreak, check_fits, parse_tiebreak
from tiltyard.core.standings.encounter import direct_encounter, games_among
from tiltyard.core.standings.suitable import check_suits

if TYPE_CHECKING:
    from tiltyard.core.standings.matches import Totals
    from tiltyard.core.standings.sport_figures import SportFigures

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


class MutualRow(NamedTuple):
    """A player's line in the table of the matches among those who are level."""

    points: Fraction
    totals: "Totals"


class Split(NamedTuple):
    """A step that parted players who were level, in a sport other than chess."""

    code: str
    parts: Sequence[Sequence[int]]
    """The players, best first. Those in one part are still level."""
    figures: Mapping[int, Figure | None]
    mutual: Mapping[int, MutualRow]
    """The table of mutual matches that the step read, if any. It can hold players who were parted before."""


class Standing(NamedTuple):
    rank: int
    """The place, from 1. Players who are still level share it."""
    number: int
    player: int
    points: Fraction
    tiebreaks: dict[str, Figure | None]
    """The figures by code. A mutual step has one only for those whom it split."""
    decided_by: str | None
    """The last tie-break that split this player's group."""
    encounters: Mapping[str, Encounter] = MappingProxyType({})
    """The direct encounters that split this player's group, by their codes."""
    totals: "Totals | None" = None
    """The matches, goals and sets, in a sport other than chess."""
    splits: Sequence[Split] = ()
    """In such a sport, the steps that split this player's group, in order."""
    annulled: bool = False
    """Whether the player's results were dropped, which ranks them last."""


def lacks_ratings(basis: Basis, tiebreak: Tiebreak) -> bool:
    """Whether the tie-break needs ratings that some players lack, and so is left out.

    The club system's last resort, RTNG, is kept, and puts the unrated last.
    """
    if "U" not in MODIFIERS.get(tiebreak.name, "") or tiebreak.unrated is not None:
        return False
    if tiebreak.name == "RTNG" and basis.convention is Convention.CLUB:
        return False
    return any(basis.ratings[player] is None for player in basis.table.turns)


def _sport_figures(basis: Basis) -> "SportFigures":
    from tiltyard.core.standings.sport_figures import figures_of  # chess never needs it

    return figures_of(basis)


def steps_of(tiebreaks: Sequence[Tiebreak]) -> Sequence[Tiebreak]:
    """The steps of a ranking. Points come first, unless the list names PTS itself or begins with MWON."""
    own_order = any(t.name == "PTS" and not t.mutual for t in tiebreaks) or any(map(_leads, tiebreaks[:1]))
    return tiebreaks if own_order else [_POINTS, *tiebreaks]


def _leads(tiebreak: Tiebreak) -> bool:
    """Whether it can be what a table goes by in the first place."""
    return tiebreak.name in ("PTS", "MWON") and not tiebreak.mutual


def rank(basis: Basis, tiebreaks: Sequence[Tiebreak]) -> list[Standing]:
    """The standings by these tie-breaks."""
    order = _Order(basis, tiebreaks)
    exact = cache(Fraction)
    columns = {t.code: order.figures(t, exact) for t in tiebreaks}.items()
    decided_by, encounters, annulled = order.decided_by, order.encounters, basis.table.annulled
    standings: list[Standing] = []
    for group in order.groups:
        place = len(standings) + 1
        for player in group:
            figures = {code: column.get(player) for code, column in columns}
            points = exact(basis.points[player], 10)
            decided, met = decided_by.get(player), encounters.get(player, {})
            standings.append(Standing(place, basis.numbers[player], player, points, figures, decided, met))
    if not basis.table.sport:
        return standings
    totals, splits = _sport_figures(basis).totals, order.splits
    return [
        row._replace(totals=totals(p), splits=splits.get(p, ()), annulled=p in annulled)
        for row in standings
        for p in [row.player]
    ]


def ranked_players(basis: Basis, tiebreaks: Sequence[Tiebreak]) -> list[int]:
    return [player for group in _Order(basis, tiebreaks).groups for player in group]


def terms(basis: Basis, tiebreaks: Sequence[Tiebreak], place: int, player: int) -> list[Term]:
    """The terms, round by round, that make up a player's value of `tiebreaks[place]`."""
    tiebreak = tiebreaks[place]
    if tiebreak.name == "DE":
        level = next(group for group in _Order(basis, tiebreaks[:place]).groups if player in group)
        working, unit = Working(None, games_among(basis, tiebreak, player, set(level))), 10
    elif tiebreak.among_level:
        splits = _Order(basis, tiebreaks).splits.get(player, [])
        tables = [split.mutual for split in splits if split.code == tiebreak.code]
        return _sport_figures(basis).terms(tiebreak, player, tables[-1]) if tables else []
    elif tiebreak.name not in _MEASURES:
        return _sport_figures(basis).terms(tiebreak, player)
    elif lacks_ratings(basis, tiebreak):
        return []
    else:
        measure, unit = _MEASURES[tiebreak.name]
        working = measure(basis, tiebreak, player)
    return [
        Term(n, other, Fraction(amount, unit), n not in working.dropped) for n, other, amount in working.terms
    ]


_Column = Mapping[int, Figure | int | None]
"""Each player's value in one step. Chess's are whole numbers of the step's unit, which sort faster."""


class _Order:
    """The players in groups that are still level, best first, and what parted them."""

    def __init__(self, basis: Basis, tiebreaks: Sequence[Tiebreak]) -> None:
        check_suits(tiebreaks, basis.table.sport or CHESS)
        for tiebreak in tiebreaks:
            check_fits(tiebreak, basis.convention)
        self._basis = basis
        self._steps = [step for step in steps_of(tiebreaks) if not lacks_ratings(basis, step)]
        self._columns = {step.code: self._column(step) for step in self._steps if not step.among_level}
        self.groups: list[list[int]] = []
        self.decided_by: dict[int, str] = {}
        self.encounters: dict[int, dict[str, Encounter]] = {}
        self.splits: dict[int, list[Split]] = {}
        last = basis.table.annulled
        if counted := [player for player in basis.table.turns if player not in last]:
            self._settle(counted)
        if last:
            self.groups.append([player for player in basis.table.turns if player in last])

    def figures(self, step: Tiebreak, exact: Callable[..., Fraction]) -> Mapping[int, Figure | None]:
        """The players' values in a step, as the standings give them."""
        if step.mutual:
            own = ((player, split) for player, splits in self.splits.items() for split in splits)
            return {player: split.figures[player] for player, split in own if split.code == step.code}
        return _in_wholes(step, self._columns.get(step.code, {}), exact)

    def _column(self, step: Tiebreak) -> _Column:
        basis = self._basis
        if step.name == "PTS":
            return basis.points
        if step.name not in _MEASURES:
            value = _sport_figures(basis).value
            return {player: value(step, player) for player in basis.table.turns}
        measure = _MEASURES[step.name][0]
        return {player: measure(basis, step, player).value for player in basis.table.turns}

    def _settle(self, players: list[int]) -> None:
        steps = self._steps
        # Each entry is a level group, the place of its next step, and the players of its mutual table.
        waiting: list[tuple[list[int], int, Collection[int]]] = [(players, 0, ())]
        while waiting:
            level, place, table = waiting.pop()
            if len(level) == 1 or place == len(steps):
                self.groups.append(level)
                continue
            step = steps[place]
            table = (table or set(level)) if step.mutual else ()
            parts = self._split(place, level, table)
            for part in reversed(parts):
                smaller = step.applied_again and len(part) < len(table)
                again = smaller or (step.starts_again and len(parts) > 1)
                start = self._start_of_mutual_steps(place) if again else None
                waiting.append((part, place + 1, table) if start is None else (part, start, ()))

    def _start_of_mutual_steps(self, place: int) -> int | None:
        """The start of the latest run of mutual steps, up to this place."""
        mutual = [step.mutual for step in self._steps[: place + 1]]
        return max((at for at, is_ in enumerate(mutual) if is_ and not (at and mutual[at - 1])), default=None)

    def _split(self, place: int, level: list[int], table: Collection[int]) -> list[list[int]]:
        basis, step = self._basis, self._steps[place]
        column: _Column = {}
        if step.name == "DE":
            parts = direct_encounter(basis, step, level)[:: -1 if step.reverse else 1]
        else:
            column = self._among(step, level, table) if step.among_level else self._columns[step.code]
            if step.of_sports and any(column.get(player) is None for player in level):
                return [level]
            sign = 1 if (step.name == "TPN") != step.reverse else -1
            order = sorted(level, key=lambda player: (column[player] is None, sign * (column[player] or 0)))
            parts = [list(part) for _, part in groupby(order, key=column.__getitem__)]
        breaks_tie = not _leads(step) or (place > 0 and basis.table.sport)
        if len(parts) > 1 and breaks_tie:
            self._note(step, parts, column, table or level)
        return parts

    def _among(self, step: Tiebreak, level: list[int], table: Collection[int]) -> _Column:
        """The values from mutual matches; or none, if the step does not apply to this group."""
        figures = _sport_figures(self._basis)
        if not step.mutual:
            return figures.between_two(step, level)
        return {p: figures.value(step, p, table) for p in level} if figures.all_met(table) else {}

    def _note(self, step: Tiebreak, parts: list[list[int]], column: _Column, table: Collection[int]) -> None:
        """Keep, for each player, that this step split their group."""
        level = [player for part in parts for player in part]
        self.decided_by.update(dict.fromkeys(level, step.code))
        if step.among_level and not step.mutual:
            for player, encounter in _encounters(parts[::-1] if step.reverse else parts).items():
                self.encounters.setdefault(player, {})[step.code] = encounter
        if self._basis.table.sport:
            sport, among = _sport_figures(self._basis), set(table) if step.among_level else set()
            mutual = {p: MutualRow(sport.points(p, among), sport.totals(p, among)) for p in among}
            figures = _in_wholes(step, {player: column.get(player) for player in level}, Fraction)
            split = Split(step.code, parts, figures, mutual)
            for player in level:
                self.splits.setdefault(player, []).append(split)


def _in_wholes(
    step: Tiebreak, column: _Column, exact: Callable[..., Fraction]
) -> Mapping[int, Figure | None]:
    if step.mutual or step.name not in _MEASURES:
        return column
    unit = _MEASURES[step.name][1]
    return {player: None if value is None else exact(value, unit) for player, value in column.items()}


def _encounters(parts: list[list[int]]) -> dict[int, Encounter]:
    """Each player's result in a direct encounter that made these groups, best first."""
    among = sum(map(len, parts))
    found: dict[int, Encounter] = {}
    for part in parts:
        found |= dict.fromkeys(part, Encounter(len(found) + 1, among, len(part) > 1))
    return found
