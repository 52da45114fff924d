import math
from decimal import Decimal
from random import Random

import pytest

from tiltyard.core.market import MOST_LOST, POINT, Book, check_drift, payout
from tiltyard.core.refusal import Refusal
from tiltyard.words.market import amount, chance


def bought(book, player, points):
    quote = book.quote(player, points)
    return book.after(player, quote.shares), (f"{quote.price:.4f}", f"{quote.price_after:.4f}", quote.shares)


def test_the_worked_example():
    book, x = bought(Book("ABCDEFGH", {}, "ABCDEFGH"), "A", 20)
    book, y = bought(book, "E", 10)
    book, z = bought(book._replace(live="ABCEF"), "E", 30)
    assert [x, y, z] == [
        ("0.1250", "0.4227", 78_591_939),
        ("0.0825", "0.2547", 64_235_342),
        ("0.3188", "0.6350", 63_133_524),
    ]
    held = [{"A": x[2]}, {"E": y[2]}, {"E": z[2]}]
    assert {champions: [payout(one, champions) for one in held] for champions in ("E", "A", "AE")} == {
        "E": [0, 64_235_342, 63_133_524],
        "A": [78_591_939, 0, 0],
        "AE": [39_295_969, 32_117_671, 31_566_762],
    }


def test_a_buyers_total_is_rounded_once():
    assert payout({1: 1, 2: 1}, [1, 2]) == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_stake_is_what_the_cost_function_rises_by_and_the_house_loses_at_most_100(seed):
    rng = Random(seed)
    field = range(rng.choice([2, 3, 8, 64]))
    book, taken, b = Book(field, {}, list(field)), 0, 100 / math.log(len(field))

    def cost(book):
        held = [book.sold.get(player, 0) / POINT / b for player in book.live]
        return b * (max(held) + math.log(sum(math.exp(q - max(held)) for q in held)))

    for _purchase in range(30):
        if rng.random() < 0.2:  # some go out, and some come back
            book = book._replace(live=rng.sample(field, rng.randint(1, len(field))))
        player, points = rng.choice(book.live), rng.choice([1, 7, 100, 1000, 90_000])
        before, (book, (_price, _after, shares)) = cost(book), bought(book, player, points)
        taken += points * POINT
        assert shares >= points * POINT
        assert cost(book) - before == pytest.approx(points, abs=2e-6)
        assert abs(sum(book.prices().values()) - 1) < 1e-25
        assert max(book.sold.values()) - taken <= MOST_LOST


def test_a_stake_far_beyond_a_float():
    book, (_price, after, shares) = bought(Book((1, 2), {}, (1, 2)), 1, 10**9)
    assert (after, shares // 1000) == ("1.0000", pytest.approx((10**9 + 100) * 1000, abs=1))
    assert bought(book, 1, 5)[1][2] == 5 * POINT
    assert bought(book, 2, 1)[1][2] > 10**8 * POINT


def test_a_price_may_move_by_a_hundredth_either_way():
    check_drift(Decimal("0.125"), Decimal("0.135"))
    for price in ("0.135001", "0.114999"):
        with pytest.raises(Refusal, match=r"market\.moved"):
            check_drift(Decimal("0.125"), Decimal(price))


def test_figures_never_flatter():
    assert [amount(n) for n in (1000 * POINT, 19_999_999, -64 * POINT)] == ["1,000", "19.99", "−64"]
    assert [chance(p) for p in (0.125, 0.5, 1e-9, 0.99999, 1)] == ["12.5%", "50%", "<0.1%", ">99.9%", "100%"]
