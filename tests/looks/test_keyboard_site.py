"""The site's main journeys, with no mouse and no touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.looks.touring import login_of, reader
from tests.site.visitors import Visitor

pytestmark = pytest.mark.slow

MOST_TABS = 90
_FOCUS = """target => {
  const focused = document.activeElement;
  const ringed = part => part && getComputedStyle(part).outlineStyle !== "none";
  const hole = focused.querySelector(":scope > .bao-reach");
  const marked = hole
    ? getComputedStyle(hole).stroke !== "none"
    : [focused, focused.nextElementSibling].some(ringed);
  const box = focused.getBoundingClientRect();
  return {
    reached: focused === target,
    shown: focused.tabIndex < 0 || (marked && box.bottom > 0 && box.top < innerHeight),
    html: focused.outerHTML.slice(0, 120),
  };
}"""


class Typist:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.page.emulate_media(reduced_motion="reduce")

    def tabs_to(self, target):
        """Every control on the way must show that it has the focus."""
        target = (self.page.locator(target) if isinstance(target, str) else target).filter(visible=True).first
        target.wait_for()
        self.visitor.ready()
        for _ in range(MOST_TABS):
            focus = target.evaluate(_FOCUS)
            assert focus["shown"], focus["html"]
            if focus["reached"]:
                return self
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab does not lead to {target}")

    def presses(self, name):
        self.tabs_to(self.page.locator("a, button, summary").filter(has_text=re.compile(rf"^\s*{name}")))
        self.page.keyboard.press("Enter")
        return self

    def types(self, **fields):
        for name, text in fields.items():
            self.tabs_to(f"[name={name.replace('_', '-')}]").page.keyboard.type(text)
        return self

    def sees(self, text, within="main"):
        self.visitor.sees(text, within)
        return self

    def visits(self, tournament):
        self.visitor.open(f"/tournaments/?q={tournament}")
        return self.presses(tournament).sees(tournament, "h1")


@pytest.fixture(scope="module")
def player(browser, demo):
    typist = Typist(reader(browser, demo, "player"))
    yield typist
    typist.page.context.close()


def test_logging_in_and_creating_a_tournament(browser, demo):
    email, password = login_of(demo, "organiser")
    organiser = Typist(Visitor(browser, demo).open("/"))
    organiser.presses("Log in").types(login=email, password=password).page.keyboard.press("Enter")
    organiser.presses("Run one here").presses("Swiss").types(name="Keys Open")
    organiser.presses("Paste a list of players").types(players="Anna\nBoris\nCarla")
    organiser.sees("3 players").presses("Create")  # the preview moves the button when it comes
    organiser.sees("Keys Open", "h1").sees("3 players").page.context.close()


def test_the_first_stop_skips_the_masthead(player):
    player.visitor.open("/tournaments/")
    for key in ("Tab", "Enter", "Tab"):
        player.page.keyboard.press(key)
    expect(player.page.locator("main a").first).to_be_focused()


def test_entering(player):
    player.visits("Friday Rapid").presses("Enter").sees("You are in.")


def test_reporting_a_result(player):
    player.visits("Riverside Open").presses("Round 4, board").presses("I won")
    player.sees("You reported: Priya Raman beat")


def test_making_a_move(player):
    player.visits("Bao Championship").tabs_to("#own-games a").page.keyboard.press("Enter")
    player.tabs_to("[data-hole]").page.keyboard.press("Enter")
    if not player.page.input_value("[name=move]"):
        player.tabs_to("[data-way]").page.keyboard.press("Enter")
    player.sees("You must move by").presses("Confirm").sees("Mei Tanabe must move by")


def test_recording_a_game(player):
    player.visitor.open("/")
    player.presses("Menu").presses("Record a game").sees("Any other game")
    player.types(title="Azul", score_0="71", name_1="Mei Tanabe", score_1="64").page.keyboard.press("Enter")
    player.sees("Recorded by Priya Raman.").sees("Azul", "h1").sees("Mei Tanabe")


def test_buying_a_share(player):
    player.visits("Meeple Masters").presses("More").presses("Market").sees("Your wallet: 995")
    player.presses("Priya Raman")
    player.types(stake="20").presses("Buy for 20").sees("Your wallet: 975")
