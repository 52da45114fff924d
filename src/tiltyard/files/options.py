"""Declared options: each setting of a format is declared once, and every front end offers it from that."""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, Flag, auto
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.files.choices import tiebreak_codes, whole
from tiltyard.formats.registry import REGISTRY
from tiltyard.words.translation import _

Settings = TypeVar("Settings", bound=NamedTuple)
Words = str | Callable[[], str]
"""A message marked with `N_`, or a function for one that needs `pgettext`."""


def translated(words: Words) -> str:
    return words() if callable(words) else words and _(words)


class Type(Enum):
    """The type of an option's value. It decides the form's field, the flag and the HTTP schema."""

    SWITCH = auto()
    NUMBER = auto()
    """A whole number."""
    CHOICE = auto()
    TEXT = auto()
    LINES = auto()
    """Several texts: a line each in a form, and a repeated flag."""
    SCORING = auto()
    """The points for a win, a draw and a loss."""
    TIEBREAKS = auto()
    MOMENT = auto()
    """A date and time. It is the only type for which None is a value, and removes the setting.

    A form needs a time zone beside it, so the format reads it by hand, and leaves `Place.FORM` out.
    """


class Place(Flag):
    """The places in which an option is offered under its name."""

    FORM = auto()
    NEW_COMMAND = auto()
    SETTINGS_COMMAND = auto()
    PYTHON = auto()
    HTTP = auto()
    EVERYWHERE = FORM | NEW_COMMAND | SETTINGS_COMMAND | PYTHON | HTTP


_READERS: dict[Type, Callable[[Any], object]] = {
    Type.SWITCH: bool,
    Type.NUMBER: whole,
    Type.TIEBREAKS: tiebreak_codes,
}


class Option(NamedTuple):
    """The declaration of one setting."""

    name: str
    """The name of the keyword, the HTTP field and the form's field. The flag has hyphens for underscores."""
    type: Type
    label: Words
    hint: str = ""
    """The sentence under its field in a form, marked for translation."""
    help: str = ""
    """The sentence beside its flag, marked for translation. By default it is the hint, or else the label."""
    choices: Mapping[Any, Words] = MappingProxyType({})
    """The values that a form offers, with their labels. A `CHOICE` takes no others."""
    aliases: Mapping[str, str] = MappingProxyType({})
    """Other names that people type for its choices."""
    limits: range | None = None
    """The numbers that the rules allow, for the HTTP schema."""
    metavar: str | None = None
    """What stands for the value in a command's help."""
    spellings: tuple[str, ...] = ()
    """The names of its flag, if it has several."""
    places: Place = Place.EVERYWHERE
    read: Callable[[Any], object] | None = None
    """Turns a plain value into the rules' own, where the type does not say how."""
    get: Callable[[Any], object] | None = None
    """Takes its value from the settings, if that is not simply their field of the same name."""
    put: Callable[[Any, Any], Any] | None = None
    """Returns the settings with a new value, in the same case."""

    def value_in(self, settings: object) -> Any:
        return self.get(settings) if self.get else getattr(settings, self.name)

    def set_in(self, settings: Settings, given: object) -> Settings:
        """Return the settings with this option changed to a plain value, as a person gives it."""
        value = self._read(given)
        return self.put(settings, value) if self.put else settings._replace(**{self.name: value})

    def _read(self, given: object) -> object:
        if self.type is not Type.CHOICE:
            reader = self.read or _READERS.get(self.type)
            return reader(given) if reader else given
        if (choice := self.choice_named(str(given))) is None:
            raise Refusal("settings.choice", text=str(given), setting=self.name, known=list(self.choices))
        return choice

    def choice_named(self, text: str) -> Any:
        """Return the choice that a text names, whatever its capitals, spaces and hyphens, or else None."""
        names = {str(choice): choice for choice in self.choices} | dict(self.aliases)
        return next((choice for name, choice in names.items() if _letters(name) == _letters(text)), None)


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold()).replace("é", "e")


class Options(Generic[Settings]):
    """All the options of one format. They are applied in the order in which they are declared."""

    def __init__(
        self, defaults: Settings, change: Callable[[Settings], Action], declared: Iterable[Option]
    ) -> None:
        self.defaults = defaults
        """The settings of a tournament for which nothing was chosen, and so each option's default."""
        self.change = change
        """The action that gives a running tournament other settings."""
        self._declared = {option.name: option for option in declared}

    def __getitem__(self, name: str) -> Option:
        return self._declared[name]

    def offered(self, place: Place) -> dict[str, Option]:
        """Return the options that are offered in a place, by name."""
        return {name: option for name, option in self._declared.items() if option.places & place}

    def apply(
        self, given: Mapping[str, object], settings: Settings | None = None, place: Place = Place.PYTHON
    ) -> Settings:
        """Return the settings, or else the defaults, with the given values. None leaves one as it is."""
        offered = self.offered(place)
        if unknown := given.keys() - offered.keys():
            raise TypeError(f"unknown option {min(unknown)!r}")
        changed = self.defaults if settings is None else settings
        for name, option in offered.items():
            if name in given and (given[name] is not None or option.type is Type.MOMENT):
                changed = option.set_in(changed, given[name])
        return changed


OPTIONS: Mapping[str, Options[Any]] = REGISTRY.parts("options")
