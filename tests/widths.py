"""Whether a page fits its window, and what sticks out if it does not."""

import time

from playwright.sync_api import Error

PATIENCE_SECONDS = 20

# The text of a page is there before its stylesheets are. Nobody sees it in that state, but a script
# can measure it, and half styled it is often too wide.
TOO_WIDE = """() => {
  if (document.readyState !== "complete") return ["the page is still loading"];
  const { scrollWidth } = document.documentElement;
  if (scrollWidth <= innerWidth) return [];
  const right = part => Math.round(part.getBoundingClientRect().right + scrollX);
  const scrolls = part => getComputedStyle(part).overflowX !== "visible";
  const sticksOut = part =>
    right(part) > innerWidth
      ? [`${part.cloneNode().outerHTML.slice(0, 120)} ends at ${right(part)} px`]
      : scrolls(part) ? [] : [...part.children].flatMap(sticksOut);
  return [`${scrollWidth} px wide in a window of ${innerWidth}`, ...sticksOut(document.body).slice(0, 5)];
}"""


def too_wide(page):
    """What makes the page scroll sideways, once it has had the time to load and to settle."""
    end = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            found = page.evaluate(TOO_WIDE)
        except Error as error:  # another page may be taking its place
            found = [error.message]
        if not found or time.monotonic() > end:
            return found
        page.wait_for_timeout(50)
