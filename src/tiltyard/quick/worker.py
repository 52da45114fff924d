"""The Python end of the page's web worker, which imports each module from the pack that holds it.

Python cannot wait for a download. So a call that needs a pack which has not arrived is abandoned, and answers
with the packs that are missing. The worker fetches them and calls again. That is safe, since a call stores
nothing.
"""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import TYPE_CHECKING
from zipimport import zipimporter

from tiltyard.core.progress import Progress
from tiltyard.words.translation import use_catalogues_in

if TYPE_CHECKING:
    from tiltyard.quick.desk import Desk

INDEX = "packs.json"
"""The file in the start pack that lists the modules of every other pack, and the packs that it needs."""


class PacksMissing(BaseException):
    """An import of a module whose pack has not arrived. It is no Exception, so no library swallows it."""


class PackFinder:
    """An import hook that finds modules in the zips of a folder. One package may be spread over several."""

    def __init__(self, index: Mapping[str, Mapping[str, Sequence[str]]], folder: Path) -> None:
        self._index, self._folder = index, folder
        self._pack_of = {module: pack for pack, entry in index.items() for module in entry["modules"]}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if (pack := self._pack_of.get(name)) is None:
            return None
        needed = (pack, *self._index[pack]["needs"])
        if missing := [one for one in needed if not (self._folder / f"{one}.zip").exists()]:
            raise PacksMissing(*missing)
        return zipimporter(str(self._folder.joinpath(f"{pack}.zip", *name.split(".")[:-1]))).find_spec(name)


def install(packs: str, locale: str) -> None:
    """Tell Python in which folders the worker puts the packs and the translations."""
    start_pack = zipimporter(str(Path(__file__).parents[2]))
    finder = PackFinder(json.loads(start_pack.get_data(INDEX)), Path(packs))
    sys.meta_path.insert(-1, finder)  # after the modules that are built in, and before sys.path
    use_catalogues_in(locale)


def warm_up() -> str:
    """Import what every answer needs."""
    return unless_packs_are_missing(lambda: json.dumps({"ready": bool(_desk())}))


def answer(asked: str, stored: Callable[[], str | None], upload: bytes, progress: Progress) -> str:
    return unless_packs_are_missing(lambda: _desk().answer(asked, stored, upload, progress))


def unless_packs_are_missing(call: Callable[[], str]) -> str:
    """The JSON that the call returns, or else the names of the packs that it has to wait for."""
    before = set(sys.modules)
    try:
        return call()
    except PacksMissing as missing:
        # Python forgets a package whose import was abandoned, but not its submodules. They would not be
        # attributes of the package when it is imported again.
        for name in sorted(sys.modules.keys() - before):
            if "." in name and name.rpartition(".")[0] not in sys.modules:
                del sys.modules[name]
        return json.dumps({"missing": missing.args})


@cache
def _desk() -> "Desk":
    from tiltyard.quick.compiled_templates import CompiledTemplates
    from tiltyard.quick.desk import Desk

    return Desk(CompiledTemplates())
