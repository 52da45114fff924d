from decimal import Decimal
from itertools import count, islice

import pytest

from tests.formats.pyramid.ladders import Club
from tiltyard.core.format import SiteRating
from tiltyard.formats.pyramid.rules.actions import ChangeSettings
from tiltyard.formats.pyramid.rules.reach import best_target, lead_needed, row
from tiltyard.formats.pyramid.rules.settings import Ratings

LEADS = (None, 200, 400, 600)


def test_the_clubs_table_with_its_exception_for_the_second_vizier():
    printed = {2: 1, 3: 1, 4: 2, 5: 3, 6: 4, 7: 4, 8: 5, 9: 6, 10: 7, 100: 87, 1000: 956}
    assert {rank: best_target(rank) for rank in printed} == printed
    club = Club()
    assert [club.targets(name) for name in "ABCDEFGHIJ"] == ["", *"A AB BC CD DE DEF EFG FGH GHI".split()]


def test_the_clubs_formula_and_a_pyramid_laid_out_stone_by_stone():
    rows = islice((level for level in count(1) for _stone in range(level)), 5000)
    for rank, level in enumerate(rows, 1):
        by_formula = int(rank + Decimal("1.5") - (2 * rank + Decimal("0.25")).sqrt())
        assert row(rank) == level
        assert best_target(rank) == (1 if rank == 3 else by_formula)


@pytest.mark.parametrize(
    ("rank", "best"),
    [
        (3, [1, 1, 1, 1]),
        (6, [4, 1, 1, 1]),
        (7, [4, 2, 1, 1]),
        (10, [7, 2, 1, 1]),
        (13, [9, 4, 2, 1]),
        (100, [87, 67, 56, 46]),
        (1000, [956, 904, 862, 821]),
    ],
)
def test_a_lead_opens_whole_rows(rank, best):
    assert [best_target(rank, lead) for lead in LEADS] == best
    assert [best_target(rank, lead - 1) for lead in LEADS[1:]] == best[:-1]


def test_the_lead_that_a_refusal_asks_for():
    assert [lead_needed(100, target) for target in (86, 67, 66, 46, 45)] == [200, 200, 400, 600, None]


@pytest.mark.parametrize(("name", "most"), [("G", 1700), ("C", 1500), ("A", 1300)])
def test_rank_thirteen_rated_1900(name, most):
    names = "ABCDEFGHIJKLM"
    assert Club(names, ratings={"M": 1900, name: most}).targets("M") == f"{name}IJKL"
    assert Club(names, ratings={"M": 1900, name: most + 1}).targets("M") == "IJKL"
    assert Club(names, ratings={name: 1}).targets("M") == "IJKL"


def test_the_bonus_uses_the_whole_numbers_shown_and_stores_them():
    figures = {10: SiteRating(1899.6, 9), 2: SiteRating(1700.4, 9), 3: SiteRating(1500, 0, listed=False)}
    club = Club(ratings={"J": 1200, "D": 1000})
    club.site.ratings = lambda players: {p: figures[p] for p in players if p in figures}
    assert club.targets("J") == "BDGHI"
    assert club.state.challenge(club.challenge("JB")).ratings == (1900, 1700)
    club.undo().do(ChangeSettings(club.state.settings._replace(ratings=Ratings.WARDEN)))
    assert club.targets("J") == "DGHI"
