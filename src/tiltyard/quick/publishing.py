"""The page as a folder that any static host can serve."""

import gzip
import re
import shutil
from pathlib import Path

from tiltyard.files.errors import FileError
from tiltyard.files.reading import about
from tiltyard.files.saving import write_bytes
from tiltyard.quick.sources import Files
from tiltyard.words.translation import _

_OUR_FOLDER = re.compile(r"(app|python)-[0-9a-f]{12}")


def publish(files: Files, folder: Path) -> None:
    """Write the page into a folder, in place of an earlier version. Nothing else in it is touched."""
    with about(folder):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = [path for path in folder.iterdir() if _OUR_FOLDER.fullmatch(path.name)]
        if not earlier and (taken := [name for name in files if (folder / name).exists()]):
            raise FileError(
                _("This folder holds another site's {name}. Choose a folder of its own.", name=taken[0])
            )
        # The folders come first, so that the page never names a file that is not there yet.
        for name in sorted(files, key=lambda name: "/" not in name):
            (folder / name).parent.mkdir(exist_ok=True)
            write_bytes(folder / name, files[name])
        for path in earlier:
            if not any(name.startswith(f"{path.name}/") for name in files):
                shutil.rmtree(path)


def publish_packed(files: Files, folder: Path) -> None:
    """Publish with a .gz beside each file. That takes a second, so it is skipped if this version is there."""
    last = folder / "offline.js"  # it names the version, and is written last
    if not last.exists() or last.read_bytes() != files[last.name]:
        loose = (name for name in files if not name.endswith(".pack"))
        packed = {f"{name}.gz": gzip.compress(files[name], 6) for name in loose}
        publish(packed | files, folder)
