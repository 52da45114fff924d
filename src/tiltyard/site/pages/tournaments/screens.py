"""A tournament's pages. They are cached by revision, and drawn in parts for the streams of open pages."""

import gzip
from collections.abc import Callable, Hashable, Sized
from dataclasses import replace
from functools import cached_property, partial
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils import translation

from tiltyard.core.refusal import TiltyardError
from tiltyard.core.standings.categories import check_public
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.site.models import Community
from tiltyard.site.pages.tournaments.host import SiteHost, own_places
from tiltyard.site.push.drawings import (
    FOR_THE_CROWD,
    Drawing,
    Subject,
    followed,
    is_following,
    may_lag,
    part_of,
    parts_of_page,
)
from tiltyard.site.push.patches import Part
from tiltyard.site.tournaments.admission import admit, check_again, ticket_variant
from tiltyard.site.tournaments.leaders import lead_of
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.web.errors import refused
from tiltyard.site.web.members import account_of
from tiltyard.site.web.middleware import REDRAWING
from tiltyard.site.web.rendering import fields_of, has_flash, whole_page
from tiltyard.site.web.responses import etag_of
from tiltyard.site.web.tickets import ticket_of

_ROOM = 24_000_000

Held = TypeVar("Held", bound=Sized)

cache: LRUCache[Hashable, tuple[int, Any]] = LRUCache(_ROOM, lambda held: len(held[1]))
"""The cached pages and downloads. Each has one revision, since nobody asks for an earlier one again."""
_caching = Lock()


def cached(key: Hashable, revision: int, *, or_later: bool = False) -> Any:
    with _caching:
        held = cache.get(key)
    return held[1] if held and (held[0] == revision or (or_later and held[0] > revision)) else None


def kept(key: Hashable, revision: int, make: Callable[[], Held]) -> Held:
    found: Held | None = cached(key, revision)
    if found:
        return found
    if len(made := make()) < _ROOM // 4:
        with _caching:
            cache[key] = revision, made
    return made


def _key(request: HttpRequest, part: object) -> Hashable:
    address = request.path, request.META.get("QUERY_STRING")
    return settings.EDITION, address, translation.get_language(), ticket_variant(request), part


def _may_be_previewed(request: HttpRequest) -> bool:
    """Whether a chat may be asking, for a link's preview. No other request waits for the standings."""
    return account_of(request) is None and not ticket_of(request) and "HTTP_X_POLL" not in request.META


class _Screen:
    """A screen as it is drawn, with placeholders for its reader's own panels."""

    def __init__(self, request: HttpRequest, visit: Visit, page: Page) -> None:
        self.revision = visit.live.revision
        self.name = str(page.context.get("screen", ""))
        self.title = f"{page.title} · {visit.live.record.event.name}".strip(" ·")
        self.html = str(SiteHost(request, visit, self.name).render(page)).encode()

    def __len__(self) -> int:
        return len(self.html)

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {
            "title": Part(f"{self.title} · {Community.get().name}"),
            "screen": part_of(self.html.decode()),
        }

    @cached_property
    def own_places(self) -> list[str]:
        return own_places(self.html.decode())


def _crowds_screen(request: HttpRequest) -> _Screen | None:
    """The screen as it was last drawn, if this request may get it although it is behind."""
    key = _key(request, "screen")
    return cached(key, 0, or_later=True) if may_lag(request, key) else None


def live_page(
    request: HttpRequest, tournament: int, build: Callable[[Visit], Page], *, shared: bool = False
) -> HttpResponse:
    """Answer with the page that `build` makes, between the site's masthead and its foot.

    A `shared` page is the same for everybody who does not run the tournament, except for their own panels.
    """

    def screen_for(visit: Visit) -> tuple[_Screen, Hashable]:
        """The screen, and the key under which others share it, if they do."""
        live = visit.live
        if shared and not visit.is_staff and not (visit.player and live.kit.screens_per_player):
            key, anybody = _key(request, "screen"), Visit(live, None)
            if latest := _crowds_screen(request):
                return latest, key
            return kept(key, live.revision, lambda: _Screen(request, anybody, build(anybody))), key
        return _Screen(request, visit, build(visit)), None

    def drawing(visit: Visit) -> Drawing:
        screen, key = screen_for(visit)
        host = SiteHost(request, visit, screen.name)
        own = {place: part_of(host.rendered_panel(place)) for place in screen.own_places}
        made = _drawing(visit, screen.parts | own, key)
        return replace(made, revision=screen.revision, lag=made.revision - screen.revision)

    def page_html(visit: Visit) -> str:
        live, (screen, _shared_as) = visit.live, screen_for(visit)
        context: dict[str, object] = {
            "title": screen.title,
            "body": SiteHost(request, visit, screen.name).with_own_panels(screen.html.decode()),
            "stamp": etag_of(request, live.revision),
        }
        if _may_be_previewed(request):
            context |= {"previewed": live.tournament, "lead": lead_of(live)}
        return whole_page(request, "tournaments/live.html", context)

    return by_revision(request, tournament, page_html, drawing)


def _drawing(visit: Visit, parts: dict[str, Part], shared_as: Hashable = None) -> Drawing:
    can_wait = not visit.is_staff and bool(shared_as or visit.player)
    subject = Subject("tournament", visit.live.id)
    return Drawing(subject, visit.live.revision, parts, shared_as, visit.player, can_wait)


def _as_the_crowd_has_it(request: HttpRequest) -> Drawing | None:
    """The drawing that a crowd of visitors was last sent, for one of them whose stream has ended."""
    latest = None if REDRAWING in request.META else _crowds_screen(request)
    drawing: Drawing | None = cached(_key(request, "drawing"), latest.revision) if latest else None
    return drawing


def by_revision(
    request: HttpRequest,
    tournament: int,
    page_html: Callable[[Visit], str],
    drawing: Callable[[Visit], Drawing] | None = None,
) -> HttpResponse:
    """Answer with a page of a tournament, from the cache or with a 304 where it can.

    Its script gets a stream instead, which begins with the `drawing`, or else with the page's `main`.
    """
    account, following = account_of(request), is_following(request)
    packed = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
    public = account is None and not ticket_of(request) and not has_flash(request)

    def key() -> Hashable:
        return _key(request, "drawing" if following else (packed, _may_be_previewed(request)))

    def content(visit: Visit) -> bytes | Drawing:
        if following:
            return drawing(visit) if drawing else _drawing(visit, parts_of_page(page_html(visit)))
        page = page_html(visit).encode()
        return gzip.compress(page, 5) if public and packed else page

    revision = admit(request, tournament).revision
    polls = public or "HTTP_X_POLL" in request.META
    response: HttpResponse
    if polls and request.META.get("HTTP_IF_NONE_MATCH") == etag_of(request, revision):
        response = HttpResponseNotModified()
    else:
        if not (public and (body := cached(key(), revision) or _as_the_crowd_has_it(request))):
            with visiting(
                tournament, account, ticket_of(request), aside=FOR_THE_CROWD in request.META
            ) as visit:
                check_again(request, visit.live.tournament)  # which may change the key
                revision = visit.live.revision
                lasts = public and not may_lag(request, _key(request, "screen"))
                try:
                    body = kept(key(), revision, partial(content, visit)) if lasts else content(visit)
                except TiltyardError as error:
                    return refused(request, error, visit.live, looking=True)
        if isinstance(body, Drawing):
            return followed(request, body, etag_of(request, body.revision))
        response = HttpResponse(body, headers={"Content-Encoding": "gzip"} if public and packed else {})
    response["ETag"] = etag_of(request, revision)
    response["Vary"] = "Accept-Encoding, Accept-Language"
    response["Cache-Control"] = "no-cache" if public else "private, no-store"
    return response


def page_in_frame(
    request: HttpRequest, tournament: int, name: str, build: Callable[[Visit], Page]
) -> HttpResponse:
    """A page that only the site has, under the same header and tabs as the format's screens."""

    def framed(visit: Visit) -> Page:
        page = build(visit)
        # Every format has this screen, and it needs little besides the frame.
        frame = visit.live.kit.page(visit.live.record, "more", Fields()).context
        return page._replace(context={**frame, "screen": name, "title": page.title, **page.context})

    return live_page(request, tournament, framed)


def screen(request: HttpRequest, tournament: int, name: str = "") -> HttpResponse:
    def build(visit: Visit) -> Page:
        record, params = visit.live.record, fields_of(request)
        if "category" in params and not visit.is_staff:
            check_public(params["category"], record.roster.values())
        return visit.live.kit.page(record, name, params)

    return live_page(request, tournament, build, shared=True)
