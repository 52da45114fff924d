"""Eight players at tables in double elimination, in Chromium: from entry to medals and payout."""

import pytest
from playwright.sync_api import expect

from tests.site.club import PASSWORD
from tests.site.formats.test_tables import GAMES
from tests.site.visitors import Visitor

PLAYERS = ["Anna", "Boris", "Carla", "Dmitri", "Егор", "Farida", "Gustav", "Hana"]
TITLE = "Snake Hunt"


@pytest.fixture
def site(prepared, tmp_path):
    with prepared.site(tmp_path) as running:
        yield running


@pytest.fixture
def visitor(browser, site):
    made = []
    yield lambda name: made.append(Visitor(browser, site, name)) or made[-1]
    for one in made:
        one.page.context.close()


def signed_up(person, number):
    person.open("/account/signup/").fill(
        name=person.name, email=f"{number}@private.example", password1=PASSWORD
    )
    return person.tap("Sign up", "main").sees(person.name, ".masthead")


def buys(buyer, home, player, stake, figures):
    buyer.open(home).go("Market").sees("Play points only").tap(player.name, "#prices")
    buyer.sees(f"Shares in {player.name}").fill(stake=stake).sees(f"Buy for {stake}")
    expect(buyer.page.locator("#quote dd")).to_have_text(figures)
    buyer.tap(f"Buy for {stake}").sees(figures[1], "#positions").open("/wallet/")


def records(seated, home, scores):
    first = seated[next(iter(scores))]
    first.open(home).reports("Record a game", "#top").sees(TITLE)
    for letter, score in scores.items():
        first.page.get_by_label(seated[letter].name, exact=True).fill(str(score))
    first.tap("Save").sees("Autumn Tables: ")


@pytest.mark.slow
def test_from_entry_to_medals_and_payout(visitor):
    olga = visitor("Olga").sets_up()
    olga.tap("Add a game").fill(name=TITLE, fewest=3, most=4).tap("Save").sees(TITLE)
    olga.open("/").tap("Run one here").tap("Table knockout").tap(TITLE)
    olga.fill(name="Autumn Tables", deadline="2099-01-01").tap("Create").sees("Registration")
    home = olga.page.url
    *players, x, y, z = (
        signed_up(visitor(name), n) for n, name in enumerate([*PLAYERS, "Xenia", "Yuri", "Zoe"])
    )
    for player in players:
        player.open(home).tap("Enter").sees("You are in.").open("/waiting/")

    olga.sees("8 players").page.locator(".plan-kinds a").last.click()
    olga.page.get_by_text("Show the first").click()
    olga.page.locator('.plan-list a[href*="plan=12&"]').click()
    olga.sees("5 rounds · 6 tables", ".plan.chosen")
    olga.tap("Draw and start").sees("Running")
    api = olga.site.address + "/api/v1/tournaments/1"
    by_id = {
        one["player"]: players[PLAYERS.index(one["name"])]
        for one in olga.page.request.get(f"{api}/players").json()
    }
    drawn = [
        seat["player"]
        for table in olga.page.request.get(f"{api}/bracket").json()["tables"][:2]
        for seat in table["seats"]
    ]
    seated = {letter: by_id[player] for letter, player in zip("ABCDEFGH", drawn, strict=True)}

    buys(x, home, seated["A"], 20, ["12.5%", "78.59", "42.3%"])
    buys(y, home, seated["E"], 10, ["8.2%", "64.23", "25.5%"])
    # The first is recorded as on any game night, and finds its table by itself.
    a = seated["A"].open("/").tap("Record a game", "main")
    a.page.select_option("[name=title]", label=TITLE)
    for seat, (letter, score) in enumerate(GAMES[0].items()):
        a.fill(**{f"name-{seat}": seated[letter].name, f"score-{seat}": score})
    a.tap("Save").sees("Autumn Tables: Upper round 1, table 1")
    for scores in GAMES[1:3]:
        records(seated, home, scores)
    buys(z, home, seated["E"], 30, ["31.9%", "63.13", "63.5%"])
    for scores in GAMES[3:]:
        records(seated, home, scores)

    olga.sees(f"{seated['E'].name} wins").tap("Arena").sees("1030")
    for letter, medal in zip("EAF", ("gold", "silver", "bronze"), strict=True):
        seated[letter].page.locator(".masthead summary").click()
        seated[letter].tap("My profile").sees(f"1 {medal} medal")
    for buyer, balance in ((x, "980"), (y, "1,054.23"), (z, "1,033.13")):
        expect(buyer.open("/wallet/").page.locator(".figures dd").first).to_have_text(balance)
    y.tap("Best forecasters").sees("Yuri", "tbody tr:first-child")
