"""Whatever colour a club chooses, the accent that the browser derives from it can be read."""

from itertools import product

import pytest

from tiltyard.screens.assets import static_file
from tiltyard.site.web.colours import readable

pytestmark = pytest.mark.slow

LEAST_CONTRAST = """brands => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (token) => {
    document.body.style.color = `var(--${token})`;
    pen.fillStyle = getComputedStyle(document.body).color;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data]
      .map((c) => c / 255).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const pairs = ["on-accent", "page", "paper", "sunken", "tint"].map((other) => ["accent", other]);
  return brands.flatMap((brand) => {
    document.documentElement.style.setProperty("--brand", brand);
    return [...pairs, ["quiet", "tint"]].map((pair) => {
      const [one, other] = pair.map(luminance);
      return [Math.max(one / other, other / one), brand, ...pair];
    });
  }).sort((a, b) => a[0] - b[0])[0];
}"""


def least_contrast(page, scheme, modern):
    """Over 216 colours. A browser that is not `modern` passes over the rules under @supports."""
    styles = static_file("base.css").read_text("utf-8")
    styles = styles if modern else styles.replace("@supports (color:", "@supports (unknown:")
    page.emulate_media(color_scheme=scheme)
    page.set_content(f"<style>{styles}</style>")
    brands = [readable(f"#{bytes(channels).hex()}") for channels in product(range(0, 256, 51), repeat=3)]
    return page.evaluate(LEAST_CONTRAST, brands)


def test_any_accent_has_the_contrast_that_wcag_asks_for(browser):
    with browser.new_page() as page:
        for scheme, modern in product(("light", "dark"), (True, False)):
            contrast, *where = least_contrast(page, scheme, modern)
            assert contrast >= 4.5, (scheme, modern, where)
