"""Runs inside Pyodide at build time, and turns zips of source into zips of bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that has no source to be checked against."""

UNUSED = (
    "_pyrepl/ multiprocessing/ unittest/ wsgiref/ xmlrpc/ http/cookiejar http/server "
    "logging/config logging/handlers cProfile. doctest. ftplib. imaplib. mailbox. optparse. pdb. "
    "pickletools. poplib. profile. pstats. pydoc. smtplib. trace. _pydecimal. _pyio. "
    "_pydatetime. argparse. bdb. configparser. plistlib. tomllib/ concurrent/interpreters/"
).split()
"""Parts of the standard library that nothing on the page imports. Every visitor would download them."""


def precompile(source, target):
    with ZipFile(source) as given, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=9) as made:
        for entry in given.infolist():
            if entry.filename.startswith(tuple(UNUSED)):
                continue
            data = given.read(entry)
            if entry.filename.endswith(".py"):
                # Our own entries are named FINGERPRINT=path.
                name = entry.filename.rpartition("=")[2]
                # Other people's docstrings would add to the download, and nothing on the page reads them.
                optimize = 0 if name.startswith(("tiltyard/", "templates/")) else 2
                data = UNCHECKED + marshal.dumps(
                    compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                )
                entry.filename += "c"
            made.writestr(entry, data, ZIP_DEFLATED, 9)


precompile("/build/node_modules/pyodide/python_stdlib.zip", "/build/stdlib.zip")
precompile("/build/sources.zip", "/build/bytecode.zip")
