"""Holding streams open on the web server's event loop, with no thread for any of them."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from django.http.response import HttpResponseBase
from granian._granian import RSGIHTTPStreamTransport
from granian.rsgi import HTTPProtocol, ProtocolClosed  # type: ignore[attr-defined]

from tiltyard.site.push.drawings import Followed
from tiltyard.site.push.events import HEARTBEAT, event
from tiltyard.site.push.feeds import Delivery, Stream
from tiltyard.site.push.pusher import Pusher

HEARTBEAT_SECONDS = 15
"""Well within the minute after which proxies end a silent response. A page that misses two asks anew."""
_REPEAT_SECONDS = 60

log = logging.getLogger(__name__)


class Streams:
    """The process's open streams. All but `deliver` and `is_full` runs on the event loop."""

    def __init__(
        self, loop: asyncio.AbstractEventLoop, ask: Callable[[dict[str, Any]], HttpResponseBase], limit: int
    ) -> None:
        self._loop, self._limit = loop, limit
        self._open: dict[Stream, tuple[RSGIHTTPStreamTransport, asyncio.Future[None]]] = {}
        self._outbox: asyncio.Queue[Delivery] = asyncio.Queue()
        self._next_warning = 0.0
        self._closed = False
        self._sender = loop.create_task(self._keep_sending())
        loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self._pusher = Pusher(ask, self.deliver)
        self._pusher.start()

    @property
    def is_full(self) -> bool:
        return self._closed or len(self._open) >= self._limit

    def deliver(self, delivery: Delivery) -> None:
        if delivery and not self._closed:
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, delivery)

    def close(self) -> None:
        """End every stream, since the web server would wait for them before it stops."""
        self._closed = True
        self._sender.cancel()
        for _transport, ended in self._open.values():
            ended.cancel()

    def hold(
        self, protocol: HTTPProtocol, first: Followed, headers: list[tuple[str, str]]
    ) -> Coroutine[Any, Any, None] | None:
        """Answer with a stream's first events, and return what keeps it open, unless it is one too many."""
        headers = [(name, value) for name, value in headers if name != "Content-Length"]
        if self.is_full:
            self._warn()
            protocol.response_bytes(200, [*headers, ("Connection", "close")], event("full") + first.content)
            return None
        stream = Stream(first.drawing.parts)
        ended = asyncio.ensure_future(protocol.client_disconnect())
        self._open[stream] = protocol.response_stream(200, headers), ended
        self._outbox.put_nowait([(stream, event("held") + first.content)])
        self._pusher.join(stream, first)
        return self._until_ended(stream, ended)

    async def _until_ended(self, stream: Stream, ended: asyncio.Future[None]) -> None:
        try:
            with suppress(asyncio.CancelledError):
                await ended
        finally:
            del self._open[stream]  # the response ends when nothing refers to its transport
            self._pusher.leave(stream)

    async def _keep_sending(self) -> None:
        while True:
            await self._send(await self._outbox.get())

    async def _send(self, delivery: Delivery) -> None:
        for stream, message in delivery:
            if found := self._open.get(stream):
                transport, ended = found
                try:
                    if message is None:
                        ended.cancel()
                    else:
                        await transport.send_bytes(message)  # it only queues, so no reader holds up another
                except ProtocolClosed:
                    ended.cancel()

    def _beat(self) -> None:
        self._outbox.put_nowait([(stream, HEARTBEAT) for stream in self._open])
        self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def _warn(self) -> None:
        if not self._closed and time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _REPEAT_SECONDS
            log.warning(
                "%d pages are open, so further ones are updated less often. Add a process.", self._limit
            )
