"""Runs inside Pyodide at build time, and turns zips of source into zips of bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that has no source to be checked against."""


def precompile(source, target):
    with ZipFile(source) as given, ZipFile(target, "w") as made:
        for path in sorted(name for name in given.namelist() if not name.endswith("/")):
            data = given.read(path)
            if path.endswith(".py"):
                # Docstrings would add to the download, but dropping them also drops asserts, and ours stay.
                optimize = 0 if path.startswith("tiltyard/") and b" assert " in data else 2
                code = compile(data, path, "exec", dont_inherit=True, optimize=optimize)
                made.writestr(f"{path}c", UNCHECKED + marshal.dumps(code))
            else:
                made.writestr(path, data)


precompile("/build/node_modules/pyodide/python_stdlib.zip", "/build/stdlib.zip")
precompile("/build/sources.zip", "/build/compiled.zip")
