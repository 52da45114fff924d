"""The club's accent colour, made dark enough to read."""

import re

_LEAST_CONTRAST = 6.0
"""Against white. WCAG asks for 4.5, and the accent is also read on tinted surfaces."""


def is_colour(text: str) -> bool:
    return re.fullmatch("#[0-9a-f]{6}", text) is not None


def readable(colour: str) -> str:
    """The colour itself if it can be read on white, or else the lightest shade of it that can."""
    channels = bytes.fromhex(colour[1:])
    shades = (bytes(channel * percent // 100 for channel in channels) for percent in range(100, -1, -1))
    return "#" + next(shade for shade in shades if _contrast_with_white(shade) >= _LEAST_CONTRAST).hex()


def _contrast_with_white(channels: bytes) -> float:
    """The contrast ratio, as WCAG 2 defines it."""
    shares = (channel / 255 for channel in channels)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))
