"""The quick page on a phone."""

import pytest

from tests.events import NAMES
from tests.looks.axe import findings
from tests.quick import conftest as quick

pytestmark = pytest.mark.slow
files, address, device, organiser = quick.files, quick.address, quick.device, quick.organiser

# After the start: what to tap for the screens that no tab shows.
FORMATS = {
    "Swiss": ["Rounds", "⋯", "Players", NAMES[0]],
    "Round robin": ["Standings", "Cross-table"],
    "Cup": ["Rounds", "Share", "Result slips", "Rounds", "By name"],
    "Knockout": ["Games", "⋯"],
    "Table knockout": ["Tables", "Enter scores"],
    "Pyramid": [],
}


def test_the_form_and_the_saved_list_and_the_dialogs_are_accessible(organiser):
    page, found = organiser.page, {"form": findings(organiser.page)}
    found["no tournaments"] = findings(organiser.tap("Tournaments").page)
    found["refusal"] = findings(organiser.tap("New").start(["Anna", "Anna"]).page)
    assert "Anna" in organiser.message()
    found["saved"] = findings(organiser.start(NAMES[:4]).tap("Tournaments").page)
    page.evaluate("document.querySelectorAll('.banner').forEach(banner => banner.hidden = false)")
    found["banners"] = findings(page)
    found["not found"] = findings(organiser.open(f"{page.url.partition('#')[0]}#/t/gone/").page)
    assert organiser.texts("h1") == ["Nothing to show"]
    for name in ("working", "by-hand"):
        page.locator(f"#{name}").evaluate("dialog => dialog.showModal()")
        found[name] = findings(page)
        page.keyboard.press("Escape")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_the_screens_of_every_format_are_accessible(organiser):
    page, found = organiser.page, {}

    def check(kind):
        for finding in findings(page):
            found.setdefault(finding, (kind, page.title()))

    for kind, taps in FORMATS.items():
        organiser.tap("New").tap(kind).fill(players="\n".join(NAMES[:7]))
        check(kind)
        if kind == "Table knockout":
            organiser.fill(titles="Azul 3-4").tap("Choose a plan")
            check(kind)
        organiser.tap("Draw and start" if kind == "Table knockout" else "Start")
        for tab in [*organiser.texts(".first-tabs a"), "Settings", *(["History"] if kind == "Swiss" else [])]:
            organiser.go(tab)
            check(kind)
        for text in taps:
            organiser.tap(text, "main")
            check(kind)
    assert found == {}


def test_no_tab_is_cut_off_in_any_language(organiser, address):
    page, routes, cut = organiser.page, {}, []
    for kind in ("Swiss", "Knockout", "Pyramid"):
        routes[kind] = organiser.tap("New").tap(kind).start(NAMES[:4]).page.url.partition("#")[2]
    for language in ("en", "de", "it", "ru", "bn"):
        for kind, route in routes.items():
            organiser.open(f"{address}{language}.html#{route}")
            assert page.locator("html").get_attribute("lang") == language
            if page.locator(".first-tabs").evaluate("tabs => tabs.scrollWidth > tabs.clientWidth"):
                cut.append((language, kind))
    assert cut == []
