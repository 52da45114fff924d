"""Plain values, as people give them, turned into the settings of a pyramid."""

from functools import partial
from typing import TypedDict, Unpack

from tiltyard.files.choices import choice, read_options, whole
from tiltyard.files.lists.entries import tidy
from tiltyard.files.zones import typed_zone
from tiltyard.formats.pyramid.rules.settings import PyramidSettings, Ratings


class PyramidOptions(TypedDict, total=False):
    """None leaves a setting as it is."""

    game: str | None
    zone: str | None
    ratings: str | None
    inactivity: int | None
    colours: bool | None


def pyramid_settings(settings: PyramidSettings, **options: Unpack[PyramidOptions]) -> PyramidSettings:
    ratings = partial(choice, Ratings, setting="ratings")
    changes = read_options(
        options, PyramidOptions, game=tidy, zone=typed_zone, ratings=ratings, inactivity=whole
    )
    return settings._replace(**changes)
