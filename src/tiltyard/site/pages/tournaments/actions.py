"""The view for a form on a tournament's page.

The page's script gets JSON; a browser without it, a redirect.
"""

import json
from collections.abc import Sequence
from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tiltyard.core.refusal import TiltyardError
from tiltyard.files.lists.doubts import UnclearList
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page, message
from tiltyard.screens.score_forms import has_boxes
from tiltyard.screens.seating import board_of
from tiltyard.screens.starting import list_preview
from tiltyard.site.pages.tournaments.forms import FORMS, request_for
from tiltyard.site.pages.tournaments.host import SiteHost
from tiltyard.site.pages.tournaments.player_lists import list_form
from tiltyard.site.tournaments import management
from tiltyard.site.tournaments.receipts import digest_of
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.tournaments.writing import WriteResult, write
from tiltyard.site.web.errors import status_of, wants_json
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import fields_of
from tiltyard.site.web.responses import answer, refusal_response
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def act(request: HttpRequest, tournament: int, name: str) -> HttpResponse:
    fields = fields_of(request)
    with visiting(tournament, member_of(request)) as visit:
        host = SiteHost(request, visit)
        try:
            if name == "delete":
                management.delete(visit)
                messages.success(request, _("The tournament has been deleted."))
                return answer(request, "", reverse("tournaments"))
            done = write(visit, lambda visit: request_for(visit, name, fields), key_of(name, fields))
        except TiltyardError as error:
            if isinstance(error, UnclearList) and not wants_json(request):
                context = {"lead": str(error), "address": request.get_full_path()}
                return list_form(request, list_preview(fields), fields, context, status_of(error))
            told = visit.live.kit.after_refusal(visit.live.record, error)
            again = None if wants_json(request) else score_again(visit, name, fields, told)
            return refusal_response(
                request, error, host.render(told), host.home, again and host.render(again)
            )
        said = _told(visit, name, done)
        then = done.request and done.request.then
        return answer(
            request, host.render(said) if said else "", then and host.url(then[0], **then[1]), host.home
        )


def score_again(visit: Visit, name: str, fields: Fields, told: Page) -> Page | None:
    """The boxes of a refused score with what was typed, unless the refusal has buttons of its own."""
    record = visit.live.record
    if not has_boxes(fields) or told.context.get("offers"):
        return None
    games = (game for game in record.state.games() if game.fixture.key == fields["fixture"])
    if (game := next(games, None)) is None or not (
        entry := visit.live.kit.entry(record, game.fixture.key)
    ).has_boxes:
        return None
    context = {
        "entry": entry,
        "board": board_of(game, record.roster),
        "report": name == "report",
        "typed": fields,
        "refusal": " ".join(cast(Sequence[str], told.context["lines"])),
    }
    return Page("tournaments/score_again.html", "", context)


def key_of(name: str, fields: Fields) -> str | None:
    return (
        json.dumps([name, sorted(fields.items()), digest_of(fields.attached or b"")])
        if fields["key"]
        else None
    )


def _told(visit: Visit, name: str, done: WriteResult) -> Page | None:
    record = visit.live.record
    if done.request is None:
        return None
    if name not in FORMS and visit.is_staff:
        return visit.live.kit.after_change(record, done.change, done.request)
    with visit.live.kit.in_words(record):
        lines = [sentence(notice, record.roster) for notice in done.change.notices]
    is_only_asked = name == "join" and not visit.player  # a partner has yet to accept
    if name in FORMS and FORMS[name].done and not is_only_asked:
        lines.insert(0, _(FORMS[name].done))
    return message("done", lines) if lines else None
