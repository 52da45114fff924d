"""Go live when things go wrong, and the alerts of a pinned player, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browsing import Organiser
from tests.site.visitors import Visitor

pytestmark = pytest.mark.slow

COUNT_SIGNALS = """
  window.signals = [];
  navigator.vibrate = () => signals.push("buzz");
  OscillatorNode.prototype.start = () => signals.push("note");
  OscillatorNode.prototype.stop = () => {};
  ServiceWorkerRegistration.prototype.showNotification = (title) => signals.push(title);
  Object.defineProperty(Notification, "permission", { value: "granted" });
  document.hasFocus = () => false;
"""


def test_a_lost_answer_makes_one_tournament_and_a_pinned_player_is_alerted_once(browser, prepared, tmp_path):
    with prepared.site(tmp_path) as site:
        olga = Visitor(browser, site, "Olga").sets_up()
        quick = Organiser(olga.page).open(f"{site.address}/quick/en.html")
        quick.start(["Anna 2000", "Ben 1900", "Cleo 1800", "Dev 1700"], rounds=2).result(1, "1:0")
        copy = olga.page.url
        other_tab = Organiser(olga.page.context.new_page()).open(copy)
        quick.tap("Share")
        quick.tap("Go live").tap("Anybody")

        olga.page.evaluate("""() => {
          const real = fetch;
          window.fetch = (...asked) => real(...asked).then((reply) => {
            if (asked[1]?.method !== "POST") return reply;
            window.fetch = real;
            throw new TypeError("The answer was lost");
          });
        }""")
        olga.page.get_by_role("button", name="Go live").click()
        expect(olga.page.locator("main")).to_contain_text("Going live is not finished")
        olga.page.get_by_role("button", name="Try again").click()
        olga.sees("The tournament is live", "#messages")
        expect(olga.open("/tournaments/").page.locator("main .people li")).to_have_count(1)

        expect(other_tab.page.locator("main")).to_contain_text("This tournament is live")
        other_tab.tap("The copy on this device")
        expect(other_tab.page.get_by_text("Open the live tournament")).to_have_attribute("href", "/t/1/")
        assert other_tab.tap("Carry on here").results() == ["1:0", ""]
        other_tab.page.close()

        fan = Visitor(browser, site)
        fan.page.add_init_script(COUNT_SIGNALS)
        fan.open("/t/1/find/").page.locator("[data-pin][data-name=Anna]").click()
        fan.page.wait_for_url("**/pinned/**")
        fan.ready().page.get_by_label("Ring when I have a game").check()
        fan.page.wait_for_function("localStorage.getItem('tiltyard:alerts:1:1')")
        banner = fan.page.locator("#alert")
        expect(banner).to_be_empty()
        fan.page.evaluate("signals.length = 0")

        olga.open("/t/1/").tap("1:0", "#board-2").tap("Pair round 2")
        expect(banner).to_contain_text("Anna, you have a game Round 2, board 1")
        fan.page.wait_for_function("signals.includes('Anna, you have a game')")
        assert set(fan.page.evaluate("signals")) == {"buzz", "note", "Anna, you have a game"}
        assert fan.page.title().startswith("🔔 Anna, you have a game")
        fan.tap("Got it")
        assert "🔔" not in fan.page.title()
        fan.page.reload()
        expect(fan.sees("Anna").page.get_by_label("Ring when I have a game")).to_be_checked()
        assert (banner.inner_text(), fan.page.evaluate("signals")) == ("", [])
