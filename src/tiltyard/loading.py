"""A registry of formats or of games, which imports each of their parts only when it is needed."""

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from types import MappingProxyType, ModuleType
from typing import Any, NamedTuple


class Variant(NamedTuple):
    """A choice of format in the forms for a new tournament. Its texts are marked for translation."""

    kind: str
    label: str
    blurb: str
    fields: Mapping[str, str] = MappingProxyType({})
    """The fields of the format's form that this choice fills in."""


class Registration(NamedTuple):
    """What a format or a game consists of.

    A part is named as "module:object". A module that starts with a dot is in the format's own folder, and
    ":object" is in the module that holds the registration.
    """

    label: str
    """Its name for users, marked for translation."""
    rules: str
    """The class of its state: a `Format`, or for a game a `Play`."""
    words: str
    """Its `Vocabulary`."""
    kit: str
    """Its screens and forms: a `Kit`, or for a game a `BoardKit`."""
    blurb: str = ""
    """A sentence or two for a newcomer, marked for translation."""
    variants: Mapping[str, Variant] = MappingProxyType({})
    """The choices that the forms for a new tournament offer in its place. The first has its own name."""
    layout: str = ""
    """Its `Layout` for exports."""
    api: str = ""
    """Its class in the Python API."""
    stage: str = ""
    """Its `StageRules`, if it can be one stage of a longer tournament."""
    trf_importer: str = ""
    """The function that makes its record from a TRF report."""
    trf_system: str = ""
    """The part of a TRF system code that names it. The importer with none takes all other reports."""
    requests: str = ""
    """The HTTP requests of those of its actions whose schema is written by hand."""
    options: str = ""
    """Its declared `Options`."""
    cli: str = ""
    """Its `CommandLine`, or for a game its group of commands."""
    new_request: str = ""
    """The base of its HTTP request for a new tournament, if that takes more than its declared options."""
    settings_request: str = ""
    """The base of its settings in HTTP, in the same case."""
    routes: str = ""
    """The router of the HTTP routes that only it has."""
    demo: str = ""
    """The function that plays its part of the site's demo."""
    styles: tuple[str, ...] = ()
    """The stylesheets in its `screens/static` that every page loads."""
    scripts: tuple[str, ...] = ()
    """The scripts in its `screens/static` that every page loads."""


class Registry:
    """Formats or games by name, in the order in which they are offered."""

    def __init__(self, modules: Mapping[str, str]) -> None:
        self.modules = dict(modules)
        """For each name, the module whose `REGISTRATIONS` has it.

        That is the module `registration` of a folder, or else a single module that holds all the parts.
        """

    def register(self, name: str, module: str) -> None:
        """Add a format or a game. The site's API reads the registry once, so do this before it starts."""
        self.modules[name] = module

    def __iter__(self) -> Iterator[str]:
        return iter(self.modules)

    def __getitem__(self, name: str) -> Registration:
        registration: Registration = self._module(name).REGISTRATIONS[name]
        return registration

    def parts(self, part: str) -> "Parts":
        return Parts(self, part)

    def load(self, name: str, part: str) -> Any:
        module, _colon, member = getattr(self[name], part).partition(":")
        return getattr(import_module(module or self.modules[name], self._package(name)), member)

    def in_use(self, name: str) -> bool:
        """Whether any of its rules have been imported. If not, it cannot have made a fact or a refusal."""
        package = self._package(name)
        return (f"{package}.rules" if package else self.modules[name]) in sys.modules

    def folder(self, name: str) -> str:
        """The path of its folder, which is empty for one that is a single module."""
        package = self._package(name)
        return str(import_module(package).__path__[0]) if package else ""

    def _package(self, name: str) -> str:
        package, _dot, module = self.modules[name].rpartition(".")
        return package if module == "registration" else ""

    def _module(self, name: str) -> ModuleType:
        return import_module(self.modules[name])


class Parts(Mapping[str, Any]):
    """One part of each format or game that has it, such as their kits, by name."""

    def __init__(self, registry: Registry, part: str) -> None:
        self._registry, self._part = registry, part

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(name)
        return self._registry.load(name, self._part)

    def __contains__(self, name: object) -> bool:
        return name in self._registry.modules and bool(getattr(self._registry[str(name)], self._part))

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._registry if name in self)

    def __len__(self) -> int:
        return sum(1 for _name in self)
