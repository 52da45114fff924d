"""A format's declared options as flags."""

from collections.abc import Callable
from typing import Any

import click

from tiltyard.cli.options import Command
from tiltyard.files.options import Option, Options, Place, Type, translated

_METAVARS = {Type.NUMBER: "N", Type.SCORING: "W,D,L", Type.TIEBREAKS: "CODES", Type.MOMENT: "DATE"}


class _Choice(click.Choice[str]):
    """An option's choices, under any name that the option knows for them."""

    def __init__(self, option: Option) -> None:
        super().__init__([str(choice) for choice in option.choices], case_sensitive=False)
        self._option = option

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(str(self._option.choice_named(value) or value), param, ctx)


def flag_name(name: str) -> str:
    return "--" + name.replace("_", "-")


def _declaration(option: Option) -> tuple[list[str], dict[str, Any]]:
    """Return the arguments and the keywords that click needs for an option's flag."""
    names = [flag_name(name) for name in option.spellings or [option.name]]
    attributes: dict[str, Any] = {
        "help": translated(option.help or option.hint or option.label),
        "metavar": option.metavar or _METAVARS.get(option.type),
    }
    match option.type:
        case Type.SWITCH if option.places & Place.SETTINGS_COMMAND:
            names = [f"{name}/--no-{name[2:]}" for name in names]
            attributes["default"] = None
        case Type.SWITCH:  # it is off by default, and no command turns it off again
            attributes["is_flag"] = True
        case Type.NUMBER:
            attributes["type"] = int
        case Type.CHOICE:
            attributes["type"] = _Choice(option)
        case Type.LINES:
            attributes["multiple"] = True
    return [*names, option.name], attributes


def flag_of(option: Option) -> click.Option:
    names, attributes = _declaration(option)
    return click.Option(names, **attributes)


def declared_flags(options: Options[Any], *only: str) -> Callable[[Command], Command]:
    """Give a command the flags of a new tournament, or `only` those of the options that are named."""

    def decorate(command: Command) -> Command:
        for name in reversed(only or options.offered(Place.NEW_COMMAND)):
            names, attributes = _declaration(options[name])
            command = click.option(*names, **attributes)(command)
        return command

    return decorate
