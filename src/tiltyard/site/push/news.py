"""What has happened to the subjects of open pages, and whom it concerns. All of it is read from the database.

So it is the same whichever process wrote, and a notification that is lost loses nothing.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db.models import Max
from django.utils import timezone

from tiltyard.core.record import Record, Step, Undone
from tiltyard.site.models import Account, Announcement, Audience, Game, OnlineGame, Tournament
from tiltyard.site.push.drawings import Login, Subject
from tiltyard.site.tournaments.live import Live, opened

_AT_ONCE = 5000


class Snapshot(NamedTuple):
    """As much of a subject at one revision as it takes to tell, at a later one, what has changed."""

    revision: int = -1
    is_public: bool = False
    version: int = 0
    admitted: object = None
    """What decides who may see it."""
    announcement: int | None = None
    reports: frozenset[tuple[Any, ...]] | None = None
    """The reporter, and then all that is said, of each reported game. It is None if that is not known."""


class News(NamedTuple):
    """What happened between two snapshots."""

    now: Snapshot
    players: Collection[int] | None = None
    """The players whom it concerns, or None for everybody."""
    may_shut_out: bool = True
    """Whether somebody who could see the subject may no longer."""


def revisions_of(subjects: Collection[Subject]) -> dict[Subject, int]:
    """The revision of each subject that still exists. A game's counts its tournament's too."""
    found = {}
    for ids in _batches(subject.id for subject in subjects if subject.kind == "tournament"):
        for id_, revision in Tournament.objects.filter(pk__in=ids).values_list("id", "revision"):
            found[Subject("tournament", id_)] = revision
    for ids in _batches(subject.id for subject in subjects if subject.kind == "game"):
        games = OnlineGame.objects.filter(pk__in=ids)
        for id_, own, around in games.values_list("pk", "revision", "game__tournament__revision"):
            found[Subject("game", id_)] = own + (around or 0)
    return found


def news_of(subject: Subject, before: Snapshot, revision: int) -> News:
    """What has happened since a snapshot. `revision` is the least that the subject has reached."""
    if subject.kind == "game":
        return News(Snapshot(revision))
    with opened(subject.id) as live:
        now = _snapshot(live)
        steps = live.record.steps[before.version :]
        if before.reports is None or now.reports is None or now.admitted != before.admitted:
            return News(now, may_shut_out=not now.is_public)
        # Each step and each new report took a revision. Any other may have been the revoking of a link.
        explained = len(steps) + len(now.reports - before.reports) == now.revision - before.revision
        reporters = {report[0] for report in now.reports ^ before.reports}
        players = (
            _concerned(live.record, steps, reporters) if now.announcement == before.announcement else None
        )
        return News(now, players, not (now.is_public or explained))


def lapsed(logins: Collection[Login]) -> set[Login]:
    """The logins that have ended, or whose accounts have changed so that they may see less."""
    sessions: set[str] = set()
    accounts: set[tuple[int, str, bool]] = set()
    for some in _batches(logins):
        valid = Session.objects.filter(
            pk__in=[login.session for login in some], expire_date__gt=timezone.now()
        )
        sessions.update(valid.values_list("pk", flat=True))
        active = Account.objects.filter(pk__in={login.account for login in some}, is_active=True)
        accounts.update(active.values_list("pk", "password", "is_administrator"))
    return {login for login in logins if login.session not in sessions or login[1:] not in accounts}


def _snapshot(live: Live) -> Snapshot:
    row = live.tournament
    reported = Game.objects.filter(tournament=live.id, reported__isnull=False)
    reports = frozenset(reported.values_list("reporter", "key", "reported", "countered", "objection"))
    announcement = Announcement.objects.filter(tournament=live.id).aggregate(last=Max("id"))["last"]
    is_public = row.audience == Audience.ANYBODY
    # A report that another process has stored meanwhile must not explain an earlier revision.
    in_step = is_public or Tournament.objects.filter(pk=live.id, revision=live.revision).exists()
    admitted = row.audience, row.secret, row.phase, row.rewritten, live.staff, live.entrants, live.players
    return Snapshot(
        live.revision, is_public, live.record.version, admitted, announcement, reports if in_step else None
    )


def _concerned(record: Record[Any], steps: Sequence[Step], reporters: set[int]) -> set[int] | None:
    """The players of these steps and reports, those whose games were called or moved, and their opponents."""
    if any(isinstance(step.facts[0], Undone) for step in steps if step.facts):
        return None  # the state no longer knows what the steps before an undo were about
    players = reporters.union(*(record.concerned_by(step) for step in steps))
    for step in steps:
        players.update(*(slot.fixture.players for slot in (*record.called_by(step), *record.moved_by(step))))
    return players.union(*(game.fixture.players for game in record.state.games(players) if game.open))


def _batches(items: Iterable[Any]) -> Iterable[list[Any]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, _AT_ONCE)), [])
