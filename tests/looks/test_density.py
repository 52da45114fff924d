"""How much of a 40-player FIDE Swiss fits on the first screen, and working in it by keyboard and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE
from tests.looks.axe import findings
from tests.site.visitors import Visitor

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1366, "height": 850}
FIRST_NAMES = "Amara Yusuf Elena Tomasz Priya Henrik Sofia Kwame".split()
LAST_NAMES = "Nwosu Demirel Petrova Kowalski Lindqvist".split()
PLAYERS = "Name,Rating,Title,Club\n" + "\n".join(
    f"{FIRST_NAMES[n % 8]} {LAST_NAMES[n % 5]},{2450 - 20 * n},{'IM' if n < 6 else ''},Old Town Chess Club"
    for n in range(40)
)
_WHOLLY_IN_VIEW = """rows => {
  const bottom = document.getElementById("next")?.getBoundingClientRect().top ?? innerHeight;
  const boxes = rows.map(row => row.getBoundingClientRect());
  return boxes.filter(box => box.height && box.bottom <= bottom).length;
}"""
_CLIPPED = """table => {
  const edge = Math.min(innerWidth, table.parentElement.getBoundingClientRect().right);
  const isCut = cell => cell.getBoundingClientRect().right > edge || cell.scrollWidth > cell.clientWidth + 1;
  return [...table.querySelectorAll("td")].filter(isCut).map(cell => cell.textContent);
}"""


@pytest.fixture(scope="module")
def swiss(browser, prepared, tmp_path_factory):
    """Its organiser, at round 2, after an announcement."""
    with prepared.site(tmp_path_factory.mktemp("density")) as site:
        olga = Visitor(browser, site, "Olga", viewport=LAPTOP).sets_up()
        olga.open("/tournaments/new/?kind=swiss").tap("FIDE Swiss").tap("Paste a list of players")
        olga.fill(name="Spring Open", players=PLAYERS).tap("Create").tap("Pair round 1").sees("0 of 20")
        for done in range(0, 20, 5):
            olga.sees(f"{done} of 20 results in").page.keyboard.type("11111")
        olga.sees("All results are in").tap("Pair round 2").sees("Round 2 of")
        olga.go("About").fill(text="Round 2 starts at two. Please switch off your phones. " * 3)
        olga.tap("Announce").sees("Remove").go("Rounds").sees("Round 2 of")
        yield olga
        olga.page.context.close()


def in_view(visitor, rows):
    return visitor.page.locator(rows).evaluate_all(_WHOLLY_IN_VIEW)


def test_what_people_came_for_fills_the_first_screen(browser, swiss):
    address, session = swiss.page.url, swiss.page.context.storage_state()
    finger = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
    readers = {
        "visitor, laptop": Visitor(browser, swiss.site, viewport=LAPTOP),
        "organiser, laptop": Visitor(browser, swiss.site, viewport=LAPTOP, storage_state=session),
        "organiser, phone": Visitor(browser, swiss.site, storage_state=session, **finger),
        "visitor, phone": Visitor(browser, swiss.site, **finger),
    }
    boards = {
        who: in_view(reader.open(address).sees("Round 2 starts at two"), "[data-board]")
        for who, reader in readers.items()
    }
    for who in ("organiser, phone", "visitor, phone"):
        targets = (
            readers[who].page.locator(":is(.masthead, main) :is(a, button, summary)").filter(visible=True)
        )
        heights = targets.evaluate_all("all => all.map(one => [one.offsetHeight, one.outerHTML])")
        assert [target for height, target in heights if height < 44] == []
    phone = readers["visitor, phone"].go("Standings").sees("Standings during round 2")
    top = phone.page.locator(".screen").bounding_box()["y"]
    rows = in_view(phone, ".standings tbody tr")
    print(f"boards: {boards}; header: {top} px; rows of standings: {rows}")
    assert boards["visitor, laptop"] >= 14
    assert boards["organiser, laptop"] >= 12
    assert boards["organiser, phone"] >= 4
    assert in_view(readers["visitor, laptop"], ".leaders tbody tr") >= 14
    assert top <= PHONE["height"] / 3
    assert rows >= 10
    assert phone.page.locator(".standings").evaluate(_CLIPPED) == []
    for reader in readers.values():
        reader.page.context.close()


def test_slips_are_entered_by_board_number_and_result(browser, swiss):
    page = swiss.page
    page.keyboard.type("b18\n0" + "10\n=" + "99\n")
    swiss.sees("2 of 20 results in")
    pressed = page.locator('[data-board] [aria-pressed="true"]')
    entered = pressed.evaluate_all("all => all.map(one => [one.closest('li').id, one.textContent])")
    assert entered == [["board-10", "½:½"], ["board-18", "0:1"]]
    expect(page.locator("#jump")).to_be_focused()

    visitor = Visitor(browser, swiss.site, viewport=LAPTOP).open(page.url)
    visitor.page.keyboard.type("19")
    expect(visitor.page.locator("#board-19.sought")).to_be_in_viewport()
    name = visitor.page.locator("#board-19 bdi").first.inner_text()
    visitor.page.keyboard.type("\n\n")
    visitor.sees(name, ".screen-player h2").page.context.close()


def test_a_row_of_standings_opens_on_a_phone_and_the_header_stays_on_a_laptop(browser, swiss):
    phone = Visitor(browser, swiss.site, has_touch=True).open(swiss.page.url).go("Standings")
    row = phone.sees("Standings during").page.locator(".standings tbody tr").first
    expect(row.locator("td").filter(visible=True)).to_have_count(4)
    row.tap(position={"x": 10, "y": 20})
    expect(row.locator('[data-label="Sonneborn-Berger"]')).to_be_visible()
    assert findings(phone.page) == []
    name = row.locator("bdi").first.inner_text()
    row.get_by_role("link").tap()
    phone.sees(name, ".screen-player h2").page.context.close()

    laptop = Visitor(browser, swiss.site, viewport=LAPTOP).open(swiss.page.url).go("Standings")
    laptop.page.locator(".standings tbody tr").last.scroll_into_view_if_needed()
    expect(laptop.page.get_by_role("columnheader", name="Pts")).to_be_in_viewport()
    expect(laptop.page.locator(".standings tbody tr").first).not_to_be_in_viewport()
    laptop.page.context.close()


def test_an_update_and_a_refusal_keep_a_search_an_order_and_an_edit(browser, swiss):
    session = swiss.page.context.storage_state()
    olga, other = (
        Visitor(browser, swiss.site, viewport=LAPTOP, storage_state=session)
        .open(swiss.page.url)
        .go("Players")
        for _ in range(2)
    )
    page = olga.sees("Add a late entry").page
    names = page.locator(".roster tbody bdi").filter(visible=True)
    page.get_by_role("button", name="Name", exact=True).click()
    page.fill("#search", "ÉLENA")
    expect(names).to_have_text([f"Elena {last}" for last in sorted(LAST_NAMES)])
    page.get_by_label("Edit: Elena Nwosu").click()
    olga.fill(rating="strong").page.keyboard.press("Enter")
    olga.sees("strong", "#messages")

    other.page.get_by_label("Edit: Elena Nwosu").click()
    other.fill(club="Harbour").page.get_by_label("Edit: Elena Petrova").click()  # which saves the first
    expect(other.page.locator(".editing [name=name]")).to_have_value("Elena Petrova")
    other.fill(name="Elena Adams", title="").page.keyboard.press("Enter")
    expect(names).to_have_text([f"Elena {last}" for last in ("Adams", "Demirel", "Kowalski", "Lindqvist")])
    expect(page.locator("[name=club]")).to_have_value("Harbour")
    expect(page.locator("[name=rating]")).to_have_value("strong")
    expect(page.locator("[name=rating]")).to_be_focused()
    assert findings(page) == []

    olga.fill(rating=1234).tap("Save")
    expect(page.locator(".roster tr", has_text="Elena Nwosu")).to_contain_text("1234 Harbour")
    expect(names).to_have_count(5)
    for reader in (olga, other):
        reader.sees("Elena Adams").page.context.close()


def test_a_device_opens_on_the_game_of_its_pinned_player(browser, swiss):
    home = swiss.page.url.partition("round/")[0]
    visitor = Visitor(browser, swiss.site).open(home).tap("Find a player").sees("Pin a name")
    expect(visitor.page.locator("#search")).to_be_focused()
    visitor.page.keyboard.type("kowal yus")
    visitor.tap("Pin").sees("Round 2, board", ".current-game")
    visitor.open(home).sees("Yusuf Kowalski", ".current-game .own").sees("Round 2 starts at two")
    assert findings(visitor.page) == []
    visitor.go("Rounds").sees("Yusuf Kowalski", ".board.is-pinned")
    visitor.page.get_by_role("link", name="Pinned: Yusuf Kowalski").click()
    visitor.tap("Unpin").open(home).sees("Round 2 of", "main h2")
    expect(visitor.page.locator("#pinned")).to_be_hidden()
    visitor.page.context.close()
