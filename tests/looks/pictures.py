"""Takes the manual's pictures from a fresh demo, and by following the guides: `make pictures`."""

import os
import tempfile
from base64 import b64decode, b64encode
from pathlib import Path

import django
from playwright.sync_api import sync_playwright

from tests.browsing import chromium

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
DESKTOP = {"width": 1000, "height": 800}
# Who looks, at which tournament or page, and the part that is shown.
PHONES = [
    ("organiser", "Open Evening"),
    ("player", "/games/"),
    ("stranger", "Club Pyramid"),
    ("stranger", "Meeple Masters"),
]
DRAWINGS = {
    "bracket": ("Harvest Tables", ".bracket-view"),
    "pyramid": ("Club Pyramid", "svg.stones"),
}


def opens(visitor, where):
    """The first entry of a list."""
    visitor.open(where if where.startswith("/") else f"/tournaments/?q={where}")
    return visitor.open(visitor.page.locator("main li a").first.get_attribute("href")).page


def save(page, selector, name):
    """As WebP, which Playwright's own call does not offer, and which is a third of the size."""
    box = page.locator(selector).filter(visible=True).first.bounding_box()
    wanted = {"format": "webp", "quality": 75, "clip": box | {"scale": 1}, "captureBeyondViewport": True}
    taken = page.context.new_cdp_session(page).send("Page.captureScreenshot", wanted)
    (FOLDER / f"{name}.webp").write_bytes(b64decode(taken["data"]))


def side_by_side(browser, shots):
    page = browser.new_page(viewport={"width": 1600, "height": 800})
    style = "border: 1px solid #bbb; border-radius: 18px; margin: 8px"
    images = "".join(
        f'<img style="{style}" src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots
    )
    page.set_content(f'<div style="display: inline-flex">{images}</div>')
    return page


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.site.settings"
    django.setup()  # before the tests' modules, which import the models
    from tests.looks.guides import GUIDES
    from tests.looks.touring import reader
    from tests.site.serving import Site

    with (
        tempfile.TemporaryDirectory() as data,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium()) as browser,
    ):
        with Site(data) as site:
            for name, follow in GUIDES.items():
                save(side_by_side(browser, list(follow(browser, site))), "div", name)
        with Site(data, "--demo") as site:
            shots = [opens(reader(browser, site, who), where).screenshot() for who, where in PHONES]
            save(side_by_side(browser, shots), "div", "phones")
            for name, (where, selector) in DRAWINGS.items():
                save(opens(reader(browser, site, "stranger", viewport=DESKTOP), where), selector, name)


if __name__ == "__main__":
    main()
