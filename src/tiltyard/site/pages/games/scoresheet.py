"""The pages that record a game, and that change one. They keep what was typed, whatever is wrong."""

import secrets
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.screens.fields import Fields
from tiltyard.site.games.recorded import forms, permissions, recording, storage, tables
from tiltyard.site.games.recorded.scoresheets import Scoresheet, titles_by_name
from tiltyard.site.models import Account, Recorded, Title
from tiltyard.site.pages.games.corrections import tell_of_change
from tiltyard.site.pages.games.recorded import objection_to, previewed
from tiltyard.site.tournaments.admission import admit, check_recorded, hidden_for
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.web.errors import in_words, status_of
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import fields_of, page
from tiltyard.words.translation import _


def new(request: HttpRequest) -> HttpResponse:
    member, fields, now = member_of(request), fields_of(request), timezone.now()
    if request.method != "POST":
        return _form(request, _first(request, fields), _at_table(request, fields))
    # With what was typed, since a browser's Back button brings the same form up for the next game.
    typed = sorted((k, v) for k, v in fields.items() if k.startswith(("key", "title", "name-", "score-")))
    id_ = str(typed) if fields["key"] else secrets.token_hex()
    if found := recording.sent_before(member, id_):
        return redirect("nights") if found.hidden else redirect("played", found.pk)
    preset = None
    try:
        preset = _at_table(request, fields)
        sheet = forms.sheet_from(fields, member, now, preset)
        able, unable = recording.choices(member, sheet, now)
        chosen = preset.tournament if preset else fields.number("for")
        counts = "counts" in fields
        guests, duplicate = [] if preset else forms.new_guests(member, sheet), forms.duplicate(sheet)
        duplicate = (
            None
            if duplicate and hidden_for(request).filter(pk=duplicate.tournament_id or 0).exists()
            else duplicate
        )
        fits = able if counts and chosen is None and len(able) > 1 else []
        answered = " ".join([*guests, str(duplicate.pk if duplicate else 0)])
        if fits or ((guests or duplicate) and fields["answered"] != answered):
            questions = {"guests": guests, "duplicate": duplicate, "fits": fits}
            return _form(request, fields, preset, questions=questions, answered=answered)
        chosen = chosen if chosen not in [fit.tournament for fit in unable] else 0
        row = recording.record(member, sheet, id_, now, counts=counts and chosen != 0, tournament=chosen)
    except TiltyardError as error:
        return _form(request, fields, preset, error)
    if counts and unable and not row.tournament:
        messages.warning(request, _not_counted(unable[0]))
    else:
        messages.success(request, _("Saved."))
    return redirect("played", row.pk)


def _not_counted(fit: tables.Fit) -> str:
    if fit.obstacle is None:
        return _("Saved. It counts for {event} once the organiser attaches it.", event=fit.event)
    saved = _("Saved, but it does not count for {event}.", event=fit.event)
    return f"{saved} {in_words(fit.obstacle)}"


def _first(request: HttpRequest, asked: Fields) -> Fields:
    """The fields that a new form starts with.

    They are the member and the title that they recorded last, or the players of a game that is played again.
    """
    member = member_of(request)
    last = member.recorded.order_by("id").values_list("title", flat=True).last()
    fields = {"key": secrets.token_hex(8), "counts": "on", "name-0": member.name, "title": last or ""}
    if again := asked.number("again"):
        check_recorded(request, again)
        return Fields(fields | forms.as_fields(Scoresheet.of(storage.find(again)), scores=False))
    return Fields(fields)


def _at_table(request: HttpRequest, fields: Fields) -> forms.Preset | None:
    if (tournament := fields.number("tournament")) is None:
        return None
    admit(request, tournament)
    if not tables.at_tables().filter(pk=tournament).exists():
        raise Refusal("tournament.unknown")
    with visiting(tournament, member_of(request)) as visit:
        live = visit.live
        fixture = next((f for f in live.record.state.fixtures() if f.key == fields["table"]), None)
        if fixture is None:
            raise Refusal("played.table_gone")
        if not (visit.is_staff or visit.player in fixture.players):
            raise Refusal("access.record")
        if obstacle := tables.obstacle_at(live, fixture):
            raise obstacle
        if (title := titles_by_name().get(folded(fixture.title or ""))) is None:
            raise Refusal("played.no_title", name=fixture.title)
        players = [(live.accounts.get(p), live.record.roster[p].name) for p in fixture.players]
        table = live.kit.name_of_table(live.record, fixture.id)
        return forms.Preset(title, players, live.tournament.name, tournament, table)


def edit(request: HttpRequest, played: int) -> HttpResponse:
    member, fields, row = member_of(request), fields_of(request), storage.find(played)
    if not (may := permissions.rights(member, row)).edits:
        raise permissions.refusal_for(may)
    was, event, deciding = Scoresheet.of(row), row.tournament, may.judges and row.disputed
    players = [line[:2] for line in was.lines]
    preset = (
        forms.Preset(row.title, players, event.name, event.pk, tables.name_of_table(row)) if event else None
    )
    if request.method != "POST":
        typed = Fields(forms.as_fields(was, scores=True) | {"revision": row.revision})
        return _form(request, typed, preset, row=row, deciding=deciding)
    try:
        sheet = forms.sheet_from(fields, member, was.at, preset, was.lines)
        changed = not sheet.says_the_same(was)
        if (changed or deciding) and fields["revision"] != str(row.revision):
            fields["revision"] = str(row.revision)
            raise Refusal("played.stale")
        recording.amend(member, row, sheet, timezone.now(), undo_too=previewed(row, fields))
    except TiltyardError as error:
        return _form(request, fields, preset, error, row=row, deciding=deciding)
    tell_of_change(request, _after_edit(changed=changed, deciding=deciding, disputed=row.disputed), event)
    return redirect("played", played)


def _after_edit(*, changed: bool, deciding: bool, disputed: bool) -> str:
    if deciding and changed:
        return _("Your correction decides the dispute, and the players have been told.")
    if deciding:
        return _("You changed nothing, so the game stands. That decides the dispute.")
    if not changed:
        return _("Nothing to change: it is so already.")
    return _("Saved. The dispute stays open until it is withdrawn or decided.") if disputed else _("Saved.")


def _own_tables(member: Account, now: datetime) -> list[tuple[int, str, Any, list[str]]]:
    return [
        (live.id, live.tournament.name, fixture, [live.record.roster[p].name for p in fixture.players])
        for live, _member in tables.visits(member, member.pk, now)
        for fixture in live.record.state.fixtures()
        if live.players.get(member.pk) in fixture.players and not tables.obstacle_at(live, fixture)
    ]


def _form(
    request: HttpRequest,
    typed: Fields,
    preset: forms.Preset | None,
    error: TiltyardError | None = None,
    row: Recorded | None = None,
    **more: object,
) -> HttpResponse:
    member, titles = member_of(request), list(Title.objects.all())
    own = [] if preset or row else _own_tables(member, timezone.now())
    used = max(
        (n + 1 for n in range(forms.MOST_LINES) if typed[f"name-{n}"] or typed[f"score-{n}"]), default=0
    )
    context = {
        "typed": typed,
        "preset": preset,
        "row": row,
        "titles": titles,
        "lines": max(used, *(title.most for title in titles), 2),
        "own": own,
        "may_count": preset
        or own
        or member.is_administrator
        or tables.at_tables().filter(staff__account=member).exists(),
        "objection": error and objection_to(error, member, row),
        "questions": None,
        "deciding": False,
    }
    return page(request, "recorded/form.html", context | more, status_of(error) if error else 200)
