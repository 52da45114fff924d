"""A market's prices over time, as lines."""

from datetime import datetime
from math import ceil
from typing import NamedTuple

from django.db.models import F, Q

from tiltyard.site.models import Mark, Market

_MOST_MARKS = 200
_MOST_LINES = 5
_LATEST_AT = 96
"""Where the latest prices are drawn. It is short of the right edge, so that they show as lines too."""


class Chart(NamedTuple):
    """The graph of a market's prices."""

    lines: dict[int | None, str]
    """SVG points in a box of 100 by 100, by player. None is each of those whom nobody has backed."""
    rules: list[tuple[float, int]]
    """The height and the percentage of each level line."""
    since: datetime
    until: datetime


def marks(market: Market) -> list[Mark]:
    """A market's price history, evenly thinned out, with its first and last prices."""
    found = Mark.objects.filter(market=market.pk or 0).alias(
        rest=F("number") % max(1, ceil(market.marks / _MOST_MARKS))
    )
    return list(found.filter(Q(rest=0) | Q(number=market.marks - 1)).order_by("number"))


def chart(market: Market) -> Chart | None:
    """The graph of a market.

    It shows the backed players and champions who are priced highest, and after them those who once were.
    """
    if not market.sold or len(found := marks(market)) < 2:
        return None
    backed = [dict(mark.backed) for mark in found]
    courses: dict[int | None, list[float | None]] = {
        player: [prices.get(player, mark.others) for mark, prices in zip(found, backed, strict=True)]
        for player in {*backed[-1], *market.champions} & {*market.outcomes}
    }
    best = sorted(
        courses, key=lambda p: (courses[p][-1], max(filter(None, courses[p]), default=0)), reverse=True
    )
    shown = {None: [mark.others for mark in found]} | {p: courses[p] for p in best[:_MOST_LINES]}
    highest = 100 * max(price or 0 for course in shown.values() for price in course)
    step = next(step for step in (1, 2, 5, 10, 25) if highest <= 4 * step)
    top = step * max(1, ceil(highest / step))
    since, until = min(mark.at for mark in found), max(mark.at for mark in found)
    across = [_LATEST_AT * ((mark.at - since) / (until - since) if until > since else 0) for mark in found]
    lines = {
        player: " ".join(
            f"{x:.2f},{100 - 100 * 100 * price / top:.2f}"
            for price, *ends in zip(course, across, [*across[1:], 100], strict=True)
            if price is not None
            for x in ends
        )
        for player, course in shown.items()
    }
    return Chart(lines, [(100 - 100 * value / top, value) for value in range(0, top + 1, step)], since, until)
