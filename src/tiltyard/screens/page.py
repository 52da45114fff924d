"""What a screen or a form comes to, for the host to deliver."""

from collections.abc import Mapping
from typing import NamedTuple

from tiltyard.rules.format import Action


class Page(NamedTuple):
    template: str
    title: str
    context: Mapping[str, object]


class Request(NamedTuple):
    action: Action
    then: tuple[str, Mapping[str, object]] | None = None
    """The screen to show once it is done, if not the same one."""
    quiet: bool = False
    """The screen itself shows that it worked."""


class Download(NamedTuple):
    name: str
    media_type: str
    data: bytes
    notes: list[str]
