"""The page's Python, divided into packs: gzipped zips that a visitor downloads as they are needed.

- `start` has the modules that the build imported on its way to round 1 of the first format.
- `shared` has the rest of our shared code, and what the other formats imported of the standard library.
- Each format's and each game's folder is a pack. What the first format did not import is in `shared`.
- `files` has the libraries that read and write files, `calendar` those for iCalendar, `zones` the time
  zones, and `stdlib` whatever else of the standard library can be imported, such as its codecs.

A module in the wrong pack costs a download and breaks nothing, since `worker.py` finds it wherever it is.
"""

import gzip
import json
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from tiltyard.quick.sources import RUNTIME, Files, bytecode_name, page_sources
from tiltyard.quick.stdlib import imported_by, reachable, top_level
from tiltyard.quick.worker import INDEX

START, SHARED = "start", "shared"


class Packs(NamedTuple):
    """The packs by name, and the order in which a visitor downloads them."""

    data: Files
    first: list[str]
    """Those that round 1 of the first format needs, besides `start`."""
    later: list[str]


def page_packs() -> Packs:
    imports = {key: set(names) for key, names in json.loads((RUNTIME / "imports.json").read_bytes()).items()}
    sources = page_sources()
    stdlib = _stdlib(imported_by(sources.all()) | imports["any"])
    shared = sources.shared | _take(stdlib, imports["any"])
    start = _take(shared, imports["first"])
    folders = {f"folder-{name}": files for name, files in sources.folders.items()}
    first = [name for name, files in folders.items() if not imports["first"].isdisjoint(_modules(files))]
    for name in first:
        imported = _take(folders[name], imports["any"])
        shared |= folders[name]
        folders[name] = imported
    packs = {SHARED: shared, **folders, "zones": sources.zones, "stdlib": stdlib}
    packs["files"] = sources.file_libraries
    packs["calendar"] = sources.calendar_libraries
    # Asking for these together saves round trips, and no library is abandoned in the middle of its imports.
    needs = {name: [SHARED] for name in packs if name not in (SHARED, *first)}
    needs |= {"files": [SHARED, "stdlib"], "calendar": [SHARED, "stdlib", "zones"]}
    index = {name: {"modules": _modules(packs[name]), "needs": needs.get(name, [])} for name in packs}
    start[INDEX] = json.dumps(index).encode()
    bytecode = _unzipped("bytecode.zip")
    data = {name: _packed(files, bytecode) for name, files in {START: start, **packs}.items()}
    return Packs(data, first, [name for name in packs if name not in first])


def _stdlib(imported: set[str]) -> Files:
    """The bytecode of the standard library that these imports can lead to.

    It is chosen here, not by the build, so that an import added to a checkout works without a rebuild.
    """
    kept = reachable(json.loads((RUNTIME / "stdlib.json").read_bytes()), imported)
    return {path: data for path, data in _unzipped("stdlib.zip").items() if top_level(path) in kept}


def _module(path: str) -> str | None:
    """The name under which a file is imported, unless it is data."""
    stem, _dot, ending = path.rpartition(".")
    return stem.removesuffix("/__init__").replace("/", ".") if ending in ("py", "pyc") else None


def _modules(files: Files) -> list[str]:
    return sorted(filter(None, map(_module, files)))


def _take(files: Files, modules: set[str]) -> Files:
    """Move out the files of these modules."""
    return {path: files.pop(path) for path in list(files) if _module(path) in modules}


def _unzipped(name: str) -> Files:
    with ZipFile(RUNTIME / name) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def _packed(files: Files, bytecode: Files) -> bytes:
    """A zip, with bytecode wherever the build made some for this very source.

    It is gzipped whole, which saves a sixth. It is not named .gz, which some hosts would unpack on the way.
    """
    data = BytesIO()
    with ZipFile(data, "w") as made:
        for path, source in files.items():
            if compiled := bytecode.get(bytecode_name(path, source)):
                made.writestr(ZipInfo(f"{path}c"), compiled)
            else:
                made.writestr(ZipInfo(path), source)
    return gzip.compress(data.getvalue(), 6, mtime=0)
