"""What can be done with a challenge pyramid."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Unpack

from tiltyard.api.entrants import Who, as_players
from tiltyard.api.rows import Fixture, key_of
from tiltyard.api.tournament import Tournament, now
from tiltyard.api.wording import worded
from tiltyard.core.format import NO_SITE
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.choices import whole
from tiltyard.files.details import whole_day
from tiltyard.formats.pyramid.options import PyramidOptions, pyramid_settings
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules import challenge as rules
from tiltyard.formats.pyramid.rules.challenging import to_answer
from tiltyard.formats.pyramid.rules.deadlines import due
from tiltyard.formats.pyramid.rules.prospects import Prospect, prospects
from tiltyard.formats.pyramid.rules.tournament import Pyramid

Day = date | str | None


@dataclass(frozen=True)
class Target:
    rank: int
    name: str
    rating: int | None
    by_bonus: bool
    ahead: int
    """Challenges that would go first."""
    protected_until: date | None
    """Before that day a challenge is only an offer."""


@dataclass(frozen=True)
class Challenge:
    number: int
    challenger: str
    defender: str
    status: str
    """offered, waiting, ready, playing or ended."""
    issued: date
    deadline: datetime | None
    ending: str | None
    winner: str | None
    ended: date | None


class PyramidTournament(Tournament):
    record: Record[Pyramid]

    def targets(self, player: Who) -> list[Target]:
        """Everybody whom they may challenge now, by rank."""
        return [
            Target(
                p.rank or 0,
                self.record.roster[p.player].name,
                p.rating,
                p.by_bonus,
                p.ahead,
                p.protected_until,
            )
            for p in self._prospects(self._find(player))
        ]

    def challenges(self, *, ended: bool = False) -> list[Challenge]:
        """The open ones and the offers; or those that are over, the latest first."""
        self._settle()
        state, roster = self.record.state, self.record.roster
        return [
            Challenge(
                c.number,
                roster[c.challenger].name,
                roster[c.defender].name,
                c.status.value,
                c.issued,
                due(state.ladder, c),
                c.ending and c.ending.value,
                roster[c.winner].name if c.winner else None,
                c.ended,
            )
            for c in (state.past.results() if ended else state.ladder.open.values())
        ]

    @worded
    def challenge(
        self,
        challenger: Who,
        defender: Who,
        *,
        rated: bool = False,
        days: int = rules.Terms().days,
        on: Day = None,
        accepted: bool = False,
    ) -> None:
        """`on` is an earlier day on which it happened. With `accepted`, its games begin at once."""
        terms, players = rules.Terms(bool(rated), whole(days) or 0), map(self._find, (challenger, defender))
        self._act(actions.Issue(next(players), next(players), terms, whole_day(on), accepted))

    @worded
    def accept(
        self, defender: Who, challenger: Who | None = None, *, rating: bool = True, pace: bool = True
    ) -> None:
        """The challenge that is ready, or else an offer. `rating` and `pace` agree to those terms."""
        self._act(actions.Accept(self._to_answer(defender, challenger), rating, pace))

    @worded
    def decline(self, defender: Who, challenger: Who | None = None) -> None:
        self._act(actions.Decline(self._to_answer(defender, challenger)))

    @worded
    def withdraw_challenge(self, challenger: Who, defender: Who) -> None:
        """One that still waits, or an offer."""
        self._act(actions.Withdraw(self._to_answer(defender, challenger)))

    @worded
    def result(
        self, fixture: Fixture | str | int, result: str | None, *, on: Day = None, link: str = ""
    ) -> None:
        self._act(actions.RecordEarlier(key_of(fixture), result, link.strip(), whole_day(on)))

    def forfeit(self, number: int, loser: Who) -> None:
        """Also as a correction, of a set that is over."""
        self._act(actions.Rule(number, self._find(loser)))

    def void(self, number: int) -> None:
        self._act(actions.Rule(number))

    @worded
    def redate(self, number: int, on: date | str) -> None:
        """Of an open challenge, the day of its issue. Of one that is over, the day of its end."""
        if (day := whole_day(on)) is None:
            raise Refusal("date.unreadable", text="")
        self._act(actions.Redate(number, day))

    @worded
    def introduce(self, *players: str | Player) -> None:
        """As newcomers, who have an entry challenge. `enter` puts players at the bottom."""
        if players:
            self._act(actions.Introduce(as_players(players)))

    def place(self, player: Who, rank: int | None = None) -> None:
        """By default, a newcomer at the bottom."""
        found = self._find(player)
        self._act(actions.TakeLastRank(found) if rank is None else actions.Place(found, whole(rank) or 0))

    def holiday(self, player: Who, days: int | None) -> None:
        """From today. None ends it."""
        found = self._find(player)
        self._act(actions.ComeBack(found) if days is None else actions.GoAway(found, whole(days) or 0))

    def leave_later(self, player: Who, wanted: bool = True) -> None:
        """After their current sets. `withdraw` is at once."""
        self._act(actions.LeaveLater(self._find(player), bool(wanted)))

    def remove(self, player: Who) -> None:
        self.withdraw(player)

    @worded
    def change_settings(self, **options: Unpack[PyramidOptions]) -> None:
        self._act(actions.ChangeSettings(pyramid_settings(self.record.state.settings, **options)))

    @worded
    def _prospects(self, player: int) -> list[Prospect]:
        self._settle()
        state = self.record.state
        return [p for p in prospects(state, NO_SITE, player, state.day_of(now())) if not p.refusal]

    def _to_answer(self, defender: Who, challenger: Who | None) -> int:
        self._settle()
        player, by = self._find(defender), None if challenger is None else self._find(challenger)
        return to_answer(self.record.state.ladder, player, by).number
