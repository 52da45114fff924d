"""The quick page behind a line that counts its bytes, and can be slow or be cut."""

import time
from contextlib import contextmanager
from http import HTTPStatus
from threading import Lock
from urllib.request import Request, urlopen

from tests.browsing import running
from tiltyard.quick.server import page_server

FIRST_ROUND_BYTES = 6_000_000
"""The most that a first visit may download on its way to round 1."""
SLICE = 8192


class Line:
    """What all of a browser's connections share. Headers count too."""

    def __init__(self, bits_a_second=None, allowance=None):
        self.bits_a_second = bits_a_second
        self.allowance = allowance
        """The line is cut when this many bytes have gone through."""
        self.refused = ()
        """Paths that end in one of these are answered with an error."""
        self.slices = []
        self._total, self._free_at, self._lock = 0, 0.0, Lock()

    def sent(self, until=float("inf")):
        """The bytes that had gone through by that moment of `time.time()`."""
        return sum(size for moment, size in self.slices if moment <= until)

    def carry(self, data, write):
        for start in range(0, len(data), SLICE):
            part = data[start : start + SLICE]
            with self._lock:
                if self.allowance is not None and self._total + len(part) > self.allowance:
                    raise ConnectionAbortedError
                self._total += len(part)
                lasts = 8 * len(part) / self.bits_a_second if self.bits_a_second else 0
                # A sleep that ran a little over is made up for, or the line would be slower than it says.
                due = self._free_at = max(self._free_at, time.time() - 0.01) + lasts
            time.sleep(max(0, due - time.time()))
            self.slices.append((time.time(), len(part)))
            write(part)


@contextmanager
def serving_over(line, files):
    server = page_server(files, "127.0.0.1", 0)

    class Metered(server.RequestHandlerClass):
        def setup(self):
            super().setup()
            write = self.wfile.write
            self.wfile.write = lambda data: line.carry(data, write)

        def do_GET(self):  # noqa: N802 - the name that the base class looks for
            if self.path.endswith(line.refused):
                return self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            return super().do_GET()

    with running(server) as address:
        if (
            line.bits_a_second
        ):  # the server compresses a file when it is first asked for, which is not to be timed
            for name in files:
                urlopen(Request(address + name, headers={"Accept-Encoding": "gzip"}, method="HEAD")).close()
        server.RequestHandlerClass = Metered
        yield address
