"""Plain values, as people give them, turned into the rules' own types."""

import operator
import re
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import TypedDict, TypeVar, Unpack

from tiltyard.rules.outcomes import Colour, Outcome, Scoring, Tenths, parse_points
from tiltyard.rules.refusal import Refusal
from tiltyard.rules.standings.basis import Convention
from tiltyard.rules.standings.codes import parse_tiebreaks
from tiltyard.rules.swiss.settings import LastKey, Settings, System

Points = str | int | float | Fraction
Choice = TypeVar("Choice", bound=StrEnum)

_BYES = {"full": Outcome.FULL_BYE, "half": Outcome.HALF_BYE, "zero": Outcome.ABSENT}
_BYES_BY_POINTS = {10: Outcome.FULL_BYE, 5: Outcome.HALF_BYE, 0: Outcome.ABSENT}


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
    if unknown := options.keys() - SwissOptions.__annotations__.keys():
        raise TypeError(f"unknown option {min(unknown)!r}")
    if (system := options.get("system")) is not None:
        settings = _under(choice(System, system, "system"), settings)
    settings = settings._replace(
        scoring=scoring_with(settings.scoring, options.get("points"), options.get("bye"))
    )
    if (colour := options.get("first_colour")) is not None:
        named = {"white": Colour.WHITE, "black": Colour.BLACK}
        if colour.lower() not in named:
            raise Refusal("settings.choice", text=colour, setting="first_colour", known=list(named))
        settings = settings._replace(first_colour=named[colour.lower()], colours=True)
    if (codes := options.get("tiebreaks")) is not None:
        settings = settings._replace(tiebreaks=tuple(tiebreak.code for tiebreak in parse_tiebreaks(codes)))
    if (unplayed := options.get("unplayed")) is not None:
        settings = settings._replace(unplayed=choice(Convention, unplayed, "unplayed"))
    if (last_key := options.get("equal_ratings")) is not None:
        settings = settings._replace(last_key=choice(LastKey, last_key, "equal_ratings"))
    colours, baku, clubs_apart = options.get("colours"), options.get("baku"), options.get("clubs_apart")
    return settings._replace(
        colours=settings.colours if colours is None else bool(colours),
        baku=settings.baku if baku is None else bool(baku),
        clubs_apart=settings.clubs_apart if clubs_apart is None else bool(clubs_apart),
    )


def _under(system: System, settings: Settings) -> Settings:
    """What was left at the old system's default moves to the new one's."""
    old, new = Settings.of(settings.system), Settings.of(system)
    return settings._replace(
        system=system,
        colours=settings.colours or new.colours,
        tiebreaks=new.tiebreaks if settings.tiebreaks == old.tiebreaks else settings.tiebreaks,
        unplayed=new.unplayed if settings.unplayed is old.unplayed else settings.unplayed,
    )


def choice(kind: type[Choice], text: str, setting: str) -> Choice:
    try:
        return kind(str(text).lower())
    except ValueError:
        raise Refusal("settings.choice", text=str(text), setting=setting, known=list(kind)) from None


def whole(number: int | None) -> int | None:
    """A TypeError for 2.0, which a record could be saved with but not opened."""
    return None if number is None else int(operator.index(number))


def tenths(points: Points) -> Tenths:
    return parse_points(str(float(points) if isinstance(points, Fraction) else points))


def scoring_with(scoring: Scoring, points: str | Sequence[Points] | None, bye: Points | None) -> Scoring:
    """A bye that was worth a win or a draw stays so when the points change."""
    if points is not None:
        given = _three(points.strip()) if isinstance(points, str) else points
        if len(given) != 3:
            raise Refusal("settings.points")
        win, draw, loss = map(tenths, given)
        kept = {scoring.draw: draw, 0: 0, scoring.win: win}.get(scoring.bye, scoring.bye)
        scoring = Scoring.of(win, draw, loss, kept)
    if bye is not None:
        named = {"win": scoring.win, "draw": scoring.draw, "nothing": Tenths(0)}
        try:
            worth = named[str(bye).lower()] if str(bye).lower() in named else tenths(bye)
        except Refusal:
            raise Refusal("settings.bye") from None
        if not 0 <= worth <= scoring.win:
            raise Refusal("settings.bye")
        scoring = scoring._replace(bye=worth)
    return scoring


def _three(text: str) -> list[str]:
    """3,1,0; or with decimal commas, 1, 0,5, 0."""
    parts = re.split(r"[\s,;:-]+", text)
    return parts if len(parts) == 3 else re.split(r"(?:[\s;:-]|,(?!\d))+", text)


def requested_bye(worth: Points) -> Outcome:
    """1, ½ and 0 name the kind of bye, whatever the event's points."""
    try:
        return _BYES.get(str(worth).lower()) or _BYES_BY_POINTS[tenths(worth)]
    except (KeyError, Refusal):
        raise Refusal("bye.worth") from None
