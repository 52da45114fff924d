"""The winner market. After every test here, the ledger must agree with the wallets and the records."""

from decimal import Decimal
from random import Random

import pytest
from django.db.models import F, Sum

from tests.site.club import Person, names
from tests.site.tournaments.test_writing import at_once, simultaneous
from tiltyard.site.market.buying import Buy
from tiltyard.site.market.checking import disagreements
from tiltyard.site.models import Market, Posting, Stake, Tournament, Wallet
from tiltyard.site.people.deleting import delete_account


@pytest.fixture(autouse=True)
def _sound(olga):
    yield
    assert list(disagreements()) == []


@pytest.fixture
def event(olga):
    """Round 1 of 2 is paired: Aa against Ac, and Ab against Ad."""
    return olga.creates(players=names(4), rounds=2, market="on").pair()


def state(event):
    return event.organiser.api(f"/tournaments/{event.id}/market").json()["state"]


def wins(event, *winners):
    for name in winners:
        event.won_by(type("Guest", (), {"name": f"Guest {name}"}))
    return event


def test_from_a_quote_to_a_payout_and_its_reversal(event, anna, ben, stranger):
    page = anna.sees(f"{event.home}market/", player=event.player("Guest Aa"), stake=20)
    assert "Price 25% Shares 59.38 Price after 43.2%" in page
    assert "Play points only" in page
    anna.buys(event, "Guest Aa", 20)
    ben.buys(event, "Guest Ab", 10)
    assert "My positions Staked Shares Guest Aa 20 59.38" in anna.sees(f"{event.home}market/")
    assert "My positions" not in stranger.sees(f"{event.home}market/")
    assert "Balance 980 At stake 20 Profit 0" in anna.sees("/wallet/")
    wins(wins(event, "Aa", "Ab").pair(), "Aa", "Ac")
    assert (state(event), anna.balance, ben.balance) == ("settled", pytest.approx(1039.39, abs=0.01), 990)
    assert anna.mail() == ["Club night: Your shares have paid 59.38"]
    assert "1 Anna +39.38 1 2 Ben −10 1" in stranger.sees("/forecasters/")

    wins(event, "Ab")
    assert (anna.balance, ben.balance > 1000) == (980, True)
    assert anna.mail() == ["Club night: Your shares have paid nothing"]
    event.result(event.record.state.games([event.player("Guest Aa")])[-1].fixture.key, "")
    assert (state(event), anna.balance, ben.balance) == ("stopped", 980, 990)
    assert "No market has been settled" in stranger.sees("/forecasters/")
    kinds = [row["kind"] for row in anna.api("/me/wallet/history").json()["items"]]
    assert kinds == ["reversal", "payout", "stake", "opening"]


def test_a_reversal_can_leave_a_wallet_below_nothing(event, olga, anna):
    anna.buys(event, "Guest Aa", 20)
    wins(wins(event, "Aa", "Ab").pair(), "Aa", "Ac")
    other = olga.creates(players=names(4), market="on").pair()
    anna.buys(other, "Guest Aa", 1039)
    wins(event, "Ab")
    assert anna.balance == -59
    assert anna.tries(other, "buy", **anna.purchase(other, "Guest Ab", 1)) == "market.funds"
    assert "A payout was taken back" in anna.sees("/wallet/")


def test_those_who_share_first_place_share_the_point(event, olga, anna):
    olga.asks(event, "settings", settings={"tiebreaks": ["WIN"]})
    anna.buys(event, "Guest Aa", 20)
    wins(event, "Aa", "Ab").play_round("=")
    assert anna.balance == pytest.approx(980 + 59.39 / 2, abs=0.01)


def test_who_may_not_buy_what(olga, admin, anna, ben):
    event = olga.creates(players=names(5), rounds=3, market="on", arbiter="Ben").joined_by(anna)
    mia = Person("Mia")

    def tries(person, name="Guest Aa", **fields):
        return person.tries(event, "buy", **person.purchase(event, name, 5) | fields)

    assert tries(mia) == "market.not_open"
    event.pair()
    olga.does(event, "withdraw", player=event.player("Guest Ae"))
    olga.does(event, "enter", players="Late")
    assert [tries(one) for one in (olga, ben, admin, anna)] == ["market.staff"] * 3 + ["market.rival"]
    assert [tries(mia, name) for name in ("Guest Ae", "Late")] == ["market.out", "market.no_shares"]
    assert {tries(mia, stake=typed) for typed in ("0", "-5", "2.5", "", "ten", "1e3")} == {"market.stake"}
    assert [tries(mia, stake=1001), tries(mia, price="0.189"), tries(mia, price="NaN")] == [
        "market.funds",
        "market.moved",
        "number.unreadable",
    ]
    assert not Stake.objects.exists()
    assert [tries(anna, "Anna"), tries(mia, stake=" 1,000 "), mia.balance] == [None, None, 0]
    plain = olga.creates(players=names(4)).pair()
    assert mia.tries(plain, "buy", player=1, stake=1, price="0.25") == "market.none"


def test_a_double_tap_buys_once(event, anna):
    purchase = anna.purchase(event, "Guest Aa", 1) | {"key": "tap", "price": "0.255"}
    anna.does(event, "buy", **purchase)
    anna.does(event, "buy", **purchase)
    assert anna.balance == 999


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "last"),
    [
        ({"players": names(6), "rounds": 3}, 3),
        ({"players": names(6), "kind": "round-robin"}, 5),
        ({"players": names(6), "kind": "round-robin", "together": "on"}, 5),
        ({"players": names(6), "kind": "cup"}, 5),
    ],
)
def test_trading_stops_for_good_with_the_last_round(olga, fields, last):
    event, swiss = olga.creates(market="on", **fields), "kind" not in fields
    event.pair() if swiss else olga.does(event, "begin")
    while (fixtures := event.record.state.fixtures())[0].round < last:
        assert state(event) == "trading"
        event.result(fixtures[0].key, "1:0")
        if swiss and not fixtures[1:]:
            event.pair()
    assert state(event) == "stopped"
    olga.does(event, "undo", step=event.record.version)
    assert (event.record.state.closing, state(event)) == (False, "stopped")


def test_stakes_go_back_and_stay_so(event, olga, anna):
    anna.buys(event, "Guest Aa", 20)
    assert olga.asks(event, "options", options={"market": False}).json()["code"] == "market.staked"
    olga.does(event, "cancel")
    assert (state(event), anna.balance, anna.mail()) == (
        "refunded",
        1000,
        ["Club night: Your stakes have been refunded"],
    )
    olga.does(event, "cancel", undo=1)
    assert (anna.purchase(event, "Guest Aa", 1)["price"], anna.balance) == ("0.250000", 1000)
    anna.buys(event, "Guest Ab", 30)
    olga.does(event, "take_back", round=1)
    assert (state(event), anna.balance) == ("waiting", 1000)
    olga.does(event, "enter", players="Late")
    assert anna.purchase(event.pair(), "Late", 1)["price"] == "0.200000"


def test_deleting_a_tournament_or_an_account_keeps_the_ledger(event, olga, admin, anna, ben, stranger):
    anna.buys(event, "Guest Aa", 20)
    ben.buys(event, "Guest Aa", 20)
    delete_account(ben.account)
    wins(wins(event, "Aa", "Ab").pair(), "Aa", "Ac")
    assert [row["member"]["name"] for row in stranger.api("/forecasters").json()["items"]] == ["Anna"]
    assert olga.tries(event, "delete") == "market.paid"
    admin.does(event, "delete")
    assert set(Wallet.objects.values_list("balance", "profit")) == {(1_000_000_000, 0)}
    assert "Refund · Club night" in anna.sees("/wallet/")


@pytest.mark.parametrize(
    ("rows", "field", "words"),
    [
        (Wallet.objects.all(), "balance", "sum to 1"),
        (Wallet.objects.all(), "profit", "The profit of wallet"),
        (Posting.objects.filter(wallet=None), "amount", "is not one amount"),
        (Posting.objects.exclude(wallet=None), "balance", "does not follow"),
        (Stake.objects.all(), "shares", "has not sold"),
        (Stake.objects.all(), "amount", "whose stakes come to"),
    ],
    ids=range(6),
)
def test_the_check_finds_a_figure_that_is_off(event, anna, rows, field, words):
    anna.buys(event, "Guest Aa", 20)
    rows.update(**{field: F(field) + 1})
    assert words in " ".join(disagreements())
    rows.update(**{field: F(field) - 1})


def test_the_check_finds_a_market_that_missed_a_cancellation(event):
    Tournament.objects.update(cancelled=True)
    assert list(disagreements()) == [f"The market of tournament {event.id} is not in line with its record."]
    Market.objects.update(void=True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_ledger_sums_to_zero_whatever_happens(olga, admin, anna, ben, seed):
    rng, buyers, ledger = Random(seed), [anna, ben, Person("Mia")], []

    def fresh():
        return olga.creates(players=names(4), rounds=2, market="on", seed=rng.randrange(99)).pair()

    def buy(event):
        buyer, name = rng.choice(buyers), rng.choice(list(event.record.roster.values())).name
        buyer.tries(event, "buy", **buyer.purchase(event, name, rng.choice([1, 20, 150, 400])))

    def play(event):
        olga.tries(event, "pair", round=len(event.record.state.rounds) + 1)
        for game in event.record.state.games()[-2:]:
            olga.tries(event, "result", entry=f"{game.fixture.key} {rng.choice(['1:0', '0:1', '='])}")

    def undo(event):
        olga.tries(event, "undo", step=event.record.standing_steps()[-1].number)

    def cancel(event):
        olga.tries(event, "cancel")
        if rng.random() < 0.8:
            olga.does(event, "cancel", undo=1)

    def withdraw(event):
        olga.tries(event, rng.choice(["withdraw", "return"]), player=rng.randint(1, 4))

    def replace(event):
        admin.does(event, "delete")
        events[events.index(event)] = fresh()

    events, unseen = [fresh(), fresh()], {"opening", "stake", "payout", "reversal", "refund"}
    for step in range(400):
        if step >= (80 if seed else 30) and not unseen:
            break
        event = rng.choice(events)
        weights = [2, 4, 2, 1, 1, 4] if event.record.state.finished else [12, 8, 2, 1, 1, 1]
        rng.choices([buy, play, undo, cancel, withdraw, replace], weights)[0](event)
        house = Posting.objects.filter(wallet=None).aggregate(sum=Sum("amount", default=0))["sum"]
        assert house + sum(Wallet.objects.values_list("balance", flat=True)) == 0
        assert list(disagreements()) == []
        before, ledger = ledger, list(Posting.objects.order_by("id").values_list())
        assert ledger[: len(before)] == before
        unseen -= set(Posting.objects.values_list("transfer__kind", flat=True))
    assert not unseen


@simultaneous
@pytest.mark.parametrize("used", [False, True])
def test_purchases_at_once_in_different_markets_never_overspend(olga, anna, event, used):
    events = [olga.creates(players=names(4), market="on").pair() for _event in range(8)]
    if used:
        anna.buys(event, "Guest Aa", 50)
    answers = at_once(*((one, anna, Buy(1, 300, Decimal("0.25"))) for one in events))
    assert (sorted(answers, key=str), anna.balance) == ([True] * 3 + ["market.funds"] * 5, 100 - 50 * used)


@simultaneous
def test_purchases_at_once_in_one_market_run_one_at_a_time(event, anna, ben):
    assert sorted(at_once(*((event, one, Buy(1, 20, Decimal("0.25"))) for one in (anna, ben))), key=str) == [
        True,
        "market.moved",
    ]
    Person("Mia").buys(event, "Guest Aa", 1000)  # after which the price hardly moves
    answers = at_once(*[(event, Person("Nora"), Buy(1, 300, Decimal(1)))] * 5)
    assert sorted(answers, key=str) == [True] * 3 + ["market.funds"] * 2
