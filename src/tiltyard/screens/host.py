"""All that a template knows of the front end it is shown in."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, Protocol

from tiltyard.core.format import NO_SITE, Site


class Form(NamedTuple):
    attributes: Mapping[str, str]
    hidden: Mapping[str, object]


class Host(Protocol):
    who: str
    """Who is looking, as the history will name them."""
    now: datetime
    player: int | None = None
    """Who they are in the tournament."""
    site: Site = NO_SITE

    def may(self, action: str) -> bool:
        """Whether to offer a form at all. The name is one of a format's `ACTIONS`, or the host's own."""

    def url(self, screen: str, **params: object) -> str:
        """A screen of the same tournament, or `export`. Parameters that are None are left out."""

    def form(self, action: str, **fields: object) -> Form: ...

    def games_in_play(self, round_: int) -> Mapping[str, str]:
        """The addresses of the games that are being played on the host itself, by their fixtures' keys."""
        return {}

    def allows(self, result: str) -> bool:
        """Whether the game that is played here can have this result. Some games have no draws."""
        return True

    def panel(self, place: str, **about: object) -> str:
        """The host's own HTML for a place on a screen: top, bottom, player, game or projector."""
        return ""
