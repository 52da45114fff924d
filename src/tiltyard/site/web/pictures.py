"""Recognising an uploaded picture by its content. Only formats that cannot hold a script are known."""

import struct
from typing import NamedTuple

_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
"""The markers of the kinds of frame that browsers show: baseline, extended and progressive."""


class Picture(NamedTuple):
    """What a picture's header says."""

    media_type: str
    width: int
    height: int


def identify(data: bytes) -> Picture | None:
    """Read a PNG, JPEG or WebP file's header. Anything else gives None, as does a file that is cut short."""
    try:
        found = _png(data) or _jpeg(data) or _webp(data)
    except struct.error:
        return None
    return found if found and found.width and found.height else None


def _png(data: bytes) -> Picture | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") and b"\0\0\0\0IEND" in data:
        return Picture("image/png", *struct.unpack_from(">II", data, 16))
    return None


def _jpeg(data: bytes) -> Picture | None:
    if not data.startswith(b"\xff\xd8"):
        return None
    place = 2
    while True:
        opening, marker, length = struct.unpack_from(">BBH", data, place)
        if opening != 0xFF:
            return None
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, place + 5)
            return Picture("image/jpeg", width, height) if b"\xff\xd9" in data[place:] else None
        place += 1 if marker == 0xFF else 2 + length  # 0xFF is padding before a marker


def _webp(data: bytes) -> Picture | None:
    riff, length, form, kind = struct.unpack_from("<4sI4s4s", data)
    if (riff, form) != (b"RIFF", b"WEBP") or len(data) < 8 + length:
        return None
    if kind == b"VP8 ":
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    elif kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        width, height = 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
    elif kind == b"VP8X":
        width, height = (1 + int.from_bytes(side, "little") for side in struct.unpack_from("3s3s", data, 24))
    else:
        return None
    return Picture("image/webp", width, height)
