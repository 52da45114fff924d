"""The settings of a knockout of either kind as fields, for a new one and for one that runs."""

from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import Any, NamedTuple

from tiltyard.files.zones import typed_zone
from tiltyard.formats.brackets.options import KNOCKOUT, TABLES, read_deadline
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, Settings
from tiltyard.screens.fields import Fields
from tiltyard.screens.options import OptionFields, fields_of, settings_in
from tiltyard.screens.page import Page
from tiltyard.words.translation import N_, _


class SettingsForm(NamedTuple):
    """One format's form of settings."""

    template: str
    usual: Settings
    values: Callable[[Any], OptionFields]
    """Gives settings as the form holds them."""
    read: Callable[[Fields, Any], Settings]
    """Gives what a sent form makes of the settings."""
    button: str = N_("Start")

    def first_settings(self, fields: Fields) -> Settings:
        return self.read(fields, self.usual)._replace(deadline=deadline_in(fields))

    def setup(self, fields: Fields) -> Page:
        """Return the form for a new tournament. `fields` is what was typed, if it is shown again."""
        usual = self.values(self.usual)
        unusual = any(fields[key] not in ("", usual[key]) for key in ("k", "d", "w", "seed"))
        context = {"options": self.template, "values": usual.overlaid(fields), "unusual": unusual}
        return Page("brackets/choices.html", "", context)

    def setup_at_once(self, fields: Fields, count: int) -> Page:
        return self.setup(fields).given(at_once=True, button=_(self.button))


def zone_in(fields: Fields) -> tzinfo:
    """The time zone of a form's deadline. Without a deadline, the field is not read."""
    return typed_zone(fields["zone"]) if fields.text("deadline") and fields.text("zone") else UTC


def deadline_in(fields: Fields) -> datetime | None:
    return read_deadline(fields["deadline"], zone_in(fields))


def minute(moment: datetime | None) -> str:
    """Write a moment as a field for a date and a time holds it."""
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M}" if moment else ""


def _knockout_fields(settings: KnockoutSettings) -> OptionFields:
    return fields_of(KNOCKOUT, settings).overlaid({"elimination": "double" if settings.double else "single"})


def _knockout_from(fields: Fields, settings: KnockoutSettings) -> KnockoutSettings:
    """Return what a sent form makes of a knockout's settings."""
    if "elimination" not in fields:  # after the draw, the form has only the sport and the names of the sides
        return settings_in(KNOCKOUT, fields, settings, double=None, third_place=None, second_final=None)
    double = fields["elimination"] == "double"
    # A tick that is hidden is still sent.
    hidden = "third_place" if double else "second_final"
    return settings_in(KNOCKOUT, fields, settings, double=double, **{hidden: False})


TABLES_SETTINGS = SettingsForm(
    "brackets/tables_options.html",
    TABLES.defaults,
    partial(fields_of, TABLES),
    partial(settings_in, TABLES),
    N_("Choose a plan"),
)
KNOCKOUT_SETTINGS = SettingsForm(
    "brackets/knockout_options.html", KNOCKOUT.defaults, _knockout_fields, _knockout_from
)
