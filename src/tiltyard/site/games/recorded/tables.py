"""The tournaments' tables that a game fits."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet

from tiltyard.core.format import Fixture
from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import ScoredAtTables
from tiltyard.formats.registry import FORMATS
from tiltyard.site.games.recorded import storage
from tiltyard.site.games.recorded.scoresheets import Scoresheet, titles_by_name
from tiltyard.site.models import Account, Phase, Recorded, Seat, Title, Tournament
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.tournaments.writing import settle

_OFFERED = 20


class Fit(NamedTuple):
    """A playing table that has a game's title and players."""

    tournament: int
    event: str
    fixture: Fixture
    name: str
    """The table's name."""
    obstacle: Refusal | None
    """Why the game does not count there, although the title and the players are right."""
    runs_it: bool
    """Whether the member who asks is of its staff."""
    players_report: bool

    @property
    def stuck(self) -> bool:
        """Whether the table takes no game at all, so that this one cannot be attached either."""
        return self.obstacle is not None and self.obstacle.code == "played.too_few"


def at_tables() -> QuerySet[Tournament]:
    kinds = [name for name, kind in FORMATS.items() if issubclass(kind, ScoredAtTables)]
    return Tournament.objects.filter(kind__in=kinds).order_by("id")


def in_a_pool(title: Title) -> bool:
    """Whether a title is in the pool of a tournament that is not over."""
    for id_ in at_tables().filter(phase__in=(Phase.REGISTRATION, Phase.RUNNING)).values_list("id", flat=True):
        with visiting(id_, None) as (live, _nobody):
            if any(folded(one.name) == folded(title.name) for one in live.record.state.pool):
                return True
    return False


def visits(member: Account, account: int | None, now: datetime) -> Iterator[Visit]:
    """Visit each running tournament that this account plays in, or else each that the member runs."""
    found = at_tables().filter(phase=Phase.RUNNING)
    if account or not member.is_administrator:
        found = found.filter(Q(entries__account=account) if account else Q(staff__account=member))
    for id_, deadline in found.values_list("id", "next_deadline").distinct():
        if deadline and deadline <= now:
            settle(id_, now)
        with visiting(id_, member) as visit:
            if visit.live.tournament.phase == Phase.RUNNING:
                yield visit


def table_of(live: Live, sheet: Scoresheet) -> tuple[Fixture, tuple[int, ...]] | None:
    """The playing table with the sheet's title and players, and those in the sheet's order."""
    for fixture in live.record.state.fixtures():
        if folded(fixture.title or "") == folded(sheet.title.name) and (
            players := sheet.seated(live, fixture.players)
        ):
            return fixture, players
    return None


def fitting(member: Account, sheet: Scoresheet, now: datetime) -> list[Fit]:
    found = []
    for visit in visits(member, next(iter(sheet.accounts), None), now):
        live = visit.live
        if table := table_of(live, sheet):
            row, obstacle = live.tournament, obstacle_at(live, table[0], sheet.at)
            name = live.kit.name_of_table(live.record, table[0].id)
            found.append(Fit(live.id, row.name, table[0], name, obstacle, visit.is_staff, row.players_report))
    return found


def obstacle_at(live: Live, fixture: Fixture, at: datetime | None = None) -> Refusal | None:
    """Why this playing table takes no game of this date, or without a date no game at all."""
    table_for = live.record.state.table_for
    if table_for(fixture.title, fixture.players, None) is None:
        return Refusal("played.too_few", table=live.kit.name_of_table(live.record, fixture.id))
    if table_for(fixture.title, fixture.players, at) is None:
        return Refusal("played.early", table=live.kit.name_of_table(live.record, fixture.id))
    return None


def name_of_table(row: Recorded) -> str:
    """The name of the table at which a game counts. It is empty if the game counts at none."""
    if row.tournament_id is None:
        return ""
    with visiting(row.tournament_id, None) as visit:
        return visit.live.kit.name_of_table(visit.live.record, row.table)


def still_playing(live: Live, row: Recorded) -> Fixture | None:
    """The table of this game, if it is not decided yet and has to play again."""
    fixture = next((one for one in live.record.state.fixtures() if one.id == row.table), None)
    return fixture if fixture and not obstacle_at(live, fixture) else None


def unattached(live: Live, fixture: Fixture) -> list[tuple[Recorded, Scoresheet]]:
    """The latest games that could be attached to this table."""
    # Names are compared here, since SQLite knows upper and lower case only in ASCII.
    if (title := titles_by_name().get(folded(fixture.title or ""))) is None:
        return []
    found = storage.shown(title=title.pk).filter(tournament=None)
    for player in sorted(fixture.players, key=lambda player: player not in live.accounts)[:3]:
        if account := live.accounts.get(player):
            found = found.filter(game__seats__account=account)
        else:
            name = folded(live.record.roster[player].name)
            guests = Seat.objects.filter(game__in=found.values("game")).values_list("guest", flat=True)
            found = found.filter(game__seats__guest__in=[g for g in guests.distinct() if folded(g) == name])
    sheets = [(row, Scoresheet.of(row)) for row in found[:_OFFERED]]
    return [(row, sheet) for row, sheet in sheets if sheet.seated(live, fixture.players)]
