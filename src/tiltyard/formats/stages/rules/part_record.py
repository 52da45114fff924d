"""One part of a stage as a tournament of its own, for all that its format can tell from a record."""

from typing import Any

from tiltyard.core.format import DetailsChanged, Fact
from tiltyard.core.info import TournamentInfo
from tiltyard.core.record import Record, Step
from tiltyard.core.round_times import round_start
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.stage import Part


def event_of(record: Record[Any], part: Part) -> TournamentInfo:
    """The event's details, with the dates of the rounds counted from the part's own first."""
    event, stages = record.event, record.state.stages
    before = stages[part.stage - 1].rounds_before if part.stage <= len(stages) else 0  # it may be a preview
    if not (before and event.round_dates):
        return event
    own = range(before + 1, len(event.round_dates) + 1)
    return event._replace(round_dates=tuple(str(round_start(event, number)) for number in own))


def part_record(record: Record[Any], part: Part) -> Record[Any]:
    """A record of the part's own format, with the steps that concern it since it was last drawn."""
    steps: list[Step] = []
    for step in record.standing_steps():
        own: list[Fact] = []
        for fact in step.facts:
            match fact:
                case (
                    facts.StageBegun(stage=part.stage, parts=parts)
                    | facts.Regrouped(stage=part.stage, parts=parts)
                ):
                    for drawn in parts:
                        if drawn.label == part.label:
                            steps, own = [], [held.fact for held in drawn.opening]
                case facts.InStage(part.stage, part.label, held):
                    own.append(held.fact)
                case DetailsChanged() if steps:
                    own.append(fact)
        if own:
            steps.append(Step(len(steps) + 1, step.at, step.by, tuple(own)))
    return Record(
        part.rules.format, part.first_settings, record.seed, event_of(record, part), record.roster, steps
    )
