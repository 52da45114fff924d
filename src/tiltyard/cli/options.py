"""Arguments and options that several commands share."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tiltyard.cli.output import FORMATS
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]

PATH = click.Path(path_type=Path, readable=False)
DASHED_ARGUMENTS = {"ignore_unknown_options": True}
"""The context settings of a command that takes arguments like -:+ or -1."""


def combined(*decorators: Decorator) -> Callable[[Command], Command]:
    """Join several of click's decorators into one, which keeps the command's type."""

    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(_("{text} is not the name of an encoding.", text=quoted(name))) from None


def given(options: dict[str, Any]) -> Any:
    """Return the options that were typed."""
    return {key: value for key, value in options.items() if value not in (None, ())}


file = combined(click.argument("file", type=PATH))
form = combined(
    click.option(
        "--format",
        "form",
        type=one_of(*FORMATS),
        default="text",
        help=_("tsv pastes into a spreadsheet, message into a chat."),
    )
)
encoding = combined(
    click.option(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help=_("If letters come out wrong: cp1250, cp1251, koi8-r ..."),
    )
)
seed = combined(click.option("--seed", type=int, help=_("Makes every drawing of lots repeatable.")))
player_details = combined(
    click.option("--partner", metavar="NAME", help=_("The second person of a pair. Empty for none.")),
    click.option("--rating", type=int, help=_("0 for none.")),
    click.option("--games", type=int, help=_("Rated games played so far.")),
    click.option("--club"),
    click.option("--category"),
    click.option("--group", help=_("The group to start in, where play begins with groups.")),
    click.option("--title"),
    click.option("--federation"),
    click.option("--fide-id"),
    click.option("--birth-date", metavar="DATE"),
    click.option("--sex", metavar="m|w"),
)
