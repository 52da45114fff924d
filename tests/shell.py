import json
import shlex
import sysconfig
from pathlib import Path

from click.testing import CliRunner

from tests.events import NAMES
from tiltyard.cli.main import tiltyard


class Shell:
    """Runs `tiltyard` command lines in the test's own folder."""

    scripts = Path(sysconfig.get_path("scripts"))

    def __call__(self, line, typed=None):
        done = CliRunner().invoke(tiltyard, shlex.split(line), typed, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    def json(self, line):
        return json.loads(self(f"{line} --format json"))

    def refused(self, line):
        """The message. No file may have changed."""
        before = _files()
        done = CliRunner().invoke(tiltyard, shlex.split(line), catch_exceptions=False)
        assert (done.exit_code > 0, done.stdout, _files()) == (True, "", before)
        return done.stderr

    def start(self, players=5, options=""):
        Path("names.txt").write_text(
            "".join(f"{name} {2000 - n}\n" for n, name in enumerate(NAMES[:players]))
        )
        return self(f"new swiss cup.json --players names.txt --seed 1 {options}")


def _files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file() and path.suffix != ".lock"}
