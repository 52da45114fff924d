import pytest

from tests.browsing import PHONE, Organiser, serving
from tiltyard.quick.bundle import page_files


@pytest.fixture(scope="session")
def files():
    return page_files()


@pytest.fixture(scope="session")
def address(files):
    with serving(files) as found:
        yield found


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
