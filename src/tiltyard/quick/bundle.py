"""The page's files. What its HTML loads lies in folders named by their contents, so versions never mix."""

import json
from hashlib import sha256
from importlib import metadata

from markupsafe import Markup

from tiltyard import __version__
from tiltyard.files.errors import FileError
from tiltyard.quick import sources
from tiltyard.quick.desk import Desk
from tiltyard.quick.packs import START, Packs, page_packs
from tiltyard.quick.sources import Files
from tiltyard.screens import icon
from tiltyard.screens.assets import STATIC, scripts, static_file, styles
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.starting import setup_page
from tiltyard.words.translation import _, compiled_catalogues, languages, speaking

_PYTHON = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
_PYODIDE_NOTICE = (
    "Pyodide is under the Mozilla Public License 2.0, and holds CPython, under the PSF License.\n"
    "Their source and licences are at https://github.com/pyodide/pyodide and https://www.python.org."
)
_NOT_IMPORTED_BY_THE_PAGE = ("first.js", "page.js", "worker.js", "downloads.js")
"""Every other script is preloaded, so that the browser need not find them one after another."""


def page_files(site: str = "") -> Files:
    """Every file of the page, by its path. A site that serves it gives the address that Go live asks."""
    if not (sources.RUNTIME / "imports.json").exists():
        raise FileError(
            _("This copy of Tiltyard was not built, and so lacks Pyodide. Install it with pip or uv.")
        )
    python = {name: (sources.RUNTIME / name).read_bytes() for name in _PYTHON}
    code = {
        path.name: path.read_bytes()
        for path in (*STATIC.glob("*.js"), *(sources.HERE / "static").glob("*.js"))
    } | {name: static_file(name).read_bytes() for name in scripts()}
    service_worker = code.pop("offline.js")
    modules = sorted(code.keys() - {*scripts(), *_NOT_IMPORTED_BY_THE_PAGE})
    sheets = [*map(static_file, styles()), sources.HERE / "static" / "quick.css"]
    packs = page_packs()
    app = code | {
        "tiltyard.css": b"\n".join(path.read_bytes() for path in sheets),
        "icon.svg": icon.svg(),
        "icon-192.png": icon.png(192),
        "icon-512.png": icon.png(512),
        "licences.txt": _licences(),
    }
    app |= {f"{name}.pack": data for name, data in packs.data.items()}
    app |= {f"{language}.mo": path.read_bytes() for language, path in compiled_catalogues().items()}
    folders = {"app": f"app-{_fingerprint(app)}", "python": f"python-{_fingerprint(python)}"}
    files = {f"{folders['app']}/{name}": data for name, data in app.items()}
    files |= {f"{folders['python']}/{name}": data for name, data in python.items()}
    for language in languages():
        with speaking(language):
            files[f"{language}.html"] = _index(
                folders, modules, language, _downloads(files, folders, packs, language), site
            )
    files |= {"index.html": files["en.html"], "manifest.json": _manifest(folders["app"])}
    listed = json.dumps({"version": _fingerprint(files), "files": sorted(files)}, indent=2)
    return files | {"offline.js": f"const PAGE = {listed};\n\n".encode() + service_worker}


def _fingerprint(files: Files) -> str:
    return sha256(
        b"".join(name.encode() + sha256(files[name]).digest() for name in sorted(files))
    ).hexdigest()[:12]


def _downloads(files: Files, folders: dict[str, str], packs: Packs, language: str) -> dict[str, object]:
    """What the page's worker is to download: first, with each file's size, and later."""
    names = [*(f"{name}.pack" for name in (START, *packs.first)), f"{language}.mo"]
    first = {name: len(data) for name in names if (data := files.get(f"{folders['app']}/{name}"))}
    wasm = f"{folders['python']}/pyodide.asm.wasm"
    first[f"../{wasm}"] = len(files[wasm])
    return {"folder": folders["python"], "language": language, "first": first, "later": packs.later}


def _index(
    folders: dict[str, str], modules: list[str], language: str, downloads: dict[str, object], site: str
) -> bytes:
    """The page's HTML. The form is already in it, so that typing need not wait for Python."""
    desk = Desk(sources.LOADER)
    context = {
        "form": Markup(desk.render(setup_page(Fields()))),
        "version": __version__,
        "accent": icon.ACCENT,
        "downloads": json.dumps(downloads),
        "modules": modules,
        "site": site,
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
    for library in (
        "tiltyard",
        "tzdata",
        *sources.SCREEN_LIBRARIES,
        *sources.FILE_LIBRARIES,
        *sources.CALENDAR_LIBRARIES.values(),
    ):
        found = [file for file in metadata.files(library) or () if file.name.upper().startswith("LICEN")]
        texts[library] = "\n".join(file.read_text("utf-8") for file in found)
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items()).encode()
