"""Plays a visit to round 1 of each format inside Pyodide, and writes down which modules it imported."""

import json
import sys
import traceback
from pathlib import Path

PLAYERS = "Anna 1850\nBen 1700\nMüller, Carla (1600)\nЖанна\nরহিম ১৫০০\nFemi\nGus\nHana\nIvo"

# An import that fails leaves nothing in sys.modules, but its file was needed to find that out.
attempted = set()
sys.addaudithook(lambda event, arguments: event == "import" and attempted.add(arguments[0]))
sys.path.insert(0, "/build/compiled.zip")


def imported():
    """Without the modules that are frozen into the interpreter, and need no file."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    frozen = {name for name, spec in specs.items() if spec and spec.origin == "frozen"}
    return sorted((attempted | specs.keys()) - frozen)


def visit(worker, name):
    def ask(record=None, **question):
        question |= {"id": name, "at": 1_800_000_000_000, "seed": 1, "key": "k", "next_stamp": "made"}
        return json.loads(worker.answer(json.dumps(question), lambda: record, b"", lambda done, total: None))

    fields = {"kind": name, "players": PLAYERS}
    ask(kind="show", route="#/saved", saved=[])
    ask(kind="preview", fields=fields)
    ask(kind="act", action="start", fields=fields | {"players": ""})  # a refusal
    started = ask(kind="act", action="start", fields=fields)
    if "record" in started:  # under another stamp, so that the file is read as it is after a reload
        ask(started["record"], kind="show", route=started["go"], stamp="stored")


def main():
    from tiltyard.formats.registry import REGISTRY
    from tiltyard.quick import worker

    traceback.format_exception(AttributeError(name="nam", obj=sys))  # how Pyodide reports a fault
    first, *others = REGISTRY
    visit(worker, first)
    found = {"first": imported()}
    for name in others:
        visit(worker, name)
    Path("/build/imports.json").write_text(json.dumps(found | {"any": imported()}))


main()
