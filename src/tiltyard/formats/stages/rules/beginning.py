"""Begins a stage. One that is drawn again keeps each result whose game it still has."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

from tiltyard.core.entries import Seeding
from tiltyard.core.format import Fact, Moment, RecordResult
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal
from tiltyard.core.stage import HeldFact, HeldSettings, Lineup
from tiltyard.formats.stages.rules.facts import PartDrawn, StageBegun
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.lineups import Arrivals, Draw, first_draw, later_draw
from tiltyard.formats.stages.rules.onward import Qualification, qualification
from tiltyard.formats.stages.rules.settings import Dealing
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.state import StagesState


def decided(state: StagesState, stage: Stage) -> Qualification | None:
    """Who goes on from a stage, if it is over, is not the last, and has no tie to settle."""
    if stage.number == len(state.settings.stages) or not stage.finished:
        return None
    found = qualification(state, stage)
    return None if found.ties else found


def draw_after(state: StagesState, stage: Stage, found: Qualification, rng: Random | None) -> Draw:
    order = [row.group for row in found.compared[1]] if 1 in found.compared else None
    come = Arrivals(found.going, found.rest, found.holder, list(stage.by_label), found.advance, order)
    return later_draw(state.settings, stage.number + 1, come, state.groups_before(stage.number + 1), rng)


def draw_of_first(state: StagesState, moment: Moment) -> Draw:
    seeds = state.seeded(moment.site.ratings(state.entered))
    if state.settings.seeding is Seeding.LOT:
        # Only random() is promised to give the same numbers in every Python version.
        seeds.sort(key=lambda _player: moment.rng.random())
    return first_draw(state.settings, seeds, state.roster, moment.rng)


def is_founded(state: StagesState, stage: Stage) -> bool:
    """Whether a later stage would still be drawn as it was."""
    before = state.stages[stage.number - 2]
    if (found := decided(state, before)) is None:
        return False
    try:
        lineups = list(draw_after(state, before, found, None).lineups.values())
    except Refusal:
        return False
    if not stage.rules.in_groups:
        return lineups == stage.drawn
    groups, were = ([set(lineup.players) for lineup in some] for some in (lineups, stage.drawn))
    if state.plan_of(stage).dealing is Dealing.LOT and not stage.parts[-1].consolation:
        return set().union(*groups) == set().union(*were)
    return groups == were


def begun(state: StagesState, draw: Draw, moment: Moment, old: Stage | None = None) -> StageBegun:
    """The fact that begins the next stage, in place of `old` if it is drawn again."""
    number = len(state.stages) + 1
    held, gone = state.settings.stages[number - 1].rules, old.gone if old else ()
    former = old.by_label if old else {}
    parts = tuple(
        PartDrawn(label, lineup, opening(held, lineup, state.roster, moment, former.get(label), gone))
        for label, lineup in draw.lineups.items()
    )
    return StageBegun(number, held.kind, draw.seeds, draw.advance, parts)


def opening(
    held: HeldSettings,
    lineup: Lineup,
    roster: Roster,
    moment: Moment,
    old: Part | None = None,
    gone: Collection[int] = (),
) -> tuple[HeldFact, ...]:
    """The facts that open a part, with the results of `old` that it can take, and these withdrawals."""
    rules, made = KINDS[held.kind], list[Fact]()
    state = rules.format(held.settings, roster)
    leaving = [player for player in lineup.players if player in gone]

    def take(own: Sequence[Fact]) -> None:
        for fact in own:
            state.apply(fact)
            made.append(fact)

    def withdraw(players: Collection[int]) -> None:
        for player in [player for player in leaving if player in players]:
            leaving.remove(player)
            with suppress(Refusal):  # the last who can win stays
                take(rules.withdraw(state, player, moment).facts)

    take(rules.opening(state, lineup, moment))
    for game in old.state.games() if old else ():
        if old and old.forfeited(game):
            withdraw(game.fixture.players)
        elif game.result:
            with suppress(Refusal):  # the part no longer has this game
                take(state.decide(RecordResult(game.fixture.key, game.result), moment).facts)
    withdraw(gone)
    return tuple(HeldFact(held.kind, fact) for fact in made)
