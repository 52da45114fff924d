"""Looks up time zones by name. The rules are given the zone object, never its name."""

from datetime import UTC, tzinfo
from functools import cache

from tiltyard.core.refusal import Refusal


def zone_of(name: str) -> tzinfo:
    """The time zone with exactly this name."""
    from zoneinfo import ZoneInfo  # slow to import

    try:
        return UTC if name == "UTC" else ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError):
        raise Refusal("zone.unknown", text=name) from None


def typed_zone(text: str) -> tzinfo:
    """The time zone for a name as people type it: Europe/Berlin, europe/berlin, or Berlin."""
    return zone_of(_spellings().get("_".join(text.casefold().split()), text.strip()))


@cache
def time_zones() -> list[str]:
    """The names of the time zones that a person would pick: UTC, and those named after places."""
    return sorted(name for name in set(_spellings().values()) if name == "UTC" or _is_a_place(name))


def _is_a_place(name: str) -> bool:
    return "/" in name and not name.startswith("Etc")


@cache
def _spellings() -> dict[str, str]:
    from zoneinfo import available_timezones

    names = sorted(available_timezones(), reverse=True)
    towns = {name.rpartition("/")[2].casefold(): name for name in names if _is_a_place(name)}
    return towns | {name.casefold(): name for name in names}
