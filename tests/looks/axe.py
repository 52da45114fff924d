"""axe-core, which the build puts beside the browser's lock file."""

from pathlib import Path

from tests.widths import too_wide

_SOURCE = Path(__file__).parents[2] / "browser" / "axe.js"
_RUN = """async options => (await axe.run(document, options)).violations
  .filter(found => ["serious", "critical"].includes(found.impact))
  .map(found => `${found.id}: ${found.nodes[0].html.slice(0, 160)}`)"""


def findings(page):
    """The serious and critical ones, light and dark, with every fold open; and sideways scrolling."""
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SOURCE.read_text("utf-8"))
    page.evaluate("document.querySelectorAll('main details:not(.menu)').forEach(fold => fold.open = true)")
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    found = page.evaluate(_RUN, {"resultTypes": ["violations"]})
    page.emulate_media(color_scheme="dark")
    found += page.evaluate(_RUN, {"resultTypes": ["violations"], "runOnly": ["color-contrast"]})
    return found + too_wide(page)
