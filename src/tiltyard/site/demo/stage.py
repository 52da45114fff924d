"""What each format's part of the demo is played on."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.utils import timezone

from tiltyard.rules.format import Action, Game, Role
from tiltyard.rules.record import Record
from tiltyard.site.models import Account
from tiltyard.site.tournaments.creating import create
from tiltyard.site.tournaments.running import Options
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write


class Stage:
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

    def create(self, record: Record[Any], options: Options) -> int:
        return create(self.organiser, record, options, self.now, staff={self.arbiter.pk: Role.ARBITER})

    def do(self, tournament: int, action: Action, by: Account | None = None) -> None:
        self.now += timedelta(seconds=self.rng.randint(20, 90))
        with visiting(tournament, by or self.organiser) as visit:
            write(visit, action, now=self.now)

    def open_games(self, tournament: int) -> list[tuple[Game, list[Account | None]]]:
        members = {member.pk: member for member in self.strengths}
        with visiting(tournament, None) as (live, _nobody):
            games = [game for game in live.record.state.games() if game.open]
            return [(g, [members.get(live.accounts.get(p, 0)) for p in g.fixture.players]) for g in games]
