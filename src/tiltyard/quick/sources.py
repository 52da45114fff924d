"""The Python source that the page runs, by path. The build hook reads this too, to precompile it."""

from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from tiltyard.formats.registry import REGISTRY
from tiltyard.games.registry import GAMES
from tiltyard.quick.compiled_templates import PACKAGE, template_path
from tiltyard.screens.assets import template_loader
from tiltyard.screens.templating import environment

Files = dict[str, bytes]

HERE = Path(__file__).parent
RUNTIME = HERE / "runtime"
LOADER = template_loader(HERE / "templates")

SCREEN_LIBRARIES = ("jinja2", "markupsafe")
FILE_LIBRARIES = ("chardet", "defusedxml", "et_xmlfile", "openpyxl", "xlsxwriter")
CALENDAR_LIBRARIES = {"icalendar": "icalendar", "dateutil": "python-dateutil"}
"""The distribution that each package comes in."""
_OWN_MODULES = ("__init__.py", "compiled_templates.py", "desk.py", "host.py", "worker.py")
_LAYERS = ("core", "words", "files", "screens", "formats", "games")
_NOT_IN_A_BROWSER = {"api", "cli", "demo", "engine", "http"}


class Sources(NamedTuple):
    """All that the page can import, apart from the standard library."""

    shared: Files
    """Our code and templates that belong to no one format or game, and the libraries that draw screens."""
    folders: dict[str, Files]
    """The code and templates of each format's and game's folder, by its name."""
    file_libraries: Files
    calendar_libraries: Files
    zones: Files
    """A browser lends Python no time zones."""

    def all(self) -> Files:
        parts = (
            self.shared,
            *self.folders.values(),
            self.file_libraries,
            self.calendar_libraries,
            self.zones,
        )
        return {path: source for part in parts for path, source in part.items()}


def page_sources() -> Sources:
    package = HERE.parent
    paths = [*package.glob("*.py"), *(HERE / name for name in _OWN_MODULES)]
    paths += [
        path
        for layer in _LAYERS
        for path in (package / layer).rglob("*.py")
        if _NOT_IN_A_BROWSER.isdisjoint(path.relative_to(package).with_suffix("").parts)
    ]
    shared = _read(paths, package.parent)
    folders = _take_folders(shared)
    shared[f"{PACKAGE}/__init__.py"] = b""
    templates = environment(LOADER)
    for name in templates.list_templates(["html"]):
        text = LOADER.get_source(templates, name)[0]
        code = templates.compile(text, name, name, raw=True, defer_init=True)
        folders.get(name.partition("/")[0], shared)[template_path(name)] = code.encode()
    calendar = {
        p: source for p, source in _libraries(tuple(CALENDAR_LIBRARIES)).items() if "/tests/" not in p
    }
    return Sources(
        shared | _libraries(SCREEN_LIBRARIES), folders, _libraries(FILE_LIBRARIES), calendar, _zones()
    )


def bytecode_name(path: str, source: bytes) -> str:
    """The name of a source's bytecode. It holds a fingerprint, so a changed source never finds stale code."""
    return f"{sha256(source).hexdigest()[:24]}={path}c"


def _take_folders(ours: Files) -> dict[str, Files]:
    """Move out the files of each format and game, except those that the registries read to list it."""
    folders = {}
    for module in dict.fromkeys([*REGISTRY.modules.values(), *GAMES.modules.values()]):
        registration = module.replace(".", "/")
        folder = registration.rpartition("/")[0]
        own = {path for path in ours if path.startswith(f"{folder}/")}
        own -= {f"{folder}/__init__.py", f"{registration}.py"}
        folders[folder.rpartition("/")[2]] = {path: ours.pop(path) for path in sorted(own)}
    return folders


def _libraries(names: tuple[str, ...]) -> Files:
    found: Files = {}
    for name in names:
        folder = Path(str(files(name)))
        # chardet keeps its models of languages in .bin files.
        found |= _read([*folder.rglob("*.py"), *folder.rglob("*.bin")], folder.parent)
    return found


def _zones() -> Files:
    folder = Path(str(files("tzdata")))
    return _read([p for p in folder.rglob("*") if p.is_file() and p.suffix in ("", ".py")], folder.parent)


def _read(paths: list[Path], root: Path) -> Files:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(paths)}
