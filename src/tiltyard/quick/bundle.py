"""The page's files. What its HTML loads lies in folders named by their contents, so versions never mix."""

import gzip
import json
from hashlib import sha256
from importlib import metadata
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from markupsafe import Markup

from tiltyard import __version__
from tiltyard.files.errors import FileError
from tiltyard.quick import sources
from tiltyard.quick.desk import Desk
from tiltyard.screens import icon
from tiltyard.screens.assets import STATIC, scripts, static_file, styles
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.starting import setup_page
from tiltyard.words.translation import _, compiled_catalogues, languages, speaking

Files = dict[str, bytes]

_PYTHON = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "stdlib.zip")
_PYODIDE_NOTICE = (
    "Pyodide is under the Mozilla Public License 2.0, and holds CPython, under the PSF License.\n"
    "Their source and licences are at https://github.com/pyodide/pyodide and https://www.python.org."
)


def page_files() -> Files:
    if not (sources.RUNTIME / "bytecode.zip").exists():
        raise FileError(
            _("This copy of Tiltyard was not built, and so lacks Pyodide. Install it with pip or uv.")
        )
    python = {name: (sources.RUNTIME / name).read_bytes() for name in _PYTHON}
    code = {
        path.name: path.read_bytes()
        for path in (*STATIC.glob("*.js"), *(sources.HERE / "static").glob("*.js"))
    } | {name: static_file(name).read_bytes() for name in scripts()}
    service_worker = code.pop("offline.js")
    app = code | {
        "tiltyard.css": b"\n".join(static_file(name).read_bytes() for name in styles()),
        "everyday.pack": _packed(sources.everyday_sources()),
        "files.pack": _packed(sources.file_sources()),
        "zones.pack": _packed(sources.zone_files()),
        "icon.svg": icon.svg(),
        "icon-192.png": icon.png(192),
        "icon-512.png": icon.png(512),
        "licences.txt": _licences(),
    }
    app |= {f"{language}.mo": path.read_bytes() for language, path in compiled_catalogues().items()}
    folders = {"app": f"app-{_fingerprint(app)}", "python": f"python-{_fingerprint(python)}"}
    files = {f"{folders['app']}/{name}": data for name, data in app.items()}
    files |= {f"{folders['python']}/{name}": data for name, data in python.items()}
    for language in languages():
        with speaking(language):
            files[f"{language}.html"] = _index(folders, language)
    files |= {"index.html": files["en.html"], "manifest.json": _manifest(folders["app"])}
    listed = json.dumps({"version": _fingerprint(files), "files": sorted(files)}, indent=2)
    return files | {"offline.js": f"const PAGE = {listed};\n\n".encode() + service_worker}


def _fingerprint(files: Files) -> str:
    return sha256(
        b"".join(name.encode() + sha256(files[name]).digest() for name in sorted(files))
    ).hexdigest()[:12]


def _packed(modules: Files) -> bytes:
    """A zip, with bytecode wherever the build made some for this very source.

    It is gzipped whole, which saves a sixth. It is not named .gz, which some hosts would unpack on the way.
    """
    data = BytesIO()
    with ZipFile(sources.RUNTIME / "bytecode.zip") as built, ZipFile(data, "w") as made:
        names = set(built.namelist())
        for path, source in modules.items():
            if (name := sources.bytecode_name(path, source)) in names:
                made.writestr(ZipInfo(f"{path}c"), built.read(name))
            else:
                made.writestr(ZipInfo(path), source)
    return gzip.compress(data.getvalue(), 6, mtime=0)


def _index(folders: dict[str, str], language: str) -> bytes:
    """With the form already in it, so that typing need not wait for Python."""
    desk = Desk(sources.LOADER)
    context = {
        "form": Markup(desk.render(setup_page(Fields()))),
        "version": __version__,
        "accent": icon.ACCENT,
        "language": language,
        "languages": languages(),
    }
    return desk.render(Page("quick/index.html", "", context | folders)).encode()


def _manifest(app: str) -> bytes:
    icons = [
        {"src": f"{app}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Tiltyard",
        "start_url": "./",
        "display": "standalone",
        "theme_color": icon.ACCENT,
        "background_color": "#f6f5f1",
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _licences() -> bytes:
    texts = {
        "Pyodide": _PYODIDE_NOTICE,
        "morphdom": (sources.RUNTIME / "morphdom-licence.txt").read_text("utf-8"),
    }
    for library in ("tiltyard", "tzdata", *sources.EVERYDAY_LIBRARIES, *sources.FILE_LIBRARIES):
        found = [file for file in metadata.files(library) or () if file.name.upper().startswith("LICEN")]
        texts[library] = "\n".join(file.read_text("utf-8") for file in found)
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items()).encode()
