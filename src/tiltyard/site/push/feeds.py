"""The open streams, grouped so that whatever several of them get is drawn and encoded once."""

import random
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import Any

from tiltyard.site.push.drawings import SHARED_PARTS, Drawing, Followed, Reader, changes
from tiltyard.site.push.events import event
from tiltyard.site.push.news import Snapshot
from tiltyard.site.push.patches import Part

ALLOWANCE = 256_000
"""The most bytes that are pushed to one stream. It then ends, and its page opens another.

The web server buffers without limit for a page that does not read, and this bounds that.
"""


class Stream:
    """One open page."""

    __slots__ = ("allowance", "feed", "parts")

    def __init__(self, parts: Mapping[str, Part]) -> None:
        self.parts = parts
        self.feed: Feed | None = None
        self.allowance = random.randint(ALLOWANCE // 2, ALLOWANCE)  # so that a crowd does not return at once


Delivery = list[tuple[Stream, bytes | None]]
"""What to send to each of some streams. None ends the stream."""
Deliver = Callable[[Delivery], None]


class Feed:
    """The streams of one reader: a member's tabs at one address, or all visitors there."""

    def __init__(self, first: Followed) -> None:
        self.reader: Reader = first.reader
        self.environ: dict[str, Any] = first.environ
        self.streams: set[Stream] = set()
        self.held_back = False
        """Whether it must be admitted again before it gets anything more."""
        self.take(first.drawing)

    def take(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.checked = drawing.own_revision
        """The revision at which its reader was last admitted, and its own parts were drawn."""
        self.expires = drawing.lasts_seconds and time.monotonic() + drawing.lasts_seconds

    def take_screen(self, other: Drawing) -> None:
        """Take the shared parts of a later drawing that was made for somebody else."""
        parts = {**self.drawing.parts, **{name: other.parts[name] for name in SHARED_PARTS}}
        self.drawing = replace(self.drawing, revision=other.revision, parts=parts, lag=0)

    def news_for(self, streams: set[Stream]) -> Delivery:
        """What brings these streams up to its drawing."""
        parts, delivery, revision = self.drawing.parts, Delivery(), self.drawing.revision
        show = event("show", revision=revision, key=max(revision, self.checked))
        # By the identity of what streams hold, which nearly all of them share. It is kept, to keep its id.
        made: dict[int, tuple[object, bytes]] = {}
        for stream in streams:
            if id(held := stream.parts) not in made:
                events = changes(
                    self.reader, {name: part.digest for name, part in held.items()}, self.drawing
                )
                made[id(held)] = held, events and events + show
            stream.parts = parts
            if message := made[id(held)][1]:
                delivery.append((stream, message if stream.allowance > 0 else None))
                stream.allowance -= len(message)
        return delivery


class Screen:
    """The feeds that share a screen, and differ only in their own panels."""

    def __init__(self, revision: int) -> None:
        self.revision = revision
        """The revision of the screen that all of them have been sent."""
        self.feeds: set[Feed] = set()
        self.rests_until = 0.0
        self.cost = 0.0
        """The seconds of CPU time that it last took to draw and send."""

    @property
    def size(self) -> int:
        return sum(len(feed.streams) for feed in self.feeds)


class Topic:
    """The feeds about one tournament or game, and how it stood when it was last examined."""

    def __init__(self) -> None:
        self.snapshot = Snapshot()
        self.feeds: dict[Reader, Feed] = {}
        self.screens: dict[Hashable, Screen] = {}

    def add(self, feed: Feed) -> None:
        self.feeds[feed.reader] = feed
        if key := feed.drawing.shared_as:
            screen = self.screens.setdefault(key, Screen(feed.drawing.revision))
            screen.feeds.add(feed)
            screen.revision = min(screen.revision, feed.drawing.revision)

    def remove(self, feed: Feed) -> None:
        del self.feeds[feed.reader]
        if key := feed.drawing.shared_as:
            self.screens[key].feeds.remove(feed)
            if not self.screens[key].feeds:
                del self.screens[key]
