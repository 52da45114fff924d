"""The events of a stream, as `static/stream.js` reads them. Each holds JSON, or JSON deflated and in Base64.

They are compressed one by one, so that one copy serves every stream and no proxy has to unpack anything.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Hashable, Mapping
from threading import Lock

from cachetools import LRUCache

from tiltyard.site.push.patches import Part, patch

HEARTBEAT = b":\n\n"
_WORTH_PACKING = 500
_ROOM = 16_000_000
_UPKEEP = 400
"""Roughly the bytes that the cache itself needs for an entry."""

_recent: LRUCache[Hashable, bytes] = LRUCache(_ROOM, lambda held: len(held) + _UPKEEP)
"""The events that were made lately, and the texts that pages may still hold."""
_caching = Lock()


def event(name: str, /, **data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    packed = b64encode(zlib.compress(text, 5)) if len(text) > _WORTH_PACKING else text
    return b"event: %s\ndata: %s\n\n" % (name.encode(), packed)


def part_event(owner: Hashable, name: str, held: str | None, part: Part) -> bytes:
    """The event that turns the version with the digest `held` into `part`, or that gives all of it.

    Versions are found only under their `owner`, so that nobody can ask how their page differs from another's.
    """
    if held == part.digest:
        return b""
    with _caching:
        old = _recent.get((owner, name, held))
        key = owner, name, None if old is None else held, part.digest
        made = _recent.get(key)
    if made is None:
        lines = [part.text.decode()] if old is None else patch(old, part.text)
        made = event("part", name=name, digest=part.digest, lines=lines)
    if len(part) < _ROOM // 4:
        with _caching:
            _recent[key], _recent[owner, name, part.digest] = made, part.text
    return made


def digests_in(header: str) -> Mapping[str, str]:
    """The parts that a page holds, from its `Last-Event-ID`, which reads `screen=DIGEST,top=DIGEST`."""
    return dict(pair.partition("=")[::2] for pair in header.split(",", 10))
