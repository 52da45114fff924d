"""Describes the stages of the way to the title: who plays, how many games, and who goes on."""

from collections.abc import Sequence

from tiltyard.core.sports.sport import Sport
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.outline import Planned
from tiltyard.words.sports import entrant_count
from tiltyard.words.translation import _, in_prose_digits, ngettext, npgettext


def field_of(stage: Planned, sport: Sport) -> list[str]:
    """Who plays in a stage, and in its consolation bracket."""
    fewest, most = min(stage.sizes), max(stage.sizes)
    if KINDS[stage.kind].in_groups:
        size = in_prose_digits(str(most) if fewest == most else f"{fewest}–{most}")
        field = ngettext("{count} group of {size}", "{count} groups of {size}", len(stage.sizes), size=size)
    else:
        field = entrant_count(sport, most)
    return [field, _("{count} more in a consolation bracket", count=stage.consolation)][
        : 1 + bool(stage.consolation)
    ]


def games_and_rounds(stages: Sequence[Planned]) -> str:
    return _(
        "{games} in {rounds}",
        games=npgettext(
            "in any sport", "{count} game", "{count} games", sum(stage.games for stage in stages)
        ),
        rounds=ngettext("{count} round", "{count} rounds", sum(stage.rounds for stage in stages)),
    )


def going_on_from(stage: Planned) -> list[str]:
    """How many go on, unless the stage is the last."""
    count = sum(min(size, stage.advance) for size in stage.sizes) + stage.best_next
    return [ngettext("{count} goes on", "{count} go on", count)] if count else []
