"""Reading a request's fields, and rendering templates."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.urls import reverse
from jinja2 import Environment
from jinja2.utils import urlize
from markupsafe import Markup, escape

from tiltyard import __version__
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.formats.registry import REGISTRY
from tiltyard.screens.assets import template_loader
from tiltyard.screens.fields import Fields
from tiltyard.screens.icon import ACCENT
from tiltyard.screens.page import message
from tiltyard.screens.templating import environment
from tiltyard.site.environment import is_local
from tiltyard.site.limits import MAX_NAME, PAGE_SIZE
from tiltyard.site.models import Community, Tournament
from tiltyard.site.web.form_errors import complaints
from tiltyard.site.web.language import switch_address
from tiltyard.site.web.local_time import local
from tiltyard.site.web.members import account_of
from tiltyard.site.web.quick_page import quick_address
from tiltyard.words.figures import listing, number
from tiltyard.words.market import amount, chance
from tiltyard.words.sports import SPORT_NAMES, entrant_count
from tiltyard.words.translation import N_, _, languages, ngettext

_TONES = {messages.WARNING: "warning", messages.ERROR: "problem"}
_RENDERED = "rendered"

_SPORT_NAME = re.compile(r'"sport": \{"name": "([\w-]+)"')
"""The first sport in a tournament's stored settings, which may be those of a stage."""


def site_environment(**options: Any) -> Environment:
    made = environment(template_loader(*options["loader"].searchpath))
    made.globals.update(
        url=_url,
        static=settings.STATIC_URL,
        version=__version__,
        languages=languages,
        switch_address=switch_address,
        quick_page=quick_address,
        emblem=emblem,
        preview_picture=_preview_picture,
        absolute=lambda path: settings.PUBLIC_URL + path,
        is_local=lambda: is_local(settings.PUBLIC_URL),
        format_name=_format_name,
        count_of=_count_of,
        sport_names=lambda: {name: _(words) for name, words in SPORT_NAMES.items()},
        longest_name=MAX_NAME,
        N_=N_,
        with_moment=_with_moment,
    )
    made.filters.update(
        when=_when,
        listing=listing,
        amount=amount,
        chance=chance,
        complaints=complaints,
        typed=_typed,
        linked=_linked,
    )
    return made


def _url(name: str, *args: object, **query: object) -> str:
    return reverse(name, args=args, query={key: value for key, value in query.items() if value})


def emblem(community: Community) -> str:
    """The address of the picture that stands for the site: its logo, or else Tiltyard's icon."""
    if community.logo:
        return _url("logo", community.logo)
    return _url("accent_icon", community.accent[1:]) if community.accent else _url("icon")


def _preview_picture(community: Community) -> str:
    """The same for a link's preview, where chats take no SVG."""
    return emblem(community) if community.logo else _url("accent_picture", (community.accent or ACCENT)[1:])


def _format_name(tournament: Tournament) -> str:
    return _(REGISTRY[tournament.kind].label)


def _count_of(tournament: Tournament, count: int) -> str:
    """So many of a tournament's entrants, as players, teams or pairs. Its record is not opened for this."""
    if tournament.pairs:
        return ngettext("{count} pair", "{count} pairs", count)
    named = _SPORT_NAME.search(tournament.settings)
    return entrant_count(Sport(named[1]) if named else CHESS, count)


def _linked(text: str) -> Markup:
    """Text as HTML, in which web and e-mail addresses are links and all else is escaped."""
    return Markup(urlize(text, rel="noopener"))


def _when(moment: datetime) -> Markup:
    """A moment as a `<time>` element.

    The page's script puts it in the device's zone, unless the reader chose one.
    """
    shown = local(moment)
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(timespec="seconds"), shown)


def _with_moment(sentence: str, when: datetime, **names: str) -> Markup:
    """Translate a sentence, and put a moment in its placeholder `{when}`."""
    values = {"when": _when(when)} | {
        key: Markup("<bdi>{}</bdi>").format(name) for key, name in names.items()
    }
    return escape(_(sentence, **{key: f"{{{key}}}" for key in values})).format(**values)


def _typed(score: Decimal) -> str:
    return number(f"{score:f}".replace("-", "−"))


def frame(request: HttpRequest) -> dict[str, object]:
    flashes = [] if "X-Poll" in request.headers else list(messages.get_messages(request))
    plain = [flash for flash in flashes if flash.extra_tags != _RENDERED]
    html = [Markup(flash.message) for flash in flashes if flash.extra_tags == _RENDERED]
    if plain:
        told = message(
            _TONES.get(max(flash.level for flash in plain), "done"), [str(flash) for flash in plain]
        )
        html.append(fragment(told.template, told.context))
    return {
        "community": Community.get(),
        "account": account_of(request),
        "flashes": html[-1:],
        "sends_mail": bool(settings.SMTP),
    }


def flash(request: HttpRequest, html: str) -> None:
    """Keep some HTML for the next page to show. It is in a signed cookie, so it comes back as we wrote it."""
    if html:
        messages.info(request, str(html), _RENDERED)


def has_flash(request: HttpRequest) -> bool:
    return "messages" in request.COOKIES


def fields_of(request: HttpRequest) -> Fields:
    """A request's fields, from its address and its form alike."""
    given = {**request.GET.dict(), **request.POST.dict()}
    given.pop("csrfmiddlewaretoken", None)
    attached = request.FILES.get("file")
    return Fields(given, None if attached is None else attached.read())


def paged(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int = PAGE_SIZE) -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get("page"))


def fragment(template: str, context: Mapping[str, object]) -> Markup:
    return Markup(render_to_string(template, dict(context), using="jinja2"))


def whole_page(request: HttpRequest, template: str, context: Mapping[str, object]) -> str:
    return render_to_string(template, dict(context), request, "jinja2")


def page(
    request: HttpRequest, template: str, context: Mapping[str, object], status: int = 200
) -> HttpResponse:
    return HttpResponse(
        whole_page(request, template, context), status=status, headers={"Cache-Control": "private, no-cache"}
    )


def posted(request: HttpRequest) -> QueryDict | None:
    """The data for a Django form, or None if nothing was posted, so that the form is not checked."""
    return request.POST if request.method == "POST" else None
