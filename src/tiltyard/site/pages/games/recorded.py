"""The pages that show recorded games, and the buttons on a game's page."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple, cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.screens.fields import Fields
from tiltyard.site.games.recorded import disputes, permissions, recording, storage, tables
from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.models import Account, Recorded
from tiltyard.site.pages.games.corrections import tell_of_change
from tiltyard.site.tournaments.admission import hidden_for
from tiltyard.site.tournaments.live import opened
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.web.errors import code_of, in_words, status_of
from tiltyard.site.web.members import account_of, member_of
from tiltyard.site.web.rendering import fields_of, page, paged
from tiltyard.words.translation import N_, _

Act = Callable[[Account, Recorded, Fields, datetime], None]

ACTIONS: dict[str, tuple[Act, str]] = {
    "dispute": (
        lambda member, row, f, now: disputes.dispute(member, row, f["comment"]),
        N_("Your dispute has been passed on, and will be looked into."),
    ),
    "withdraw": (lambda member, row, f, now: disputes.dispute(member, row, None), N_("Saved.")),
    "uphold": (
        lambda member, row, f, now: disputes.uphold(member, row, f.number("revision")),
        N_("The players have been told."),
    ),
    "attach": (
        lambda member, row, f, now: recording.attach(member, row, f.needed("tournament"), now),
        N_("Saved."),
    ),
    "detach": (
        lambda member, row, f, now: recording.detach(member, row, now, undo_too=previewed(row, f)),
        N_("Saved."),
    ),
    "delete": (
        lambda member, row, f, now: recording.delete(member, row, now, undo_too=previewed(row, f)),
        N_("The game has been deleted."),
    ),
}


class Objection(NamedTuple):
    """Why something was refused."""

    lines: Sequence[str]
    version: int | None = None
    """The record's version, if the lines say what an organiser could undo too."""


def objection_to(error: TiltyardError, member: Account, row: Recorded | None) -> Objection:
    if not (row and row.tournament_id):
        return Objection([in_words(error)])
    with opened(row.tournament_id) as live:
        if code_of(error) != "bracket.in_the_way":
            return Objection([in_words(error, live)])
        if not permissions.rights(member, row).judges:
            return Objection([in_words(error, live), _("Ask the organiser, who can undo those too.")])
        preview = live.kit.after_refusal(live.record, error).context["lines"]
        return Objection(cast("list[str]", preview), live.record.version)


def previewed(row: Recorded, fields: Fields) -> bool:
    """Whether to undo what is in the way. If the tournament has moved on, that is previewed again."""
    return row.tournament is not None and fields["previewed"] == str(row.tournament.version)


def listing(request: HttpRequest) -> HttpResponse:
    asked = fields_of(request)
    about = asked.number("member") and get_object_or_404(Account, pk=asked.number("member"), is_active=True)
    games = storage.shown(asked.number("member"), asked.number("title"))
    found = paged(request, games.exclude(tournament__in=hidden_for(request)))
    context = {
        "asked": asked,
        "about": about,
        "found": found,
        "rows": [(r.pk, Scoresheet.of(r)) for r in found],
    }
    return page(request, "recorded/list.html", context)


def played(request: HttpRequest, played: int) -> HttpResponse:
    return _page(request, storage.find(played))


def act(request: HttpRequest, played: int, name: str) -> HttpResponse:
    if name not in ACTIONS:
        raise Refusal("screen.unknown")
    member, row, fields = member_of(request), storage.find(played), fields_of(request)
    (do, done), event = ACTIONS[name], row.tournament
    try:
        do(member, row, fields, timezone.now())
    except TiltyardError as error:
        return _page(request, row, status_of(error), objection=objection_to(error, member, row), tried=name)
    tell_of_change(request, _(done), event)
    return redirect("nights") if name == "delete" else redirect("played", played)


class Replay(NamedTuple):
    """The table of a game, if it has to play again."""

    table: str
    """Its fixture's key."""
    appointment: str
    """What the visitor is told, if they play there."""
    may_record: bool


def _replay(account: Account | None, row: Recorded) -> Replay | None:
    if row.tournament_id is None:
        return None
    with visiting(row.tournament_id, account) as visit:
        live, player = visit.live, visit.player
        if (fixture := tables.still_playing(live, row)) is None:
            return None
        if player is None or player not in fixture.players:
            return Replay(fixture.key, "", visit.is_staff)
        game = next(game for game in live.record.state.games([player]) if game.fixture == fixture)
        may_record = visit.is_staff or live.tournament.players_report
        return Replay(fixture.key, live.kit.own_game(live.record, game, player), may_record)


def _page(request: HttpRequest, row: Recorded, status: int = 200, **more: object) -> HttpResponse:
    account, sheet = account_of(request), Scoresheet.of(row)
    may = permissions.rights(account, row)
    fits = tables.fitting(account, sheet, timezone.now()) if account and not row.tournament else []
    insider = account and (may.judges or account.pk in (*sheet.accounts, row.by_id))
    context = {
        "row": row,
        "sheet": sheet,
        "table": tables.name_of_table(row),
        "may": may,
        "changes": {
            a: after - before
            for a, before, after in row.game.changes.values_list("rating__account", "before", "after")
        },
        "former": {
            seat.account_id for seat in row.game.seats.all() if seat.account and not seat.account.is_active
        },
        "objections": [seat for seat in row.game.seats.all() if insider and seat.objection is not None],
        "fits": [fit for fit in fits if fit.runs_it and not fit.stuck],
        "for_staff": row.disputed and permissions.is_for_staff(row),
        "replay": _replay(account, row),
        "objection": None,
        "comment": request.POST.get("comment", ""),
    }
    return page(request, "recorded/game.html", context | more, status)
