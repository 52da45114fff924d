"""Refusals and notices, each a code with its parameters. Their words are in `tiltyard.words`."""

from typing import NamedTuple


class TiltyardError(Exception):
    """Anything that Tiltyard turns down on purpose. Nothing has been changed."""


class Refusal(TiltyardError):
    """The error for an action that the rules do not allow now."""

    def __init__(self, code: str, /, **params: object) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


class Notice(NamedTuple):
    """Something the organiser should know about an action that was carried out."""

    code: str
    params: dict[str, object]


def notice(code: str, /, **params: object) -> Notice:
    return Notice(code, params)


def require(condition: bool) -> None:
    """Refuse a fact unless the condition holds. A fact may have come from a file, so it is checked."""
    if not condition:
        raise Refusal("record.fact")
