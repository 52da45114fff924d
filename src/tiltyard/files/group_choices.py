"""Plain values, as people give them, turned into the settings of a round robin or a cup."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

from tiltyard.files.choices import Points, choice, scoring_with, whole
from tiltyard.rules.groups.schedule import Table
from tiltyard.rules.groups.settings import CupSettings, RoundRobinSettings
from tiltyard.rules.standings.codes import parse_tiebreaks


class RoundRobinOptions(TypedDict, total=False):
    """None leaves a setting as it is, here and for the cup."""

    cycles: int | None
    table: str | None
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
    return settings._replace(scoring=scoring, **_read(options, RoundRobinOptions))


def cup_settings(settings: CupSettings, **options: Unpack[CupOptions]) -> CupSettings:
    return settings._replace(**_read(options, CupOptions))


def _read(options: Mapping[str, Any], known: type) -> dict[str, Any]:
    if unknown := options.keys() - known.__annotations__.keys():
        raise TypeError(f"unknown option {min(unknown)!r}")
    return {key: _value(key, given) for key, given in options.items() if given is not None}


def _value(key: str, given: Any) -> object:
    if key.endswith("tiebreaks"):
        return tuple(tiebreak.code for tiebreak in parse_tiebreaks(given))
    if key == "table":
        return choice(Table, given, key)
    return whole(given) if key == "cycles" else bool(given)
