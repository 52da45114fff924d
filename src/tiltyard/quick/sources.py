"""The Python that the page runs. The build hook reads this too, to precompile it."""

from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from jinja2 import ModuleLoader

from tiltyard.screens.assets import template_loader
from tiltyard.screens.templating import environment

HERE = Path(__file__).parent
RUNTIME = HERE / "runtime"
LOADER = template_loader(HERE / "templates")

EVERYDAY_LIBRARIES = ("jinja2", "markupsafe")
FILE_LIBRARIES = ("chardet", "defusedxml", "et_xmlfile", "openpyxl", "xlsxwriter")
_OURS = ("__init__.py", "loading.py", "quick/__init__.py", "quick/desk.py", "quick/host.py")
_OUR_LAYERS = ("core", "words", "files", "screens", "formats", "games")
_NOT_IN_A_BROWSER = {"api", "cli", "demo", "engine", "http"}


def everyday_sources() -> dict[str, bytes]:
    """What the page starts with, by path. Templates are compiled to Python, so that it never parses one."""
    package = HERE.parent
    paths = [package / name for name in _OURS]
    paths += [
        path
        for layer in _OUR_LAYERS
        for path in (package / layer).rglob("*.py")
        if _NOT_IN_A_BROWSER.isdisjoint(path.relative_to(package).with_suffix("").parts)
    ]
    templates = environment(LOADER)
    compiled = {
        f"templates/{ModuleLoader.get_module_filename(name)}": templates.compile(
            LOADER.get_source(templates, name)[0], name, name, raw=True, defer_init=True
        ).encode()
        for name in templates.list_templates(["html"])
    }
    return _read(paths, package.parent) | compiled | _libraries(EVERYDAY_LIBRARIES)


def file_sources() -> dict[str, bytes]:
    """What only opening and exporting files needs. It is loaded once the page is up."""
    return _libraries(FILE_LIBRARIES)


def zone_files() -> dict[str, bytes]:
    """A browser lends Python no time zones."""
    folder = Path(str(files("tzdata")))
    return _read([p for p in folder.rglob("*") if p.is_file() and p.suffix in ("", ".py")], folder.parent)


def bytecode_name(path: str, source: bytes) -> str:
    """Bytecode is found by its source's fingerprint, so what has changed since the build is never stale."""
    return f"{sha256(source).hexdigest()[:24]}={path}c"


def _libraries(names: tuple[str, ...]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for name in names:
        folder = Path(str(files(name)))
        # chardet keeps its models of languages in .bin files.
        found |= _read([*folder.rglob("*.py"), *folder.rglob("*.bin")], folder.parent)
    return found


def _read(paths: list[Path], root: Path) -> dict[str, bytes]:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(paths)}
