"""Tournaments held in memory. Each catches up with the database, so no request replays a whole record."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.db import connection
from django.db.models import F, QuerySet

from tiltyard.core import record as rules
from tiltyard.core.format import Role
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.document import step_shape, written_step
from tiltyard.files.record.shapes import shape_of
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.kit import KITS, Kit
from tiltyard.site.models import Account, Entry, Phase, Staff, Step, Tournament
from tiltyard.site.tournaments.record_size import RecordSize
from tiltyard.site.web.changes import announce_change
from tiltyard.site.web.locks import FairLock

_ROOM = 100_000
"""How many steps and players one process holds, at under a kilobyte each."""
_LARGEST_COPIED = _ROOM // 5
"""A second copy of a larger tournament would push too many others out of memory."""
_PART = 2000
_NOT_READ = -1


def _stored_revision(tournament: int) -> int:
    """The tournament's revision, read in plain SQL since every visit needs it and the ORM costs treble."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT revision FROM site_tournament WHERE id = %s", [tournament])
        if row := cursor.fetchone():
            return int(row[0])
    raise Refusal("tournament.unknown")


def refresh_pages(tournaments: QuerySet[Tournament]) -> list[int]:
    """Lock these tournaments, mark their pages as out of date, and return their ids.

    It is called inside a transaction that changes something they show, such as a name.
    """
    ids = list(tournaments.order_by("id").select_for_update(no_key=True).values_list("id", flat=True))
    tournaments.update(revision=F("revision") + 1)
    announce_change()
    return ids


def step_rows(tournament: int, steps: Iterable[rules.Step], account: Account | None) -> list[Step]:
    return [
        Step(
            tournament_id=tournament,
            number=s.number,
            account=account,
            by=s.by,
            line=json.dumps(written_step(s._replace(by=""))),
        )
        for s in steps
    ]


class Person(NamedTuple):
    """One person in a tournament: a player, or one of a pair."""

    player: int
    place: int = 0
    """Their place among the player's people."""

    @classmethod
    def of(cls, entry: Entry) -> "Person":
        return cls(entry.player, entry.person)


class Live:
    """One tournament in memory: its row, its record, and the accounts of its players and staff."""

    tournament: Tournament
    record: rules.Record[Any]
    kit: Kit
    record_size: RecordSize
    staff: dict[int, Role]
    entrants: set[int]
    entries: dict[Person, int]
    """The id of each person's row."""
    links: dict[Person, int]
    """The account of each person who has one."""
    accounts: dict[int, int]
    """The same by player, without the pairs. It is for what takes no pairs, such as games on the site."""
    players: dict[int, int]
    """The player of each account that is in the tournament."""

    def __init__(self, id_: int) -> None:
        self.id = id_
        self.lock = FairLock()
        self.revision = _NOT_READ
        self.size = 100

    def forget(self) -> None:
        """Have the record read afresh, since after a write that failed it may be ahead of the database."""
        self.revision = _NOT_READ

    def catch_up(self) -> None:
        held, self.revision = self.revision, _NOT_READ
        found = Tournament.objects.select_related("title", "winner_market").filter(pk=self.id).first()
        if found is None:
            raise Refusal("tournament.unknown")
        afresh = not found.rewritten <= held <= found.revision
        if afresh:
            held, self.entries, self.links, self.accounts = _NOT_READ, {}, {}, {}
            self.record_size = RecordSize()
        kind = FORMATS[found.kind]
        roster = self._read_entries(held)
        event = shape_of(TournamentInfo).read(dict(found.event))
        steps = [
            step_shape(kind).read(json.loads(line) | {"by": by})
            for line, by in self._lines(1 if afresh else self.record.version + 1, found.version)
        ]
        if afresh:
            settings = shape_of(kind.settings_type).read(json.loads(found.settings))
            self.record = rules.Record(kind, settings, found.seed, event, roster, steps)
        else:
            self.record.roster.update(roster)
            self.record.event = event
            for step in steps:
                self.record.commit(rules.Change(step))
        self.record.draft = found.draft
        self.tournament, self.kit = found, KITS[found.kind]
        self.staff = {
            a: Role(role) for a, role in Staff.objects.filter(tournament=found).values_list("account", "role")
        }
        self.entrants = set(self.record.state.entrants())
        self.players = {
            account: player for (player, _place), account in self.links.items() if player in self.entrants
        }
        self.size = min(100 + found.version + len(self.entries), _ROOM)
        self.revision = found.revision

    def _lines(self, first: int, last: int) -> Iterator[tuple[str, str]]:
        """Read these steps' lines in parts, so that a long record is never in memory as text too."""
        rows = Step.objects.filter(tournament=self.id).order_by("number").values_list("line", "by")
        for start in range(first, last + 1, _PART):
            for line, by in rows.filter(number__range=(start, min(start + _PART - 1, last))):
                self.record_size.note_step(line, by)
                yield line, by

    def _read_entries(self, since: int) -> dict[int, Player]:
        changed = Entry.objects.filter(tournament=self.id, revision__gt=since)
        rows = sorted(changed.values_list("id", "player", "person", "details", "account"))
        roster = {}
        for id_, player, place, details, account in rows:
            if player not in roster:
                self._forget_people(player)
                self.record_size.note_player(player, details)
                roster[player] = shape_of(Player).read(details)
            self.entries[Person(player, place)] = id_
            if account is not None:
                self.links[Person(player, place)] = account
                self.accounts.update({} if roster[player].people else {player: account})
        return roster

    def _forget_people(self, player: int) -> None:
        """Drop what is held of a player's rows, which may have become fewer."""
        self.accounts.pop(player, None)
        person = Person(player)
        while self.entries.pop(person, None):
            self.links.pop(person, None)
            person = Person(player, person.place + 1)

    @property
    def is_over(self) -> bool:
        return self.tournament.phase in (Phase.FINISHED, Phase.CANCELLED)

    def people(self, players: Iterable[int]) -> list[Person]:
        """The people who play as these players."""
        roster = self.record.roster
        return [Person(player, place) for player in players for place in range(len(roster[player].names))]

    def rows_of(self, players: Iterable[int]) -> list[int]:
        return [self.entries[person] for person in self.people(players)]

    def name_of(self, person: Person) -> str:
        return self.record.roster[person.player].names[person.place]

    def entered_twice(self) -> Person | None:
        """A person whose account another person on the list has too."""
        listed = [(one, account) for one, account in self.links.items() if one.player in self.entrants]
        if len(listed) == len(self.players):
            return None
        counts = Counter(account for _one, account in listed)
        return next(one for one, account in listed if counts[account] > 1)

    def in_office(self, *roles: Role) -> list[int]:
        return sorted(account for account, role in self.staff.items() if role in roles)


held: LRUCache[int | tuple[int, str], Live] = LRUCache(_ROOM, lambda live: live.size)
_holding = Lock()


def forget_all() -> None:
    """Drop every tournament from memory, as after a restore, when ids and revisions come round again."""
    with _holding:
        held.clear()


@contextmanager
def opened(tournament: int, *, aside: bool = False) -> Iterator[Live]:
    """Hold a tournament, up to date, for this thread alone.

    Other tournaments and processes are not held up. With `aside`, for slow reading that goes on all day,
    it is a second copy if there is room, so that no write waits either.
    """
    with _holding:
        key: int | tuple[int, str] = tournament
        live = held.setdefault(key, Live(tournament))
        if aside and live.size <= _LARGEST_COPIED:
            key = tournament, "aside"
            live = held.setdefault(key, Live(tournament))
    with live.lock:
        if live.revision != _stored_revision(tournament):
            live.catch_up()
            with _holding:
                held[key] = live  # to be weighed again
        yield live
