"""All that a template knows of the front end it is shown in."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol


class Form(NamedTuple):
    attributes: Mapping[str, str]
    hidden: Mapping[str, object]


class Host(Protocol):
    who: str
    """Who is looking, as the history will name them."""

    def may(self, action: str) -> bool:
        """Whether to offer a form at all. The name is one of a format's `ACTIONS`, or the host's own."""

    def url(self, screen: str, **params: object) -> str:
        """A screen of the same tournament, or `export`. Parameters that are None are left out."""

    def form(self, action: str, **fields: object) -> Form: ...

    def panel(self, place: str, **about: object) -> str:
        """The host's own HTML for a place on a screen: top, bottom, player, game or projector."""
        return ""
