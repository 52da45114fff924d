"""The demo's pages on a phone."""

import re

import pytest

from tests import widths
from tests.browsing import PHONE
from tests.looks.axe import findings
from tests.looks.cuts import cuts
from tests.looks.pictures import DESKTOP, opens
from tests.looks.touring import reader, tour
from tiltyard.words.translation import languages

pytestmark = pytest.mark.slow

HOME = r"/t/\d+/"  # a format's own screen

# Where each goes. The organiser sees the most of a tournament, and so walks through all its screens.
READERS = {
    "stranger": r"(?!/t/)|/t/\d+/(market/)?$",
    "player": r"(?!/t/)|/t/\d+/(\w+/)?$",
    "organiser": r"/$|/t/|/tournaments/",
    "admin": r"(?!/t/)",
}


def parts_of(html):
    return set(re.findall(r'<(\w+)(?:[^>]*? (?:class|name)="([^"\d]*))?', html))


def covering(parts):
    """Few pages that between them have every part, since axe takes a second or two for each."""
    unseen = set().union(*parts.values())
    while unseen:
        page = max(parts, key=lambda page: len(parts[page] & unseen))
        unseen -= parts[page]
        yield page


def test_every_kind_of_page_is_accessible(browser, demo):
    visitors = {who: reader(browser, demo, who) for who in READERS}
    parts = {
        (who, address): parts_of(html)
        for who, wanted in READERS.items()
        for address, html in tour(visitors[who], wanted).items()
    }
    pages, found = list(covering(parts)), {}
    for who, address in pages:
        for finding in findings(visitors[who].open(address).page):
            found.setdefault(finding, f"{address} as {who}")
    for visitor in visitors.values():
        assert visitor.errors == []
        visitor.page.context.close()
    assert found == {}
    assert len(pages) > 60


def test_axe_finds_a_fault(browser):
    with browser.new_page() as page:
        page.set_content("<html lang=en><title>A</title><button></button>")
        assert findings(page) == ["button-name: <button></button>"]


def test_the_sites_own_pages_fit_a_phone_in_every_language(browser, demo):
    visitors, found = {who: reader(browser, demo, who) for who in ("player", "admin")}, {}
    wanted = r"(?!/t/)|/t/\d+/((about|reports|messages|market)/)?$"
    parts = {
        (who, address): parts_of(html)
        for who, visitor in visitors.items()
        for address, html in tour(visitor, wanted).items()
        if not re.fullmatch(HOME, address)
    }
    pages = list(covering(parts))
    for who, visitor in visitors.items():
        for language in languages():
            visitor.open(f"/?language={language}")
            for address in (address for whose, address in pages if whose == who):
                for cut in cuts(visitor.open(address).page):
                    found.setdefault(cut, f"{address} as {who}")
            assert visitor.page.get_attribute("html", "lang") == language
        visitor.page.context.close()
    assert found == {}


def test_what_is_too_wide_is_named(browser, monkeypatch):
    monkeypatch.setattr(widths, "PATIENCE_SECONDS", 0)
    with browser.new_page(viewport=PHONE) as page:
        page.set_content("<body style='margin: 0'><p>Fits</p><main><hr style='width: 398px'></main>")
        assert widths.too_wide(page) == [
            "400 px wide in a window of 360",
            '<hr style="width: 398px"> ends at 400 px',
        ]


def test_cuts_are_found(browser):
    with browser.new_page() as page:
        page.set_content(
            "<style>body > * { display: block; width: 3em }</style><input placeholder='Rather long'>"
            "<p>Turnierleitung</p><p style='overflow-wrap: anywhere'>Schiedsrichter</p>"
        )
        assert cuts(page) == ["cut: Rather long", "overflows: Turnierleitung", "broken: Schiedsrichter"]


def test_the_tabs_of_stages_fit_a_phone_and_a_sports_table_breaks_no_word(browser, demo):
    visitor = reader(browser, demo, "stranger")
    for name, count in (("Card Night", 5), ("Table-Tennis Day", 4)):  # without a timetable, and with one
        tabs = opens(visitor, name).locator(".first-tabs")
        assert tabs.evaluate("row => [row.children.length, row.scrollWidth - row.clientWidth]") == [count, 0]
    opens(visitor, "Card Night").set_viewport_size(DESKTOP)
    assert cuts(visitor.go("Swiss").sees("Decided by").page) == []
    visitor.page.context.close()
