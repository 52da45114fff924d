"""Where the templates, stylesheets and scripts are: the shared ones, and each format's and game's own."""

from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, PrefixLoader

from tiltyard.formats.registry import REGISTRY
from tiltyard.games.registry import GAMES

STATIC = Path(__file__).with_name("static")
_TEMPLATES = Path(__file__).with_name("templates")
_STYLES = (
    "base.css",
    "frame.css",
    "screens.css",
    "round.css",
    "score_entry.css",
    "projector.css",
    "lists.css",
    "standings.css",
    "players.css",
    "tiebreaks.css",
    "timetable.css",
    "round_clock.css",
)


def own_folders(kind: str) -> dict[str, Path]:
    """The folders called `kind` in the formats' and games' screens, by the prefix of their files' names."""
    folders = [
        Path(path) for registry in (REGISTRY, GAMES) for name in registry if (path := registry.folder(name))
    ]
    return {folder.name: own for folder in folders if (own := folder / "screens" / kind).is_dir()}


def template_loader(*more: Path) -> BaseLoader:
    """A loader of every screen's templates, and of a front end's own in the folders `more`."""
    own = {prefix: FileSystemLoader(folder) for prefix, folder in own_folders("templates").items()}
    return ChoiceLoader([FileSystemLoader([*more, _TEMPLATES]), PrefixLoader(own)])


def static_file(name: str) -> Path:
    """The file that a page asks for by this name, such as base.css or a format's FOLDER/FILE."""
    prefix, _slash, rest = name.partition("/")
    return own_folders("static")[prefix] / rest if rest else STATIC / name


def styles() -> tuple[str, ...]:
    """The stylesheets of every page, in order."""
    return (*_STYLES, *_of_formats("styles"), "print.css")


def scripts() -> tuple[str, ...]:
    """The formats' own scripts, which every page loads."""
    return _of_formats("scripts")


def _of_formats(kind: str) -> tuple[str, ...]:
    names = (
        f"{Path(REGISTRY.folder(name)).name}/{file}"
        for name in REGISTRY
        for file in getattr(REGISTRY[name], kind)
    )
    return tuple(dict.fromkeys(names))
