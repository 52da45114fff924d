"""One folder holds everything of a format, and a command loads only the format that it is about."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tiltyard
from tiltyard.formats.registry import REGISTRY

SOURCE = Path(tiltyard.__file__).parent
FOLDERS = sorted({Path(REGISTRY.folder(name)).name for name in REGISTRY})


def names_in_code(path):
    """What a file imports, and its strings of one word. Sentences do not count."""
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return set(re.findall(r"""["']([\w/.-]+)["']""", text))
    found = set()
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.ImportFrom(module, names):
                found |= {f"{module}.{one.name}" for one in names}
            case ast.Import(names):
                found |= {one.name for one in names}
            case ast.Constant(str(value)) if " " not in value:
                found.add(value)
    return found


@pytest.fixture(scope="module")
def sources():
    paths = (path for path in SOURCE.rglob("*") if path.suffix in (".py", ".html", ".js", ".css"))
    return {path.relative_to(SOURCE): names_in_code(path) for path in paths if "runtime" not in path.parts}


@pytest.mark.parametrize("folder", FOLDERS)
def test_at_most_four_other_files_name_a_format(folder, sources):
    package = f"tiltyard.formats.{folder}"
    own = {name for name in REGISTRY if Path(REGISTRY.folder(name)).name == folder}
    public = [name for name in tiltyard.__all__ if getattr(tiltyard, name).__module__.startswith(package)]
    own |= {f"{module}.{name}" for module in ("tiltyard", "tiltyard.api") for name in public}
    naming = [
        path.as_posix()
        for path, names in sources.items()
        if path.parts[:2] != ("formats", folder)
        and any(name in own or name.startswith((package, f"{folder}/")) for name in names)
    ]

    assert "formats/registry.py" in naming
    assert len(naming) <= 4, naming


def test_a_swiss_is_played_without_loading_another_format(shell):
    shell.start()
    script = (
        "import sys; from tiltyard.cli.main import tiltyard\n"
        "for line in sys.argv[1:]: tiltyard(line.split(), standalone_mode=False)\n"
        "print(*sys.modules)"
    )
    lines = ["new swiss other.json --players names.txt", "pair cup.json", "result cup.json 1 1-0"]
    printed = subprocess.check_output([sys.executable, "-c", script, *lines], encoding="utf-8")

    assert set(re.findall(r"tiltyard\.formats\.(\w+)\.", printed)) == {"swiss"}
