"""The deadlines on a ladder, and what happens when they pass."""

from collections.abc import Iterator
from datetime import datetime
from enum import IntEnum, auto
from typing import NamedTuple

from tiltyard.formats.pyramid.rules import attendance, facts
from tiltyard.formats.pyramid.rules.challenge import Challenge, Ending, Status
from tiltyard.formats.pyramid.rules.ladder import Ladder, Membership
from tiltyard.formats.pyramid.rules.periods import (
    DAY,
    OFFER_STANDS,
    REMINDER,
    TO_ACCEPT,
    WARNING,
    day_after,
    day_of,
    midnight,
)
from tiltyard.formats.pyramid.rules.transaction import Transaction


class DeadlineKind(IntEnum):
    ANSWER = auto()
    REMINDER = auto()
    HOMECOMING = auto()
    WARNING = auto()
    REMOVAL = auto()


class Deadline(NamedTuple):
    at: datetime
    kind: DeadlineKind
    of: int
    """A challenge's number for the first two kinds, and otherwise a player."""


def due(ladder: Ladder, challenge: Challenge) -> datetime | None:
    """The time at which a ready challenge is forfeited, or an offer lapses."""
    if challenge.status is Status.OFFERED:
        day = day_after(challenge.issued, OFFER_STANDS)
    elif challenge.status is Status.READY and challenge.ready:
        day = day_after(challenge.ready, TO_ACCEPT, ladder.members[challenge.defender].holidays)
    else:
        return None
    return _spared(midnight(day, ladder.settings.zone), challenge.spared)


def removal(ladder: Ladder, member: Membership) -> datetime:
    day = day_after(member.active, ladder.settings.inactivity)
    day = max(day, member.warned + WARNING * DAY) if member.warned else day
    return _spared(midnight(day, ladder.settings.zone), member.spared)


def _spared(deadline: datetime, until: datetime | None) -> datetime:
    return max(deadline, until) if until else deadline


def deadlines(ladder: Ladder) -> Iterator[Deadline]:
    zone, engaged = ladder.settings.zone, ladder.engaged()
    for number, challenge in ladder.open.items():
        if at := due(ladder, challenge):
            yield Deadline(at, DeadlineKind.ANSWER, number)
            if challenge.ready and not challenge.reminded and ladder.members[challenge.defender].has_account:
                yield Deadline(
                    midnight(day_of(at, zone) - REMINDER * DAY, zone), DeadlineKind.REMINDER, number
                )
    quiet = (ladder.settings.inactivity + 1 - WARNING) * DAY
    for player, member in ladder.members.items():
        if member.away_until:
            yield Deadline(midnight(member.away_until + DAY, zone), DeadlineKind.HOMECOMING, player)
        elif not member.has_account or player in engaged:
            continue
        elif member.warned:
            yield Deadline(removal(ladder, member), DeadlineKind.REMOVAL, player)
        else:
            yield Deadline(midnight(member.active + quiet, zone), DeadlineKind.WARNING, player)


def postponed(ladder: Ladder, now: datetime, until: datetime) -> list[facts.Postponed]:
    """The fact that postpones the passed deadlines that would cost somebody a set, an offer or a rank."""
    passed = [deadline for deadline in deadlines(ladder) if deadline.at <= now]
    challenges, players = (
        tuple(d.of for d in passed if d.kind is kind) for kind in (DeadlineKind.ANSWER, DeadlineKind.REMOVAL)
    )
    return [facts.Postponed(until, challenges, players)] if challenges or players else []


def settle(transaction: Transaction) -> None:
    """Carry out, together, all the deadlines that fell due at the earliest instant."""
    ladder = transaction.ladder
    passed = sorted(deadline for deadline in deadlines(ladder) if deadline.at <= transaction.now)
    of = {kind: [d.of for d in passed if d.kind is kind and d.at == passed[0].at] for kind in DeadlineKind}
    for number in of[DeadlineKind.REMINDER]:
        transaction.tell(facts.Reminded, ladder.open[number])
    for player in of[DeadlineKind.HOMECOMING]:
        attendance.come_back(transaction, player, ladder.members[player].away_until)
    silent = [ladder.open[number].defender for number in of[DeadlineKind.ANSWER] if ladder.open[number].ready]
    visits = transaction.site.last_visits([*silent, *of[DeadlineKind.WARNING], *of[DeadlineKind.REMOVAL]])
    going = {player: facts.Departure.SILENT for player in silent if player in visits}
    for player in (*of[DeadlineKind.WARNING], *of[DeadlineKind.REMOVAL]):
        if player not in visits:
            transaction.add(facts.Unlinked(player, transaction.today))
        elif (day := transaction.state.day_of(visits[player])) > ladder.members[player].active:
            transaction.add(facts.Seen(player, day))
        elif ladder.members[player].warned:
            going[player] = facts.Departure.INACTIVE
        else:
            transaction.add(facts.Warned(player, transaction.today))
    transaction.void_outgoing(going)
    for challenge in [ladder.open[number] for number in of[DeadlineKind.ANSWER] if number in ladder.open]:
        day = transaction.state.day_of(passed[0].at)
        if challenge.ready:
            transaction.end(challenge, Ending.SILENT, challenge.challenger, day)
        else:
            transaction.end(challenge, Ending.LAPSED, on=day)
    transaction.remove(going)
