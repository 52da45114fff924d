"""Runs inside Pyodide at build time, and turns zips of source into zips of bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that has no source to be checked against."""


def precompile(source, target, optimize):
    with ZipFile(source) as given, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=9) as made:
        for entry in given.infolist():
            data = given.read(entry)
            if entry.filename.endswith(".py"):
                # Our own entries are named FINGERPRINT=path.
                name = entry.filename.rpartition("=")[2]
                data = UNCHECKED + marshal.dumps(
                    compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                )
                entry.filename += "c"
            made.writestr(entry, data, ZIP_DEFLATED, 9)


precompile("/work/node_modules/pyodide/python_stdlib.zip", "/work/stdlib.zip", optimize=2)
precompile("/work/sources.zip", "/work/bytecode.zip", optimize=0)
