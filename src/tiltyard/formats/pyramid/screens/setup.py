"""The pyramid's part of the form for a new tournament."""

from tiltyard.formats.pyramid.options import PYRAMID
from tiltyard.screens.fields import Fields
from tiltyard.screens.options import fields_of
from tiltyard.screens.page import Page


def setup(fields: Fields) -> Page:
    # The zone is left empty for the page's script, which fills in the device's.
    return Page("pyramid/choices.html", "", {"values": fields_of(PYRAMID).overlaid({"zone": ""}, fields)})
