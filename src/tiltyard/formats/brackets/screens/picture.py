"""A bracket as a standalone SVG file, to post or to print large."""

from markupsafe import Markup

from tiltyard.formats.brackets.screens.drawing import Drawing
from tiltyard.formats.brackets.screens.layout import MARGIN
from tiltyard.screens.lettering import shortened, tag

_TOP = 48
_STYLE = """
text { fill: #1b2322; }
.label, .note, .seed, .origin, .headings text, .withdrawn text { fill: #596563; }
.on, .drop, .ring { stroke: #8a9492; stroke-width: 1.25; }
.frame { fill: #fff; stroke: #8a9492; }
.head { fill: #f1f2ee; }
.ring, .seat rect { fill: none; }
.advanced .note, .is-playing .label { fill: #0a6b62; }
.is-playing .frame { stroke: #0a6b62; stroke-width: 2; }
.is-playing .head { fill: #e2f0ed; }
.is-unneeded { opacity: 0.5; }
circle.seat { fill: #dddfd9; }
circle.advanced { fill: #0a6b62; }
"""


def picture(drawing: Drawing, heading: str) -> bytes:
    width, height = max(drawing.layout.width, 420), drawing.layout.height + _TOP
    return tag(
        "svg",
        tag("title", heading),
        tag("style", Markup(_STYLE)),
        tag("rect", width=width, height=height, fill="#fff"),
        tag(
            "text", shortened(heading, 22, width - 2 * MARGIN), x=MARGIN, y=38, font_size=22, font_weight=700
        ),
        drawing.svg(y=_TOP),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family="system-ui, 'Segoe UI', Roboto, 'Noto Sans', 'Noto Sans Bengali', sans-serif",
    ).encode()
