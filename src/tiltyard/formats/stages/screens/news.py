"""The notifications that a tournament of stages sends, and what waits for its staff."""

from collections.abc import Iterator
from functools import partial

from tiltyard.core.format import Game
from tiltyard.core.record import Record, Step, Undone
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.onward import advance_from
from tiltyard.formats.stages.rules.part_record import part_record
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens.held import as_record
from tiltyard.formats.stages.screens.tables import screen_of
from tiltyard.formats.stages.words.going_on import who_goes_on
from tiltyard.formats.stages.words.stages import part_title, stage_title
from tiltyard.screens import kit
from tiltyard.screens.kit import KITS, Bulletin, Duty
from tiltyard.words.figures import names
from tiltyard.words.translation import _


def _in_part(part: Part, words: str) -> str:
    return f"{part_title(part)} · {words}" if part.label else words


def appointment(record: Record[Stages], game: Game, player: int, *, numbered: bool = True) -> str:
    part, key = record.state.locate(game.fixture.key)
    own = next(one for one in part.state.games([player]) if one.fixture.key == key)
    words = (
        KITS[part.kind].appointment if numbered else KITS[part.kind].pairing or KITS[part.kind].appointment
    )
    return _in_part(part, words(as_record(record, part), own, player))


def outlook(record: Record[Stages], player: int) -> str:
    state = record.state
    if not state.started or player in state.withdrawn:
        return kit.outlook(record, player)
    if (part := state.current.part_of(player)) is None:
        return _went_out(state, player)
    if part.consolation and player in part.state.winners():
        return _("You have won the consolation bracket.")
    if part.consolation and player not in part.state.still_in():
        return _("You are out of the consolation bracket.")
    if part.finished and not state.in_last_stage:
        return _("You have played all your games of this stage. You will hear when the next is drawn.")
    return KITS[part.kind].outlook(as_record(record, part), player)


def _place_in(part: Part, player: int) -> str:
    rank = next(row.rank for row in part.standings if row.player == player)
    count = len(part.standings)
    return _(
        "{table}: you finished in place {rank} of {count}.", table=part_title(part), rank=rank, count=count
    )


def _went_out(state: Stages, player: int) -> str:
    last = next(part for stage in state.stages[::-1] if (part := stage.part_of(player)))
    return _("You are out of the tournament.") + "\n" + _place_in(last, player)


def _went_on(state: Stages, stage: Stage, player: int) -> str:
    part, lines = stage.by_label[stage.labels[player]], []
    if part.consolation:
        lines.append(_("You play in the consolation bracket."))
    elif stage.number > 1:
        lines.append(_("You go on to the next stage: {stage}.", stage=stage_title(stage.name)))
    if stage.number > 1 and (before := state.stages[stage.number - 2].part_of(player)):
        lines.append(_place_in(before, player))
    if part.group:
        players = names(part.lineup.players, state.roster)
        lines += [_("You play in group {group}.", group=part.group), f"{part_title(part)}: {players}."]
        if stage.number < len(state.settings.stages):
            lines.append(who_goes_on(True, advance_from(state, stage), state.plan_of(stage).best_next))
    return "\n".join(lines)


def _seats_before(record: Record[Stages], step: Step, number: int) -> dict[int, str]:
    """The label of each player's part in the draw of a stage that this step replaces."""
    steps = (one for one in record.standing_steps()[::-1] if one.number < step.number)
    earlier = (fact for one in steps for fact in one.facts[::-1])
    drawn = next(fact for fact in earlier if isinstance(fact, facts.StageBegun) and fact.stage == number)
    return {player: part.label for part in drawn.parts for player in part.lineup.players}


def _of_the_draw(record: Record[Stages], step: Step, stage: Stage) -> Iterator[Bulletin]:
    """Who goes on and who is out. After a redraw, only those hear for whom that has changed."""
    state = record.state
    field = state.stages[stage.number - 2].labels if stage.number > 1 else stage.labels
    concerned = field.keys() - state.withdrawn
    if any(isinstance(fact, facts.StageTakenBack) and fact.stage == stage.number for fact in step.facts):
        were = _seats_before(record, step, stage.number)
        # A group has new members even for those who stay in it.
        changed = {p for p in concerned if were.get(p) != stage.labels.get(p)}
        regrouped = {part.group for part in stage.parts_of(changed)} - {None}
        concerned = changed | {p for p in concerned if stage.labels.get(p) in regrouped}
    for player in sorted(concerned):
        if player not in stage.labels:
            yield Bulletin([player], partial(_went_out, state, player))
        elif stage.number > 1 or stage.rules.in_groups:
            yield Bulletin([player], partial(_went_on, state, stage, player))


def _of_the_part(record: Record[Stages], step: Step, part: Part) -> Iterator[Bulletin]:
    """What the part's own format makes of the step, such as a bye or a lost match."""
    own = tuple(
        fact.held.fact
        for fact in step.facts
        if isinstance(fact, facts.InStage) and (fact.stage, fact.part) == (part.stage, part.label)
    )
    if step.corrects:  # then a format may look at how things stood before
        whole = part_record(record, part)
        told = KITS[part.kind].bulletins(whole, whole.steps[-1])
    else:
        told = KITS[part.kind].bulletins(as_record(record, part), step._replace(facts=own))
    for bulletin in told:
        yield bulletin._replace(words=partial(_worded, part, bulletin))


def _worded(part: Part, bulletin: Bulletin) -> str:
    return _in_part(part, bulletin.words())


def bulletins(record: Record[Stages], step: Step) -> list[Bulletin]:
    state, told = record.state, list[Bulletin]()
    if isinstance(step.facts[0], Undone) or not state.started:
        return told
    begun = {fact.stage for fact in step.facts if isinstance(fact, facts.StageBegun)}
    touched = {(fact.stage, fact.part) for fact in step.facts if isinstance(fact, facts.InStage)}
    for number, label in sorted(touched):
        if number not in begun and (part := state.part_at(number, label)):
            told += _of_the_part(record, step, part)
    for number in sorted(begun):
        told += _of_the_draw(record, step, state.stages[number - 1])
    for fact in step.facts:
        if isinstance(fact, facts.Regrouped):
            moved = [player for drawn in fact.parts for player in drawn.lineup.players]
            told += (Bulletin([p], partial(_went_on, state, state.stages[fact.stage - 1], p)) for p in moved)
        elif isinstance(fact, facts.Left):
            name = state.roster[fact.player].name
            told.append(Bulletin([fact.player], partial(_withdrew, name), staff=True))
    if staff_duties(record) and any(number == state.current.number for number, _label in touched):
        told.append(Bulletin((), lambda: staff_duties(record)[0].words, staff=True))
    return told


def _withdrew(name: str) -> str:
    return _("{player} withdrew.", player=name)


def staff_duties(record: Record[Stages]) -> list[Duty]:
    """What holds up the next stage once the current one is over: ties, or that it is started by hand."""
    state = record.state
    if not state.started or state.in_last_stage or not state.current.finished:
        return []
    screen, following = screen_of(state.plan_of(state.current)), state.current.number + 1
    ties = [
        _("{players} are level. Put them in order, so that the next stage can begin.", players=players)
        for tie in state.holding_up()
        for players in [names(tie.players, state.roster)]
    ]
    ready = _(
        "The next stage is ready to start: {stage}.", stage=stage_title(state.settings.name_of(following))
    )
    return [Duty(words, screen, {}) for words in ties or [ready]]
