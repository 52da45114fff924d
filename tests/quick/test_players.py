"""Finding, pinning and editing players, and choosing tie-breaks, on the quick page."""

import pytest
from playwright.sync_api import expect

import tiltyard
from tests.events import NAMES

pytestmark = pytest.mark.slow

FOUND_BY = {
    "lukasz": "Łukasz Żółć",
    "ЕЛКИН": "Пётр Ёлкин",
    "οδυσσεασ": "Οδυσσέας",
    "রহমান": "আন্না রহমান",
    "isik": "İpek Işık",
    "oneil": "Seán O’Neil",
}


def test_a_name_in_any_script_is_found_edited_and_pinned(organiser):
    user, page = organiser.start(FOUND_BY.values()).go("Players"), organiser.page
    for typed, name in FOUND_BY.items():
        page.fill("#search", typed)
        expect(page.locator(".roster bdi").filter(visible=True)).to_have_text([name])
    page.get_by_label("Edit: Seán O’Neil").click()
    user.fill(name="Οδυσσέας").tap("Save")
    assert "twice" in user.message()
    assert page.input_value("[name=name]") == "Οδυσσέας"
    user.fill(name="Seán O’Neill", rating=1500).tap("Save")
    expect(page.locator(".roster bdi").filter(visible=True)).to_have_text(["Seán O’Neill"])
    page.fill("#search", "nobody")
    expect(page.locator("#no-match")).to_be_visible()

    user.tap("Add a late entry").fill(players="Zoe").tap("Add").tap("Find a player")
    page.keyboard.type("zoe")
    user.tap("Pin").tap("Tournaments").tap("Tournament", ".people")
    expect(page.locator(".screen-pinned h2")).to_have_text("Zoe")
    user.tap("Leave the tournament").tap("Remove").tap("Tournaments").tap("Tournament", ".people")
    expect(page.locator("#pin-gone")).to_be_visible()
    assert user.tap("Tournaments").tap("Tournament", ".people").texts("h2")[0].startswith("Round 1")


def test_tiebreaks_are_chosen_and_ordered_in_words(organiser, tmp_path):
    user, page = organiser.tap("FIDE pairing, points and tie-breaks"), organiser.page
    chosen, rows = page.locator(".tiebreaks li b"), page.locator(".tiebreaks li")
    expect(chosen).to_have_text(["Buchholz", "Sonneborn-Berger", "Rating"])
    user.tap("FIDE")
    expect(chosen.first).to_have_text("Buchholz without the lowest")
    page.get_by_label("Move up: Direct encounter").press("Enter")
    for _ in range(3):  # one more than there is room for
        page.keyboard.press("Enter")
    page.get_by_label("Remove: Wins").click()
    for name in ("Koya", "Performance rating"):
        page.get_by_label("Add a tie-break").select_option(label=name)
        user.tap("Add")
    for place in (2, 4, 5):
        rows.nth(place).get_by_text("Options").click()
    rows.nth(2).get_by_label("What counts").select_option(label="without the 2 lowest and the 2 highest")
    rows.nth(2).get_by_label("last round taken as drawn").check()
    rows.nth(4).get_by_label("Move the limit").fill("-1.5")
    rows.nth(4).get_by_label("forfeits count as games").check()
    rows.nth(5).get_by_label("Count the unrated as").fill("1400")
    rows.nth(5).get_by_label("reversed").check()
    in_words = user.settled().texts(".tiebreaks li b")
    user.start(NAMES[:4])

    def saved():
        return " ".join(tiltyard.load(user.record(tmp_path)).standings()[0].tiebreaks)

    assert saved() == "DE BH/C1 BH/M2/F SB KS/L-3/P TPR/U1400/R"
    assert user.tap("Pairing, points and tie-breaks").texts(".tiebreaks li b") == in_words
    for _ in in_words:
        rows.first.get_by_label("Remove").click()
    user.tap("Save")
    assert saved() == "PTS"
    user.tap("Pairing, points and tie-breaks").tap("Back to the usual ones").tap("Save")
    assert saved() == "BH/C1 BH SB DE WIN"
