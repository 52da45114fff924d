"""The manual's command lines run as they stand, and its links lead somewhere."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INDEX = ROOT / "docs" / "README.md"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(INDEX.parent.rglob("*.md"))]
_SERVERS = ("hosting.md", "quick-page.md")  # their commands serve, and have tests of their own
_SOURCES = [
    path.as_posix()
    for pattern in ("*.py", "src/**/*.py", "tests/**/*.py", "benchmarks/*.py", "examples/*.py")
    for path in ROOT.glob(pattern)
]
_NAMES = ["Anna", "Boris", "Carla", "Dev", "Emil", "Femi", "Greta", "Hanna"]


def name_of(page):
    return str(page.relative_to(ROOT))


def commands_in(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.S))
    return [line.partition(" #")[0] for line in re.findall(r"^tiltyard (.*)", blocks, re.M)]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if commands_in(page) and page.name not in _SERVERS],
    ids=name_of,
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


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_index_lists_every_page_and_the_readme_every_guide():
    index, readme = INDEX.read_text("utf-8"), (ROOT / "README.md").read_text("utf-8")
    pages = [page.relative_to(INDEX.parent) for page in INDEX.parent.rglob("*.md") if page != INDEX]
    assert [page for page in pages if f"({page})" not in index] == []
    assert [page for page in pages if page.parent.name == "guides" and f"(docs/{page})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_source_files_that_a_page_names_exist(page):
    """A path may be relative to any folder, as the page's context says."""
    named = re.findall(r"`([\w/]+\.py)`", page.read_text("utf-8"))
    assert [path for path in named if not any(source.endswith(f"/{path}") for source in _SOURCES)] == []
