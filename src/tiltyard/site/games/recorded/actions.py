"""The actions that hand a recorded game to a tournament's record. `sync` then updates the game's row."""

import secrets
from datetime import datetime
from typing import Annotated

from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.format import Action, Role
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import AddGame, DetachGame, EditGame, PlayerScore, Scored, ScoredAtTables
from tiltyard.site.games.recorded import storage
from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.games.recorded.tables import table_of
from tiltyard.site.models import Attachment, Recorded
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit


def _scored(name: str, sheet: Scoresheet, players: tuple[int, ...]) -> Scored:
    return Scored(
        name, sheet.at, tuple(PlayerScore(p, one.score) for p, one in zip(players, sheet.lines, strict=True))
    )


def _adding(visit: Visit, sheet: Scoresheet) -> AddGame:
    if not isinstance(visit.live.record.state, ScoredAtTables):
        raise Refusal("action.unknown")
    if (table := table_of(visit.live, sheet)) is None:
        raise Refusal("played.no_table")
    # Games of one date sort by this, so it rises with the record, and no other copy of that has it.
    name = f"{visit.live.record.version + 1}-{secrets.token_hex(3)}"
    return AddGame(table[0].key, _scored(name, sheet, table[1]))


def _attach(visit: Visit, row: Recorded, game: Scored) -> None:
    Recorded.objects.filter(pk=row.pk).update(tournament=visit.live.id)
    Attachment.objects.create(tournament_id=visit.live.id, name=game.id, recorded=row, players=game.players)


class RecordAtTable(SiteAction):
    """Record a new game at the playing table that has its title and players."""

    roles = (Role.PLAYER, *STAFF)
    sheet: Scoresheet
    key: str
    digest: str = ""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        adding = _adding(visit, self.sheet)
        if not (
            visit.is_staff or (visit.player in adding.game.players and visit.live.tournament.players_report)
        ):
            raise Refusal("access.denied")

        def store() -> None:
            _attach(
                visit,
                storage.create([self.sheet], now, by=visit.member, key=self.key, digest=self.digest)[0],
                adding.game,
            )

        return Decision(visit.decide(adding, now), store=store)


class Attach(SiteAction):
    """Attach a recorded game, whatever its date, to the playing table that has its title and players."""

    name = "attach_game"
    roles = STAFF
    game: Annotated[Id, Spec("Its id under /played")]

    def decision(self, visit: Visit, now: datetime) -> Decision:
        row = storage.find(self.game)
        if row.tournament_id == visit.live.id:
            return Decision()
        if row.tournament_id:
            raise Refusal("played.attached")
        adding = _adding(visit, Scoresheet.of(row))
        return Decision(
            visit.decide(adding, now), store=lambda: _attach(visit, storage.lock_unchanged(row), adding.game)
        )


class _OfAttached(SiteAction):
    """An action on a game that already counts for a table."""

    row: Recorded
    """The game as it was when the member's right to change it was checked."""
    undo_too: bool

    def attachment(self, visit: Visit) -> Attachment:
        found = self.row.attachments.filter(tournament=visit.live.id, seen__isnull=False).first()
        if found is None:
            raise Refusal("played.stale")
        if self.undo_too and not visit.is_staff:
            raise Refusal("access.denied")
        return found

    def planned(self, visit: Visit, action: Action, now: datetime, **columns: bool) -> Decision:
        def store() -> None:
            Recorded.objects.filter(pk=storage.lock_unchanged(self.row).pk).update(**columns)

        change = visit.decide(action, now)
        return Decision(change, store=store) if change.step else Decision()


class Amend(_OfAttached):
    """Change the scores or the date of a game that counts for a table."""

    roles = tuple(Role)
    sheet: Scoresheet

    def decision(self, visit: Visit, now: datetime) -> Decision:
        attachment = self.attachment(visit)
        players = self.sheet.seated(visit.live, attachment.players)
        if players is None or self.sheet.title != self.row.title:
            raise Refusal("played.fixed")
        editing = EditGame(_scored(attachment.name, self.sheet, players), self.undo_too)
        return self.planned(visit, editing, now)


class Detach(_OfAttached):
    """Take a game out of its tournament, and with `hide` delete it too."""

    roles = STAFF
    hide: bool

    def decision(self, visit: Visit, now: datetime) -> Decision:
        return self.planned(
            visit, DetachGame(self.attachment(visit).name, self.undo_too), now, hidden=self.hide
        )
