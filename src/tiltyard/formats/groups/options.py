"""Plain values, as people give them, turned into the settings of a round robin or a cup."""

from collections.abc import Sequence
from functools import partial
from typing import TypedDict, Unpack

from tiltyard.core.entries import Seeding
from tiltyard.files.choices import Points, choice, read_options, scoring_with, tiebreak_codes, whole
from tiltyard.formats.groups.rules.schedule import Schedule
from tiltyard.formats.groups.rules.settings import CupSettings, RoundRobinSettings


class RoundRobinOptions(TypedDict, total=False):
    """None leaves a setting as it is, here and for the cup."""

    cycles: int | None
    table: str | None
    seeding: str | None
    points: str | Sequence[Points] | None
    tiebreaks: str | Sequence[str] | None
    together: bool | None
    colours: bool | None


class CupOptions(TypedDict, total=False):
    qualification_tiebreaks: str | Sequence[str] | None
    semifinal_tiebreaks: str | Sequence[str] | None
    together: bool | None
    colours: bool | None


def round_robin_settings(
    settings: RoundRobinSettings, **options: Unpack[RoundRobinOptions]
) -> RoundRobinSettings:
    scoring = scoring_with(settings.scoring, options.pop("points", None), None)
    table = partial(choice, Schedule, setting="table")
    seeding = partial(choice, Seeding, setting="seeding")
    changes = read_options(
        options, RoundRobinOptions, cycles=whole, table=table, seeding=seeding, tiebreaks=tiebreak_codes
    )
    return settings._replace(scoring=scoring, **changes)


def cup_settings(settings: CupSettings, **options: Unpack[CupOptions]) -> CupSettings:
    changes = read_options(
        options, CupOptions, qualification_tiebreaks=tiebreak_codes, semifinal_tiebreaks=tiebreak_codes
    )
    return settings._replace(**changes)
