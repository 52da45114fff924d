"""Data folders that are made once for a run, so that a test's server need not migrate or bundle anything.

Run as a module, with `--demo` or without, it prepares the folder that TILTYARD_DATA names.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import locket

from tests.site.serving import Site, environment

_QUICK_START = """
from django.conf import global_settings
from tiltyard.cli.main import main
from tiltyard.quick import bundle, publishing
bundle.page_files, publishing.publish_packed = dict, lambda files, folder: None
global_settings.PASSWORD_HASHERS.insert(0, "django.contrib.auth.hashers.MD5PasswordHasher")
main()
"""


class Prepared:
    """The folders of one run, which its workers share."""

    def __init__(self, root):
        self._root = root

    def folder(self, *options):
        folder = self._root / "".join(("prepared", *options))
        with locket.lock_file(f"{folder}.lock"):
            if not folder.exists():
                draft = folder.with_suffix(".draft")
                command = [sys.executable, "-m", __name__, *options]
                subprocess.run(command, env=environment(draft), cwd=Path(__file__).parents[2], check=True)
                draft.rename(folder)
        return folder

    def site(self, folder, *options, **variables):
        """A `Site` on a copy. A test of the start itself uses `Site` on an empty folder."""
        data = folder / "demo" if "--demo" in options else folder
        shutil.copytree(self.folder(*set(options) & {"--demo"}), data, dirs_exist_ok=True)
        return Site(folder, *options, command=(sys.executable, "-c", _QUICK_START), **variables)


def _prepare(demo):
    from django.db import connection

    from tiltyard.quick.bundle import page_files
    from tiltyard.quick.publishing import publish_packed
    from tiltyard.site.upkeep import starting
    from tiltyard.site.web.quick_page import GO_LIVE

    starting.load()
    starting.migrate()
    starting.collect_static_files()
    publish_packed(page_files(site=GO_LIVE), Path(os.environ["TILTYARD_DATA"], "public", "quick"))
    if demo:
        from tiltyard.site.demo.community import logins

        logins()
    connection.close()  # which moves the write-ahead log into the database's file


if __name__ == "__main__":
    _prepare("--demo" in sys.argv)
