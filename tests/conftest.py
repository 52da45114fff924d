import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from playwright.sync_api import sync_playwright

from tests.browsing import chromium, thrifty_chromium

settings.register_profile(
    "repeatable", deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")
# Hypothesis draws on the constants of whichever of our modules are imported. The examples would then depend
# on the tests that ran before, and it has no setting for that.
pytest.MonkeyPatch().setattr(providers, "is_local_module_file", lambda path: False)
# Playwright leaves an event loop running in the thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
os.environ["LANGUAGE"] = "en"  # whatever the machine speaks
# By default the collector takes a twentieth of the run, going over the same modules again and again.
gc.set_threshold(50_000, 10, 10)


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if "launcher" in item.fixturenames:
            item.add_marker("browser")
    gc.freeze()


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
    with launcher.launch(**thrifty_chromium(launcher)) as launched:
        yield launched


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    from tests.site.prepared import Prepared

    own = tmp_path_factory.getbasetemp()
    return Prepared(own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own)


@pytest.fixture
def shell(tmp_path, monkeypatch):
    from tests.shell import Shell  # the commands' help is translated on import, so the language comes first

    monkeypatch.chdir(tmp_path)
    return Shell()
