"""The whole way to the title: the stages that have begun, and the others with stand-ins for their players."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from tiltyard.core.plannable import trial_moment
from tiltyard.core.players import Player, Roster
from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules.beginning import opening
from tiltyard.formats.stages.rules.facts import PartDrawn
from tiltyard.formats.stages.rules.lineups import Arrivals, Draw, first_draw, later_draw
from tiltyard.formats.stages.rules.onward import advance_from, last_consoled, places_in
from tiltyard.formats.stages.rules.placement import Place
from tiltyard.formats.stages.rules.settings import StagesSettings
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.state import StagesState


class Seat(NamedTuple):
    """A seat in a stage that has not begun, by the place in the stage before that earns it."""

    group: str | None
    """The group's label. It is empty after a stage without groups, and None if the group is not yet known."""
    place: int
    best: bool = False
    """For a seat of no known group: whether it is for one of the best of that place, or for another."""


class Planned(NamedTuple):
    """One stage of the way."""

    number: int
    name: str
    kind: str
    labels: list[str]
    sizes: list[int]
    """The number of players in each part. Like `labels`, it leaves the consolation bracket out."""
    advance: int
    """How many go on from each part, or 0 from the last stage."""
    best_next: int
    rounds: int
    games: int
    consolation: int
    """The number of players in the consolation bracket."""
    parts: list[Part]
    seats: dict[int, Seat]
    """What each stand-in stands for, by its id in `parts`. It is empty if the players are known."""


def outline(settings: StagesSettings, players: int, state: StagesState | None = None) -> list[Planned]:
    """Every stage, for a field of this size or for the state's own. It refuses settings that do not fit."""
    if state is None:
        state = StagesState(settings, {player: Player(str(player)) for player in range(1, players + 1)})
        state.entered = list(state.roster)
    return list(_way(state, lambda seat: str(seat.place)))


def preview(state: StagesState, number: int, name_of: Callable[[Seat], str]) -> list[Part]:
    """The parts of a stage. In one that has not begun, the players are stand-ins with these names."""
    return next(planned.parts for planned in _way(state, name_of) if planned.number == number)


def foreseeable(state: StagesState) -> Iterator[Planned]:
    """The stages, as far as the field fits their settings."""
    with suppress(Refusal):
        yield from _way(state, lambda seat: str(seat.place))


def check_way(state: StagesState) -> None:
    """Refuse settings with which this field cannot play all the stages."""
    outline(state.settings, len(state.entered), state)


def _way(state: StagesState, name_of: Callable[[Seat], str]) -> Iterator[Planned]:
    if len(state.entered) < 2:
        raise Refusal("start.too_few", least=2, count=len(state.entered))
    settings, before, letters = state.settings, None, 0
    for number, plan in enumerate(settings.stages, 1):
        seats: dict[int, Seat] = {}
        if number <= len(state.stages):
            parts, advance = state.stages[number - 1].parts, advance_from(state, state.stages[number - 1])
        else:
            if before:
                come, seats = _stand_ins(before, plan.consolation)
                roster: Roster = {player: Player(name_of(seat)) for player, seat in seats.items()}
                draw = later_draw(settings, number, come, letters, None)
            else:
                roster, draw = state.roster, first_draw(settings, state.entrants(), state.roster, None)
            parts, advance = _opened(settings, number, draw, roster), plan.advance or draw.advance
        main = [part for part in parts if not part.consolation]
        before = Planned(
            number,
            settings.name_of(number),
            plan.rules.kind,
            [part.label for part in main],
            [len(part.state.entrants()) for part in main],
            advance if number < len(settings.stages) else 0,
            plan.best_next,
            max(part.rules.rounds(part.state) for part in parts),
            sum(part.rules.games(part.state) for part in parts),
            sum(len(part.lineup.players) for part in parts if part.consolation),
            parts,
            seats,
        )
        _check_going_on(before)
        letters += len(main) if plan.kind.in_groups else 0
        yield before


def _opened(settings: StagesSettings, number: int, draw: Draw, roster: Roster) -> list[Part]:
    held, moment = settings.stages[number - 1].rules, trial_moment()
    return [
        Part(number, held, PartDrawn(label, lineup, opening(held, lineup, roster, moment)), roster)
        for label, lineup in draw.lineups.items()
    ]


def _check_going_on(stage: Planned) -> None:
    if stage.advance > max(stage.sizes):
        if stage.labels[0]:
            raise Refusal("stages.advance", advance=stage.advance, count=max(stage.sizes))
        raise Refusal("stages.cut", advance=stage.advance, count=max(stage.sizes))
    if stage.best_next > (having := sum(size > stage.advance for size in stage.sizes)):
        raise Refusal("stages.best_next", best=stage.best_next, place=stage.advance + 1, count=having)


def _stand_ins(before: Planned, consolation: int | None) -> tuple[Arrivals, dict[int, Seat]]:
    """Those who will come from a stage. One whose group is not known gets a group that does not exist."""
    advance, groups = before.advance, len(before.sizes)
    going = places_in(before.sizes, 1, advance)
    rest = places_in(before.sizes, advance + 1, last_consoled(advance, consolation))
    if before.best_next:
        unknown = (Place(group, advance + 1) for group in count(groups))
        going += [next(unknown) for _best in range(before.best_next)]
        others = sum(place.place == advance + 1 for place in rest) - before.best_next
        rest = [next(unknown) for _other in range(others)] + [p for p in rest if p.place > advance + 1]
    ids = {place: player for player, place in enumerate(going + rest, 1)}
    seats = {player: _seat(place, before.labels, player <= len(going)) for place, player in ids.items()}
    return Arrivals(going, rest, ids.__getitem__, before.labels, advance), seats


def _seat(place: Place, labels: Sequence[str], goes_on: bool) -> Seat:
    return (
        Seat(labels[place.group], place.place)
        if place.group < len(labels)
        else Seat(None, place.place, goes_on)
    )
