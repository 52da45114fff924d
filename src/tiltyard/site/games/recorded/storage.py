"""Recorded games as rows. Each function that writes needs a transaction around it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet

from tiltyard.core.refusal import Refusal
from tiltyard.site.games.ratings import lists
from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.models import Game, Recorded, Seat


def games() -> QuerySet[Recorded]:
    seats = Prefetch("game__seats", Seat.objects.select_related("account").order_by("place"))
    return Recorded.objects.select_related("game", "title", "by", "tournament").prefetch_related(seats)


def shown(member: int | None = None, title: int | None = None) -> QuerySet[Recorded]:
    """The games that are not deleted, the latest to be recorded first."""
    found = games().filter(hidden=False).order_by("-id")
    found = found.filter(game__seats__account=member) if member else found
    return found.filter(title=title) if title else found


def find(id_: int) -> Recorded:
    if found := games().filter(pk=id_, hidden=False).first():
        return found
    raise Refusal("game.unknown")


def locked(ids: Collection[int]) -> dict[int, Recorded]:
    rows = Recorded.objects.filter(pk__in=ids).order_by("id").select_for_update(no_key=True)
    return games().in_bulk(list(rows.values_list("id", flat=True)))


def lock_unchanged(row: Recorded) -> Recorded:
    found = locked([row.pk]).get(row.pk)
    if found is None or (found.revision, found.tournament_id) != (row.revision, row.tournament_id):
        raise Refusal("played.stale")
    return found


def create(sheets: Sequence[Scoresheet], now: datetime, **columns: Any) -> list[Recorded]:
    """Create rows for new games, which count for nothing until they are saved."""
    made = Game.objects.bulk_create(
        Game(key="", round=1, status=Game.Status.VOID, played_at=sheet.at, points=_points(sheet))
        for sheet in sheets
    )
    Seat.objects.bulk_create(s for game, sheet in zip(made, sheets, strict=True) for s in _seats(game, sheet))
    return Recorded.objects.bulk_create(
        Recorded(game=game, title=sheet.title, recorded_at=now, **columns)
        for game, sheet in zip(made, sheets, strict=True)
    )


def save(changes: Sequence[tuple[Recorded, Scoresheet]]) -> None:
    """Save locked rows with what their sheets now say. Ratings follow, and a player's objection stays."""
    stale: dict[int, datetime] = {}
    seats = []
    for row, sheet in changes:
        game, counted = row.game, _as_rated(row, Scoresheet.of(row))
        objections = {s.account_id: s.objection for s in game.seats.all() if row.disputed and not row.hidden}
        own = _seats(game, sheet)
        for seat in own:
            seat.objection = objections.get(seat.account_id)
        seats += own
        before = game.rated_in_id, row.at
        row.title, row.revision = sheet.title, row.revision + 1
        row.disputed = any(seat.objection is not None for seat in own)
        game.status = Game.Status.VOID if row.hidden else Game.Status.DECIDED
        game.played_at, game.points = sheet.at, _points(sheet)
        game.rated_in_id = sheet.title.pk if row.counts else None
        if counted != _as_rated(row, sheet):
            for title, at in (before, (game.rated_in_id, sheet.at)):
                stale |= {title: min(at, stale.get(title, at))} if title else {}
    rows = [row for row, _sheet in changes]
    Seat.objects.filter(game__in=[row.game_id for row in rows]).delete()
    Seat.objects.bulk_create(seats)
    Game.objects.bulk_update([row.game for row in rows], ["status", "played_at", "points", "rated_in"])
    Recorded.objects.bulk_update(
        rows, ["title", "revision", "rated", "hidden", "disputed", "ruled", "heard", "tournament", "table"]
    )
    for title, since in sorted(stale.items()):
        lists.rerate(title, since)


@transaction.atomic
def suspend_disputed() -> None:
    """Take out of the ratings each disputed game that is outside any tournament and still counts.

    Its tournament may have just been deleted, or the database may come from a release in which such
    games counted.
    """
    counted = Recorded.objects.filter(disputed=True, tournament=None, game__rated_in__isnull=False)
    if ids := list(counted.values_list("id", flat=True)):
        save([(row, Scoresheet.of(row)) for row in locked(ids).values()])


def _as_rated(row: Recorded, sheet: Scoresheet) -> object:
    return row.game.rated_in_id, sheet.at, [(line.account, line.score) for line in sheet.lines]


def _points(sheet: Scoresheet) -> list[str]:
    return [f"{line.score:f}" for line in sheet.lines]


def _seats(game: Game, sheet: Scoresheet) -> list[Seat]:
    return [
        Seat(game=game, place=place, account_id=line.account, guest="" if line.account else line.name)
        for place, line in enumerate(sheet.lines)
    ]
