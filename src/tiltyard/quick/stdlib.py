"""Which parts of the standard library the page can come to import. The others are never sent."""

import re
from collections.abc import Iterable, Mapping

_IMPORT = re.compile(rb"\n[ \t]*(?:from (\w+)[\w.]* import|import ([\w., ]+))")
"""An import statement at any depth, also inside a function."""
_IMPORT_BY_NAME = re.compile(rb"""import(?:_module|__)\(["'](\w+)""")

_TERMINAL_TOOLS = {"_pyrepl", "argparse", "doctest", "pdb", "pydoc", "unittest"}
"""The standard library imports these only for a person at a terminal: help(), self-tests, `python -m`."""


def top_level(path: str) -> str:
    """The name of the top-level module or package that a file belongs to."""
    return path.partition("/")[0].partition(".")[0]


def imported_by(sources: Mapping[str, bytes]) -> set[str]:
    """The top-level names that the Python files among these import."""
    text = b"".join(b"\n" + source for path, source in sources.items() if path.endswith(".py"))
    lists = {*map(b"".join, _IMPORT.findall(text)), *_IMPORT_BY_NAME.findall(text)}
    return {re.split("[. ]", name.strip())[0] for names in lists for name in names.decode().split(",")}


def import_graph(sources: Mapping[str, bytes]) -> dict[str, list[str]]:
    """What each top-level module or package of the standard library imports."""
    graph: dict[str, set[str]] = {}
    for path, source in sources.items():
        graph.setdefault(top_level(path), set()).update(imported_by({path: source}) - _TERMINAL_TOOLS)
    return {name: sorted(imports & graph.keys()) for name, imports in graph.items()}


def reachable(graph: Mapping[str, list[str]], imported: Iterable[str]) -> set[str]:
    """The top-level names that importing these can lead to.

    A package is kept whole, since some import their parts by name, as `encodings` does its codecs. Private
    modules are kept too, since Python's C code imports some by name, such as `_strptime`.
    """
    private = {name for name in graph if name.startswith("_")} - _TERMINAL_TOOLS
    found: set[str] = set()
    new = {*map(top_level, imported), *private} & graph.keys()
    while new:
        found |= new
        new = {name for one in new for name in graph[one]} - found
    return found
