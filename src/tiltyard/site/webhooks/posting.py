"""One HTTP request to a webhook. It follows no redirect, and reads nothing of the answer but its head."""

import socket
from contextlib import closing, suppress
from datetime import timedelta
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Event, Timer
from typing import NamedTuple
from urllib.parse import urlsplit

from django.utils import timezone

from tiltyard import __version__
from tiltyard.site.models import Webhook
from tiltyard.site.webhooks.signing import signed_headers

PATIENCE_SECONDS = 15.0
"""How long a receiver may take to accept the connection, and then to answer."""


class Outcome(NamedTuple):
    """How a receiver answered."""

    status: int | None
    """The HTTP status, or None if there was no answer."""
    reason: str
    """The status or the system's error, for the administrator. It never holds the receiver's own text."""
    retry_after: timedelta | None = None

    @property
    def delivered(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def post(webhook: Webhook, message_id: str, body: str) -> Outcome:
    address, data = urlsplit(webhook.address), body.encode()
    target = (address.path or "/") + (f"?{address.query}" if address.query else "")
    headers = {"Content-Type": "application/json", "User-Agent": f"Tiltyard/{__version__}"}
    headers |= signed_headers(webhook.secret, message_id, data, timezone.now())
    kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
    too_slow = Event()
    try:
        with closing(kind(address.netloc, timeout=PATIENCE_SECONDS)) as connection:
            connection.connect()
            # The socket's own timeout starts again with each byte, so it cannot end an answer that trickles.
            watchdog = Timer(PATIENCE_SECONDS, _hang_up, (connection.sock, too_slow))
            watchdog.daemon = True
            watchdog.start()
            try:
                connection.request("POST", target, data, headers)
                with connection.getresponse() as answer:
                    status, wait = answer.status, answer.getheader("Retry-After", "")
            finally:
                watchdog.cancel()
    except (OSError, HTTPException, UnicodeError) as error:
        if too_slow.is_set() or isinstance(error, TimeoutError):
            return Outcome(None, "Timed out")
        return Outcome(None, getattr(error, "strerror", None) or type(error).__name__)
    return Outcome(status, f"HTTP {status}", _pause(wait))


def _hang_up(connection: socket.socket, too_slow: Event) -> None:
    too_slow.set()
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def _pause(retry_after: str) -> timedelta | None:
    """The pause in a Retry-After header that gives seconds."""
    try:
        return timedelta(seconds=max(1.0, float(retry_after)))
    except (ValueError, OverflowError):
        return None
