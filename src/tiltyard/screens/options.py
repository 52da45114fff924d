"""A format's declared options as the fields of a form, and the settings that a sent form makes."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any, NamedTuple

from tiltyard.files.options import Option, Options, Place, Settings, Type, translated
from tiltyard.screens import sport_fields
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page


class Control(NamedTuple):
    """What the template `option.html` needs to draw one option, in the reader's language."""

    switch: bool
    numeric: bool
    lines: bool
    label: str
    hint: str
    choices: list[tuple[str, str]]


class OptionFields(Fields):
    """The values in a form of settings, together with the options that they belong to."""

    def __init__(self, options: Options[Any], values: Mapping[str, object], settings: object = None) -> None:
        super().__init__(values)
        self._options = options
        self._settings = options.defaults if settings is None else settings

    @cached_property
    def by_sport(self) -> dict[str, dict[str, str]]:
        return sport_fields.values_by_sport(self._options, self._settings, partial(fields_of, self._options))

    def sports_with(self, name: str, whole_games: bool = True) -> list[str]:
        """Return the sports to which an option applies."""
        sports = [sport for sport, values in self.by_sport.items() if name in values]
        return sports if whole_games else list(filter(sport_fields.best_of_hint, sports))

    def rankings(self) -> list[sport_fields.RankingChoice]:
        return sport_fields.ranking_choices(self._options)

    def best_of_hints(self) -> dict[str, list[str]]:
        """Return what the best-of counts, with the sports in which it does."""
        hints: dict[str, list[str]] = {}
        for sport in self.sports_with("best_of"):
            hints.setdefault(sport_fields.best_of_hint(sport) or self.control("best_of").hint, []).append(
                sport
            )
        return hints

    def control(self, name: str) -> Control:
        option = self._options[name]
        return Control(
            option.type is Type.SWITCH,
            option.type is Type.NUMBER,
            option.type is Type.LINES,
            translated(option.label),
            translated(option.hint),
            [(str(value), translated(label)) for value, label in option.choices.items()],
        )

    def overlaid(self, *others: Mapping[str, object]) -> "OptionFields":
        """Return a copy in which other values, such as those that were typed, replace these."""
        values = {key: value for each in (self, *others) for key, value in each.items()}
        if others and sport_fields.SHOWN not in values and "sport" in self:
            values[sport_fields.SHOWN] = self["sport"]
        return OptionFields(self._options, values, self._settings)


def fields_of(options: Options[Settings], settings: Settings | None = None) -> OptionFields:
    """Return the settings, or else the defaults, as a form holds them. A switch that is off is left out."""
    shown = options.defaults if settings is None else settings
    texts = {name: _text(option, shown) for name, option in options.offered(Place.FORM).items()}
    return OptionFields(options, {name: text for name, text in texts.items() if text is not None}, shown)


def _text(option: Option, settings: object) -> str | None:
    value = option.value_in(settings)
    match option.type:
        case Type.SWITCH:
            return "on" if value else None
        case Type.TIEBREAKS:
            return ", ".join(value)
        case Type.LINES:
            return "\n".join(value)
    return "" if value is None else str(value)


def given_in(options: Options[Any], fields: Fields) -> dict[str, object]:
    """Return the plain value of each option in a sent form. It is None where the setting stays as it is."""
    return {
        name: _given(option, fields, option.value_in(options.defaults))
        for name, option in options.offered(Place.FORM).items()
    }


def _given(option: Option, fields: Fields, default: object) -> object:
    if option.type is Type.SWITCH:
        return option.name in fields
    if option.name not in fields:
        return None
    if option.type is Type.NUMBER:
        return fields.number(option.name)
    if option.type is Type.LINES:
        return fields[option.name]
    # An emptied field means the usual tie-breaks, or no text where there is none by default.
    emptied = default if option.type is Type.TIEBREAKS or default == "" else None
    return fields.text(option.name) or emptied


def settings_in(
    options: Options[Settings], fields: Fields, settings: Settings | None = None, **instead: object
) -> Settings:
    """Return what a sent form makes of the settings, or else of the defaults. `instead` overrules it."""
    settings, given = options.defaults if settings is None else settings, given_in(options, fields)
    if sport_fields.has_sport(options):
        given |= sport_fields.overruled(options, fields, settings, partial(fields_of, options))
        if not sport_fields.is_chess(fields, settings) and given.get("colours"):
            given["colours"] = False  # a tick that is hidden is still sent
    return options.apply(given | instead, settings, Place.EVERYWHERE)


def plain_setup(options: Options[Any], fields: Fields) -> Page:
    """Return a format's part of the form for a new tournament, with its options one below the other."""
    values = fields_of(options).overlaid(fields)
    names = [name for name in options.offered(Place.FORM) if name != "sport"]  # the form itself asks for that
    return Page("plain_setup.html", "", {"values": values, "names": names})
