"""A page drawn in parts for a stream, and the response with which a view hands it over.

A page follows its own address. So every rule about who may see a page applies to its stream, unchanged.
"""

import html
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import translation

from tiltyard.site.push.events import digests_in, event, part_event
from tiltyard.site.push.patches import Part
from tiltyard.site.web.members import account_of
from tiltyard.site.web.middleware import REDRAWING

MEDIA_TYPE = "text/event-stream"
SHARED_PARTS = ("title", "screen")
FOR_THE_CROWD = "tiltyard.for_the_crowd"
"""In the environment of the request with which the pusher draws a crowd's screen."""

crowded: set[Hashable] = set()
"""The keys of the screens that the pusher draws for a crowd, each at a pace that suits its cost."""

_PASSING = re.compile(r'(name="(?:csrfmiddlewaretoken(?=" value="\w{64}")|key(?=" value="\d+"))" value=")\w+')
"""The values that differ in each drawing of a form. They are left empty, and the page's script fills them."""
_NO_TOKEN = b'name="csrfmiddlewaretoken" value=""'
_TITLE = re.compile(r"<title>(.*?)</title>", re.DOTALL)
_MAIN = re.compile(r"<main\b[^>]*>(.*)</main>", re.DOTALL)


class Subject(NamedTuple):
    """What a page shows. The page is drawn again when that has a new revision."""

    kind: Literal["tournament", "game"]
    id: int


@dataclass(frozen=True)
class Drawing:
    """A page at one revision."""

    subject: Subject
    revision: int
    parts: Mapping[str, Part]
    """Its `title`, its `screen`, and whatever takes the place of a comment such as `<!--top-->` in that."""
    shared_as: Hashable = None
    """The key under which others have the same title and screen, if they do."""
    player: int | None = None
    """The player whose own games the rest is about."""
    can_wait: bool = False
    """Whether what is personal seldom changes, except when something happens to that player."""
    lasts_seconds: float | None = None
    """The time after which it is out of date anyway, since it shows a clock."""
    lag: int = 0
    """The number of revisions by which its reader's own parts are ahead of its screen."""

    @property
    def own_revision(self) -> int:
        return self.revision + self.lag

    def __len__(self) -> int:
        return sum(map(len, self.parts.values()))


class Login(NamedTuple):
    """A session, and what must stay true of its account for it to go on seeing what it sees."""

    session: str
    account: int
    password: str
    is_administrator: bool


class Reader(NamedTuple):
    """All that a page may depend on in a request. Requests that agree in it get the same page."""

    address: str
    language: str
    cookies: frozenset[tuple[str, str]]
    login: Login | None
    edition: str


class Followed(HttpResponse):
    """The first events of a stream. `tiltyard serve` keeps it open; any other server ends it there."""

    def __init__(self, content: bytes, drawing: Drawing, reader: Reader, environ: dict[str, Any]) -> None:
        headers = {"Cache-Control": "private, no-store, no-transform", "X-Accel-Buffering": "no"}
        # The encoding is named so that no middleware or proxy compresses, which would hold events back.
        super().__init__(content, MEDIA_TYPE, headers=headers | {"Content-Encoding": "identity"})
        self.drawing, self.reader, self.environ = drawing, reader, environ


def is_following(request: HttpRequest) -> bool:
    return request.META.get("HTTP_ACCEPT") == MEDIA_TYPE


def may_lag(request: HttpRequest, screen: Hashable) -> bool:
    """Whether a request may get a crowd's screen as it was last drawn, and leave the next to the pusher.

    Otherwise, while results pour in, each reader who returns would have the whole screen drawn again.
    """
    meta = request.META
    if screen not in crowded or not is_following(request) or FOR_THE_CROWD in meta:
        return False
    return REDRAWING in meta or "screen" in digests_in(meta.get("HTTP_LAST_EVENT_ID", ""))


def part_of(markup: str) -> Part:
    return Part(_PASSING.sub(r"\1", str(markup)))


def parts_of_page(page: str) -> dict[str, Part]:
    title, main = _TITLE.search(page), _MAIN.search(page)
    assert title is not None
    assert main is not None
    return {"title": Part(html.unescape(title[1])), "screen": part_of(main[1])}


def changes(reader: Reader, held: Mapping[str, str], drawing: Drawing) -> bytes:
    """The events that bring the parts with these digests up to a drawing."""
    shared = drawing.shared_as
    return b"".join(
        part_event(shared if shared and name in SHARED_PARTS else reader, name, held.get(name), part)
        for name, part in drawing.parts.items()
    )


def followed(request: HttpRequest, drawing: Drawing, stamp: str) -> Followed:
    reader, content = _reader_of(request), b""
    if REDRAWING not in request.META:
        has_forms = any(_NO_TOKEN in part.text for part in drawing.parts.values())
        content = changes(reader, digests_in(request.headers.get("Last-Event-ID", "")), drawing)
        token = has_forms and get_token(request)
        content += event(
            "show", revision=drawing.revision, key=drawing.own_revision, stamp=stamp, token=token
        )
    environ = {
        name: value
        for name, value in request.META.items()
        if isinstance(value, str) and not name.startswith(("HTTP_IF_", "CONTENT_", "HTTP_TRANSFER_"))
    }
    return Followed(content, drawing, reader, environ | {REDRAWING: "1", "HTTP_X_POLL": "1"})


def _reader_of(request: HttpRequest) -> Reader:
    account, cookies = account_of(request), dict(request.COOKIES)
    for name in (settings.CSRF_COOKIE_NAME, "messages"):  # no part holds either
        cookies.pop(name, None)
    login = None
    if account:
        login = Login(
            request.session.session_key or "", account.pk, account.password, account.is_administrator
        )
    return Reader(
        request.build_absolute_uri(),
        translation.get_language() or "",
        frozenset(cookies.items()),
        login,
        settings.EDITION,
    )
