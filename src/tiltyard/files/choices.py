"""Turns plain values, as people give them, into the rules' own types."""

import operator
import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from tiltyard.core.outcomes import Scoring, Tenths, decimal_points, parse_points
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.codes import parse_tiebreaks

Points = str | int | float | Fraction
Choice = TypeVar("Choice", bound=StrEnum)


def check_known(given: Iterable[str], known: type, what: str = "option") -> None:
    if unknown := set(given) - known.__annotations__.keys():
        raise TypeError(f"unknown {what} {min(unknown)!r}")


def tiebreak_codes(given: str | Sequence[str]) -> tuple[str, ...]:
    return tuple(tiebreak.code for tiebreak in parse_tiebreaks(given))


def choice(kind: type[Choice], text: str, setting: str) -> Choice:
    try:
        return kind(str(text).lower())
    except ValueError:
        raise Refusal("settings.choice", text=str(text), setting=setting, known=list(kind)) from None


def whole(number: int | None) -> int | None:
    """The number as an int. Raises TypeError for 2.0, with which a record could be saved but not opened."""
    return None if number is None else int(operator.index(number))


def tenths(points: Points) -> Tenths:
    return parse_points(str(float(points) if isinstance(points, Fraction) else points))


def scoring_with(
    scoring: Scoring, points: str | Sequence[Points] | None, bye: Points | None, *, draws: bool = True
) -> Scoring:
    """The scoring with these points and this bye.

    A bye that was worth a win or a draw stays so when the points change. Without `draws`, the points for a
    draw can be left out, as in 2,-,1. They are then only what a requested bye brings.
    """
    if points is not None:
        given = _three(points.strip()) if isinstance(points, str) else points
        if len(given) == 2 and not draws:
            win, loss = map(tenths, given)
            given = [given[0], decimal_points(max(loss, min(scoring.draw, win))), given[1]]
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
    """Split the points for a win, draw and loss: "3,1,0", "3/1/0" or, with decimal commas, "1, 0,5, 0"."""
    text = text.replace("–", "-")
    if re.fullmatch(r"[^/\s,;]+/[^/\s,;]+/[^/\s,;]+", text):
        text = text.replace("/", " ")
    parts = re.split(r"[\s,;:-]+", text)
    return parts if len(parts) <= 3 else re.split(r"(?:[\s;:-]|,(?!\d))+", text)
