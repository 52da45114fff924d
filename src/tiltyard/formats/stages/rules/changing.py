"""Changes the settings. A stage that cannot take a change in play is drawn again, if it loses no result."""

from tiltyard.core.format import Decision, Moment
from tiltyard.core.refusal import Refusal
from tiltyard.core.values import differences
from tiltyard.formats.stages.rules.beginning import decided, draw_after, draw_of_first
from tiltyard.formats.stages.rules.consequences import Trial
from tiltyard.formats.stages.rules.facts import StagesChanged
from tiltyard.formats.stages.rules.lineups import Draw, first_draw
from tiltyard.formats.stages.rules.outline import check_way
from tiltyard.formats.stages.rules.settings import StagesSettings
from tiltyard.formats.stages.rules.stage import Stage
from tiltyard.formats.stages.rules.state import StagesState


def change_settings(state: StagesState, new: StagesSettings, moment: Moment) -> Decision:
    if new == state.settings:
        return Decision()
    new.check()
    fact = StagesChanged(new, _fields(state.settings, new))
    if not state.started:
        return Decision([fact])
    trial, redrawn, keeps_seats, cause = Trial(state, moment), None, False, None
    for stage in state.stages:
        keeps_seats = _entered_alike(state.settings, new, stage.number)
        if not keeps_seats or (cause := _change_in_play(trial, stage, new, moment)):
            redrawn = stage
            trial.take_back(stage.number)
            break
    trial.add([fact])
    if redrawn and redrawn.number <= len(new.stages):
        _draw_again(trial, state.settings, redrawn, keeps_seats, moment)
    check_way(trial.state)
    try:
        return trial.decision(revisit=1)
    except Refusal as refusal:
        if refusal.code != "stages.in_the_way":
            raise
        raise cause or Refusal("stages.fixed") from None


def _entered_alike(old: StagesSettings, new: StagesSettings, number: int) -> bool:
    """Whether the settings that seat a stage's players are the same."""
    if number > len(new.stages) or (number == 1 and old.seeding is not new.seeding):
        return False
    plan = new.stages[number - 1]
    moves_the_end = (number == len(old.stages)) != (number == len(new.stages))
    return old.stages[number - 1].entry == plan.entry and not (moves_the_end and plan.kind.in_groups)


def _change_in_play(trial: Trial, stage: Stage, new: StagesSettings, moment: Moment) -> Refusal | None:
    """Give a stage's parts their new settings, or return the format's refusal to take them in play."""
    was, now = (settings.stages[stage.number - 1].rules.settings for settings in (trial.state.settings, new))
    if was == now:
        return None
    try:
        changes = [(part, stage.rules.change(part.state, was, now, moment)) for part in stage.parts]
    except Refusal as refusal:
        return refusal
    trial.add([fact for part, own in changes for fact in part.wrapped(own.facts)], changes[0][1].notices)
    return None


def _draw_again(trial: Trial, old: StagesSettings, stage: Stage, keeps_seats: bool, moment: Moment) -> None:
    state = trial.state
    same_field = stage.labels.keys() == {player for part in stage.parts for player in part.lineup.players}
    if keeps_seats and same_field:
        trial.begin(
            Draw(stage.seeds, {part.label: part.lineup for part in stage.parts}, stage.suggested_advance)
        )
    elif stage.number > 1:
        if found := decided(state, state.current):
            trial.begin(draw_after(state, state.current, found, moment.rng))
    elif old.seeding is state.settings.seeding and same_field:
        trial.begin(first_draw(state.settings, stage.seeds, state.roster, moment.rng))
    else:
        trial.begin(draw_of_first(state, moment))


def _fields(old: StagesSettings, new: StagesSettings) -> tuple[str, ...]:
    """The names of the settings that differ, in any stage."""
    names = [name for name in differences(old, new) if name != "stages"]
    if [plan.rules.kind for plan in old.stages] != [plan.rules.kind for plan in new.stages]:
        return ("stages", *names)
    for was, now in zip(old.stages, new.stages, strict=True):
        names += [name for name in differences(was, now) if name != "rules"]
        names += differences(was.rules.settings, now.rules.settings)
    return tuple(dict.fromkeys(names))
