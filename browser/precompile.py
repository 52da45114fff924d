"""Compiles the page's code, and the parts of the standard library that it can import, inside Pyodide."""

import marshal
import re
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that has no source to be checked against."""

IMPORT = re.compile(
    rb"""^[ \t]*(?:from[ ](\w+)[\w.]*[ ]import|import[ ]([\w., ]+))
    | (?:import_module|__import__)\(["'](\w+)""",
    re.MULTILINE | re.VERBOSE,
)
"""An import at any depth, also inside a function."""

TERMINAL_TOOLS = {"_pyrepl", "argparse", "doctest", "pdb", "pydoc", "unittest"}
"""The standard library imports these only for a person at a terminal: help(), self-tests, `python -m`."""


def read(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def top_level(path):
    return path.partition("/")[0].removesuffix(".py")


def imported_by(sources):
    """The top-level names that these files import."""
    lists = (
        b"".join(groups).decode()
        for path, source in sources.items()
        if path.endswith(".py")
        for groups in IMPORT.findall(source)
    )
    return {re.split(r"[. ]", name.strip())[0] for names in lists for name in names.split(",")}


def reachable(stdlib, sources):
    """The files of the standard library that the sources can come to import, each package whole."""
    # Python's C code imports private modules by name, such as _strptime. Codecs are a package of their own.
    private = {top_level(path) for path in stdlib if path.startswith("_") and "/" not in path}
    running = {name.partition(".")[0] for name in sys.modules}
    wanted, kept = imported_by(sources) | private | running, {}
    while new := {path: stdlib[path] for path in stdlib.keys() - kept if top_level(path) in wanted}:
        kept |= new
        wanted |= imported_by(new) - TERMINAL_TOOLS
    return kept


def precompile(sources, target):
    with ZipFile(target, "w") as made:
        for path, data in sorted(sources.items()):
            if path.endswith(".py"):
                # Other people's docstrings would add to the download, and nothing on the page reads them.
                optimize = 0 if path.startswith(("tiltyard/", "templates/")) else 2
                code = compile(data, path, "exec", dont_inherit=True, optimize=optimize)
                made.writestr(f"{path}c", UNCHECKED + marshal.dumps(code))
            else:
                made.writestr(path, data)


sources = read("/build/sources.zip")
precompile(reachable(read("/build/node_modules/pyodide/python_stdlib.zip"), sources), "/build/stdlib.zip")
precompile(sources, "/build/compiled.zip")
