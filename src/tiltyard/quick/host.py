"""The quick page as a host of screens. Addresses live behind the #, which a browser never sends."""

from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from tiltyard.screens.fields import Fields
from tiltyard.screens.host import Form, Host
from tiltyard.words.authors import ORGANISER
from tiltyard.words.translation import _

GO_LIVE = "go-live"
_PANELS = {
    "share": Markup('<a class="go-live" href="{address}">{label}</a>'),
    "settings": Markup(
        '<div class="links go-live"><a href="{address}"><b>{label}</b><small>{hint}</small></a></div>'
    ),
}


class Route(NamedTuple):
    """An address within the page: #/t/ID/SCREEN?PARAMS, or #/SCREEN for one about no tournament."""

    tournament: str
    screen: str
    params: Fields

    @classmethod
    def of(cls, address: str) -> "Route":
        path, _mark, query = address.removeprefix("#").strip("/").partition("?")
        first, tournament, screen = [*path.split("/"), "", ""][:3]
        params = Fields(dict(parse_qsl(query)))
        return cls(tournament, screen, params) if first == "t" else cls("", first, params)


class QuickHost(Host):
    """The host of the screens on the quick page, where whoever holds the device is the organiser."""

    def __init__(self, tournament: str = "") -> None:
        self.tournament = tournament
        self.who = ORGANISER
        self.now = datetime.now(UTC)

    def may(self, action: str) -> bool:
        return action != "attach"  # this page reads files by itself, and sends none with a form

    def url(self, screen: str, **params: object) -> str:
        query = urlencode({key: value for key, value in params.items() if value is not None}, safe="/")
        return f"#/t/{self.tournament}/{screen}" + (f"?{query}" if query else "")

    def form(self, action: str, **fields: object) -> Form:
        return Form({"method": "post", "data-action": action, "data-tournament": self.tournament}, fields)

    def panel(self, place: str, **about: object) -> str:
        if place not in _PANELS or not self.may("go_live"):
            return ""
        hint = _("Put the tournament on every phone in the room.")
        return _PANELS[place].format(address=self.url(GO_LIVE), label=_("Go live"), hint=hint)
