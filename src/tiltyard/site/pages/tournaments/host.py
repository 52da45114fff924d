"""The site as a host of screens."""

from functools import cached_property
from urllib.parse import urlencode

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import timezone
from markupsafe import Markup

from tiltyard.core.format import Role
from tiltyard.screens.host import Form, Host
from tiltyard.screens.page import Page
from tiltyard.site.games.online.sync import in_play
from tiltyard.site.models import Game
from tiltyard.site.pages.tournaments.forms import action_named
from tiltyard.site.pages.tournaments.panels import PANELS
from tiltyard.site.pages.tournaments.ticket_forms import TICKET_FORMS
from tiltyard.site.tournaments.admission import by_ticket_alone
from tiltyard.site.tournaments.appeals import is_own_word
from tiltyard.site.tournaments.possible_results import is_possible, rulings
from tiltyard.site.tournaments.site_context import SiteContext
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.audiences import link_params
from tiltyard.site.web.rendering import fragment
from tiltyard.site.web.tickets import holds_any, page_of

_OWN_PANELS = {place: f"<!--{place}-->" for place in ("tabs", "top")}
"""Placeholders for the parts of a page that differ from member to member, so that the rest is shared."""


def own_places(html: str) -> list[str]:
    """The places on a screen that are left open for its reader's own panels."""
    return [place for place, mark in _OWN_PANELS.items() if mark in html]


def _with_query(path: str, params: dict[str, object]) -> str:
    query = urlencode({key: value for key, value in params.items() if value is not None}, safe="/")
    return f"{path}?{query}" if query else path


class SiteHost(Host):
    """What a tournament's templates ask of the site: who is looking, their rights, addresses and forms."""

    def __init__(self, request: HttpRequest, visit: Visit, screen: str = "") -> None:
        self.request = request
        self.visit = visit
        self.screen = screen
        self.who, self.player, self.now = visit.name, visit.player, timezone.now()
        self.site = SiteContext(visit.live, {})
        self.home = reverse("tournament", args=[visit.live.id])
        self.shares = not by_ticket_alone(request)
        """Whether to show the tournament's own link, which may hold its secret."""
        self.holds_tickets = holds_any(request)

    @cached_property
    def _hidden(self) -> dict[str, object]:
        # With the form's own fields, the revision is a key: sent twice from one page, it is one action.
        return {"csrfmiddlewaretoken": get_token(self.request), "key": self.visit.live.revision}

    def may(self, action: str) -> bool:
        if self.visit.ticket:
            return action in TICKET_FORMS and self.visit.may(TICKET_FORMS[action].action)
        if action in ("save", "attach"):
            return self.visit.is_staff
        if action == "delete":
            return self.visit.role is Role.ORGANISER
        return self.visit.may(action_named(self.visit, action))

    def url(self, screen: str, **params: object) -> str:
        """A screen's address. It has the link's secret, so that any address copied from a browser works."""
        path = f"{self.home}{screen}/" if screen else self.home
        return _with_query(path, params | (link_params(self.visit.live.tournament) if self.shares else {}))

    def form(self, action: str, **fields: object) -> Form:
        ticket = self.visit.ticket
        address = _with_query(f"{page_of(ticket) if ticket else self.home}do/{action}/", fields)
        attributes = {
            "method": "post",
            "action": address,
            "enctype": "multipart/form-data",
            "data-action": action,
        }
        return Form(attributes, self._hidden)

    def games_in_play(self, round_: int) -> dict[str, str]:
        return in_play(self.visit.live, round_)

    def allows(self, result: str) -> bool:
        return is_possible(self.visit.live.tournament, result)

    def rulings(self, *said: str | None) -> list[str]:
        return rulings(self.visit.live, said)

    def is_own_word(self, row: Game) -> bool:
        return is_own_word(self.visit, row)

    def panel(self, place: str, **about: object) -> str:
        if place in _OWN_PANELS:
            return Markup(_OWN_PANELS[place])
        if place in ("share", "projector") and not self.shares:
            return ""
        return self.rendered_panel(place, **about)

    def rendered_panel(self, place: str, **about: object) -> str:
        page = PANELS[place](self.visit, self.screen, **about)
        return self.render(page) if page else ""

    def render(self, page: Page) -> Markup:
        return fragment(page.template, {"host": self, "visit": self.visit, **page.context})

    def with_own_panels(self, html: str) -> Markup:
        for place in own_places(html):
            html = str(html).replace(_OWN_PANELS[place], self.rendered_panel(place))
        return Markup(html)
