"""One part of a stage as a tournament of its own, for all that its format can tell from a record."""

from typing import Any

from tiltyard.core.format import DetailsChanged, Fact
from tiltyard.core.record import Record, Step
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.stage import Part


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
    return Record(part.rules.format, part.first_settings, record.seed, record.event, record.roster, steps)
