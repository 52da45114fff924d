"""A day in a hall: a laptop, a scorer's phone and a player's phone, with no mail server and one account."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browsing import Organiser
from tests.site.club import PASSWORD
from tests.site.visitors import Visitor
from tiltyard.quick.server import room_addresses

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1280, "height": 800}


def game_of(scorer, name):
    return scorer.page.locator(".to-score:not(.done)", has_text=name)


def wins(scorer, name):
    game = game_of(scorer, name)
    is_first = game.locator(".match bdi").first.inner_text() == name
    game.get_by_text("1:0" if is_first else "0:1", exact=True).click()
    expect(scorer.page.locator("#messages")).to_contain_text(f"Saved: {name} beat")


def test_from_the_quick_page_to_a_champion(browser, prepared, tmp_path):
    with prepared.site(tmp_path, "--lan") as site:
        laptop = Visitor(browser, site, "Olga", viewport=LAPTOP)
        quick = Organiser(laptop.page).open(f"{site.address}/quick/")
        quick.start(["Anna 2000", "Ben 1900", "Cleo 1800", "Dev 1700"], name="Hall Cup", rounds=2)
        quick.tap("Share").tap("Go live", ".menu[open]")
        laptop.page.get_by_role("button", name="Go live").click()

        laptop.sees("Set the site up first")
        laptop.fill(link=site.setup_link).tap("Continue").sees("Welcome to your site")
        laptop.fill(name="Olga", email=laptop.email, password=PASSWORD).tap("Create my account")
        laptop.page.wait_for_url("**/t/1/links/")
        laptop.sees("Scorer's link")

        # The laptop browses localhost, and the phones get its address in the hall.
        hall = f"http://{[*room_addresses(), 'localhost'][0]}:{site.port}/"
        laptop.page.select_option("[name=player]", label="Dev")
        laptop.tap("Show").sees("this player sees their next game")
        links = [laptop.link_for(kind) for kind in ("scorer", "player")]
        assert all(link.startswith(hall) for link in links)
        scorer, dev = (Visitor(browser, site) for _link in links)
        for phone, link in zip((scorer, dev), links, strict=True):
            phone.page.goto(link)
            phone.page.wait_for_url("**/ticket/*/")
            phone.sees("Hall Cup")
        dev.sees("Round 1").page.wait_for_function("localStorage.getItem('tiltyard:alerts:1:4')")
        banner = dev.page.locator("#alert")
        expect(banner).to_be_empty()

        wins(scorer, "Anna")
        dev.tap("I won").sees("It waits to be confirmed")
        expect(game_of(scorer, "Dev")).to_contain_text("A player reports: Dev beat Ben")
        wins(scorer, "Dev")
        dev.sees("Dev beat Ben", "#played")
        laptop.go("Rounds").tap("Pair round 2")
        expect(banner).to_contain_text("Dev, you have a game Round 2, board 1: you play Anna.")
        wins(scorer, "Ben")
        wins(scorer, "Dev")
        dev.sees("You finished in place 1 of 4.")
        expect(banner).to_be_empty()
        expect(laptop.go("Standings").page.locator(".podium li").first).to_contain_text("Dev")
        laptop.go("History").sees("scorer's link")
    with closing(sqlite3.connect(tmp_path / "site.sqlite3")) as database:
        assert database.execute("SELECT name FROM site_account").fetchall() == [("Olga",)]
