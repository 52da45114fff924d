"""Standings within a category, and by club."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from tiltyard.core.players import Player, Roster, folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing

_LOWEST_RATING = 100  # so U12 is an age, and U1200 a rating
_USUAL_AGES = (*(f"U{age}" for age in range(8, 21, 2)), "50+", "65+")


class ClubStanding(NamedTuple):
    rank: int
    club: str
    points: Fraction
    players: tuple[int, ...]
    """The players whose points count, best first."""


def in_category(standings: Sequence[Standing], roster: Roster, category: str, year: int) -> list[Standing]:
    """The standings of a category: its players in their overall order, with new ranks.

    Commas join conditions, as in "women,U12".
    """
    labels = {roster[row.player].category for row in standings} - {""}
    whole = folded(category) in map(folded, labels)
    tests = [_membership(part, labels, year) for part in ([category] if whole else category.split(","))]
    ranks: dict[int, int] = {}
    rows = [row for row in standings if all(test(roster[row.player]) for test in tests)]
    return [row._replace(rank=ranks.setdefault(row.rank, place)) for place, row in enumerate(rows, 1)]


def categories_in(players: Sequence[Player], year: int) -> list[str]:
    """The categories to offer: the list's own, and the usual ones that hold some players but not all."""
    labels = {player.category for player in players} - {""}
    usual = ["women", *_USUAL_AGES, *(f"U{r}" for r in range(1200, 2401, 200))]
    sizes = {category: sum(map(_membership(category, set(), year), players)) for category in usual}
    return list(dict.fromkeys([*sorted(labels), *(c for c in usual if 0 < sizes[c] < len(players))]))


def check_public(category: str, players: Iterable[Player]) -> None:
    """Refuse a category with unusual ages, which only the staff may ask for.

    A few such questions would reveal everybody's year of birth.
    """
    known = {*map(folded, _USUAL_AGES), *(folded(player.category) for player in players)}
    for part in [] if folded(category) in known else map(folded, category.split(",")):
        figures = re.findall(r"\d{1,5}", part)
        if part not in known and figures and int(figures[-1]) < _LOWEST_RATING:
            raise Refusal("access.denied")


def _membership(category: str, labels: set[str], year: int) -> Callable[[Player], bool]:
    typed = folded(category)
    if typed in map(folded, labels):
        return lambda player: folded(player.category) == typed
    if typed in ("women", "girls", "men", "boys"):
        return lambda player: player.sex == ("w" if typed in ("women", "girls") else "m")
    if typed == "unrated":
        return lambda player: player.rating is None
    if found := re.fullmatch(r"(?:u|under ?)(\d{1,5})", typed):
        low, high = 0, int(found[1]) - 1
    elif found := re.fullmatch(r"(\d{1,5}) ?(?:\+|[-–] ?(\d{1,5}))", typed):
        low, high = int(found[1]), int(found[2] or 999_999)
    else:
        raise Refusal(
            "category.unknown", text=category, known=[*sorted(labels), "U12", "50+", "women", "1400-1799"]
        )
    if int(found[found.lastindex or 1]) >= _LOWEST_RATING:
        return lambda player: low <= (player.rating or 0) <= high
    # Juniors go by their age on 1 January, seniors by the age they reach during the year.
    spare = 1 if high < 999_999 else 0
    return lambda player: bool(player.birth_date) and low <= year - int(player.birth_date[:4]) - spare <= high


def by_club(standings: Sequence[Standing], roster: Roster, best: int) -> list[ClubStanding]:
    """The clubs, ranked by the points of their `best` best players.

    Ties go by the sum of those players' ranks.
    """
    if best < 1:
        raise Refusal("clubs.best")
    clubs: dict[str, list[Standing]] = {}
    for row in standings:
        if club := folded(roster[row.player].club):
            clubs.setdefault(club, []).append(row)
    if not clubs:
        raise Refusal("clubs.none")

    def merit(rows: list[Standing]) -> tuple[Fraction, int]:
        missing = (best - len(rows)) * (len(standings) + 1)
        return -sum((row.points for row in rows), Fraction()), sum(row.rank for row in rows) + missing

    ranks: dict[tuple[Fraction, int], int] = {}
    return [
        ClubStanding(
            ranks.setdefault(merit(rows), place),
            roster[rows[0].player].club,
            -merit(rows)[0],
            tuple(row.player for row in rows),
        )
        for place, rows in enumerate(sorted((rows[:best] for rows in clubs.values()), key=merit), 1)
    ]
