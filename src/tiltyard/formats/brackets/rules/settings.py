"""What the organiser chooses for a table knockout, and for a knockout between two."""

from datetime import datetime
from typing import NamedTuple

from tiltyard.core.elo import W_RANGE, Formula
from tiltyard.core.entries import Seeding as Seeding
from tiltyard.core.instants import check_instant
from tiltyard.core.limits import MAX_RATING
from tiltyard.core.players import check_text, folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import Title
from tiltyard.core.sports.changes import BEST_OF, check_sport
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.formats.brackets.rules.plan import MAX_TABLE

MAX_TITLES = 200


class TablesSettings(NamedTuple):
    pool: tuple[Title, ...] = ()
    deadline: datetime | None = None
    """For the final."""
    formula: Formula = Formula()
    """Where no site has its own."""

    @property
    def sizes(self) -> list[int]:
        return [size for size in range(2, MAX_TABLE + 1) if any(title.fits(size) for title in self.pool)]

    def title(self, name: str) -> Title | None:
        return next((title for title in self.pool if folded(title.name) == folded(name)), None)

    def check(self) -> None:
        check_instant(self.deadline)
        check_formula(self.formula)
        if len(self.pool) > MAX_TITLES:
            raise Refusal("pool.too_many", limit=MAX_TITLES)
        seen = set()
        for title in self.pool:
            check_text(title.name)
            if not (name := folded(title.name)):
                raise Refusal("pool.no_name")
            if not 2 <= title.fewest <= min(title.most, MAX_TABLE):
                raise Refusal("pool.range", name=title.name, limit=MAX_TABLE)
            if name in seen:
                raise Refusal("pool.twice", name=title.name)
            seen.add(name)


class KnockoutSettings(NamedTuple):
    seeding: Seeding = Seeding.RATING
    double: bool = False
    third_place: bool = False
    second_final: bool = False
    best_of: int = 1
    """The games of a match, each with its own result. It is 1 where the sport has a best-of of its own."""
    colours: bool = False
    """The sides are called White and Black."""
    deadline: datetime | None = None
    sport: Sport = CHESS

    def check(self) -> None:
        check_instant(self.deadline)
        check_sport(self.sport)
        most = 1 if self.sport.best_of else BEST_OF[-1]
        if not 1 <= self.best_of <= most:
            raise Refusal("knockout.best_of", limit=most)
        if self.third_place and self.double:
            raise Refusal("knockout.third_place")
        if self.second_final and not self.double:
            raise Refusal("knockout.second_final")


Settings = TablesSettings | KnockoutSettings


def check_formula(formula: Formula) -> None:
    if not (0 < formula.k <= MAX_RATING and 0 < formula.d <= MAX_RATING and formula.w in W_RANGE):
        raise Refusal("arena.formula", limit=MAX_RATING)
