"""Follows the manual's guides in a browser, by the labels that they name, and photographs their steps."""

from datetime import UTC, datetime, timedelta

from tests.browsing import PHONE, Organiser
from tests.site.club import PASSWORD
from tests.site.visitors import Visitor

PLAYERS = ["Anna 1850", "Boris 1790", "Carla 1720", "Dev 1685", "Emil 1610", "Femi 1540", "Greta"]
LADDER = ["Anna", "Boris", "Carla", "Dev", "Emil", "Femi", "Greta", "Hanna"]


def photo(user, top=None):
    """The phone's screen, scrolled to the element `top`, without the message of the latest action."""
    user.page.wait_for_load_state()
    user.page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    if top:
        user.page.locator(top).first.evaluate("part => (part.scrollIntoView(), scrollBy(0, -40))")
    user.page.mouse.move(0, 0)
    user.page.locator("#messages").evaluate("part => part.replaceChildren()")
    return user.page.screenshot(animations="disabled", caret="initial")


def on_quick_page(browser, site):
    page = browser.new_context(viewport=PHONE, timezone_id="Europe/Berlin").new_page()
    return Organiser(page).open(f"{site.address}/quick/")


def club_night(browser, site):
    organiser = on_quick_page(browser, site).fill(name="Club night", players="\n".join(PLAYERS))
    organiser.page.get_by_text("7 players", exact=True).wait_for()
    yield photo(organiser, "[name=players]")
    organiser.tap("Start").result(1, "1:0").result(2, "½:½")
    yield photo(organiser)
    organiser.result(3, "0:1")
    for number in (2, 3):
        organiser.tap(f"Pair round {number}").result(1, "1:0").result(2, "1:0").result(3, "0:1")
    yield photo(organiser.tap("See the winner"))


def pyramid(browser, site):
    warden = on_quick_page(browser, site).tap("Pyramid").start(LADDER, name="Club ladder")
    yield photo(warden)
    yield photo(warden.tap("Emil", ".pyramid"))
    warden.tap("Carla", ".targets").tap("Challenge").tap("Carla", ".sets").tap("Accept")
    warden.tap("1:0", "#game-1").tap("½:½", "#game-2")
    assert "goes up from rank 5 to rank 3" in warden.message()
    yield photo(warden)


def groups_and_knockout(browser, site):
    organiser = on_quick_page(browser, site).tap("Groups, then a knockout")
    organiser.page.select_option("[name=sport]", "table-tennis")
    organiser.settled().fill(name="Table-tennis day", players="\n".join(LADDER), best_of=3)
    organiser.page.get_by_text("In all: 15 games in 5 rounds").wait_for()
    yield photo(organiser, "[name=sport]")
    page = organiser.tap("Start").tap("Enter results", ".next").page
    page.click("#board-1 summary")
    page.keyboard.type("7 -9 5")
    yield photo(organiser)
    page.keyboard.press("Escape")
    for label in ("Next round", "Next round", "Knockout ›"):
        for number in range(1, 5):
            first, second = organiser.texts(f"#board-{number} bdi")[:2]
            if not page.is_visible(f"#board-{number} [name=set_1]"):
                page.click(f"#board-{number} summary")
            page.click(f"#board-{number} [name=set_1]")
            page.keyboard.type("7 -9 5\n" if first < second else "-8 -6\n")
            organiser.settled()
        organiser.tap(label, ".next")
    yield photo(organiser.go("Groups"))
    yield photo(organiser.go("Bracket"))


def tournament_day(browser, site):
    olga = Visitor(browser, site, "Olga", timezone_id="Europe/Berlin")
    organiser = Organiser(olga.logs_in(olga.email, PASSWORD).page).open(f"{site.address}/quick/")
    organiser.tap("Groups, then a knockout").page.select_option("[name=sport]", "table-tennis")
    names = [*LADDER, "Ivo", "Jana", "Kofi", "Lena"]
    organiser.settled().fill(name="Table-tennis day", players="\n".join(names), best_of=3).tap("Start")
    organiser.go("Settings").tap("Tables and times")
    organiser.fill(courts=3, start=f"{datetime.now(UTC).date() + timedelta(days=9)}T10:00")
    olga.sees("Play ends at 12:40", "#day-preview")
    yield photo(organiser, "[name=courts]")
    organiser.tap("Plan the day").tap("Share").tap("Go live", ".menu[open]")
    olga.page.get_by_role("button", name="Go live").click()
    yield photo(olga.sees("Print the cards"), "[data-kind=scorer]")
    olga.page.select_option("[name=player]", label="Dev")
    olga.tap("Show").sees("this player sees their next game")
    for kind in ("scorer", "player"):
        phone = Visitor(browser, site)
        phone.page.goto(olga.link_for(kind))
        yield photo(phone.sees("Table-tennis day"))


def community(browser, site):
    olga = Visitor(browser, site, "Olga").sets_up()
    olga.fill(name="Riverside Games Club").tap("Save")
    yield photo(olga.sees("Riverside Games Club", ".masthead"))
    olga.open("/").tap("Run one here").tap("Swiss").fill(name="Spring Open").tap("Create")
    link = olga.sees("Share the link").page.url
    members = [Visitor(browser, site, name) for name in LADDER[:4]]
    for member in members:
        member.open("/account/signup/").fill(name=member.name, email=member.email, password1=PASSWORD)
        member.tap("Sign up", "main").sees("What waits for me").open(link).tap("Enter").sees("You are in.")
    yield photo(olga.open(link).sees("4 players"))
    olga.tap("Pair round 1").sees("0 of 2 results in")
    anna = members[0].open(link).sees("you play")
    yield photo(anna)
    anna.reports("I won").sees("It waits to be confirmed")
    opponent = next(one for one in members[1:] if "you play Anna" in one.open(link).page.inner_text("main"))
    opponent.tap("Confirm")
    olga.sees("1 of 2 results in").open("/ratings/").sees("Anna 1816")


GUIDES = {
    "club-night": club_night,
    "groups-and-knockout": groups_and_knockout,
    "pyramid-steps": pyramid,
    "community": community,
    "tournament-day": tournament_day,  # with the account that the one before has made
}
