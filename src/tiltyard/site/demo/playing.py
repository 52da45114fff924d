"""The class `Demo`, with which each format opens and plays its tournaments of the demo."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from tiltyard.core import elo
from tiltyard.core.format import Action, Game, RecordResult, Role
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.site.models import Account, Ticket
from tiltyard.site.tournaments.creating import create, new_record
from tiltyard.site.tournaments.joining import Join
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write


class Demo:
    """The demo's members, and a clock that moves on with each action."""

    def __init__(
        self, organiser: Account, arbiter: Account, player: Account, strengths: dict[Account, int]
    ) -> None:
        self.organiser, self.arbiter, self.player = organiser, arbiter, player
        self.strengths = strengths
        self.rng = Random(2026)
        self.today = timezone.now().replace(microsecond=0)
        self.now = self.today

    def days_ago(self, days: float) -> datetime:
        self.now = self.today - timedelta(days=days)
        return self.now

    def open(
        self,
        kind: str,
        settings: object,
        name: str,
        options: Options,
        size: int,
        *,
        guests: Sequence[Player] = (),
        days_ahead: int = 0,
    ) -> int:
        """Open a tournament and enter members. The demo's own player enters unless it lies ahead."""
        day = (self.now + timedelta(days=days_ahead)).date().isoformat()
        event = (
            TournamentInfo(name) if options.clock else TournamentInfo(name, "Riverside Hall", start_date=day)
        )
        record = new_record(kind, settings, event, guests, size, self.organiser, self.now)
        tournament = create(self.organiser, record, options, self.now, staff={self.arbiter.pk: Role.ARBITER})
        field = self.rng.sample([member for member in self.strengths if member != self.player], size - 1)
        for member in field if days_ahead else [self.player, *field]:
            self.do(tournament, Join(), member)
        return tournament

    def result(self, players: list[Account | None]) -> str:
        chance = elo.expected([self.strengths[p] if p else elo.NEWCOMER for p in players], elo.Formula().d)[0]
        return self.rng.choices(["1-0", "=", "0-1"], [chance, 0.2, 1 - chance])[0]

    def play_round(self, tournament: int) -> None:
        for game, players in self.open_games(tournament):
            self.do(tournament, RecordResult(game.fixture.key, self.result(players)))

    def do(self, tournament: int, action: Action, by: Account | None = None) -> None:
        self.now += timedelta(seconds=self.rng.randint(20, 90))
        with visiting(tournament, by or self.organiser) as visit:
            write(visit, action, now=self.now)

    def do_by(self, ticket: Ticket, action: Action) -> None:
        self.now += timedelta(seconds=self.rng.randint(20, 90))
        with visiting(ticket.tournament_id, None, ticket) as visit:
            write(visit, action, now=self.now)

    def open_games(self, tournament: int) -> list[tuple[Game, list[Account | None]]]:
        members = {member.pk: member for member in self.strengths}
        with visiting(tournament, None) as (live, _nobody):
            games = [game for game in live.record.state.games() if game.open]
            return [(g, [members.get(live.accounts.get(p, 0)) for p in g.fixture.players]) for g in games]
