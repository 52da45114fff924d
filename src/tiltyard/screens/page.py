"""Pages, requests and downloads: what screens and forms produce, for the host to deliver."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, tzinfo
from typing import NamedTuple

from tiltyard.core.format import Action
from tiltyard.words.translation import _


class Page(NamedTuple):
    """A template with its title and context, not yet rendered."""

    template: str
    title: str
    context: Mapping[str, object]

    def given(self, **more: object) -> "Page":
        return self._replace(context={**self.context, **more})


class Request(NamedTuple):
    """The action that a form asks for, and what to show afterwards."""

    action: Action
    then: tuple[str, Mapping[str, object]] | None = None
    """The screen to show once it is done, if not the same one."""
    quiet: bool = False
    """Whether to leave out the message, because the screen itself shows that it worked."""
    notes: Sequence[str] = ()
    """What was skipped in reading the form."""
    zone: tzinfo = UTC
    """The time zone in which the form's times were typed, and in which its answer gives them."""


class Download(NamedTuple):
    """A file for the browser to save, with notes on what it leaves out."""

    name: str
    media_type: str
    data: bytes
    notes: list[str]


def file_name(*parts: object) -> str:
    """A file name made of these parts, without characters that a file system or a header would reject."""
    text = " ".join(str(part)[:60] for part in parts if part)
    return " ".join(re.sub(r'[\\/:*?"<>|%;]', " ", text).split()).strip(". ") or _("Tournament")


Button = tuple[str, str, Mapping[str, object]]
"""A button in a message: its words, its form's action, and the form's fields."""


def message(tone: str, lines: Sequence[str], offers: Sequence[Button] = ()) -> Page:
    """A message above a screen.

    `tone` is done, warning or problem, and only the first goes away by itself.
    """
    return Page("message.html", "", {"tone": tone, "lines": lines, "offers": offers})
