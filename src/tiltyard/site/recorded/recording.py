"""Recording a game, changing it and deleting it: by itself, or through the tournament that it counts for."""

from datetime import datetime
from typing import NamedTuple

from django.db import IntegrityError, transaction

from tiltyard.rules.refusal import Refusal
from tiltyard.site.hourly import check_hourly
from tiltyard.site.models import Account, Phase, Recorded, Staff
from tiltyard.site.recorded import deeds, keeping, letters
from tiltyard.site.recorded.letters import News
from tiltyard.site.recorded.sheets import Sheet
from tiltyard.site.recorded.tables import Fit, fitting
from tiltyard.site.tournaments.visit import Deed, visiting
from tiltyard.site.tournaments.writing import receipt_for, write

HOURLY_GAMES = 120


class Rights(NamedTuple):
    judges: bool
    """Of the staff of its tournament, or the administrator."""
    edits: bool
    deletes: bool
    disputes: bool


def rights(member: Account | None, row: Recorded) -> Rights:
    if member is None:
        return Rights(judges=False, edits=False, deletes=False, disputes=False)
    event = row.tournament
    judges = member.is_administrator or (
        event is not None and Staff.objects.filter(tournament=event, account=member).exists()
    )
    own = row.by_id == member.pk and not row.ruled
    under_way = event is None or (event.phase == Phase.RUNNING and event.players_report)
    plays = member.pk in Sheet.of(row).accounts
    edits = judges or (own and under_way)
    return Rights(judges, edits, judges or (own and event is None), plays and not edits)


def _key(member: Account, id_: str) -> str:
    return receipt_for(member, f"game {id_}")


def sent_before(member: Account, id_: str) -> Recorded | None:
    return keeping.games().filter(by=member, key=_key(member, id_)).first()


def choices(member: Account, sheet: Sheet, now: datetime) -> tuple[list[Fit], list[Fit]]:
    """The tables that this member's game could count for, and the others that have its title and players."""
    fits = fitting(member, sheet, now)
    plays = member.pk in sheet.accounts
    if not (plays or member.is_administrator or any(fit.runs_it for fit in fits)):
        raise Refusal("access.record")
    able = [fit for fit in fits if fit.timely and (fit.runs_it or (plays and fit.players_report))]
    return able, [fit for fit in fits if fit not in able]


def record(
    member: Account,
    sheet: Sheet,
    id_: str,
    now: datetime,
    *,
    counts: bool = True,
    tournament: int | None = None,
) -> Recorded:
    """Once for each id. It counts for the one table that it fits, or for that of the tournament named."""
    if found := sent_before(member, id_):
        return found
    key = _key(member, id_)
    try:
        sheet.check_date(now)
        check_hourly(member.recorded.all(), HOURLY_GAMES, now, "recorded_at")
        fits = [f for f in choices(member, sheet, now)[0] if counts and tournament in (None, f.tournament)]
        if len(fits) > 1:
            raise Refusal("played.which", tournaments=[f"{fit.event} ({fit.tournament})" for fit in fits])
        if fits:
            _through(fits[0].tournament, member, deeds.RecordAtTable(sheet, key), now)
        elif counts and tournament:
            raise Refusal("played.no_table")
        else:
            _by_itself(member, sheet, key, now)
    except (IntegrityError, Refusal):  # perhaps only because its twin got in first
        if sent_before(member, id_) is None:
            raise
    return keeping.games().get(by=member, key=key)


@transaction.atomic
def _by_itself(member: Account, sheet: Sheet, key: str, now: datetime) -> None:
    (row,) = keeping.locked([keeping.begin([sheet], now, by=member, key=key)[0].pk]).values()
    keeping.save([(row, sheet)])
    letters.tell(member.name, member.pk, [News(letters.RECORDED, row, sheet)])


def _through(tournament: int, member: Account, deed: Deed, now: datetime) -> None:
    with visiting(tournament, member) as visit:
        write(visit, deed, now=now)


def amend(member: Account, row: Recorded, sheet: Sheet, now: datetime, *, undo_too: bool = False) -> None:
    """An organiser's change decides any dispute."""
    may, was = rights(member, row), Sheet.of(row)
    if not may.edits:
        raise Refusal("access.game")
    if sheet == was:
        return
    if sheet.at != was.at:
        sheet.check_date(now)
    ruling = may.judges and row.disputed
    if row.tournament_id:
        _through(row.tournament_id, member, deeds.Amend(row, undo_too, sheet, ruling), now)
        return
    if not may.judges and sheet.accounts != was.accounts and member.pk not in sheet.accounts:
        raise Refusal("access.record")
    with transaction.atomic():
        row = keeping.lock_unchanged(row)
        row.disputed, row.ruled = row.disputed and not ruling, row.ruled or ruling
        keeping.save([(row, sheet)])
        letters.tell(member.name, member.pk, [News(letters.CHANGED, row, sheet, was.accounts)])


def delete(member: Account, row: Recorded, now: datetime, *, undo_too: bool = False) -> None:
    """It is hidden, not erased, so that its id stays used."""
    if not rights(member, row).deletes:
        raise Refusal("access.game")
    if row.tournament_id:
        _through(row.tournament_id, member, deeds.Detach(row, undo_too, hide=True), now)
        return
    with transaction.atomic():
        row = keeping.lock_unchanged(row)
        row.hidden = True
        keeping.save([(row, sheet := Sheet.of(row))])
        letters.tell(member.name, member.pk, [News(letters.DELETED, row, sheet)])


def detach(member: Account, row: Recorded, now: datetime, *, undo_too: bool = False) -> None:
    if row.tournament_id:
        _through(row.tournament_id, member, deeds.Detach(row, undo_too, hide=False), now)


def attach(member: Account, row: Recorded, tournament: int, now: datetime) -> None:
    _through(tournament, member, deeds.Attach(row.pk), now)
