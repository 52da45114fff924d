"""Who sits where when a stage begins: its groups, or the lines of its bracket."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from tiltyard.core.entries import Seeding
from tiltyard.core.players import Roster, folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.stage import Lineup
from tiltyard.formats.stages.rules import dealing, placement
from tiltyard.formats.stages.rules.placement import Place
from tiltyard.formats.stages.rules.settings import Dealing, StageSettings, StagesSettings
from tiltyard.formats.stages.rules.stage import CONSOLATION, WHOLE
from tiltyard.formats.stages.rules.suggesting import suggest_advance, suggest_cut, suggest_groups
from tiltyard.formats.stages.rules.typed_bracket import filled, read_bracket


class Draw(NamedTuple):
    """A stage as it is to begin."""

    seeds: tuple[int, ...]
    lineups: dict[str, Lineup]
    """Its parts by their labels."""
    advance: int
    """How many should go on from it, if the settings do not say."""


class Arrivals(NamedTuple):
    """Those who come to a stage from the one before, by the places that they took there."""

    going: Sequence[Place]
    rest: Sequence[Place]
    """Those who play the consolation bracket."""
    holder: Callable[[Place], int]
    labels: Sequence[str]
    """The labels of the parts that they come from."""
    advance: int
    order: Sequence[int] | None = None
    """The groups by their winners, best first, if those are compared."""


def first_draw(settings: StagesSettings, seeds: Sequence[int], roster: Roster, rng: Random | None) -> Draw:
    """The first stage. Without `rng`, lots are left undrawn."""
    plan = settings.stages[0]
    if not plan.kind.in_groups:
        return _draw(
            plan, seeds, {WHOLE: Lineup(tuple(seeds), ordered=settings.seeding is not Seeding.RATING)}
        )
    count, fixed = _listed_groups(plan, seeds, roster)
    groups = dealing.with_fixed(_dealt(plan, seeds, count, rng), seeds, fixed)
    return _draw(plan, seeds, _labelled(groups, 0))


def later_draw(
    settings: StagesSettings, number: int, come: Arrivals, letters: int, rng: Random | None
) -> Draw:
    """A later stage. `letters` is the number of groups in the stages before it."""
    plan = settings.stages[number - 1]
    if len(come.going) < 2:
        raise Refusal("stages.too_few", number=number)
    if plan.kind.in_groups:
        last = number == len(settings.stages)
        count = 1 if last else plan.groups or suggest_groups(len(come.going)).groups
        seeds = tuple(map(come.holder, _mixed(_by_place(come.going, come.order), count)))
        lineups = _labelled(_dealt(plan, seeds, count, rng), letters)
    else:
        seeds = _seeded(plan, come, come.going)
        lines = _typed_lines(plan, come, settings.stages[number - 2].best_next) if plan.bracket else ()
        lineups = {WHOLE: Lineup(seeds, lines)}
    draw = _draw(plan, seeds, lineups)
    if len(come.rest) < 2:
        return draw
    lower = Lineup(_seeded(plan, come, come.rest))
    return Draw(seeds + lower.players, lineups | {CONSOLATION: lower}, draw.advance)


def _draw(plan: StageSettings, seeds: Sequence[int], lineups: dict[str, Lineup]) -> Draw:
    count = len(seeds)
    advance = suggest_advance(count, len(lineups)) if plan.kind.in_groups else suggest_cut(count)
    return Draw(tuple(seeds), lineups, advance)


def _dealt(plan: StageSettings, seeds: Sequence[int], count: int, rng: Random | None) -> list[list[int]]:
    if 2 * count > len(seeds):
        raise Refusal("stages.many_groups", groups=count, least=2 * count, count=len(seeds))
    return (
        dealing.drawn(seeds, count, rng)
        if rng and plan.dealing is Dealing.LOT
        else dealing.snake(seeds, count)
    )


def _labelled(groups: Sequence[Sequence[int]], letters: int) -> dict[str, Lineup]:
    lineups = {dealing.group_name(index): Lineup(tuple(group)) for index, group in enumerate(groups, letters)}
    for label, lineup in lineups.items():
        if len(lineup.players) < 2:
            raise Refusal("stages.small_group", group=label)
    return lineups


def _listed_groups(plan: StageSettings, seeds: Sequence[int], roster: Roster) -> tuple[int, dict[int, int]]:
    """The number of groups, and the group of each player to whom the list gives one.

    Letters and numbers stand for the group of that place in the alphabet. Other names are taken in order.
    """
    named = {player: folded(roster[player].group) for player in seeds if roster[player].group}
    names = sorted(set(named.values()), key=lambda name: [part.zfill(9) for part in re.split(r"(\d+)", name)])
    count = plan.groups or max(
        len(names), 0 if len(named) == len(seeds) else suggest_groups(len(seeds)).groups
    )
    if len(names) > count:
        raise Refusal("stages.listed_groups", count=len(names), groups=count)
    own = [int(name) - 1 if re.fullmatch("[0-9]{1,3}", name) else dealing.group_index(name) for name in names]
    fitting = [index for index in own if index is not None and 0 <= index < count]
    indexes = dict(zip(names, fitting if len(set(fitting)) == len(names) else range(count), strict=False))
    return count, {player: indexes[name] for player, name in named.items()}


def _by_place(places: Sequence[Place], order: Sequence[int] | None) -> list[Place]:
    position = {group: index for index, group in enumerate(order or ())}
    return sorted(places, key=lambda one: (one.place, position.get(one.group, one.group)))


def _seeded(plan: StageSettings, come: Arrivals, places: Sequence[Place]) -> tuple[int, ...]:
    apart = plan.kind.format.eliminates and len(come.labels) > 1
    return tuple(
        map(come.holder, placement.seeds(places, come.order) if apart else _by_place(places, come.order))
    )


def _mixed(places: Sequence[Place], groups: int) -> list[Place]:
    """The seeds, with the holders of each place so arranged that a snake parts those of one former group."""
    dealt = dealing.snake(range(len(places)), groups)
    home = {seed: group for group, seeds in enumerate(dealt) for seed in seeds}
    seeded: list[Place] = []
    for _place, holders in groupby(places, key=lambda one: one.place):
        block, met = list(holders), Counter((home[seed], one.group) for seed, one in enumerate(seeded))
        free = range(len(seeded), len(seeded) + len(block))
        chosen = placement.cheapest_assignment(
            [[met[home[seed], one.group] for seed in free] for one in block]
        )
        seeded += [one for _column, one in sorted(zip(chosen, block, strict=True))]
    return seeded


def _typed_lines(plan: StageSettings, come: Arrivals, best_next: int) -> tuple[int | None, ...]:
    """The typed bracket with its players. A seat for a place that nobody holds is a bye."""
    if come.labels == [WHOLE]:  # a top cut is typed by ranks alone
        text = re.sub(r"\b(?=\d+\b)", dealing.group_name(0), plan.bracket)
    else:  # a bracket is read with groups from A on
        first = {label: dealing.group_name(index) for index, label in enumerate(come.labels)}
        text = re.sub("[A-Za-z]+", lambda found: first.get(found[0].upper(), found[0]), plan.bracket)
    seats = read_bracket(text, len(come.labels), come.advance, best_next)
    lines, going = filled(seats, [one for one in come.going if one.place > come.advance]), set(come.going)
    return tuple(come.holder(seat) if seat and seat in going else None for seat in lines)
