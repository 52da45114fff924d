"""The icon, a podium, as SVG and as the PNG that phones ask for."""

import struct
import zlib

ACCENT = "#0a6b62"
_GRID = 32
_STEPS = ((7, 15, 5, 8), (13, 9, 6, 14), (20, 18, 5, 5))
"""The podium's steps as (left, top, width, height), inside the circle that a launcher may crop to."""


def svg(colour: str = ACCENT) -> bytes:
    steps = "".join(f"M{x} {y}h{width}v{height}H{x}z" for x, y, width, height in _STEPS)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_GRID} {_GRID}">'
        f'<rect width="{_GRID}" height="{_GRID}" rx="7" fill="{colour}"/>'
        f'<path d="{steps}" fill="#fff"/></svg>'
    ).encode()


def png(size: int, colour: str = ACCENT) -> bytes:
    """The icon as a PNG file. `size` is a multiple of 32."""
    scale = size // _GRID

    def row(y: int) -> bytes:
        cells = (
            any(0 <= x - left < w and 0 <= y - top < h for left, top, w, h in _STEPS) for x in range(_GRID)
        )
        return b"\0" + b"".join(bytes([cell]) * scale for cell in cells)

    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex(f"{colour[1:]}ffffff"),
        b"IDAT": zlib.compress(b"".join(row(y) * scale for y in range(_GRID))),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
