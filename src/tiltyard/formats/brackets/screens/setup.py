"""The settings of a knockout of either kind as fields, for a new one and for one that runs."""

from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from typing import Any, NamedTuple

from tiltyard.core.outcomes import decimal_points
from tiltyard.files.zones import typed_zone
from tiltyard.formats.brackets.options import knockout_settings, read_deadline, tables_settings, title_line
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, Settings, TablesSettings
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.words.translation import N_, _

_SWITCHES = ("third_place", "second_final", "colours")


class Choices(NamedTuple):
    template: str
    usual: Settings
    values: Callable[[Any], Fields]
    read: Callable[[Fields, Any], Settings]
    """What the fields make of these settings."""
    button: str = N_("Start")

    def first_settings(self, fields: Fields) -> Settings:
        return self.read(fields, self.usual)._replace(deadline=deadline_in(fields))

    def setup(self, fields: Fields) -> Page:
        """`fields` is what was typed into the form, if it is shown again."""
        usual = self.values(self.usual)
        unusual = any(fields[key] not in ("", usual[key]) for key in ("k", "d", "w", "seed"))
        context = {"options": self.template, "values": Fields({**usual, **fields}), "unusual": unusual}
        return Page("brackets/choices.html", "", context)

    def setup_at_once(self, fields: Fields, count: int) -> Page:
        return self.setup(fields).given(at_once=True, button=_(self.button))


def zone_in(fields: Fields) -> tzinfo:
    """The time zone of a form's deadline. Without a deadline, the field is not read."""
    return typed_zone(fields["zone"]) if fields.text("deadline") and fields.text("zone") else UTC


def deadline_in(fields: Fields) -> datetime | None:
    return read_deadline(fields["deadline"], zone_in(fields))


def minute(moment: datetime | None) -> str:
    """As a field for a date and a time holds it."""
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M}" if moment else ""


def _tables_fields(settings: TablesSettings) -> Fields:
    k, d, w = settings.formula
    return Fields(
        {"titles": "\n".join(map(title_line, settings.pool)), "k": k, "d": d, "w": decimal_points(w)}
    )


def _tables_from(fields: Fields, settings: TablesSettings) -> TablesSettings:
    return tables_settings(
        settings, titles=fields.get("titles"), k=fields.number("k"), d=fields.number("d"), w=fields.text("w")
    )


def _knockout_fields(settings: KnockoutSettings) -> Fields:
    chosen = {
        "seeding": settings.seeding,
        "elimination": "double" if settings.double else "single",
        "best_of": settings.best_of,
    }
    return Fields(chosen | {switch: "on" for switch in _SWITCHES if getattr(settings, switch)})


def _knockout_from(fields: Fields, settings: KnockoutSettings) -> KnockoutSettings:
    """After the draw the form has only the names of the sides. A tick that is hidden is still sent."""
    if "elimination" not in fields:
        return settings._replace(colours="colours" in fields)
    double = fields["elimination"] == "double"
    return knockout_settings(
        settings,
        seeding=fields.text("seeding"),
        double=double,
        third_place="third_place" in fields and not double,
        second_final="second_final" in fields and double,
        best_of=fields.number("best_of"),
        colours="colours" in fields,
    )


TABLES_CHOICES = Choices(
    "brackets/tables_options.html", TablesSettings(), _tables_fields, _tables_from, N_("Choose a plan")
)
KNOCKOUT_CHOICES = Choices(
    "brackets/knockout_options.html", KnockoutSettings(), _knockout_fields, _knockout_from
)
