"""The pages that record a game, and that change one. They keep what was typed, whatever is wrong."""

import secrets
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from tiltyard.rules.players import folded
from tiltyard.rules.refusal import Refusal, TiltyardError
from tiltyard.screens.fields import Fields
from tiltyard.site.models import Account, Recorded, Title
from tiltyard.site.people.members import member_of
from tiltyard.site.problems import status_of
from tiltyard.site.recorded import forms, keeping, recording, tables
from tiltyard.site.recorded.sheets import Sheet, titles_by_name
from tiltyard.site.recorded.views import objection_to, previewed
from tiltyard.site.rendering import fields_of, page
from tiltyard.site.tournaments.visit import visiting
from tiltyard.words.translation import _


def new(request: HttpRequest) -> HttpResponse:
    member, fields, now = member_of(request), fields_of(request), timezone.now()
    if request.method != "POST":
        return _form(request, _first(member, fields), _at_table(member, fields))
    # With what was typed, since a browser's Back button brings the same form up for the next game.
    typed = sorted((k, v) for k, v in fields.items() if k.startswith(("key", "title", "name-", "score-")))
    id_ = str(typed) if fields["key"] else secrets.token_hex()
    if found := recording.sent_before(member, id_):
        return redirect("nights") if found.hidden else redirect("played", found.pk)
    given = None
    try:
        given = _at_table(member, fields)
        sheet = forms.sheet_from(fields, member, now, given)
        able, unable = recording.choices(member, sheet, now)
        chosen = given.tournament if given else fields.number("for")
        counts = "counts" in fields
        guests, twin = [] if given else forms.new_guests(member, sheet), forms.twin(sheet)
        fits = able if counts and chosen is None and len(able) > 1 else []
        answered = " ".join([*guests, str(twin.pk if twin else 0)])
        if fits or ((guests or twin) and fields["answered"] != answered):
            asks = {"guests": guests, "twin": twin, "fits": fits}
            return _form(request, fields, given, asks=asks, answered=answered)
        chosen = chosen if chosen not in [fit.tournament for fit in unable] else 0
        row = recording.record(member, sheet, id_, now, counts=counts and chosen != 0, tournament=chosen)
    except TiltyardError as error:
        return _form(request, fields, given, error)
    if counts and unable and not row.tournament:
        early = _(
            "Saved, but it does not count for {event}: it is dated before the table opened.",
            event=unable[0].event,
        )
        later = _("Saved. It counts for {event} once the organiser attaches it.", event=unable[0].event)
        messages.warning(request, later if unable[0].timely else early)
    else:
        messages.success(request, _("Saved."))
    return redirect("played", row.pk)


def _first(member: Account, asked: Fields) -> Fields:
    """The member, at the title that they recorded last; or the players of a game that is played again."""
    last = member.recorded.order_by("id").values_list("title", flat=True).last()
    fields = {"key": secrets.token_hex(8), "counts": "on", "name-0": member.name, "title": last or ""}
    if again := asked.number("again"):
        return Fields(fields | forms.as_fields(Sheet.of(keeping.find(again)), scores=False))
    return Fields(fields)


def _at_table(member: Account, fields: Fields) -> forms.Given | None:
    if (tournament := fields.number("tournament")) is None:
        return None
    if not tables.at_tables().filter(pk=tournament).exists():
        raise Refusal("tournament.unknown")
    with visiting(tournament, member) as visit:
        live = visit.live
        fixture = next((f for f in live.record.state.fixtures() if f.key == fields["table"]), None)
        if fixture is None:
            raise Refusal("played.table_gone")
        if not (visit.is_staff or visit.player in fixture.players):
            raise Refusal("access.record")
        if (title := titles_by_name().get(folded(fixture.title or ""))) is None:
            raise Refusal("played.no_title", name=fixture.title)
        players = [(live.accounts.get(p), live.record.roster[p].name) for p in fixture.players]
        return forms.Given(title, players, live.tournament.name, tournament, fixture.id)


def edit(request: HttpRequest, played: int) -> HttpResponse:
    member, fields, row = member_of(request), fields_of(request), keeping.find(played)
    if not recording.rights(member, row).edits:
        raise Refusal("access.game")
    was, event = Sheet.of(row), row.tournament
    players = [line[:2] for line in was.lines]
    given = forms.Given(row.title, players, event.name, event.pk, row.table) if event else None
    if request.method != "POST":
        return _form(
            request, Fields(forms.as_fields(was, scores=True) | {"revision": row.revision}), given, row=row
        )
    try:
        sheet = forms.sheet_from(fields, member, was.at, given, was.lines)
        if sheet != was and fields["revision"] != str(row.revision):
            fields["revision"] = str(row.revision)
            raise Refusal("played.stale")
        recording.amend(member, row, sheet, timezone.now(), undo_too=previewed(row, fields))
    except TiltyardError as error:
        return _form(request, fields, given, error, row=row)
    messages.success(request, _("Saved."))
    return redirect("played", played)


def _own_tables(member: Account, now: datetime) -> list[tuple[int, str, Any, list[str]]]:
    return [
        (live.id, live.tournament.name, fixture, [live.record.roster[p].name for p in fixture.players])
        for live, _member in tables.visits(member, member.pk, now)
        for fixture in live.record.state.fixtures()
        if live.players.get(member.pk) in fixture.players
    ]


def _form(
    request: HttpRequest,
    typed: Fields,
    given: forms.Given | None,
    error: TiltyardError | None = None,
    row: Recorded | None = None,
    **more: object,
) -> HttpResponse:
    member, titles = member_of(request), list(Title.objects.all())
    own = [] if given or row else _own_tables(member, timezone.now())
    used = max(
        (n + 1 for n in range(forms.MOST_LINES) if typed[f"name-{n}"] or typed[f"score-{n}"]), default=0
    )
    context = {
        "typed": typed,
        "given": given,
        "row": row,
        "titles": titles,
        "lines": max(used, *(title.most for title in titles), 2),
        "own": own,
        "may_count": given
        or own
        or member.is_administrator
        or tables.at_tables().filter(staff__account=member).exists(),
        "objection": error and objection_to(error, member, row),
        "asks": None,
    }
    return page(request, "recorded/form.html", context | more, status_of(error) if error else 200)
