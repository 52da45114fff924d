"""The challenge pyramid in the Python API."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Unpack

from tiltyard.api.creating import new_record
from tiltyard.api.entrants import Players, Who, as_players
from tiltyard.api.rows import WhichGame, key_of
from tiltyard.api.tournament import Tournament, now
from tiltyard.api.wording import worded
from tiltyard.api.zones import computers_zone
from tiltyard.core.format import NO_SITE
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.choices import whole
from tiltyard.files.details import whole_day
from tiltyard.formats.pyramid.options import PYRAMID, PyramidOptions
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules import challenge as rules
from tiltyard.formats.pyramid.rules.challenging import to_answer
from tiltyard.formats.pyramid.rules.deadlines import due
from tiltyard.formats.pyramid.rules.prospects import Prospect, prospects
from tiltyard.formats.pyramid.rules.tournament import Pyramid

Day = date | str | None


@dataclass(frozen=True)
class Target:
    """A player who may be challenged."""

    rank: int
    name: str
    rating: int | None
    by_bonus: bool
    ahead: int
    """How many challenges would go first."""
    protected_until: date | None
    """The day before which a challenge is only an offer."""


@dataclass(frozen=True)
class Challenge:
    """A challenge, open or over."""

    number: int
    challenger: str
    defender: str
    status: str
    """One of offered, waiting, ready, playing or ended."""
    issued: date
    deadline: datetime | None
    ending: str | None
    winner: str | None
    ended: date | None


class PyramidTournament(Tournament):
    record: Record[Pyramid]

    def targets(self, player: Who) -> list[Target]:
        """Return everybody whom the player may challenge now, by rank."""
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
        """Return the open challenges and the offers, or with `ended` those that are over, latest first."""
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
        """Issue a challenge, today or `on` an earlier day. With `accepted`, its games begin at once."""
        terms, players = rules.Terms(bool(rated), whole(days) or 0), map(self._find, (challenger, defender))
        self._act(actions.Issue(next(players), next(players), terms, whole_day(on), accepted))

    @worded
    def accept(
        self, defender: Who, challenger: Who | None = None, *, rating: bool = True, pace: bool = True
    ) -> None:
        """Accept the challenge that is ready, or else an offer. `rating` and `pace` agree to those terms."""
        self._act(actions.Accept(self._to_answer(defender, challenger), rating, pace))

    @worded
    def decline(self, defender: Who, challenger: Who | None = None) -> None:
        self._act(actions.Decline(self._to_answer(defender, challenger)))

    @worded
    def withdraw_challenge(self, challenger: Who, defender: Who) -> None:
        """Withdraw a challenge that still waits, or an offer."""
        self._act(actions.Withdraw(self._to_answer(defender, challenger)))

    @worded
    def result(self, fixture: WhichGame, result: str | None, *, on: Day = None, link: str = "") -> None:
        self._act(actions.RecordEarlier(key_of(fixture), result, link.strip(), whole_day(on)))

    def forfeit(self, number: int, loser: Who) -> None:
        """Let a player lose a set by forfeit. This can also correct a set that is over."""
        self._act(actions.Rule(number, self._find(loser)))

    def void(self, number: int) -> None:
        self._act(actions.Rule(number))

    @worded
    def redate(self, number: int, on: date | str) -> None:
        """Change the day on which an open challenge was issued, or on which a finished one ended."""
        if (day := whole_day(on)) is None:
            raise Refusal("date.unreadable", text="")
        self._act(actions.Redate(number, day))

    @worded
    def introduce(self, *players: str | Player) -> None:
        """Enter newcomers, who have an entry challenge. `enter` puts players at the bottom instead."""
        if players:
            self._act(actions.Introduce(as_players(players)))

    def place(self, player: Who, rank: int | None = None) -> None:
        """Put a player at a rank, or without one, a newcomer at the bottom."""
        found = self._find(player)
        self._act(actions.TakeLastRank(found) if rank is None else actions.Place(found, whole(rank) or 0))

    def holiday(self, player: Who, days: int | None) -> None:
        """Send a player on holiday from today. None ends the holiday."""
        found = self._find(player)
        self._act(actions.ComeBack(found) if days is None else actions.GoAway(found, whole(days) or 0))

    def leave_later(self, player: Who, wanted: bool = True) -> None:
        """Let a player leave after their current sets. `withdraw` takes them out at once."""
        self._act(actions.LeaveLater(self._find(player), bool(wanted)))

    def remove(self, player: Who) -> None:
        self.withdraw(player)

    @worded
    def change_settings(self, **options: Unpack[PyramidOptions]) -> None:
        self._change_settings(options)

    @worded
    def _prospects(self, player: int) -> list[Prospect]:
        self._settle()
        state = self.record.state
        return [p for p in prospects(state, NO_SITE, player, state.day_of(now())) if not p.refusal]

    def _to_answer(self, defender: Who, challenger: Who | None) -> int:
        self._settle()
        player, by = self._find(defender), None if challenger is None else self._find(challenger)
        return to_answer(self.record.state.ladder, player, by).number


@worded
def new_pyramid(players: Players, *, name: str = "", **options: Unpack[PyramidOptions]) -> PyramidTournament:
    """Start a pyramid, ranked in the list's order. Without a `zone`, days are counted in the computer's."""
    if options.get("zone") is None:
        options["zone"] = computers_zone()
    settings = PYRAMID.apply(options)
    return PyramidTournament(new_record(Pyramid, settings, players, name, seed=0))
