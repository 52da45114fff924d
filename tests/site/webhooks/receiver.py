"""A program on loopback that webhooks are sent to."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """It answers 204, after the `answers` that it was given: a status with headers, or a function."""

    def __init__(self):
        self.received, self.answers, self.closing = [], [], Event()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                receiver.received.append(Received(self.path, dict(self.headers), body))
                answer = receiver.answers.pop(0) if receiver.answers else (204, {})
                if answer := answer(self) if callable(answer) else answer:
                    self.send_response(answer[0])
                    for header in answer[1].items():
                        self.send_header(*header)
                    self.end_headers()

            do_GET = do_POST  # noqa: N815

            def log_message(self, *said):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}/hook?token=hush"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def types(self):
        return [one.json["type"] for one in self.received]
