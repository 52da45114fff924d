"""QR codes, as SVG for a page."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=1024)  # a page that shows one is drawn again after every result
def qr_code(address: str, title: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="code", title=title))
