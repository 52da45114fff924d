import os

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from tests.browsing import chromium

settings.register_profile(
    "repeatable", deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")
# Playwright leaves an event loop running in the thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
os.environ["LANGUAGE"] = "en"  # whatever the machine speaks


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """An export leaves a receipt in the user's cache folder."""
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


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
def shell(tmp_path, monkeypatch):
    from tests.shell import Shell  # the commands' help is translated on import, so the language comes first

    monkeypatch.chdir(tmp_path)
    return Shell()
