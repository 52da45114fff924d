"""The thread that draws open pages again after a change, in the order of urgency, and sends the difference.

A page is drawn again by repeating its request, through all the middleware. That costs a few milliseconds, so
after a result it is done at once only for each shared screen, the staff and the players concerned. Everybody
else gets the shared screen from that one drawing, and has their own panels checked as time allows.
"""

import logging
import time
from collections.abc import Callable, Iterable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import close_old_connections
from django.http.response import HttpResponseBase

from tiltyard.core.refusal import Refusal
from tiltyard.site.push import news
from tiltyard.site.push.drawings import FOR_THE_CROWD, Drawing, Followed, Subject, crowded
from tiltyard.site.push.feeds import Deliver, Feed, Screen, Stream, Topic
from tiltyard.site.web import changes
from tiltyard.site.web.locks import Busy, never_wait_long

CROWD = 10
"""The number of streams from which a screen or a feed is drawn before others."""
_GATHER_SECONDS = 0.05
"""The wait after a change. In it the page that made the change leaves its stream, to ask for itself."""
_SCREEN_SHARE = 0.08
"""The most time that one screen gets. Long standings are drawn less often, and hold up no round."""
_SPARE_SHARE, _SPARE_SECONDS = 0.1, 0.5
"""The share of time for feeds that can wait, and how much of it can be saved up."""
_ROUNDS_SECONDS = 3
"""How often logins and clocks are checked."""
_RETRY_SECONDS = 1
_NOT_NOW = (304, 503)
"""The answers of a tournament that is busy, and of a database that is away."""

log = logging.getLogger(__name__)


class Pusher:
    """Keeps streams up to date. Only `join` and `leave` may be called from other threads."""

    def __init__(self, ask: Callable[[dict[str, Any]], HttpResponseBase], deliver: Deliver) -> None:
        self._ask, self._deliver = ask, deliver
        self._topics: dict[Subject, Topic] = {}
        self._errands: SimpleQueue[Callable[[], None]] = SimpleQueue()
        # Three queues, the most urgent first. Each is a dict, so that nothing is in it twice.
        self._screens: dict[Screen, None] = {}
        self._soon: dict[Feed, None] = {}
        self._later: dict[Feed, None] = {}
        self._put_off: list[Feed] = []
        self._spare, self._spare_at = _SPARE_SECONDS, time.monotonic()
        self._look_at = self._rest_until = self._rounds_at = 0.0

    def start(self) -> None:
        self._unasked_seconds = changes.start_listening()
        Thread(target=self._keep_pushing, name="pusher", daemon=True).start()

    def join(self, stream: Stream, first: Followed) -> None:
        self._errands.put(partial(self._join, stream, Feed(first)))
        changes.heard.set()

    def leave(self, stream: Stream) -> None:
        self._errands.put(partial(self._leave, stream))

    def _keep_pushing(self) -> None:
        never_wait_long.set(True)  # one tournament's slow pairing must not stop the pages of others
        while True:
            try:
                self._work_or_wait()
            except Exception:
                log.exception("Open pages could not be brought up to date, which is tried again")
                time.sleep(_RETRY_SECONDS)

    def _work_or_wait(self) -> None:
        now = time.monotonic()
        if changes.heard.is_set():
            changes.heard.clear()
            self._look_at = min(self._look_at, now + _GATHER_SECONDS)
        while not self._errands.empty():
            self._errands.get()()
        self._spare = min(self._spare + (now - self._spare_at) * _SPARE_SHARE, _SPARE_SECONDS)
        self._spare_at = now
        if self._screens:
            screen = _first_out(self._screens)
            began = time.thread_time()
            if screen.feeds:
                self._redraw(max(screen.feeds, key=lambda feed: len(feed.streams)), for_the_crowd=True)
            cost = time.thread_time() - began
            # One slow drawing, such as the first, must not hold up the next.
            screen.rests_until, screen.cost = now + min(cost, screen.cost) / _SCREEN_SHARE, cost
            # Screens get at most half of the time, however fast results come.
            self._rest_until = max(self._rest_until, now) + 2 * cost
        elif now >= (look_at := max(self._look_at, self._rest_until)):
            self._look_at = now + self._unasked_seconds
            self._look()
        elif now >= self._rounds_at:
            self._rounds_at = now + _ROUNDS_SECONDS
            self._do_rounds()
        elif self._soon:
            self._redraw(_first_out(self._soon))
        elif self._later and self._spare > 0:
            self._redraw(_first_out(self._later))
            self._spare -= time.monotonic() - now
        else:
            spare_at = now + _GATHER_SECONDS - self._spare / _SPARE_SHARE if self._later else look_at
            changes.heard.wait(min(look_at, self._rounds_at, spare_at) - now)

    def _join(self, stream: Stream, new: Feed) -> None:
        topic = self._topics.setdefault(new.drawing.subject, Topic())
        feed = topic.feeds.get(new.reader, new)
        feed.streams.add(stream)
        stream.feed = feed
        if feed is new:
            topic.add(feed)
            if feed.checked < topic.snapshot.revision:  # it changed while the page was being drawn
                feed.held_back = not topic.snapshot.is_public
                self._soon[feed] = None
        elif (new.checked, new.drawing.revision) > (feed.checked, feed.drawing.revision):
            self._take(topic, feed, new.drawing)
        elif (new.checked, new.drawing.revision) < (feed.checked, feed.drawing.revision):
            self._deliver(feed.news_for({stream}))
        elif _digests(stream.parts) == _digests(feed.drawing.parts):
            stream.parts = feed.drawing.parts
        else:
            self._soon[feed] = None

    def _leave(self, stream: Stream) -> None:
        if feed := stream.feed:
            feed.streams.remove(stream)
            stream.feed = None
            if not feed.streams:
                self._end([feed])

    def _end(self, feeds: Iterable[Feed]) -> None:
        """End these feeds' streams. Each page then asks for itself, and is told what it may now see."""
        for feed in list(feeds):
            topic = self._topics[feed.drawing.subject]
            topic.remove(feed)
            if not topic.feeds:
                del self._topics[feed.drawing.subject]
            self._soon.pop(feed, None)
            self._later.pop(feed, None)
            self._deliver([(stream, None) for stream in feed.streams])
            while feed.streams:
                feed.streams.pop().feed = None

    def _look(self) -> None:
        """Find what has a new revision, and queue its screens and feeds."""
        self._note_crowds()
        if not self._topics:
            return
        close_old_connections()
        self._soon.update(dict.fromkeys(feed for feed in self._put_off if feed.streams))
        self._put_off.clear()
        revisions = news.revisions_of(self._topics)
        for subject, topic in list(self._topics.items()):
            if subject not in revisions:
                self._end(topic.feeds.values())
            elif revisions[subject] != topic.snapshot.revision:
                self._examine(subject, topic, revisions[subject])
            for screen in topic.screens.values():
                self._queue(screen, topic.snapshot.revision)

    def _note_crowds(self) -> None:
        screens = (one for topic in self._topics.values() for one in topic.screens.items())
        found = {key for key, screen in screens if screen.size >= CROWD}
        crowded.intersection_update(found)
        crowded.update(found)

    def _queue(self, screen: Screen, revision: int) -> None:
        """Have a screen that is behind drawn again: for its crowd, or else for each of its readers."""
        if screen.size < CROWD:
            self._soon.update({feed: None for feed in screen.feeds if feed.drawing.revision < revision})
        elif screen.revision >= revision:
            return
        elif time.monotonic() < screen.rests_until:
            self._look_at = min(self._look_at, screen.rests_until)
        else:
            self._screens[screen] = None

    def _examine(self, subject: Subject, topic: Topic, revision: int) -> None:
        try:
            found = news.news_of(subject, topic.snapshot, revision)
        except Busy:
            self._look_at = min(self._look_at, time.monotonic() + _RETRY_SECONDS)
            return
        except Exception as error:
            self._end(topic.feeds.values())  # or a record that cannot be read would stop every other's pages
            if isinstance(error, Refusal):
                return
            raise
        if not found.now.is_public:
            self._end_lapsed(topic.feeds.values())
        topic.snapshot = found.now
        for feed in topic.feeds.values():
            if feed.checked < found.now.revision:
                drawing = feed.drawing
                feed.held_back |= found.may_shut_out
                concerned = found.players is None or drawing.player in found.players
                waits = drawing.can_wait and len(feed.streams) < CROWD
                urgent = feed.held_back or concerned or not waits
                (self._soon if urgent else self._later)[feed] = None

    def _do_rounds(self) -> None:
        if not self._topics:
            return
        close_old_connections()
        feeds = [feed for topic in self._topics.values() for feed in topic.feeds.values()]
        self._soon.update({feed: None for feed in feeds if feed.expires and feed.expires < time.monotonic()})
        self._end(feed for feed in feeds if feed.reader.edition != settings.EDITION)  # a backup was restored
        self._end_lapsed(feed for feed in feeds if feed.streams)

    def _end_lapsed(self, feeds: Iterable[Feed]) -> None:
        logins = {feed: feed.reader.login for feed in feeds if feed.reader.login}
        ended = news.lapsed(set(logins.values()))
        self._end(feed for feed, login in logins.items() if login in ended)

    def _redraw(self, feed: Feed, *, for_the_crowd: bool = False) -> None:
        environ = feed.environ | ({FOR_THE_CROWD: "1"} if for_the_crowd else {})
        subject, answer = feed.drawing.subject, self._ask(environ)
        topic = self._topics[subject]
        if answer.status_code in _NOT_NOW:
            self._put_off.append(feed)
            self._look_at = min(self._look_at, time.monotonic() + _RETRY_SECONDS)
        elif isinstance(answer, Followed) and answer.reader == feed.reader:
            self._take(topic, feed, answer.drawing)
            if answer.drawing.shared_as:
                self._share(subject, topic, answer.drawing)
        else:
            self._end([feed])
            self._look_at = 0  # its screen may still have to be drawn, for somebody else

    def _take(self, topic: Topic, feed: Feed, drawing: Drawing) -> None:
        """Send a feed a drawing that was made for its own reader."""
        moves = drawing.shared_as != feed.drawing.shared_as
        if moves:
            topic.remove(feed)
        before = feed.drawing
        feed.take(drawing)
        if moves:
            topic.add(feed)
        elif drawing.shared_as and before.revision > drawing.revision:
            feed.take_screen(before)
        if feed.checked >= topic.snapshot.revision:
            feed.held_back = False
            self._soon.pop(feed, None)
            self._later.pop(feed, None)
        self._deliver(feed.news_for(feed.streams))

    def _share(self, subject: Subject, topic: Topic, drawing: Drawing) -> None:
        """Send a screen to the others who have it open, but only once it is known who may still see it."""
        screen = topic.screens[drawing.shared_as]
        if drawing.revision <= screen.revision:
            return
        if drawing.revision > topic.snapshot.revision:
            self._examine(subject, topic, drawing.revision)
        if drawing.revision <= topic.snapshot.revision:
            screen.revision, delivery = drawing.revision, []
            for feed in screen.feeds:
                if not feed.held_back and feed.drawing.revision < drawing.revision:
                    feed.take_screen(drawing)
                    delivery += feed.news_for(feed.streams)
            self._deliver(delivery)


def _first_out(queue: dict[Any, None]) -> Any:
    del queue[first := next(iter(queue))]
    return first


def _digests(parts: Any) -> list[str]:
    return [part.digest for part in parts.values()]
