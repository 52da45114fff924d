"""The tables that follow from a record. Bringing them in line twice is the same as once."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from types import MappingProxyType
from typing import NamedTuple

from django.db.models import Min, QuerySet

from tiltyard.core import format as rules
from tiltyard.core.players import alphabetical
from tiltyard.site.games.online.letters import Words
from tiltyard.site.games.online.sync import follow
from tiltyard.site.games.ratings import lists
from tiltyard.site.games.recorded import sync as recorded
from tiltyard.site.games.recorded.letters import News
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.market import sync as market
from tiltyard.site.models import Account, Entry, Game, OnlineGame, Phase, Seat, Tournament
from tiltyard.site.tournaments.impartiality import AUTHORITY, OwnGame, weigh
from tiltyard.site.tournaments.live import Live

NO_REPORT = dict.fromkeys(("reported", "reporter", "objection", "countered", "link", "counts_at"))
_STANDING = ("status", "result", "scores", "played_at", "rated_in_id")


class GameChanges(NamedTuple):
    """What happened to the games, for those who must be told."""

    fresh: list[rules.Game]
    """To be played, and not paired until now."""
    ruled: list[rules.Game]
    """Given a result other than the one that stood, or that a player reported or disputed."""
    called_off: list[Game]
    """The rows of those that were still to be played."""
    online: Sequence[tuple[Topic, Words, list[OnlineGame]]] = ()
    placed: Mapping[int, int] = MappingProxyType({})
    """The players whose final place is new, and that place."""
    buyers: Mapping[int, Callable[[], str]] = MappingProxyType({})
    """The accounts whose stakes were paid, refunded or reopened."""
    recorded: Sequence[News] = ()
    own: Sequence[OwnGame] = ()
    """Changed by a member of the staff who played in them."""


def sync_tables(
    live: Live,
    players: Collection[int] | None,
    now: datetime,
    relinked: Collection[int] = (),
    keys: Collection[str] | None = None,
    staff: Account | None = None,
) -> GameChanges:
    """For these players and these games of theirs; None is all. The cost follows their number alone.

    `staff` is who made the change, if they are of the staff.
    """
    entries = Entry.objects.filter(tournament=live.id)
    if players is not None:
        entries = Entry.objects.filter(pk__in=[live.entries[player] for player in players])
    had_places = _list(live, entries)
    shift = _games(live, players, entries, now, relinked, keys, staff.pk if staff else None)
    was_finished = live.tournament.phase == Phase.FINISHED
    _summarise(live)
    news = recorded.follow(live, now, staff, [game.fixture.id for game in shift.ruled])
    shift = shift._replace(recorded=news, buyers=market.follow(live, now))
    if was_finished or had_places or live.tournament.phase == Phase.FINISHED or live.record.state.winners():
        return shift._replace(placed=_rank(live))
    return shift


def _list(live: Live, entries: QuerySet[Entry]) -> bool:
    """Mark who is on the list of players, and say whether any of these entries has a final place."""
    rows = entries.values_list("id", "player", "listed", "rank")
    wrong = [(id_, not listed) for id_, player, listed, _rank in rows if listed != (player in live.entrants)]
    for listed in (True, False):
        Entry.objects.filter(pk__in=[id_ for id_, right in wrong if right is listed]).update(listed=listed)
    return any(rank for *_others, rank in rows)


def _games(
    live: Live,
    players: Collection[int] | None,
    entries: QuerySet[Entry],
    now: datetime,
    relinked: Collection[int],
    keys: Collection[str] | None,
    by: int | None,
) -> GameChanges:
    theirs = Game.objects.filter(pk__in=Seat.objects.filter(entry__in=entries).values("game"))
    rows = {
        row.key: row
        for row in (theirs if keys is None else Game.objects.filter(tournament=live.id, key__in=keys))
    }
    shift, changed, new = GameChanges([], [], []), list[Game](), list[tuple[Game, rules.Game]]()
    stale: dict[int, datetime] = {}
    seen: list[tuple[Game, rules.Game | None]] = []
    own: dict[str, OwnGame] = {}

    def to_rerate(row: Game) -> None:
        if row.rated_in_id and row.played_at:
            stale[row.rated_in_id] = min(row.played_at, stale.get(row.rated_in_id, row.played_at))

    def restate(row: Game, game: rules.Game | None) -> bool:
        ends_report = _standing(live, row, game, now)[:2] != (row.status, row.result)
        if ends_report and (found := weigh(live, row, game, by)):
            own[row.key] = found
        standing = _standing(live, row, game, now)
        if standing == tuple(getattr(row, name) for name in _STANDING):
            return False
        to_rerate(row)
        vars(row).update(zip(_STANDING, standing, strict=True), **(NO_REPORT if ends_report else {}))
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
            shift.fresh.extend([game] if game.open else [])
        elif game.result != row.result and (
            row.result or row.objection is not None or row.reported not in (None, game.result)
        ):
            shift.ruled.append(game)
        if restate(row, game):
            changed.append(row) if row.pk else new.append((row, game))
        seen.append((row, game))
        if any(player in relinked for player in fixture.players):
            to_rerate(row)
    for row in rows.values():
        seen.append((row, None))
        shift.called_off.extend([row] if row.status == Game.Status.OPEN else [])
        if restate(row, None):
            changed.append(row)

    fields = [*_STANDING, *NO_REPORT, *AUTHORITY]
    Game.objects.bulk_create(changed, update_conflicts=True, unique_fields=["id"], update_fields=fields)
    Game.objects.bulk_create(row for row, _game in new)
    Seat.objects.bulk_create(
        Seat(game_id=row.pk, place=place, entry_id=live.entries[player])
        for row, game in new
        for place, player in enumerate(game.fixture.players)
    )
    informed, online = follow(live, seen, now)
    for title, since in sorted(stale.items()):
        lists.rerate(title, since)
    fresh, ruled = ([game for game in games if game.fixture.key not in informed] for games in shift[:2])
    ruled = [game for game in ruled if game.fixture.key not in own]
    called_off = [row for row in shift.called_off if row.key not in informed]
    return GameChanges(fresh, ruled, called_off, online, own=list(own.values()))


def _standing(live: Live, row: Game, game: rules.Game | None, now: datetime) -> tuple[object, ...]:
    if game is None:
        return Game.Status.VOID, None, None, row.played_at, None
    if game.open:
        return Game.Status.OPEN, game.result, None, row.played_at, None
    scores = game.scores and [float(score) for score in game.scores]
    rated_in = live.tournament.rated_in if scores and row.appeal is None else None
    return Game.Status.DECIDED, game.result, scores, row.played_at or now, rated_in


def _summarise(live: Live) -> None:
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
    """The record's, or that of a report which counts by itself."""
    reports = Game.objects.filter(tournament=live.id, reported__isnull=False)
    due = (live.record.state.next_deadline(), reports.aggregate(first=Min("counts_at"))["first"])
    return min(filter(None, due), default=None)


def _rank(live: Live) -> dict[int, int]:
    ranks = {} if live.tournament.cancelled else live.record.state.final_places()
    moved = [
        entry for entry in Entry.objects.filter(tournament=live.id) if entry.rank != ranks.get(entry.player)
    ]
    for entry in moved:
        entry.rank = ranks.get(entry.player)
    Entry.objects.bulk_create(moved, update_conflicts=True, unique_fields=["id"], update_fields=["rank"])
    return {entry.player: entry.rank for entry in moved if entry.rank}
