"""Plain values, as people give them, turned into the settings of a pyramid."""

from typing import TypedDict, Unpack

from tiltyard.files.choices import choice, whole
from tiltyard.files.lists.entries import tidy
from tiltyard.files.zones import typed_zone
from tiltyard.rules.pyramid.settings import PyramidSettings, Ratings


class PyramidOptions(TypedDict, total=False):
    """None leaves a setting as it is."""

    game: str | None
    zone: str | None
    ratings: str | None
    inactivity: int | None
    colours: bool | None


def pyramid_settings(settings: PyramidSettings, **options: Unpack[PyramidOptions]) -> PyramidSettings:
    if unknown := options.keys() - PyramidOptions.__annotations__.keys():
        raise TypeError(f"unknown option {min(unknown)!r}")
    game, zone, ratings = options.get("game"), options.get("zone"), options.get("ratings")
    inactivity, colours = whole(options.get("inactivity")), options.get("colours")
    return PyramidSettings(
        settings.zone if zone is None else typed_zone(zone),
        settings.ratings if ratings is None else choice(Ratings, ratings, "ratings"),
        settings.inactivity if inactivity is None else inactivity,
        settings.colours if colours is None else bool(colours),
        settings.game if game is None else tidy(game),
    )
