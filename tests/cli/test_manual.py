"""The manual's command lines run as they stand, and its links lead somewhere."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_SERVERS = ("hosting.md", "quick-page.md")  # their commands serve, and have tests of their own
_NAMES = ["Anna", "Boris", "Carla", "Dev", "Emil", "Femi", "Greta", "Hanna"]


def commands_in(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.S))
    return [line.partition(" #")[0] for line in re.findall(r"^tiltyard (.*)", blocks, re.M)]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if commands_in(page) and page.name not in _SERVERS],
    ids=lambda page: page.name,
)
def test_the_commands_run(page, shell):
    shell.start(options="--system fide")
    shell("pair cup.json")
    shell("export cup.json event.trf")
    Path("cup.json").unlink()
    shutil.copytree(ROOT / "examples", "examples")
    for name in ("names.txt", "order.txt"):
        Path(name).write_text("\n".join(_NAMES))
    assert all(shell(line) for line in commands_in(page))


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []
