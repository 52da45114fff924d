import os
import sys
from contextlib import ExitStack, closing

import pytest

from tests.faults.postgres import Postgres, programs
from tests.faults.rig import Rig


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no PostgreSQL is installed")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    """Most of a start is compiling, where Python is told to keep no bytecode."""
    if not sys.dont_write_bytecode:
        return {}
    return {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(tmp_path_factory.mktemp("bytecode"))}


@pytest.fixture
def rigs(request, tmp_path_factory, compiled, prepared):
    """Makes an empty site on "sqlite" or "postgres". Its servers end with the test."""

    def make(database="sqlite", **variables):
        if database == "postgres":
            variables["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        return made.enter_context(
            closing(Rig(tmp_path_factory.mktemp(database), prepared, **compiled, **variables))
        )

    with ExitStack() as made:
        yield make


@pytest.fixture(params=["sqlite", "postgres"])
def rig(request, rigs):
    return rigs(request.param)
