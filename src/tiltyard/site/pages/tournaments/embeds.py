"""A public tournament's screens for other websites to embed, and the page that gives the code for one."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from markupsafe import Markup

from tiltyard.core.refusal import Refusal
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.site.pages.tournaments.host import SiteHost
from tiltyard.site.pages.tournaments.screens import by_revision, page_in_frame
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.rendering import whole_page
from tiltyard.site.web.responses import etag_of
from tiltyard.words.translation import _

_SNIPPET = Markup(
    '<iframe src="{address}" title="{title}" '
    'width="100%" height="600" frameborder="0" loading="lazy"></iframe>'
)


def embed(request: HttpRequest, tournament: int, name: str) -> HttpResponse:
    """One screen as a visitor sees it, in a frame that has no tabs and no tools."""

    def page_html(visit: Visit) -> str:
        live = visit.live
        if name not in live.kit.embeds:
            raise Refusal("screen.unknown")
        page = live.kit.page(live.record, name, Fields()).given(frame="embed/frame.html")
        screen = str(SiteHost(request, visit, name).render(page))
        context = {
            "title": f"{page.title} · {live.record.event.name}".strip(" ·"),
            # The site's other pages cannot be framed. A <base> element would miss the links in drawings.
            "body": Markup(screen.replace("<a ", '<a target="_blank" ')),
            "stamp": etag_of(request, live.revision),
        }
        return whole_page(request, "embed/page.html", context)

    return by_revision(request, tournament, page_html)


def embedding(request: HttpRequest, tournament: int) -> HttpResponse:
    """The page on which a screen is chosen, previewed, and its code copied."""

    def build(visit: Visit) -> Page:
        offered = visit.live.kit.embeds
        asked = request.GET.get("show", "")
        name = asked if asked in offered else next(iter(offered))
        path = reverse("embed", args=[tournament, name], query={"language": translation.get_language()})
        title = f"{_(offered[name])} · {visit.live.record.event.name}".strip(" ·")
        snippet = _SNIPPET.format(address=settings.PUBLIC_URL + path, title=title)
        context = {
            "offered": {screen: _(label) for screen, label in offered.items()},
            "chosen": name,
            "path": path,
            "snippet": str(snippet),  # no longer markup, so that the page shows it as text
        }
        return Page("tournaments/embedding.html", _("Embed in a website"), context)

    return page_in_frame(request, tournament, "embed", build)
