"""A score sheet: what was played, by whom, and when."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from tiltyard.core.players import check_text, folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import places
from tiltyard.site.models import Account, Recorded, Title
from tiltyard.site.tournaments.live import Live
from tiltyard.site.web.user_text import check_no_address

_EARLIEST = datetime(1980, 1, 1, tzinfo=UTC)
_FAST_CLOCK = timedelta(minutes=10)


class ScoresheetLine(NamedTuple):
    """One player and their score. A guest has no account."""

    account: int | None
    name: str
    score: Decimal

    @property
    def who(self) -> int | str:
        return self.account or folded(self.name)


class Scoresheet(NamedTuple):
    """A recorded game's title, players, scores and date."""

    title: Title
    lines: tuple[ScoresheetLine, ...]
    at: datetime

    @classmethod
    def of(cls, row: Recorded) -> "Scoresheet":
        seats = sorted(row.game.seats.all(), key=lambda seat: seat.place)
        lines = (
            ScoresheetLine(s.account_id, s.name, score) for s, score in zip(seats, row.scores, strict=True)
        )
        return cls(row.title, tuple(lines), row.at)

    @property
    def accounts(self) -> list[int]:
        return [line.account for line in self.lines if line.account]

    def says_the_same(self, other: "Scoresheet") -> bool:
        """Whether it has the same title, date, players and scores, in whatever order."""
        return (self.title, self.at, {*self.lines}) == (other.title, other.at, {*other.lines})

    def ranked(self) -> list[tuple[int, ScoresheetLine]]:
        """The lines with their places, the winner first."""
        found = places([-line.score if self.title.low_wins else line.score for line in self.lines])
        return sorted(zip(found, self.lines, strict=True), key=lambda pair: pair[0])

    def check_players(self) -> None:
        title, seen = self.title, set()
        for line in self.lines:
            if not line.name.strip():
                raise Refusal("player.no_name")
            check_text(line.name)
            check_no_address(line.name)
            if line.who in seen:
                raise Refusal("played.twice", name=line.name)
            seen.add(line.who)
        if not title.fewest <= len(self.lines) <= title.most:
            raise Refusal("title.table", name=title.name, count=len(self.lines))

    def check_date(self, now: datetime) -> None:
        if not _EARLIEST <= self.at <= now + _FAST_CLOCK:
            raise Refusal("played.date", year=_EARLIEST.year)

    def seated(self, live: Live, players: Collection[int]) -> tuple[int, ...] | None:
        """These players of a tournament in the sheet's order, if they are exactly its players.

        A member is never taken for a guest of their name: anybody can sign up under any name.
        """
        waiting: dict[int | str, list[int]] = {}
        for player in players:
            who = live.accounts.get(player) or folded(live.record.roster[player].name)
            waiting.setdefault(who, []).append(player)
        found = tuple(waiting[line.who].pop(0) for line in self.lines if waiting.get(line.who))
        return found if len(found) == len(players) == len(self.lines) else None


def title_of(id_: int | None) -> Title:
    if title := Title.objects.filter(pk=id_ or 0).first():
        return title
    raise Refusal("title.unknown")


def titles_by_name() -> dict[str, Title]:
    """The site's titles by their folded names, which is how a tournament's pool refers to them."""
    return {folded(title.name): title for title in Title.objects.all()}


def members_among(names: Sequence[str]) -> dict[str, Account]:
    for name in names:
        check_text(name)
    found = Account.objects.filter(is_active=True, folded_name__in=[folded(name) for name in names])
    return {account.folded_name: account for account in found}
