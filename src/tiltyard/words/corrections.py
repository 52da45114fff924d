"""Tells whoever made a correction what it changed beyond what its own step says."""

from typing import Any, NamedTuple

from tiltyard.core.record import Record, Step
from tiltyard.words.figures import names
from tiltyard.words.translation import _
from tiltyard.words.vocabulary import vocabularies


class Consequences(NamedTuple):
    lines: list[str]
    first_place_changed: bool = False


def consequences(record: Record[Any], step: Step) -> Consequences:
    """What the latest step corrected: a game's former scores, and who lost first place."""
    if not step.corrects:
        return Consequences([])
    replaced = {kind: tell for words in vocabularies(in_use=True) for kind, tell in words.replaced.items()}
    edited = [fact for fact in step.facts if type(fact) in replaced]
    if not (edited or record.state.closing):
        return Consequences([])  # this avoids replaying the record
    before, roster = record.before(step, step.facts[0]), record.roster
    lines = [replaced[type(fact)](fact, before, roster) for fact in edited]
    former, winners = before.winners(), record.state.winners()
    if not former or set(former) == set(winners):
        return Consequences(lines)
    if not winners:
        lines.append(_("First place is open again. It had gone to {former}.", former=names(former, roster)))
    else:
        lines.append(
            _(
                "First place now goes to {winners}, instead of {former}.",
                winners=names(winners, roster),
                former=names(former, roster),
            )
        )
    return Consequences(lines, first_place_changed=True)
