"""Plain values, as people give them, turned into the settings and byes of a Swiss."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import TypedDict, Unpack

from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.basis import Convention
from tiltyard.files.choices import Points, choice, read_options, scoring_with, tiebreak_codes
from tiltyard.formats.swiss.rules.attendance import bye_named
from tiltyard.formats.swiss.rules.settings import LastKey, Settings, System

_COLOURS = {"white": Colour.WHITE, "black": Colour.BLACK}


class SwissOptions(TypedDict, total=False):
    """None leaves a setting as it is."""

    system: str | None
    points: str | Sequence[Points] | None
    bye: Points | None
    colours: bool | None
    first_colour: str | None
    tiebreaks: str | Sequence[str] | None
    unplayed: str | None
    baku: bool | None
    clubs_apart: bool | None
    equal_ratings: str | None


def swiss_settings(settings: Settings, **options: Unpack[SwissOptions]) -> Settings:
    if (system := options.pop("system", None)) is not None:
        settings = _under(choice(System, system, "system"), settings)
    scoring = scoring_with(settings.scoring, options.pop("points", None), options.pop("bye", None))
    changes = read_options(
        options,
        SwissOptions,
        first_colour=_first_colour,
        tiebreaks=tiebreak_codes,
        unplayed=partial(choice, Convention, setting="unplayed"),
        equal_ratings=partial(choice, LastKey, setting="equal_ratings"),
    )
    if "first_colour" in changes:
        changes.setdefault("colours", True)
    changes["last_key"] = changes.pop("equal_ratings", settings.last_key)
    return settings._replace(scoring=scoring, **changes)


def _first_colour(text: str) -> Colour:
    if text.lower() not in _COLOURS:
        raise Refusal("settings.choice", text=text, setting="first_colour", known=list(_COLOURS))
    return _COLOURS[text.lower()]


def _under(system: System, settings: Settings) -> Settings:
    """What was left at the old system's default moves to the new one's."""
    old, new = Settings.of(settings.system), Settings.of(system)
    return settings._replace(
        system=system,
        colours=settings.colours or new.colours,
        tiebreaks=new.tiebreaks if settings.tiebreaks == old.tiebreaks else settings.tiebreaks,
        unplayed=new.unplayed if settings.unplayed is old.unplayed else settings.unplayed,
    )


def requested_bye(worth: Points) -> Outcome:
    """1, ½ and 0 name the kind of bye, whatever the event's points."""
    return bye_named(str(float(worth) if isinstance(worth, Fraction) else worth))
