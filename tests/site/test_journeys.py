"""`tiltyard serve` itself, in Chromium, with mail at a real SMTP server."""

import re

import pytest
from playwright.sync_api import expect

import tiltyard
from tests.browsing import Organiser
from tests.site.serving import PostOffice, link_in, own_database, until
from tests.site.visitors import Visitor


@pytest.fixture
def post_office():
    with PostOffice() as office:
        yield office


@pytest.fixture
def site(prepared, tmp_path, post_office):
    with (
        own_database() as database,
        prepared.site(tmp_path, EMAIL_URL=post_office.url, **database) as running,
    ):
        yield running


@pytest.fixture
def visitor(browser, site):
    made = []
    yield lambda *name, **options: made.append(Visitor(browser, site, *name, **options)) or made[-1]
    for one in made:
        one.page.context.close()


def creates(organiser, players, **fields):
    organiser.open("/").tap("Run one here").tap("Swiss").tap("Paste a list of players")
    return organiser.fill(name="Club night", players=players, **fields).tap("Create").sees("Registration")


@pytest.mark.slow
@pytest.mark.both_databases
def test_from_creation_to_a_winner_with_a_spectator_following(visitor, post_office):
    olga, spectator = visitor("Olga").sets_up(), visitor()
    anna, ben = (visitor(name).signs_up(post_office) for name in ("Anna", "Ben"))
    home = creates(olga, "Walter 1500\nXenia 1400", rounds=2).page.url
    spectator.open(home).sees("2 players").page.evaluate("window.neverReloaded = true")
    for player in (anna, ben):
        player.open("/").tap("Club night").tap("Enter").sees("You are in.")
    spectator.sees("4 players")

    # Each member meets a guest, whose report only the organiser can confirm.
    olga.sees("4 players").tap("Pair round 1").sees("0 of 2 results in")
    spectator.sees("Round 1 of 2")
    for player in (anna, ben):
        assert link_in(post_office.awaits(player.email, "Round 1, board")) == home
        player.sees("you play").reports("I won").sees("It waits to be confirmed")
    olga.sees("Reports 2").go("Reports")
    for name in ("Anna", "Ben"):
        olga.page.get_by_role("button", name=re.compile(f"^{name} beat")).click()
    olga.sees("No report is waiting").go("Rounds").sees("All results are in").tap("Pair round 2")

    # Then they meet each other, and disagree.
    post_office.awaits(anna.email, "Round 2, board 1: you play Ben")
    anna.sees("you play Ben").reports("I won")
    post_office.awaits(ben.email, "Round 2: please confirm your result")
    ben.sees("Anna beat Ben").tap("That is not right").fill(comment="It was a draw.")
    olga.tap("½:½", "#board-2")
    ben.sees("½–½", "#board-2")  # what he typed outlives the update
    ben.tap("Dispute").sees("the organiser will decide")
    assert "It was a draw." in post_office.awaits(olga.email, "is disputed").get_content()
    anna.sees("Your opponent disputes that")
    olga.sees("Disputes 1")
    ben.tap("Confirm it after all")
    spectator.sees("Final standings")

    # The organiser corrects it, and the winner and the ratings follow.
    olga.sees("See the winner")
    spectator.sees("Anna wins")
    olga.tap("1:0" if olga.page.locator("#board-1 .first bdi").inner_text() == "Ben" else "0:1", "#board-1")
    spectator.sees("Ben wins")
    assert spectator.page.evaluate("window.neverReloaded")
    post_office.awaits(ben.email, "You finished in place 1")
    assert "Olga has decided: Ben beat" in post_office.awaits(ben.email, "Round 2: your result").get_content()
    spectator.open("/ratings/").sees("Ben 1816").tap("Ben").sees("1 gold medal")
    assert not [mail for mail in post_office.received if "private.example" in mail.get_content()]


@pytest.mark.slow
def test_taps_survive_a_double_tap_a_lost_answer_and_a_stale_page(visitor, tmp_path):
    olga = visitor("Olga", permissions=["clipboard-read", "clipboard-write"]).sets_up()
    page = creates(olga, "\n".join("ABCDEF"), rounds=3).tap("Pair round 1").sees("0 of 3").page
    page.locator("#board-1").get_by_text("1:0").dblclick()
    olga.sees("1 of 3")

    lost = []
    page.route("**/do/result/", lambda route: (lost.append(route.fetch()), route.abort()), times=1)
    olga.tap("0:1", "#board-2").tap("½:½", "#board-2").sees("2 of 3")
    until(lambda: page.evaluate("document.querySelector('#board-2 .outcome').textContent") == "½–½")

    other = page.context.new_page()
    other.goto(page.url.replace("round/", "board/?fixture=3"))
    page.route("**/round/", lambda route: route.abort())  # so this page stays as it was
    page.evaluate("dispatchEvent(new Event('offline'))")  # which ends the stream that it has
    other.select_option("[name=other]", other.locator("[name=player] option").last.get_attribute("value"))
    other.get_by_role("button", name="Swap").click()
    expect(other.locator("#messages")).to_contain_text("changed places")
    olga.tap("1:0", "#board-3").sees("the round was changed in the meantime", "#messages")
    olga.sees("No connection", "#offline")
    page.unroute("**/round/")
    expect(page.locator("#board-3 [aria-pressed=true]")).to_have_count(0)
    expect(page.locator("#offline")).to_be_hidden()

    olga.tap("Share").tap("Copy as text").sees("Copied.", "#messages")
    assert "Round 1 of 3" in page.evaluate("navigator.clipboard.readText()")
    olga.tap("Players", ".tabs").tap("Add a late entry").fill(players="Zoe\nZoe").tap("Add")
    olga.sees("again on line 2", "#messages")
    assert page.input_value("[name=players]") == "Zoe\nZoe"
    with page.expect_download() as arriving:
        olga.go("Settings").tap("Save the tournament's file")
    arriving.value.save_as(saved := tmp_path / arriving.value.suggested_filename)
    steps = [step.text.split(", ", 2)[-1] for step in tiltyard.load(saved).history() if "board" in step.text]
    assert (saved.name, len(lost), steps) == (
        "Club night.json",
        1,
        ["1–0.", "0–1.", "½–½, corrected from 0–1."],
    )


@pytest.mark.slow
def test_a_page_that_changes_under_the_finger_does_nothing_unmeant(visitor, post_office):
    olga = visitor("Olga").sets_up()
    anna, ben = visitor("Anna", has_touch=True).signs_up(post_office), visitor("Ben").signs_up(post_office)
    home = creates(olga, "Walter").page.url
    box = anna.open(home).page.get_by_role("button", name="Enter").bounding_box()
    for _tap in range(2):  # Leave comes up in the same place
        anna.page.touchscreen.tap(box["x"] + box["width"] - 35, box["y"] + 20)
        anna.page.wait_for_timeout(200)
    anna.open(f"{home}messages/").fill(text="From Anna").tap("Send").sees("To Olga")
    olga.open(f"{home}messages/").fill(text="For Anna alone")
    ben.open(f"{home}messages/").fill(text="From Ben").tap("Send")
    olga.sees("From Ben").tap("Send").sees("To Anna")
    anna.sees("For Anna alone").open(home).sees("You are in.")


@pytest.mark.slow
def test_a_tournament_moves_from_the_quick_page_to_the_site_without_script(visitor, site, tmp_path):
    quick = (
        Organiser(visitor().page)
        .open(f"{site.address}/quick/")
        .start(["Anna 1900", "Ben 1800", "Carla", "Dev"])
    )
    saved = quick.result(1, "1:0").record(tmp_path)
    assert quick.errors == []
    olga = visitor("Olga", java_script_enabled=False)
    olga.sees = lambda text, within="body": expect(olga.page.locator(within)).to_contain_text(text) or olga
    olga.sets_up().open("/tournaments/new/").tap("Upload its file").page.set_input_files("[name=file]", saved)
    olga.tap("Upload").sees("1 of 2 results in").tap("0:1", "#board-2").sees("All results are in")
    olga.tap("Pair round 2").sees("Round 2 of 2")


@pytest.mark.slow
def test_the_api_docs_work_under_the_content_policy(visitor):
    reader = visitor().open("/api/v1/docs").sees("/api/v1/titles", "body")
    reader.page.locator("#operations-ratings-titles .opblock-summary-control").click()
    reader.tap("Try it out").tap("Execute").sees('"name": "Chess"', "body")
