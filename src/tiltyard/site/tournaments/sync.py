"""Keeping the tables that follow from a record in line with it. Doing so twice is the same as once."""

from collections.abc import Collection, Mapping
from datetime import datetime

from django.db.models import Min, QuerySet

from tiltyard.core import format as rules
from tiltyard.core.players import alphabetical
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account, Entry, Game, Phase, Seat, Ticket, Tournament
from tiltyard.site.tournaments import hooks
from tiltyard.site.tournaments.hooks import Update
from tiltyard.site.tournaments.impartiality import AUTHORITY, set_authority
from tiltyard.site.tournaments.live import Live

NO_REPORT = dict.fromkeys(
    ("reported", "reporter", "objection", "countered", "link", "counts_at", "report_ticket_id")
)
_RESULT_COLUMNS = ("status", "result", "scores", "played_at", "rated_in_id")


def sync_tables(
    live: Live,
    players: Collection[int] | None,
    now: datetime,
    relinked: Collection[int] = (),
    keys: Collection[str] | None = None,
    staff: Account | None = None,
    stale_ratings: Mapping[int, datetime] | None = None,
    ticket: Ticket | None = None,
) -> Update:
    """Update the entries, the games and the tournament's summary, and announce that to the subscribers.

    Only these `players` and the games with these `keys` are looked at, so that the cost follows their
    number alone. None stands for all. `staff`, `stale_ratings` and `ticket` are as in `Update`.
    """
    update = Update(
        live,
        now,
        staff,
        ticket=ticket,
        phase_before=live.tournament.phase,
        stale_ratings=dict(stale_ratings or {}),
    )
    entries = Entry.objects.filter(tournament=live.id)
    if players is not None:
        entries = Entry.objects.filter(pk__in=live.rows_of(players))
    had_places = _sync_entries(live, entries)
    _sync_games(update, players, entries, relinked, keys)
    was_finished = live.tournament.phase == Phase.FINISHED
    _sync_summary(live)
    if was_finished or had_places or live.tournament.phase == Phase.FINISHED or live.record.state.winners():
        update.placed = _sync_places(live)
    for subscriber in hooks.changed:
        subscriber(update)
    return update


def _sync_entries(live: Live, entries: QuerySet[Entry]) -> bool:
    """Mark who is on the list of players, and say whether any of these entries has a final place."""
    rows = entries.values_list("id", "player", "listed", "rank")
    wrong = [(id_, not listed) for id_, player, listed, _rank in rows if listed != (player in live.entrants)]
    for listed in (True, False):
        Entry.objects.filter(pk__in=[id_ for id_, right in wrong if right is listed]).update(listed=listed)
    return any(rank for *_others, rank in rows)


def _sync_games(
    update: Update,
    players: Collection[int] | None,
    entries: QuerySet[Entry],
    relinked: Collection[int],
    keys: Collection[str] | None,
) -> None:
    live, now, stale = update.live, update.now, update.stale_ratings
    by = update.staff.pk if update.staff else None
    theirs = Game.objects.filter(pk__in=Seat.objects.filter(entry__in=entries).values("game"))
    rows = {
        row.key: row
        for row in (theirs if keys is None else Game.objects.filter(tournament=live.id, key__in=keys))
    }
    changed, new = list[Game](), list[tuple[Game, rules.Game]]()

    def to_rerate(row: Game) -> None:
        if row.rated_in_id and row.played_at:
            stale[row.rated_in_id] = min(row.played_at, stale.get(row.rated_in_id, row.played_at))

    def restate(row: Game, game: rules.Game | None) -> bool:
        ends_report = _result_columns(live, row, game, now)[:2] != (row.status, row.result)
        if ends_report:
            _set_ticket(update, row, game)
        if ends_report and (found := set_authority(live, row, game, by)):
            update.own_games.append(found)
        columns = _result_columns(live, row, game, now)
        if columns == tuple(getattr(row, name) for name in _RESULT_COLUMNS):
            return False
        to_rerate(row)
        vars(row).update(zip(_RESULT_COLUMNS, columns, strict=True), **(NO_REPORT if ends_report else {}))
        to_rerate(row)
        return True

    for game in live.record.state.games(players):
        fixture = game.fixture
        if keys is not None and fixture.key not in keys:
            continue
        row = rows.pop(fixture.key, None) or Game(
            tournament_id=live.id, key=fixture.key, round=fixture.round, status=Game.Status.VOID
        )
        if row.status == Game.Status.VOID:
            update.paired.extend([game] if game.open else [])
        elif game.result != row.result and (
            row.result or row.objection is not None or row.reported not in (None, game.result)
        ):
            update.corrected.append(game)
        if game.result != row.result:
            update.new_results.append(game)
        if restate(row, game):
            changed.append(row) if row.pk else new.append((row, game))
        update.games.append((row, game))
        if any(player in relinked for player in fixture.players):
            to_rerate(row)
    for row in rows.values():
        update.games.append((row, None))
        update.called_off.extend([row] if row.status == Game.Status.OPEN else [])
        if restate(row, None):
            changed.append(row)

    fields = [*_RESULT_COLUMNS, *NO_REPORT, *AUTHORITY, "ticket_id"]
    Game.objects.bulk_create(changed, update_conflicts=True, unique_fields=["id"], update_fields=fields)
    Game.objects.bulk_create(row for row, _game in new)
    Seat.objects.bulk_create(
        Seat(game_id=row.pk, place=place, entry_id=entry)
        for row, game in new
        for place, player in enumerate(game.fixture.players)
        for entry in live.rows_of([player])
    )


def _set_ticket(update: Update, row: Game, game: rules.Game | None) -> None:
    """Note whether a row's new result rests on a ticket, or refuse to let a ticket replace the old one.

    This looks at what becomes of each game, so it also holds for the later games that a correction reaches.
    """
    is_protected = row.appeal is not None or (row.status == Game.Status.DECIDED and row.ticket_id is None)
    if update.ticket and is_protected:
        raise Refusal("access.ticket_result")
    if update.staff or game is None or game.open:
        row.ticket_id = None
    else:
        row.ticket_id = update.ticket.pk if update.ticket else row.report_ticket_id


def _result_columns(live: Live, row: Game, game: rules.Game | None, now: datetime) -> tuple[object, ...]:
    if game is None:
        return Game.Status.VOID, None, None, row.played_at, None
    if game.open:
        return Game.Status.OPEN, game.result, None, row.played_at, None
    scores = game.scores and [float(score) for score in game.scores]
    rated_in = live.tournament.rated_in if scores and row.appeal is None and row.ticket_id is None else None
    return Game.Status.DECIDED, game.result, scores, row.played_at or now, rated_in


def _sync_summary(live: Live) -> None:
    tournament, state, event = live.tournament, live.record.state, live.record.event
    if tournament.cancelled or state.called_off:
        phase = Phase.CANCELLED
    else:
        phase = Phase.FINISHED if state.finished else Phase.RUNNING if state.started else Phase.REGISTRATION
    round_, rounds = live.kit.progress(live.record)
    summary = {
        "name": event.name,
        "searched": alphabetical(f"{event.name} {event.place} {event.start_date}"),
        "phase": phase,
        "players": len(live.entrants),
        "round": round_,
        "rounds": rounds,
        "next_deadline": None if tournament.cancelled else next_deadline(live),
    }
    if changed := {name: value for name, value in summary.items() if getattr(tournament, name) != value}:
        Tournament.objects.filter(pk=live.id).update(**changed)
        vars(tournament).update(changed)


def next_deadline(live: Live) -> datetime | None:
    """A tournament's next deadline: the record's, or that of a report which counts by itself."""
    reports = Game.objects.filter(tournament=live.id, reported__isnull=False)
    due = (live.record.next_deadline(), reports.aggregate(first=Min("counts_at"))["first"])
    return min(filter(None, due), default=None)


def _sync_places(live: Live) -> dict[int, int]:
    """Store the final places, and give those that are new."""
    ranks = {} if live.tournament.cancelled else live.record.state.final_places()
    moved = [
        entry for entry in Entry.objects.filter(tournament=live.id) if entry.rank != ranks.get(entry.player)
    ]
    for entry in moved:
        entry.rank = ranks.get(entry.player)
    Entry.objects.bulk_create(moved, update_conflicts=True, unique_fields=["id"], update_fields=["rank"])
    return {entry.player: entry.rank for entry in moved if entry.rank}
