import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browsing import PHONE, Organiser, chromium, serving
from tiltyard.quick.bundle import page_files


@pytest.fixture(scope="session")
def files():
    return page_files()


@pytest.fixture(scope="session")
def address(files):
    with serving(files) as found:
        yield found


@pytest.fixture(scope="session")
def launcher():
    if not chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(launcher):
    with launcher.launch(**chromium()) as launched:
        yield launched


@pytest.fixture
def device(browser):
    """One phone, with storage of its own."""
    with browser.new_context(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"]) as context:
        yield context


@pytest.fixture
def organiser(device, address):
    user = Organiser(device.new_page()).open(address)
    yield user
    assert user.errors == []
