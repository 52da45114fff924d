"""Who goes on from a stage, and the ties that must be settled before that is known."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, cast

from tiltyard.core.outcomes import Scoring
from tiltyard.core.results import Score
from tiltyard.formats.stages.rules.comparing import Compared, Played, across_groups, tied_at
from tiltyard.formats.stages.rules.placement import Place
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.state import StagesState


class Tie(NamedTuple):
    """Players who are level, where it matters for the next stage."""

    part: Part | None
    """Their part, or None if they are level across groups."""
    players: tuple[int, ...]


class Qualification(NamedTuple):
    """Who goes on from a stage, as its tables stand. A `Place` counts the stage's groups from 0."""

    advance: int
    tables: list[list[int]]
    """Each part's players, best first, without those who withdrew."""
    going: list[Place]
    rest: list[Place]
    """The places that go to the consolation bracket."""
    compared: dict[int, list[Compared]]
    """The tables across groups that are needed, by place."""
    ties: list[Tie]
    """The ties that have no order yet, and hold up the next stage. Only finished parts have any."""
    across: list[tuple[int, ...]]
    """The ties across groups that matter, with or without an order."""

    def holder(self, place: Place) -> int:
        return self.tables[place.group][place.place - 1]

    @property
    def going_on(self) -> list[int]:
        return [self.holder(place) for place in self.going]

    @property
    def consoled(self) -> list[int]:
        return [self.holder(place) for place in self.rest]


def advance_from(state: StagesState, stage: Stage) -> int:
    return state.plan_of(stage).advance or stage.suggested_advance


def scoring_of(settings: object) -> Scoring:
    return cast(Scoring, getattr(settings, "scoring", None) or Scoring.of())


def finished_games(parts: Sequence[Part]) -> list[Played]:
    """The decided games between two, without those that the sport's rules drop."""
    annulled = {row.player for part in parts for row in part.standings if row.annulled}
    return [
        (game.fixture.players[0], game.fixture.players[1], Score.of(game.result))
        for part in parts
        if not part.rules.format.records_scores
        for game in part.state.games()
        if not game.open and annulled.isdisjoint(game.fixture.players)
    ]


def places_in(sizes: Sequence[int], first: int, last: int | None) -> list[Place]:
    """The places from `first` to `last` that groups of these sizes have, the better places first."""
    top = max(sizes) if last is None else min(last, max(sizes))
    return [
        Place(g, place) for place in range(first, top + 1) for g, size in enumerate(sizes) if place <= size
    ]


def last_consoled(advance: int, consolation: int | None) -> int | None:
    """The last place that plays in the next stage, as far as the consolation decides. None is no limit."""
    return advance if consolation is None else advance + consolation if consolation else None


def qualification(state: StagesState, stage: Stage) -> Qualification:
    """Who goes on from a stage that is not the last. For one that is still in play, it is as things stand."""
    advance, gone = advance_from(state, stage), stage.gone
    last = last_consoled(advance, state.settings.stages[stage.number].consolation)
    tables = [[row.player for row in part.standings if row.player not in gone] for part in stage.parts]
    comparison = _Comparison(state, stage)
    compared = comparison.tables(tables)
    best = [Place(row.group, advance + 1) for row in compared.get(advance + 1, ())[: comparison.best_next]]
    sizes = list(map(len, tables))
    ties = []
    for group, part in enumerate(stage.parts):
        for tie in part.state.ties() if part.finished else ():
            level = [player for player in tables[group] if player in tie]
            if len(level) < 2 or part.state.order_of(tie):
                continue
            seated = last is None or tables[group].index(level[0]) < last
            if seated or (stage.finished and comparison.depends_on(tables, group, level)):
                ties.append(Tie(part, tie))
    across = comparison.ties(tables) if stage.finished and not ties else []
    ties += [Tie(None, tie) for tie in across if not stage.tie_orders.order_of(tie)]
    rest = [place for place in places_in(sizes, advance + 1, last) if place not in best]
    return Qualification(advance, tables, places_in(sizes, 1, advance) + best, rest, compared, ties, across)


class _Comparison:
    """The comparisons across a stage's groups that its settings ask for."""

    def __init__(self, state: StagesState, stage: Stage) -> None:
        plan = state.plan_of(stage)
        self.stage, self.sport, self.scoring = stage, plan.sport, scoring_of(plan.rules.settings)
        self.next_place, self.best_next = advance_from(state, stage) + 1, plan.best_next
        self.places = [1] * plan.compared + [self.next_place] * bool(plan.best_next)
        self.games = finished_games(stage.parts) if self.places else []
        self.gone = [
            sorted(stage.gone.intersection(part.lineup.players)) for part in stage.parts if self.places
        ]

    def _rows(self, tables: Sequence[list[int]], place: int) -> list[Compared]:
        # Those who withdrew count as the last of their groups, so that the groups keep their sizes.
        whole = [table + gone for table, gone in zip(tables, self.gone, strict=True)]
        rows = across_groups(whole, place, self.games, self.sport, self.scoring)
        return [row for row in rows if row.player not in self.gone[row.group]]

    def tables(self, tables: Sequence[list[int]]) -> dict[int, list[Compared]]:
        return {place: self._ordered(self._rows(tables, place)) for place in self.places}

    def _ordered(self, rows: list[Compared]) -> list[Compared]:
        ordered: list[Compared] = []
        for rank, same in groupby(rows, key=lambda row: row.rank):
            level = {row.player: row for row in same}
            order = self.stage.tie_orders.order_of(level)
            ordered += (
                [level[p]._replace(rank=n) for n, p in enumerate(order, rank)] if order else level.values()
            )
        return ordered

    def ties(self, tables: Sequence[list[int]]) -> list[tuple[int, ...]]:
        """The ties among the winners, and across the line after the best of the next place."""
        found: list[list[int]] = []
        for place in self.places:
            rows = self._rows(tables, place)
            if place == self.next_place:
                found.append(tied_at(rows, self.best_next))
            else:
                found += ([row.player for row in level] for _rank, level in groupby(rows, lambda r: r.rank))
        return [tuple(tie) for tie in found if len(tie) > 1]

    def depends_on(self, tables: Sequence[list[int]], group: int, level: list[int]) -> bool:
        """Whether another order of a group's tied players would change what the comparisons decide."""
        if not self.places:
            return False
        at, usual = tables[group].index(level[0]), self._outcome(tables)
        for turn in range(1, len(level)):
            table = [*tables[group][:at], *level[turn:], *level[:turn], *tables[group][at + len(level) :]]
            if self._outcome([*tables[:group], table, *tables[group + 1 :]]) != usual:
                return True
        return False

    def _outcome(self, tables: Sequence[list[int]]) -> list[object]:
        """The winners with their ranks, and those of the next place who go on or are level at the line."""
        outcome: list[object] = []
        for place in self.places:
            rows = self._rows(tables, place)
            if place == self.next_place:
                outcome.append(
                    {row.player for row in rows[: self.best_next]}.union(tied_at(rows, self.best_next))
                )
            else:
                outcome.append([(row.rank, row.player) for row in rows])
        return outcome
