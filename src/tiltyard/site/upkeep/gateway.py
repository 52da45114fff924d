"""The bridge from the web server's event loop (RSGI) to Django's synchronous views (WSGI).

Under WSGI alone each stream would hold a thread. Under Django's ASGI each request would get a new thread and
database connection, and its whole body would be taken in before any limit was checked.
"""

import asyncio
import atexit
import os
import signal
from collections.abc import AsyncIterator, Callable
from functools import partial
from io import BufferedReader, BytesIO, RawIOBase
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.http.response import HttpResponseBase
from granian.rsgi import HTTPProtocol, ProtocolClosed, Scope  # type: ignore[attr-defined]

from tiltyard.site.push.drawings import Followed
from tiltyard.site.push.streams import Streams
from tiltyard.site.upkeep.threads import Threads

Headers = list[tuple[str, str]]

_SMALL_BODY = 16 * 1024
"""The size up to which a body is taken in before its request gets a thread."""


class _Body(RawIOBase):
    """A request's body, which a thread reads from the event loop only as far as the view asks."""

    def __init__(self, protocol: HTTPProtocol, loop: asyncio.AbstractEventLoop) -> None:
        self._chunks: AsyncIterator[bytes] = aiter(protocol)
        self._loop, self._rest = loop, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._rest:
            self._rest = memoryview(asyncio.run_coroutine_threadsafe(self._next(), self._loop).result())
        count = min(len(buffer), len(self._rest))
        buffer[:count], self._rest = self._rest[:count], self._rest[count:]
        return count

    async def _next(self) -> bytes:
        try:
            # Not `async for`, which would ask the server for the body anew each time.
            while not (chunk := await anext(self._chunks)):
                pass
        except StopAsyncIteration:  # given a default, `anext` crashes Python 3.11 here
            return b""
        except ProtocolClosed as error:
            raise ConnectionResetError from error
        return chunk


class Gateway:
    """The application that the web server runs."""

    def __init__(self, threads: Threads, most_streams: int, greeting: Callable[[], object]) -> None:
        self._django, self._threads, self._most_streams = WSGIHandler(), threads, most_streams
        self._greeting = greeting

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._streams = Streams(loop, self._ask_again, self._most_streams)
        # When a whole hall leaves at once, the loop's wake-up socket is full, and the loop is awake anyway.
        signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, partial(self._stop, signal.getsignal(number)))
        loop.call_soon(self._greeting)  # the loop runs once the server has started

    def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
        """End as a forked worker does. The server's threads panic if Python is taken down around them."""
        atexit.register(os._exit, 0)

    def _stop(self, servers_own: Any, number: int, frame: object) -> None:
        self._loop.call_soon_threadsafe(self._streams.close)
        servers_own(number, frame)

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        if holding := await self._answer(scope, protocol):
            await holding  # by now the request and its response are freed

    async def _answer(self, scope: Scope, protocol: HTTPProtocol) -> Any:
        environ = _environ(scope)
        length = int(environ.get("CONTENT_LENGTH") or 0)
        if length > _SMALL_BODY or "HTTP_TRANSFER_ENCODING" in environ:
            environ["wsgi.input"] = BufferedReader(_Body(protocol, self._loop))
        else:
            try:
                environ["wsgi.input"] = BytesIO(await protocol() if length else b"")
            except ProtocolClosed:
                return protocol.response_empty(400, [])
        done: asyncio.Future[tuple[Followed, Headers] | None] = self._loop.create_future()
        self._threads.run(partial(self._in_thread, partial(self._respond, environ, protocol), done))
        return (stream := await done) and self._streams.hold(protocol, *stream)

    def _in_thread(self, work: Callable[[], Any], done: asyncio.Future[Any]) -> None:
        try:
            settle = partial(done.set_result, work())
        except Exception as error:
            settle = partial(done.set_exception, error)
        self._loop.call_soon_threadsafe(lambda: done.cancelled() or settle())

    def _respond(self, environ: dict[str, Any], protocol: HTTPProtocol) -> tuple[Followed, Headers] | None:
        """Send Django's answer, unless it begins a stream."""
        headers: Headers = []
        response: Any = self._django(environ, lambda _status, given: headers.extend(given))  # type: ignore[arg-type]
        try:
            headers = [(name, value.strip()) for name, value in headers]
            if isinstance(response, Followed):
                headers.remove(("Content-Encoding", "identity"))
                if environ["REQUEST_METHOD"] == "GET" and "HTTP_X_ONCE" not in environ:
                    return response, headers
            if "HTTP_X_ONCE" in environ and self._streams.is_full:
                headers.append(("Connection", "close"))  # the connections that are left are for actions
            path = getattr(getattr(response, "file_to_stream", None), "name", None)
            if response.status_code == 200 and isinstance(path, str):
                protocol.response_file(200, headers, path)
            else:
                protocol.response_bytes(response.status_code, headers, b"".join(response))
            return None
        finally:
            response.close()

    def _ask_again(self, environ: dict[str, Any]) -> HttpResponseBase:
        response = self._django(environ | {"wsgi.input": BytesIO()}, lambda *started: None)  # type: ignore[arg-type]
        response.close()
        return response


def _environ(scope: Scope) -> dict[str, Any]:
    host, _colon, port = scope.server.rpartition(":")
    environ = {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string,
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
    }
    for name, value in scope.headers.items():
        if "_" in name:  # or X_Forwarded_For would pass for the header that the proxy sets
            continue
        key = name.upper().replace("-", "_")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = value
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += f"; {value}" if name == "cookie" else f",{value}"
        else:
            environ[key] = value
    return environ
