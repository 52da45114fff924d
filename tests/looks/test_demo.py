"""The demo's pages on a phone."""

import re

import pytest

from tests.looks.axe import findings
from tests.looks.touring import READERS, reader, tour

pytestmark = pytest.mark.slow


def parts_of(html):
    return set(re.findall(r'<(\w+)(?:[^>]*? (?:class|name)="([^"\d]*))?', html))


def test_every_kind_of_page_is_accessible(browser, demo):
    seen, found, checked = set(), {}, 0
    for who in READERS:
        visitor = reader(browser, demo, who)
        for address, html in tour(visitor).items():
            if not parts_of(html) <= seen:
                seen |= parts_of(html)
                checked += 1
                for finding in findings(visitor.open(address).page):
                    found.setdefault(finding, f"{address} as {who}")
        assert visitor.errors == []
        visitor.page.context.close()
    assert (found, checked > 60) == ({}, True)


def test_axe_finds_a_fault(browser):
    with browser.new_page() as page:
        page.set_content("<html lang=en><title>A</title><button></button>")
        assert findings(page) == ["button-name: <button></button>"]
