"""The drawing's script, on a page that holds only a bracket."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.browsing import PHONE
from tests.formats.brackets.screens.drawn import figure, page, played
from tiltyard.formats.brackets.rules.seeded_bracket import seeded_bracket
from tiltyard.formats.brackets.screens.drawing import drawing
from tiltyard.formats.brackets.screens.picture import picture
from tiltyard.screens.assets import static_file

pytestmark = pytest.mark.slow

BRACKET = seeded_bracket(64, double=True)
NAMES = [f"Player{number:02}" for number in range(1, 65)]
MORPH = """async (html) => {
  const { morph } = await import("/morph.js");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  morph(document.querySelector("main"), fresh.querySelector("main"));
}"""
VIEW = """() => {
  const view = document.querySelector(".bracket-view");
  return [view.scrollLeft, view.scrollTop, view.scrollWidth];
}"""
FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def after(tables, names=NAMES):
    return drawing(BRACKET, played(BRACKET, names, tables), seeds=True)


@pytest.fixture
def show(browser):
    errors = []
    with browser.new_context(viewport=PHONE) as context:

        def opened(made):
            tab = context.new_page()
            tab.on("pageerror", errors.append)
            tab.route("**/*", lambda route: route.fulfill(body=page(figure(made)), content_type="text/html"))
            tab.route(
                "**/*.{js,css}",
                lambda route: route.fulfill(path=static_file(route.request.url.split("/", 3)[-1])),
            )
            tab.goto("http://localhost/bracket")
            return tab

        yield opened
    assert errors == []


def lit(tab):
    return tab.locator(".seat.lit > title").all_text_contents()


def test_the_lit_path_the_zoom_and_the_place_outlast_a_change(show):
    tab = show(after(0))
    tab.get_by_label("Follow a player").select_option(label="Player05")
    tab.get_by_label("Zoom in").click()
    tab.evaluate(FRAME)
    before = tab.evaluate(VIEW)
    assert (lit(tab), before[1] > 0, tab.evaluate("document.body.scrollWidth") <= PHONE["width"]) == (
        ["Player05"],
        True,
        True,
    )
    tab.evaluate(MORPH, page(f"<p>News</p>{figure(after(48))}"))
    assert (lit(tab), tab.locator("path.lit").count(), tab.evaluate(VIEW)) == (["Player05"] * 2, 1, before)
    tab.reload()
    assert (lit(tab), tab.evaluate(VIEW)) == (["Player05"], before)
    tab.locator(".bracket-view").press("Escape")
    assert lit(tab) == []


def test_a_player_is_followed_by_keyboard_and_the_view_dragged_by_mouse(show):
    tab = show(after(100))
    tab.keyboard.press("Tab")
    tab.keyboard.type("Player33")
    seat = tab.locator(".seat.lit").last.bounding_box()
    assert (set(lit(tab)), 0 < seat["x"] < PHONE["width"], 0 < seat["y"] < PHONE["height"]) == (
        {"Player33"},
        True,
        True,
    )
    left, top, width = tab.evaluate(VIEW)
    tab.mouse.move(seat["x"] + 20, seat["y"] + 10)
    tab.mouse.down()
    tab.mouse.move(seat["x"] + 70, seat["y"] + 40, steps=3)
    tab.mouse.up()
    assert (set(lit(tab)), tab.evaluate(VIEW)) == ({"Player33"}, [left - 50, top - 30, width])
    tab.keyboard.press("Escape")
    assert lit(tab) == []


def test_long_names_stay_clear_of_the_points(show):
    names = [
        "WMWMWM" * 9,
        "Щербакова-Жукова Мария",
        "محمد عبد الرحمن بن عبد العزيز الشيخ",
        "Owe Dombrodowbaugh-Qube",
    ]
    tab = show(after(64, [*names, "অমিতাভ বন্দ্যোপাধ্যায় চৌধুরী", "ΑΝΝΑ ΠΑΠΑΔΟΠΟΥΛΟΥ", *NAMES[6:]]))
    gaps = tab.evaluate(
        """[...document.querySelectorAll(".seat .note")].map((note) => {
          const name = note.parentNode.querySelector("text").getBBox();
          return note.getBBox().x - name.x - name.width;
        })"""
    )
    assert min(gaps) > 0


def test_a_large_bracket_prints_whole_and_then_enlarged(show):
    tab = show(after(0))
    whole, *parts = (sheet.extract_text() for sheet in PdfReader(BytesIO(tab.pdf(format="A4"))).pages)
    assert [name for name in NAMES if name not in whole or name not in "".join(parts)] == []
    assert (2 <= len(parts) <= 9, tab.locator(".bracket-sheet").count()) == (True, 0)


def test_the_picture_can_be_saved_as_png(show):
    tab = show(after(0))
    with tab.expect_download() as saved:
        tab.evaluate(
            """async (svg) => {
              const { download } = await import("/exports.js");
              document.body.insertAdjacentHTML("beforeend", "<a data-png>PNG</a>");
              document.querySelector("[data-png]").click();
              download(Promise.resolve(new File([svg], "Cup.svg")));
            }""",
            picture(after(0), "Cup").decode(),
        )
    assert (saved.value.suggested_filename, saved.value.path().read_bytes()[:4]) == ("Cup.png", b"\x89PNG")
