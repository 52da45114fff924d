"""The recorded games' subscribers, which keep them in line with a tournament's record."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime

from tiltyard.core.players import folded
from tiltyard.core.record import Undone
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import AttachedGame, ScoredAtTables
from tiltyard.site.games.recorded import letters, permissions, storage
from tiltyard.site.games.recorded.letters import News
from tiltyard.site.games.recorded.scoresheets import Scoresheet, ScoresheetLine, titles_by_name
from tiltyard.site.models import Account, Attachment, Recorded, Step, Title
from tiltyard.site.tournaments.hooks import Deletion, Update
from tiltyard.site.tournaments.impartiality import names_of
from tiltyard.site.tournaments.judges import impartial
from tiltyard.site.tournaments.live import Live
from tiltyard.site.web.members import administrators


def sheet_in(live: Live, linked: AttachedGame, title: Title, players: Sequence[int]) -> Scoresheet:
    scores, roster = dict(linked.game.scores), live.record.roster
    lines = (ScoresheetLine(live.accounts.get(p), roster[p].name, scores[p]) for p in players)
    return Scoresheet(title, tuple(lines), linked.game.at)


def _seen(live: Live, linked: AttachedGame) -> list[object]:
    players = [[p, str(s), live.accounts.get(p) or live.record.roster[p].name] for p, s in linked.game.scores]
    return [linked.table, linked.game.at.astimezone(UTC).isoformat(), live.tournament.rated, *players]


def on_change(update: Update) -> None:
    if news := _sync(update.live, update.now, update.staff, [game.fixture.id for game in update.corrected]):
        update.letters.append(lambda by: letters.tell(by.name, by.account.pk if by.account else None, news))


def on_deletion(deletion: Deletion) -> None:
    """Detach the games that were recorded by themselves, since they outlast the tournament."""
    attached = Recorded.objects.filter(tournament=deletion.visit.live.id)
    attached.exclude(key=None).update(tournament=None, table="")
    storage.suspend_disputed()


def _sync(live: Live, now: datetime, staff: Account | None, corrected: Collection[str]) -> list[News]:
    """Bring the rows in line, and give the news for their players.

    `staff` is who made the latest change, if they are of the staff. `corrected` names the tables whose
    results it changed.
    """
    record = live.record
    if not (isinstance(record.state, ScoredAtTables) and record.steps):
        return []
    linked, undoing = record.state.linked(), isinstance(record.steps[-1].facts[0], Undone)
    seen = {name: _seen(live, one) for name, one in linked.items()}
    known = {one.name: one for one in Attachment.objects.filter(tournament=live.id, seen__isnull=False)}
    changed = [one for one in known.values() if one.seen != seen.get(one.name)]
    unknown = {name: one for name, one in linked.items() if name not in known}
    for back in _coming_back(live, unknown) if undoing and unknown else ():
        changed.append(back)
        del unknown[back.name]
    if staff and corrected:
        _check_overruling(live, staff, corrected, [one.recorded_id for one in changed])
    if not (changed := changed + _adopt(live, unknown, now)):
        return []
    rows = storage.locked([one.recorded_id for one in changed])
    changes, news = [], []
    for attachment in changed:
        row, wanted = rows[attachment.recorded_id], linked.get(attachment.name)
        was = Scoresheet.of(row)
        sheet = sheet_in(live, wanted, row.title, attachment.players) if wanted else was
        if staff:
            _judge(live, staff, row, sheet if wanted else None, attaching=not attachment.seen)
        if wanted is None:
            row.hidden |= undoing and row.key is None  # it was nothing but that step
            row.tournament, row.table = None, ""
            subject = letters.DELETED if row.hidden else letters.DETACHED
        else:
            subject = _subject(row, was, sheet, new=not attachment.seen)
            row.tournament, row.table, row.hidden = live.tournament, wanted.table, False
            row.rated = row.key is not None or live.tournament.rated
        attachment.seen = seen.get(attachment.name)
        changes.append((row, sheet))
        # A dispute goes with its game, and is now for somebody else to decide.
        handed_on = row.disputed and subject in (letters.ATTACHED, letters.DETACHED)
        judges = permissions.called_to_decide(row) if handed_on else []
        overseers = _check_own_deletion(live, staff, row) if staff and row.hidden else []
        news += (
            [News(subject, row, sheet, judges=judges, overseers=overseers, tournament=live.id)]
            if subject
            else []
        )
    Attachment.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=["players", "seen"]
    )
    storage.save(changes)
    return news


def _judge(live: Live, staff: Account, row: Recorded, sheet: Scoresheet | None, *, attaching: bool) -> None:
    """Take a change by the staff as their decision on the game, or refuse it if that is not theirs to make.

    Every way of changing the record comes through here, an undo too. With no sheet, the game leaves
    its table.
    """
    was = Scoresheet.of(row)
    if not permissions.must_stand_aside(staff, row, live.id):
        if sheet and _scores(sheet) != _scores(was):
            permissions.mark_corrected(staff, row)
        elif sheet is None and row.hidden and row.disputed:
            permissions.let_stand(row)  # so that it comes back as a decided game if the deletion is undone
        return
    # Once the dispute is decided, they may decline their own link as any member may.
    if sheet is None or {*was.accounts} - {*sheet.accounts} - (set() if row.disputed else {staff.pk}):
        raise Refusal("access.stake")
    if attaching and (row.disputed or row.hidden):
        raise Refusal("access.stake")
    if _scores(sheet) != _scores(was) and not permissions.is_recorders(staff, row):
        raise Refusal("access.stake")


def _check_own_deletion(live: Live, staff: Account, row: Recorded) -> list[int]:
    """Refuse a player's deletion of a game that somebody else recorded, if others on the staff could decide.

    Nobody can dispute a deleted game, so if it goes ahead, this returns the administrators to be told.
    """
    if staff.pk not in row.members or row.by_id == staff.pk or len(row.members) < 2:
        return []
    if others := impartial(live.staff, row.members):
        raise Refusal("access.own_result", staff=names_of(others))
    return impartial(administrators(), row.members)


def _check_overruling(live: Live, staff: Account, tables: Collection[str], changed: list[int]) -> None:
    """Refuse a ruling at a table whose game this member of the staff must leave to others."""
    own = storage.shown(staff.pk).filter(tournament=live.id, table__in=tables).exclude(pk__in=changed)
    if any(permissions.must_stand_aside(staff, row, live.id) for row in own):
        raise Refusal("access.stake")


def _scores(sheet: Scoresheet) -> object:
    return sheet.at, [line.score for line in sheet.lines]


def _subject(row: Recorded, was: Scoresheet, sheet: Scoresheet, *, new: bool) -> str:
    if new:
        return letters.ATTACHED if row.revision else letters.RECORDED
    return "" if _scores(was) == _scores(sheet) else letters.CHANGED


def _coming_back(live: Live, linked: Mapping[str, AttachedGame]) -> list[Attachment]:
    """The attachments of games whose detaching is being undone, which is refused if they have changed since.

    A record may use a name again once its game is gone, so there can be several to choose from.
    """
    former = list(Attachment.objects.filter(tournament=live.id, name__in=linked).order_by("id"))
    rows, found = storage.locked([one.recorded_id for one in former]), {}
    for one in former:
        row, wanted = rows[one.recorded_id], linked[one.name]
        sheet, scores = Scoresheet.of(row), dict(wanted.game.scores)
        if (
            (players := sheet.seated(live, wanted.game.players))
            and row.tournament_id is None
            and (folded(row.title.name), row.at) == (folded(wanted.title.name), wanted.game.at)
            and row.scores == [scores[player] for player in players]
        ):
            one.players, found[one.name] = players, one
    if found.keys() != {one.name for one in former}:
        live.forget()
        raise Refusal("played.moved_on")
    return list(found.values())


def _adopt(live: Live, linked: Mapping[str, AttachedGame], now: datetime) -> list[Attachment]:
    """Create rows for games that were entered in the record itself or came in its file.

    A game whose title the site lacks gets none.
    """
    titles = titles_by_name() if linked else {}
    found = {name: one for name, one in linked.items() if folded(one.title.name) in titles}
    if not found:
        return []
    sheets = [sheet_in(live, one, titles[folded(one.title.name)], one.game.players) for one in found.values()]
    by = Step.objects.get(tournament=live.id, number=live.record.version).account_id
    rows = storage.create(sheets, now, tournament_id=live.id, by_id=by if by in live.staff else None)
    return Attachment.objects.bulk_create(
        Attachment(tournament_id=live.id, name=name, recorded=row, players=one.game.players)
        for (name, one), row in zip(found.items(), rows, strict=True)
    )
