"""The plans offered for a field, in order: fewest rounds, then fewest tables, then round by round."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count, islice, takewhile
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.counting import counted
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.order import PlanGroup
from tiltyard.formats.brackets.rules.plan import (
    MAX_ENTRANTS,
    MAX_TABLE,
    Plan,
    PlanRound,
    final_of,
    is_double,
    late_byes,
    replay,
    table_count,
    unevenness,
)
from tiltyard.formats.brackets.rules.reach import Effort, Reach
from tiltyard.formats.brackets.rules.search import SEARCH_STEPS, FirstRound, Search
from tiltyard.formats.brackets.rules.shapes import Shapes

PAGE = 200


class Filters(NamedTuple):
    rounds: int | None = None
    """The number of rounds, including the final."""
    byes: bool | None = None
    """Whether anybody sits out any round."""
    first: tuple[int, ...] = ()
    """The shape of the first round."""
    advance: tuple[int, ...] = ()
    """The allowed numbers of players who advance from a table before the final."""

    def admit(self, plan: Plan) -> bool:
        return (
            self.rounds in (None, len(plan))
            and self.byes in (None, any(round_.byes for round_ in plan))
            and self.first in ((), plan[0].shape)
            and (not self.advance or all(round_.advance in self.advance for round_ in plan[:-1]))
        )


ANY = Filters()


class Tier(NamedTuple):
    """A class of plans by the byes that they need. Only the lowest tier that has a plan is offered."""

    number: int
    """Tier 1 has too few byes to fill a table, tier 2 has any number, and tier 3 also has late byes."""
    late_byes: int = 0


def plans(players: int, sizes: Collection[int], double: bool, filters: Filters = ANY) -> Iterator[Plan]:
    """Yield the plans in order.

    A search that would take too long is refused, possibly after some plans have been yielded.
    """
    return _from(0, players, _usable(players, sizes), double, filters)


def first_page(
    players: int, sizes: Collection[int], double: bool, filters: Filters = ANY, length: int = PAGE
) -> tuple[list[Plan], bool]:
    """The first `length` plans, and whether there may be more.

    If the search gives up, the plans that it has found are still returned.
    """
    found: list[Plan] = []
    try:
        found.extend(islice(plans(players, sizes, double, filters), length + 1))
    except Refusal:
        if not found:
            raise
        return found, True
    return found[:length], len(found) > length


def numbers_of(listed: Iterable[Plan], players: int, sizes: Collection[int], double: bool) -> Iterator[int]:
    """The number of each plan of a filtered list, as `plan_number` takes it."""
    usable = _usable(players, sizes)
    leading, search = _leading(players, usable, double), _search(players, usable, double, ANY)
    moved = [plan for plan in leading if _is_searched(plan, players, usable)]
    groups, group, passed = search.groups(search.lengths()), None, len(leading)
    for plan in listed:
        if plan in leading:
            yield 1
            continue
        while not group or (group.rounds, group.tables) != (len(plan), table_count(plan)):
            passed += group.size if group else 0
            group = next(groups)
        yield 1 + passed + group.before(plan) - sum(_order(other) < _order(plan) for other in moved)


def plan_number(players: int, sizes: Collection[int], double: bool, k: int) -> Plan:
    """The k-th plan of the unfiltered list, counting from 1."""
    if not (usable := _usable(players, sizes)):
        raise Refusal("plan.none", count=players)
    if k < 1 or (plan := next(_from(k - 1, players, usable, double, ANY), None)) is None:
        raise Refusal("plan.number", number=k)
    return plan


def default_plan(players: int, sizes: Collection[int], double: bool, filters: Filters = ANY) -> Plan:
    """The fairest of the shortest plans: it has the fewest byes, and then the most even tables.

    Tables are compared among the first `PAGE` such plans. Between two it is the classical bracket.
    """
    usable = _usable(players, sizes)
    if (first := next(plans(players, usable, double, filters), None)) is None:
        raise Refusal("plan.none", count=players)
    if first in _leading(players, usable, double) or not (first[0].byes or unevenness(first)):
        return first
    found: list[Plan] = []
    with suppress(Refusal):  # if the search gives up, the choice is among what it has found
        search = _search(players, usable, double, filters).with_fewest_byes(len(first))
        found.extend(islice(_listed(search.groups(iter([len(first)])), 0), PAGE))
    return min(found, key=unevenness, default=first)


def count_plans(players: int, sizes: Collection[int], double: bool, filters: Filters = ANY) -> int:
    """The number of plans that `plans` yields."""
    if not (usable := _usable(players, sizes)):
        return 0
    extra = sum(
        filters.admit(plan) and not _is_searched(plan, players, usable)
        for plan in _leading(players, usable, double)
    )
    search = _search(players, usable, double, filters)
    return extra + counted(search.reach, search.start, filters.rounds)


def round_counts(players: int, sizes: Collection[int], double: bool, filters: Filters = ANY) -> Iterator[int]:
    """The values of the filter `rounds` that leave a plan, given the other filters; the smallest first."""
    if usable := _usable(players, sizes):
        filters = filters._replace(rounds=None)
        own = {len(plan) for plan in _leading(players, usable, double) if filters.admit(plan)}
        for rounds in _search(players, usable, double, filters).lengths():
            yield from sorted(length for length in own if length < rounds)
            own = {length for length in own if length > rounds}
            yield rounds
        yield from own


def check_plan(plan: Plan, players: int, sizes: Collection[int]) -> None:
    """Refuse a plan that is not among those offered."""
    if not (usable := _usable(players, sizes)):
        raise Refusal("plan.none", count=players)
    replay(plan, players, usable)
    if plan not in _leading(players, usable, is_double(plan, players)) and not _in_tier(
        plan, players, usable
    ):
        raise Refusal("plan.byes")


def other_sizes(players: int, sizes: Collection[int], double: bool) -> list[tuple[int, ...]]:
    """Up to three other table sizes at which the field needs no late byes, the nearest first."""
    others = [size for size in _usable(players, range(2, 7)) if size not in sizes]
    others.sort(key=lambda size: min((abs(size - own) for own in sizes), default=0))
    return list(islice(((size,) for size in others if not tier(players, (size,), double).late_byes), 3))


def classical(players: int, double: bool) -> Plan:
    """The plan of the usual bracket, in which every table has two players."""
    rounds: list[PlanRound] = []

    def cut(track: Track, queue: int, to: int) -> int:
        if queue > to:
            rounds.append(PlanRound(track, (2,) * (queue - to), 1, 2 * to - queue))
        return min(queue, to)

    upper, lower = players, 0
    while upper > (1 if double else 2):
        before, upper = upper, cut(Track.UPPER, upper, 1 << (upper - 1).bit_length() - 1)
        if double:
            lower = cut(Track.LOWER, lower + before - upper, upper)
            lower = cut(Track.LOWER, lower, max(1, upper // 2))
    return (*rounds, final_of(2))


@lru_cache(maxsize=256)
def tier(players: int, sizes: tuple[int, ...], double: bool) -> Tier:
    """The lowest tier that has a plan.

    The field must fill the smallest table, and then there always is one.
    """
    sizes = _usable(players, sizes)
    if not double and players in sizes:
        return Tier(1)
    reach, effort = Reach(Shapes(players, sizes), double), Effort(SEARCH_STEPS)
    for candidate in (Tier(min(step, 3), max(0, step - 2)) for step in count(1)):
        grid = reach.ever(candidate.late_byes, effort)
        if any(
            grid.get(players - cut.losers, 0) >> (cut.losers if double else 0) & 1
            for cut in reach.shapes.cuts(players, _most_byes(candidate, players, sizes))
        ):
            break
    return candidate


def _most_byes(of: Tier, players: int, sizes: tuple[int, ...]) -> int:
    return sizes[0] - 1 if of.number == 1 else players


def _in_tier(plan: Plan, players: int, sizes: tuple[int, ...]) -> bool:
    offered = tier(players, sizes, is_double(plan, players))
    return (
        plan[0].byes <= _most_byes(offered, players, sizes)
        and late_byes(plan) == offered.late_byes
        and all(round_.byes < sizes[0] for round_ in plan[1:])
    )


def _usable(players: int, sizes: Collection[int]) -> tuple[int, ...]:
    if players > MAX_ENTRANTS:
        raise Refusal("plan.field", limit=MAX_ENTRANTS)
    return tuple(size for size in range(2, min(players, MAX_TABLE) + 1) if size in sizes)


def _leading(players: int, sizes: tuple[int, ...], double: bool) -> list[Plan]:
    """The plans that are listed ahead of the searched ones: the classical bracket, or a final alone."""
    if sizes == (2,):
        return [classical(players, double)]
    return [(final_of(players),)] if players in sizes and not double else []


def _is_searched(plan: Plan, players: int, sizes: tuple[int, ...]) -> bool:
    return len(plan) > 1 and _in_tier(plan, players, sizes)


def _search(players: int, sizes: tuple[int, ...], double: bool, filters: Filters) -> Search:
    offered, shapes = tier(players, sizes, double), Shapes(players, sizes, filters.advance)
    cuts = [
        cut
        for cut in shapes.cuts(players, _most_byes(offered, players, sizes))
        if filters.byes in (None, bool(cut.byes or offered.late_byes))
    ]
    if first := filters.first:
        figures = (sum(first), len(first)) if set(first) <= set(sizes) else None
        cuts = [cut for cut in cuts if (cut.seated, cut.tables) == figures and cut.advance < first[-1]]
    return Search(Reach(shapes, double), FirstRound(cuts, offered.late_byes, first))


def _from(skip: int, players: int, sizes: tuple[int, ...], double: bool, filters: Filters) -> Iterator[Plan]:
    if not sizes:
        return
    leading = [plan for plan in _leading(players, sizes, double) if filters.admit(plan)]
    yield from leading[skip:]
    skip = max(0, skip - len(leading))
    search = _search(players, sizes, double, filters)
    lengths = search.lengths()
    if (wanted := filters.rounds) is not None:
        lengths = (rounds for rounds in takewhile(wanted.__ge__, lengths) if rounds == wanted)
    if skip and leading and _is_searched(leading[0], players, sizes):
        # The classical bracket was moved to the front, so the plans after its own place have moved up by one.
        skip += any(
            _order(plan) >= _order(leading[0])
            for plan in islice(_listed(search.groups(search.lengths()), skip), 1)
        )
    yield from (plan for plan in _listed(search.groups(lengths), skip) if plan not in leading)


def _listed(groups: Iterator[PlanGroup], skip: int) -> Iterator[Plan]:
    for group in groups:
        if skip < group.size:
            yield from group.plans(skip)
        skip = max(0, skip - group.size)


def _order(plan: Plan) -> tuple[object, ...]:
    rounds = [(r.track is Track.LOWER, [*(-size for size in r.shape), 0], r.advance) for r in plan]
    return len(plan), table_count(plan), rounds
