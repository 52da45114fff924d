"""The quick page with no mouse and no touch."""

import pytest

from tests.events import NAMES
from tests.quick import conftest as quick

pytestmark = pytest.mark.slow
files, address, device, organiser = quick.files, quick.address, quick.device, quick.organiser

# A hidden input shows its focus on its label. Nothing sticky may cover what has the focus.
_SHOWS_FOCUS = """() => {
  const held = document.activeElement;
  const standIn = held.matches(".segments input") ? held.nextElementSibling : held.parentElement;
  const shown = held.matches(".segments input, .unseen") ? standIn : held;
  const { left, right, top, bottom } = shown.getClientRects()[0];
  const middle = [(left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2];
  const onTop = (shown.closest("svg") ?? shown).contains(document.elementFromPoint(...middle));
  return onTop && getComputedStyle(shown).outlineStyle !== "none";
}"""


class Typist:
    def __init__(self, organiser):
        self.organiser, self.page = organiser, organiser.page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.organiser.settled()
        return self

    def reach(self, selector):
        """By Tab alone, and every stop on the way must be seen."""
        wanted = self.page.locator(selector).filter(visible=True).first.element_handle(timeout=10_000)
        for _stop in range(80):
            if wanted.evaluate("wanted => wanted === document.activeElement"):
                return self
            self.page.keyboard.press("Tab")
            held = self.page.evaluate("document.activeElement.cloneNode().outerHTML")
            assert held.startswith("<body") or self.page.evaluate(_SHOWS_FOCUS), held
        pytest.fail(f"Tab does not reach {selector}")

    def use(self, text):
        return self.reach(f':is(a, button):has-text("{text}")').press("Enter")

    def type(self, selector, text):
        self.reach(selector).page.keyboard.type(text)
        self.organiser.settled()
        return self

    def enters(self, kind, players):
        self.reach("[name=kind]:checked")
        for _step in range(self.organiser.texts(".names .segments span").index(kind)):
            self.press("ArrowRight")
        return self.type("[name=players]", "\n".join(players))


def test_a_knockout_is_started_and_played_to_its_winner(organiser):
    keys = Typist(organiser).enters("Knockout", NAMES[:4]).use("Start").use("Enter results")
    keys.reach("#board-1 button").press("1", "0")
    assert organiser.results() == ["1:0", "0:1"]
    keys.press("Enter").reach("[data-board] button:last-child").press("Space").use("See the winner")
    assert organiser.texts(".verdict") == [f"{NAMES[2]} wins"]


def test_a_challenge_is_issued_accepted_and_won(organiser):
    keys = Typist(organiser).enters("Pyramid", NAMES[:6]).use("Start").use(NAMES[4])
    keys.reach('.targets a:has-text("Carla")').press("Enter")
    keys.reach('button:text-is("Challenge")').press("Enter").reach(".sets a").press("Enter")
    keys.reach('button:text-is("Accept")').press("Enter")
    keys.reach("#game-1 [aria-pressed]").press("Enter").reach('#game-2 button:text-is("½:½")').press("Enter")
    assert "goes up from rank 5 to rank 3" in organiser.message()


def test_a_plan_is_chosen_and_a_table_scored(organiser):
    keys = Typist(organiser).enters("Table knockout", NAMES[:8]).type("[name=titles]", "Azul 2-4")
    keys.use("Choose a plan")
    other = organiser.texts("a.plan .row b")[0]
    keys.reach("a.plan").press("Enter")
    assert organiser.texts(".plan.chosen .row b") == [other]
    keys.use("Draw and start").use("Enter results").use("Enter scores")
    names = organiser.texts(".score-fields bdi")
    for seat in range(1, len(names) + 1):
        keys.type(f".score-fields > :nth-child({seat}) input", str(10 * seat))
    keys.press("Enter")
    assert organiser.texts(".scoresheet bdi") == names[::-1]
