"""All that a template knows of the front end it is shown in."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, Protocol

from tiltyard.core.format import NO_SITE, Site


class Form(NamedTuple):
    """The attributes of a `<form>` element, and its hidden fields."""

    attributes: Mapping[str, str]
    hidden: Mapping[str, object]


class Host(Protocol):
    """The front end that shows a screen: the site, the quick page or a printout."""

    who: str
    """Who is looking, as the history will name them."""
    now: datetime
    player: int | None = None
    """The viewer's id as a player in the tournament, if they are one."""
    site: Site = NO_SITE

    def may(self, action: str) -> bool:
        """Whether to offer a form at all. The name is one of `forms_of` the format, or the host's own."""

    def url(self, screen: str, **params: object) -> str:
        """The address of a screen of the same tournament, or of `export`.

        Parameters that are None are left out.
        """

    def form(self, action: str, **fields: object) -> Form: ...

    def games_in_play(self, round_: int) -> Mapping[str, str]:
        """The addresses of the games that are being played on the host itself, by their fixtures' keys."""
        return {}

    def allows(self, result: str) -> bool:
        """Whether the game that is played here can have this result. Some games have no draws."""
        return True

    def panel(self, place: str, **about: object) -> str:
        """The host's own HTML for a place on a screen, such as tabs, top, settings, player or game."""
        return ""
