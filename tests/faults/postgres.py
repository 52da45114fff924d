"""A PostgreSQL of the tests' own on loopback, which they can stop and start."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.site.serving import free_port


def programs():
    """Debian keeps them off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).parent


class Postgres:
    def __init__(self, fsync="off"):
        self.fsync = fsync

    def __enter__(self):
        self.folder, self.port = tempfile.mkdtemp(prefix="tiltyard-"), free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "tiltyard", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync")
        self.start()
        return self

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync={self.fsync}"
        self._run("pg_ctl", "-l", "log", "-w", "-t", "120", "-o", options, "start")

    def crash(self):
        """With no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "-m", "immediate", "stop")

    def url(self, name):
        return f"postgres://tiltyard@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        self.execute(f"CREATE DATABASE {(name := f'site_{uuid.uuid4().hex}')}")
        return self.url(name)

    def __exit__(self, *error):
        try:
            self.crash()
        finally:
            shutil.rmtree(self.folder)
