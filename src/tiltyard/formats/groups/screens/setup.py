"""The settings of a round robin and of a cup as fields, for a new one and for one that runs."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.codes import NOT_IN_ROUND_ROBINS, Tiebreak
from tiltyard.files.details import day
from tiltyard.files.zones import typed_zone
from tiltyard.formats.groups.options import CUP, ROUND_ROBIN
from tiltyard.formats.groups.rules.draw import group_count
from tiltyard.formats.groups.rules.schedule import MAX_CYCLES, most_players, rounds_in_cycle
from tiltyard.formats.groups.rules.settings import (
    FEWEST_IN_CUP,
    MOST_IN_CUP,
    CupSettings,
    Settings,
)
from tiltyard.formats.groups.words.stages import cup_tiebreak_name
from tiltyard.screens.fields import Fields
from tiltyard.screens.options import OptionFields, fields_of, settings_in
from tiltyard.screens.page import Page
from tiltyard.screens.sport_fields import FIGURES, SHOWN
from tiltyard.screens.tiebreak_list import offers
from tiltyard.words.tiebreaks import tiebreak_name
from tiltyard.words.translation import _, ngettext


class SettingsForm(NamedTuple):
    """One format's form of settings."""

    template: str
    values: Callable[[Any], OptionFields]
    """Gives settings as the form holds them."""
    read: Callable[[Fields, Any], Settings]
    """Gives what a sent form makes of the settings."""
    usual: Settings
    outlook: Callable[[Fields, int], str]
    """Says how many games or groups so many players make."""
    name_of: Callable[[Tiebreak], str]

    def context(self, values: Fields) -> dict[str, object]:
        return {
            "options": self.template,
            "values": values,
            "usual": self.values(self.usual),
            "codes": offers(NOT_IN_ROUND_ROBINS, self.name_of),
        }

    def first_settings(self, fields: Fields) -> Settings:
        return self.read(fields, self.usual)

    def setup(self, fields: Fields) -> Page:
        """Return the form for a new tournament. `fields` is what was typed, if it is shown again."""
        usual = self.values(self.usual)
        in_view = ("cycles", "starts", "limit", "sport", SHOWN, *FIGURES)
        folded = [key for key in (*usual, "together", "seed") if key not in in_view]
        unusual = any(fields[key] not in ("", usual[key]) for key in folded)
        empty = {key: "" for key in usual if key.endswith("tiebreaks")}
        context = self.context(usual.overlaid(empty, fields)) | {"unusual": unusual}
        return Page("groups/choices.html", "", context)

    def setup_at_once(self, fields: Fields, count: int) -> Page:
        return self.setup(fields).given(outlook=self.outlook(fields, count))


def _round_robin_outlook(fields: Fields, count: int) -> str:
    cycles = next((n for n in range(1, MAX_CYCLES + 1) if fields["cycles"] == str(n)), 1)
    if not 2 <= count <= most_players(cycles):
        return _("It takes {least} to {most} players.", least=2, most=most_players(cycles))
    return _(
        "For {count} players that makes {games} in {rounds}.",
        count=count,
        games=ngettext("{count} game", "{count} games", count * (count - 1) // 2 * cycles),
        rounds=ngettext("{count} round", "{count} rounds", rounds_in_cycle(count) * cycles),
    )


def _cup_fields(settings: CupSettings) -> OptionFields:
    starts = settings.start.date() if settings.start else ""
    return fields_of(CUP, settings).overlaid({"starts": starts, "limit": settings.limit})


def _cup_from(fields: Fields, settings: CupSettings) -> CupSettings:
    """Return what a sent form makes of a cup's settings. A date left as it was keeps its time of day."""
    if "starts" in fields and fields["starts"] != _cup_fields(settings)["starts"]:
        settings = settings._replace(start=_midnight(fields["starts"], fields.text("zone") or "UTC"))
    if "limit" in fields:
        limit = fields.needed("limit") if fields.text("limit") else CUP.defaults.limit
        settings = settings._replace(limit=limit)
    return settings_in(CUP, fields, settings)


def _midnight(text: str, zone: str) -> datetime | None:
    """Return the start of a day. It keeps the zone's offset, so that the form shows the same day again."""
    date = day(text, years_ahead=10)
    try:
        return datetime.fromisoformat(date).replace(tzinfo=typed_zone(zone)) if date else None
    except ValueError:  # a month or a year alone
        raise Refusal("date.unreadable", text=text) from None


def _cup_outlook(fields: Fields, count: int) -> str:
    if not FEWEST_IN_CUP <= count <= MOST_IN_CUP:
        return _("It takes {least} to {most} players.", least=FEWEST_IN_CUP, most=MOST_IN_CUP)
    return _(
        "{count} players make {groups} groups, seeded by rating.", count=count, groups=group_count(count)
    )


ROUND_ROBIN_SETTINGS = SettingsForm(
    "groups/round_robin_options.html",
    partial(fields_of, ROUND_ROBIN),
    partial(settings_in, ROUND_ROBIN),
    ROUND_ROBIN.defaults,
    _round_robin_outlook,
    tiebreak_name,
)
CUP_SETTINGS = SettingsForm(
    "groups/cup_options.html", _cup_fields, _cup_from, CUP.defaults, _cup_outlook, cup_tiebreak_name
)
