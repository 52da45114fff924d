"""Real servers on loopback: the site, and a mail server for it."""

import email
import email.policy
import os
import re
import signal
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import psycopg
from aiosmtpd.controller import Controller

TILTYARD = str(Path(sys.executable).with_name("tiltyard"))
PATIENCE_SECONDS = 90


def until(find):
    end = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < end, "it never came"
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class PostOffice:
    def __init__(self, **demands):
        """`demands` are aiosmtpd's options, such as those for TLS and a login."""
        self.demands = demands
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.received = []
        self.refusing = {}

    def __enter__(self):
        self._server = Controller(
            self,
            hostname="127.0.0.1",
            port=self.port,
            server_hostname="localhost",
            ready_timeout=30,
            **self.demands,
        )
        self._server.start()
        return self

    def __exit__(self, *error):
        self._server.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address not in self.refusing:
            envelope.rcpt_tos.append(address)
        return self.refusing.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        assert [mail["To"]] == envelope.rcpt_tos
        self.received.append(mail)
        return "250 OK"

    def subjects(self, to):
        return [mail["Subject"] for mail in self.received if mail["To"] == to]

    def awaits(self, to, words):
        return until(lambda: [m for m in self.received if m["To"] == to and words in m["Subject"]])[-1]


def link_in(body):
    return re.search(r"https?://\S+", body if isinstance(body, str) else body.get_content())[0]


@contextmanager
def own_database():
    """The environment for a new PostgreSQL database if the tests run on one; otherwise none is needed."""
    if not (server := os.environ.get("TILTYARD_TEST_POSTGRES")):
        yield {}
        return
    name = f"site_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield {"DATABASE_URL": f"{server.rpartition('/')[0]}/{name}"}
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def environment(folder, **more):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}
    return inherited | {"TILTYARD_DATA": str(folder), "PYTHONUNBUFFERED": "1"} | more


class Site:
    """`tiltyard serve`, until the block ends. Anything that it logs fails the test."""

    def __init__(self, folder, *options, command=(TILTYARD,), **variables):
        self.port = free_port()
        self.address = f"http://localhost:{self.port}"
        self._start = (
            [*command, "serve", "--port", str(self.port), *options],
            environment(folder, **variables),
        )
        self.said = ""

    def __enter__(self):
        command, variables = self._start
        self.process = subprocess.Popen(
            command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()
        until(lambda: "Ctrl+C" in self.said or not self._listener.is_alive())
        assert "Ctrl+C" in self.said, self.said
        until(self._is_listening)  # the web server opens its port in a thread of its own
        return self

    def _is_listening(self):
        with socket.socket() as line:
            return line.connect_ex(("127.0.0.1", self.port)) == 0

    def _listen(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self.said += line

    @property
    def setup_link(self):
        return re.search(r"http\S+/setup/\S+", self.said)[0]

    def __exit__(self, *error):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(PATIENCE_SECONDS)
        self._listener.join(PATIENCE_SECONDS)
        assert self.said.partition("Ctrl+C stops it.")[2].strip() == "", self.said
