"""A site made of real processes, and programs that use it over HTTP."""

import gzip
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

import psycopg

from tests.site.serving import PATIENCE_SECONDS, environment, free_port, until

INSIDE = (sys.executable, "-m", "tests.faults.inside")
ROOT = Path(__file__).parents[2]


class Member(NamedTuple):
    id: int
    name: str
    email: str
    token: str
    session: str


class Answer(NamedTuple):
    status: int
    """0 if none came."""
    text: str = ""
    headers: object = None

    @property
    def json(self):
        return json.loads(self.text)


class Rig:
    def __init__(self, folder, prepared=None, **variables):
        folder.mkdir(exist_ok=True)
        self.folder, self.data, self.servers = folder, folder / "data", []
        self.variables = {"LEVERS": str(folder), "TILTYARD_URL": "http://localhost"} | variables
        self._prepared = prepared
        self.days_ahead(0)

    def days_ahead(self, days):
        (draft := self.folder / "clock.new").write_text(str(days))
        draft.replace(self.folder / "clock")

    def start(self, *arguments, data=None, **options):
        variables = environment(data or self.data, **self.variables)
        return subprocess.Popen(
            [*INSIDE, *map(str, arguments)], env=variables, cwd=ROOT, text=True, **options
        )

    def run(self, *arguments, **options):
        """Its exit status, and all that it said."""
        with self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options) as process:
            said = process.stdout.read()
        assert "Traceback" not in said, said
        return process.returncode, said

    def does(self, *arguments):
        status, said = self.run(*arguments)
        assert status == 0, said
        return said

    def members(self, count):
        if self._prepared and not self.data.exists():
            other_database = ["*.sqlite3*"] if "DATABASE_URL" in self.variables else []
            unneeded = shutil.ignore_patterns("public", *other_database)
            shutil.copytree(self._prepared.folder(), self.data, ignore=unneeded)
        return [Member(*member) for member in json.loads(self.does("members", count).splitlines()[-1])]

    def server(self, data=None):
        """It is starting. On PostgreSQL it may have a data folder of its own, like a second machine."""
        self.servers.append(server := Server(self, data))
        return server.start()

    def sql(self, statement):
        if url := self.variables.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            connection = sqlite3.connect(self.data / "site.sqlite3", PATIENCE_SECONDS, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def ends_clean(self):
        assert self.does("check").endswith("Everything agrees.\n")
        assert [server.said for server in self.servers if "Traceback" in server.said] == []

    def close(self):
        for server in self.servers:
            server.kill()


class Server:
    def __init__(self, rig, data):
        self.rig, self.data, self.port = rig, data, free_port()
        self.log = rig.folder / f"{self.port}.log"

    @property
    def said(self):
        return self.log.read_text()

    def start(self):
        with self.log.open("a") as log:
            self.process = self.rig.start(
                "serve", "--port", self.port, data=self.data, stdout=log, stderr=log, start_new_session=True
            )
        return self

    def ready(self):
        until(lambda: self.process.poll() is not None or self.request("/icon.svg").status)
        assert self.process.poll() is None, self.said
        return self

    def pids(self):
        """`serve` and its worker, while they live."""
        found = []
        for path in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _parent, group = path.read_text().rpartition(")")[2].split()[:3]
                if int(group) == self.process.pid and state != "Z":
                    found.append(int(path.parent.name))
        return found

    def kill(self):
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            until(lambda: not self.request("/icon.svg").status)

    def request(self, path, body=None, method=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as line:
            try:
                line.request(method or ("GET" if body is None else "POST"), path, body, headers)
                reply = line.getresponse()
                return Answer(reply.status, reply.read().decode(), reply.headers)
            except (ConnectionError, HTTPException):
                return Answer(0)

    def api(self, member, path, body=None):
        token = {"Authorization": f"Bearer {member.token}"} if member else {}
        return self.request(f"/api/v1{path}", body and json.dumps(body), **token)

    def reads(self, path):
        return self.does(None, path)

    def lists(self, query):
        """Every page of it."""
        pages = range(1, self.reads(query)["pages"] + 1)
        return [item for page in pages for item in self.reads(f"{query}page={page}")["items"]]

    def does(self, member, path, body=None):
        answer = self.api(member, path, body)
        assert answer.status in (200, 201), (answer.status, answer.text, self.said)
        return answer.json

    def creates(self, member, format_, **fields):
        """The new tournament's path in the API."""
        made = self.does(member, "/tournaments", {"format": format_, "name": format_, "title": 1} | fields)
        return f"/tournaments/{made['id']}"

    def acts(self, member, path, action, **fields):
        return self.does(member, f"{path}/actions", {"action": action, **fields})

    def swiss(self, organiser, size, members=(), **fields):
        """Its path, and the keys of its first round."""
        names = [member.name for member in members] + [f"Guest {n}x" for n in range(size - len(members))]
        path = self.creates(organiser, "swiss", players=[{"name": name} for name in names], **fields)
        self.acts(organiser, path, "link_namesakes")
        self.acts(organiser, path, "pair", round=1)
        return path, [fixture["key"] for fixture in self.reads(f"{path}/fixtures")]

    def bao(self, first, second):
        game = self.does(first, "/games", {"opponent": second.name, "title": 2, "side": "first"})
        self.acts(second, path := f"/games/{game['id']}", "accept")
        return path


def result(fixture, outcome="1-0"):
    return {"action": "result", "fixture": fixture, "result": outcome, "key": uuid.uuid4().hex}


def contents(path):
    """A backup's tables, but for the heading, the seal, and the mark that each restore leaves."""
    tables = {}
    for line in list(map(json.loads, gzip.decompress(path.read_bytes()).splitlines()))[1:-1]:
        if isinstance(line, dict):
            tables[name := line["table"]] = [line]
        else:
            tables[name].append(line[:2] if name == "site_installation" else line)
    return tables
