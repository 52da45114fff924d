"""Recording a game, changing it and deleting it: by itself, or through the tournament that it counts for."""

from datetime import datetime

from django.db import IntegrityError, transaction

from tiltyard.core.refusal import Refusal
from tiltyard.site.games.recorded import actions, disputes, letters, permissions, storage
from tiltyard.site.games.recorded.letters import News
from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.games.recorded.tables import Fit, fitting
from tiltyard.site.models import Account, Recorded
from tiltyard.site.tournaments.receipts import check_same_request, receipt_for
from tiltyard.site.tournaments.visit import SiteAction, visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.site.web.rate_limits import check_hourly

HOURLY_GAMES = 120


def _key(member: Account, id_: str) -> str:
    return receipt_for(member, f"game {id_}")


def sent_before(member: Account, id_: str, digest: str = "") -> Recorded | None:
    """The game that a member recorded under this id, if any. It is refused if that had another `digest`."""
    if found := storage.games().filter(by=member, key=_key(member, id_)).first():
        check_same_request(found.digest, digest)
    return found


def choices(member: Account, sheet: Scoresheet, now: datetime) -> tuple[list[Fit], list[Fit]]:
    """The tables that this member's game could count for, and the others that have its title and players."""
    fits = fitting(member, sheet, now)
    plays = member.pk in sheet.accounts
    if not (plays or member.is_administrator or any(fit.runs_it for fit in fits)):
        raise Refusal("access.record")
    able = [fit for fit in fits if not fit.obstacle and (fit.runs_it or (plays and fit.players_report))]
    return able, [fit for fit in fits if fit not in able]


def record(
    member: Account,
    sheet: Scoresheet,
    id_: str,
    now: datetime,
    *,
    counts: bool = True,
    tournament: int | None = None,
    digest: str = "",
) -> Recorded:
    """Record a game, once for each id.

    It counts for the one table that it fits, or for that of the tournament named.
    """
    if found := sent_before(member, id_, digest):
        return found
    key = _key(member, id_)
    try:
        sheet.check_date(now)
        check_hourly(member.recorded.all(), HOURLY_GAMES, now, "recorded_at")
        able, unable = choices(member, sheet, now)
        fits = [fit for fit in able if counts and tournament in (None, fit.tournament)]
        if len(fits) > 1:
            raise Refusal("played.which", tournaments=[f"{fit.event} ({fit.tournament})" for fit in fits])
        if fits:
            _through(fits[0].tournament, member, actions.RecordAtTable(sheet, key, digest), now)
        elif counts and tournament:
            obstacle = next((fit.obstacle for fit in unable if fit.tournament == tournament), None)
            raise obstacle or Refusal("played.no_table")
        else:
            _by_itself(member, sheet, key, digest, now)
    except (IntegrityError, Refusal):  # perhaps only because its twin got in first
        if sent_before(member, id_, digest) is None:
            raise
    return storage.games().get(by=member, key=key)


@transaction.atomic
def _by_itself(member: Account, sheet: Scoresheet, key: str, digest: str, now: datetime) -> None:
    (row,) = storage.locked([storage.create([sheet], now, by=member, key=key, digest=digest)[0].pk]).values()
    storage.save([(row, sheet)])
    letters.tell(member.name, member.pk, [News(letters.RECORDED, row, sheet)])


def _through(tournament: int, member: Account, action: SiteAction, now: datetime) -> None:
    with visiting(tournament, member) as visit:
        write(visit, action, now=now)


def amend(
    member: Account, row: Recorded, sheet: Scoresheet, now: datetime, *, undo_too: bool = False
) -> None:
    """Change a game. A judge decides any dispute by saving it, even as it was."""
    may, was = permissions.rights(member, row), Scoresheet.of(row)
    if not may.edits:
        raise permissions.refusal_for(may)
    if sheet.says_the_same(was):
        if may.judges and row.disputed:
            disputes.uphold(member, row)
        return
    if sheet.at != was.at:
        sheet.check_date(now)
    if row.tournament_id:
        _through(row.tournament_id, member, actions.Amend(row, undo_too, sheet), now)
        return
    if not may.judges and row.disputed and {*sheet.accounts} != {*was.accounts}:
        raise Refusal("played.disputed")
    if not may.judges and sheet.accounts != was.accounts and member.pk not in sheet.accounts:
        raise Refusal("access.record")
    with transaction.atomic():
        row = storage.lock_unchanged(row)
        if may.judges:
            permissions.mark_corrected(member, row)
        storage.save([(row, sheet)])
        letters.tell(member.name, member.pk, [News(letters.CHANGED, row, sheet, was.accounts)])


def delete(member: Account, row: Recorded, now: datetime, *, undo_too: bool = False) -> None:
    """Delete a game. It is hidden, not erased, so that its id stays used."""
    if not (may := permissions.rights(member, row)).deletes:
        own = row.disputed and not row.tournament_id and permissions.is_recorders(member, row)
        raise Refusal("played.disputed") if own else permissions.refusal_for(may)
    if row.tournament_id:
        _through(row.tournament_id, member, actions.Detach(row, undo_too, hide=True), now)
        return
    with transaction.atomic():
        row = storage.lock_unchanged(row)
        row.hidden = True
        storage.save([(row, sheet := Scoresheet.of(row))])
        letters.tell(member.name, member.pk, [News(letters.DELETED, row, sheet)])


def detach(member: Account, row: Recorded, now: datetime, *, undo_too: bool = False) -> None:
    if row.tournament_id:
        _through(row.tournament_id, member, actions.Detach(row, undo_too, hide=False), now)


def attach(member: Account, row: Recorded, tournament: int, now: datetime) -> None:
    _through(tournament, member, actions.Attach(row.pk), now)
