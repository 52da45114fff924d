"""The forms that create a tournament, and that upload one."""

import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tiltyard.core.clocks import Control
from tiltyard.core.info import TournamentInfo
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.details import EventDetails, event_with
from tiltyard.files.encodings import MENU
from tiltyard.files.errors import FileError
from tiltyard.files.lists.entries import PlayerList
from tiltyard.files.lists.files import is_workbook
from tiltyard.files.options import OPTIONS
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.opening import opened
from tiltyard.screens.sport_fields import has_sport
from tiltyard.screens.starting import list_preview, variant_in, variants
from tiltyard.site import limits
from tiltyard.site.games.online.controls import control_as_fields
from tiltyard.site.games.recorded import pool
from tiltyard.site.models import Account, Audience, Title
from tiltyard.site.pages.tournaments.forms import options_from
from tiltyard.site.pages.tournaments.player_lists import list_form
from tiltyard.site.tournaments.creating import create, new_record, new_seed, offices, usual_sport
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.receipts import digest_of
from tiltyard.site.tournaments.sharing import read_audience
from tiltyard.site.web.errors import in_words, status_of
from tiltyard.site.web.locks import FairLock
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import fields_of, fragment, page
from tiltyard.words.translation import _

_USUAL = {"rated": "on", "open_entry": "on", "players_report": "on"}
_large_upload = FairLock()


class _Offering(NamedTuple):
    """As much of a host as a format's part of the form needs."""

    member: Account
    typed: Fields

    def panel(self, place: str, **about: object) -> str:
        ticks = pool.field(self.member, (), self.typed)
        return fragment(ticks.template, ticks.context) if place == "pool" else ""


def new(request: HttpRequest) -> HttpResponse:
    fields = fields_of(request)
    if request.method != "POST" and not fields["kind"]:
        return page(request, "tournaments/formats.html", {"formats": variants()})
    if fields["kind"] and fields["kind"] not in variants():
        raise Refusal("screen.unknown")
    name, variant = variant_in(fields)
    kit = KITS[kind := variant.kind]
    fields.update(variant.fields)

    def make() -> tuple[int, list[str]]:
        member, now = member_of(request), timezone.now()
        listed = (
            kit.listed(fields)
            if fields.text("players") or fields.attached is not None
            else PlayerList([], [])
        )
        details = EventDetails(name=fields["name"], place=fields["place"], start_date=fields["start_date"])
        of_title = {} if fields["sport"] else usual_sport(kind, fields.number("title"))
        record = new_record(
            kind,
            kit.settings(pool.with_pool(Fields(fields | of_title))),
            event_with(TournamentInfo(), details),
            listed.players,
            fields.number("seed"),
            member,
            now,
        )
        staff = offices(fields.lines("organisers"), fields.lines("arbiter"))
        options, audience = options_from(fields), _audience(fields)
        made = create(member, record, options, now, staff=staff, key=_key(fields), audience=audience)
        return made, listed.notes

    choices = kit.setup(fields if _is_sent(request, fields) else Fields(variant.fields))
    rules = FORMATS[kind]
    titles = Title.objects.filter(fewest__lte=rules.fewest_per_game, most__gte=rules.fewest_per_game)
    context: dict[str, object] = {
        "kind": name,
        "kinds": _kinds(),
        "rules": rules,
        "has_sport": has_sport(OPTIONS[kind]),
        "choices": fragment(
            choices.template, {**choices.context, "host": _Offering(member_of(request), fields)}
        ),
        "titles": titles,
        "format": variant,
        "has_champion": not FORMATS[kind].endless,
    }
    return _form(request, "tournaments/new.html", fields, make, context)


def in_turn_if_large(request: HttpRequest) -> AbstractContextManager[object]:
    """Have large files wait on disk and be read one at a time, so that their memory does not add up."""
    large = "file" in request.FILES and int(request.META["CONTENT_LENGTH"]) > limits.MAX_REQUEST
    return _large_upload if large else nullcontext()


def upload(request: HttpRequest) -> HttpResponse:
    with in_turn_if_large(request):
        return _upload(request)


def _upload(request: HttpRequest) -> HttpResponse:
    fields = fields_of(request)
    if is_workbook(fields.attached or b""):
        return _from_workbook(request, fields)

    def make() -> tuple[int, list[str]]:
        member, now = member_of(request), timezone.now()
        if fields.attached is None:
            raise FileError(_("Choose a file first."))
        name = str(request.FILES["file"])
        record, notes, _encoding = opened(
            fields.attached, name, new_seed(), now, member.name, encoding=fields["encoding"], picker="upload"
        )
        options = Options(fields.number("title"), "rated" in fields)
        made = create(
            member, record, options, now, key=_key(fields), uploaded=True, audience=_audience(fields)
        )
        return made, notes

    return _form(
        request,
        "tournaments/upload.html",
        fields,
        make,
        {"titles": Title.objects.all(), "encodings": {name: _(label) for name, label in MENU.items()}},
    )


def _from_workbook(request: HttpRequest, fields: Fields) -> HttpResponse:
    """The page that takes an uploaded workbook's players on to the form for a new tournament."""
    context = {
        "lead": _("A workbook holds no tournament, so its players are the list of a new one."),
        "address": reverse("new"),
        "kinds": _kinds(),
    }
    return list_form(request, list_preview(Fields({}, fields.attached)), Fields({"list_only": "on"}), context)


def _kinds() -> list[tuple[str, str]]:
    return [(name, _(one.label)) for name, one in variants().items()]


def _is_sent(request: HttpRequest, fields: Fields) -> bool:
    """Whether the form was filled in and sent. A workbook's list comes by POST too, and only starts it."""
    return request.method == "POST" and "list_only" not in fields


def _likely_title(member: Account) -> int | None:
    """The title of the member's last tournament, or else the site's first."""
    last = member.created.exclude(title=None).order_by("id").values_list("title", flat=True).last()
    return last or Title.objects.order_by("id").values_list("id", flat=True).first()


def _audience(fields: Fields) -> Audience:
    return read_audience(fields["audience"] or Audience.ANYBODY)


def _key(fields: Fields) -> str | None:
    """The form's key, along with what was typed.

    A browser's Back button brings the same key up for another tournament.
    """
    return f"{sorted(fields.items())} {digest_of(fields.attached or b'')}" if fields["key"] else None


def _form(
    request: HttpRequest,
    template: str,
    fields: Fields,
    make: Callable[[], tuple[int, list[str]]],
    context: dict[str, object],
) -> HttpResponse:

    def shown(typed: Fields, problem: str | None = None, status: int = 200) -> HttpResponse:
        more = {"typed": typed, "problem": problem}
        listed = {"preview": list_preview(fields)} if "kind" in context else {}
        return page(request, template, context | more | listed, status)

    if not _is_sent(request, fields):
        typed = Fields(
            _USUAL
            | control_as_fields(Control())
            | {"key": secrets.token_hex(8), "title": _likely_title(member_of(request))}
        )
        return shown(typed)
    try:
        tournament, notes = make()
    except TiltyardError as error:
        return shown(fields, in_words(error), status_of(error))
    if notes:
        messages.warning(request, " ".join(notes))
    return redirect("tournament", tournament)
