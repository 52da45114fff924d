"""The settings of a pyramid as fields, for a new one and for one that runs."""

from tiltyard.formats.pyramid.options import pyramid_settings
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.words.settings import RATINGS
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.words.translation import _


def as_fields(settings: PyramidSettings) -> Fields:
    return Fields({key: value for key, value in settings._asdict().items() if value is not False})


def settings_in(fields: Fields, settings: PyramidSettings | None = None) -> PyramidSettings:
    return pyramid_settings(
        settings or PyramidSettings(),
        game=fields.get("game"),
        zone=fields.text("zone"),
        ratings=fields.text("ratings"),
        inactivity=fields.number("inactivity"),
        colours="colours" in fields,
    )


def context(values: Fields) -> dict[str, object]:
    return {"values": values, "lists": [(name, _(label)) for name, label in RATINGS.items()]}


def setup(fields: Fields) -> Page:
    """The page's script fills in the device's time zone."""
    return Page(
        "pyramid/choices.html", "", context(Fields({**as_fields(PyramidSettings()), "zone": "", **fields}))
    )
