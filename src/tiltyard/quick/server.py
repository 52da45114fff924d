"""Serves the page's files from memory. It takes nothing in, and knows no other path."""

import gzip
import re
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import PurePosixPath

import ifaddr

from tiltyard.quick.sources import Files

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_VIRTUAL = re.compile(
    r"docker|br-|virbr|vboxnet|vmnet|u?tun|tap|wg|tailscale|zt|virtualbox|vmware|hyper-v", re.I
)
"""How the names of the adapters of containers, virtual machines and VPNs begin."""


def page_server(files: Files, host: str, port: int) -> ThreadingHTTPServer:
    packed = cache(lambda name: gzip.compress(files[name], 6))

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True
        timeout = 60

        def handle(self) -> None:
            with suppress(ConnectionError):  # a phone that leaves is no fault
                super().handle()

        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            ending = PurePosixPath(name).suffix
            packs = ending not in (".pack", ".png") and "gzip" in self.headers.get("Accept-Encoding", "")
            body = packed(name) if packs else files[name]
            self.send_response(HTTPStatus.OK)
            headers = {
                "Content-Type": _TYPES.get(ending, "application/octet-stream"),
                "Content-Length": str(len(body)),
                "Cache-Control": "max-age=31536000, immutable" if "/" in name else "no-cache",
                "Vary": "Accept-Encoding",
                "X-Content-Type-Options": "nosniff",
            }
            for key, value in (headers | {"Content-Encoding": "gzip"} if packs else headers).items():
                self.send_header(key, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

        do_HEAD = do_GET  # noqa: N815 - the name that the base class looks for

        def log_message(self, format: str, *args: object) -> None:
            """Log nothing, so that the terminal keeps the address in view."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 128  # a room of phones at once

    return Server((host, port), Handler)


def room_addresses() -> list[str]:
    """This machine's own addresses, with the one first that the room's phones are most likely to reach."""
    own = [
        (bool(_VIRTUAL.match(adapter.nice_name)), ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, not str(address).startswith("192.168."), not str(address).startswith("10."), place)
        for place, (virtual, address) in enumerate(own)
        if not (address.is_loopback or address.is_link_local)
    )
    return [str(own[place][1]) for *_rank, place in ranked]
