"""How much of a 40-player FIDE Swiss fits on the first screen, and going to a board by its number."""

import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE
from tests.site.serving import Site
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


@pytest.fixture(scope="module")
def swiss(browser, tmp_path_factory):
    """Its organiser, at round 2, after an announcement."""
    with Site(tmp_path_factory.mktemp("density")) as site:
        olga = Visitor(browser, site, "Olga", viewport=LAPTOP).sets_up()
        olga.open("/tournaments/new/?kind=swiss").tap("FIDE Swiss").tap("Paste a list of players")
        olga.fill(name="Spring Open", players=PLAYERS).tap("Create").tap("Pair round 1").sees("0 of 20")
        for _ in range(20):
            olga.page.keyboard.press("1")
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
    heading = phone.page.locator(".heading").first.bounding_box()
    room = (PHONE["height"] - heading["y"] - heading["height"] - 36) // 45  # a table's head, and its rows
    print(f"boards: {boards}; header: {top} px; room for standings: {room}")
    assert boards["visitor, laptop"] >= 14
    assert boards["organiser, laptop"] >= 12
    assert boards["organiser, phone"] >= 4
    assert in_view(readers["visitor, laptop"], ".leaders tbody tr") >= 14
    assert top <= PHONE["height"] / 3
    assert room >= 10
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
