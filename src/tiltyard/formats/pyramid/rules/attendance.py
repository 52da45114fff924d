"""Joining a ladder, leaving it, and going on holiday."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.ladder import Membership
from tiltyard.formats.pyramid.rules.periods import DAY, HOLIDAY
from tiltyard.formats.pyramid.rules.transaction import Transaction


def admit(transaction: Transaction, players: Sequence[int], *, ranked: bool, members: bool) -> None:
    founders = len(players) if ranked else 0 if transaction.ladder.order else 1
    if founders or not players:
        transaction.add(facts.Joined(tuple(players[:founders]), transaction.today))
    if players[founders:]:
        transaction.add(facts.Joined(tuple(players[founders:]), transaction.today, ranked=False))
    if members:
        for player in players:
            transaction.add(facts.Seen(player, transaction.today))
    record_visits(transaction, () if members else players)


def record_visits(transaction: Transaction, players: Collection[int]) -> None:
    """Record only those visits to the site that matter, so that the record is not a log of visits."""
    present = [player for player in players if player in transaction.ladder.members]
    visits = transaction.site.last_visits(present)
    for player in present:
        member = transaction.ladder.members[player]
        if player not in visits:
            if member.has_account:
                transaction.add(facts.Unlinked(player, transaction.today))
        elif not member.has_account:
            transaction.add(facts.Seen(player, transaction.today))
        elif member.warned and (day := transaction.state.day_of(visits[player])) > member.active:
            transaction.add(facts.Seen(player, day))


def take_last_rank(transaction: Transaction, player: int) -> None:
    transaction.member(player)
    if player in transaction.ladder.order:
        raise Refusal("newcomer.ranked", player=player)
    if player in transaction.ladder.outgoing:
        raise Refusal("newcomer.challenging", player=player)
    transaction.add(facts.TookLastRank(player, transaction.today))


def place(transaction: Transaction, player: int, rank: int) -> None:
    transaction.member(player)
    was = transaction.ladder.rank_of(player)
    last = len(transaction.ladder.order) + (was is None)
    if not 1 <= rank <= last:
        raise Refusal("rank.range", limit=last)
    if rank != was:
        transaction.add(facts.Placed(player, transaction.today, rank, was))


def holiday_left(member: Membership, year: int) -> int:
    return HOLIDAY - sum(day.year == year for day in member.holidays)


def go_away(transaction: Transaction, player: int, days: int) -> None:
    member = transaction.member(player)
    if member.away_until:
        raise Refusal("holiday.already", player=player, day=member.away_until)
    if days < 1:
        raise Refusal("holiday.days")
    wanted = {transaction.today + day * DAY for day in range(min(days, 2 * HOLIDAY + 1))} - member.holidays
    for year, count in sorted(Counter(day.year for day in wanted).items()):
        if count > (left := holiday_left(member, year)):
            raise Refusal("holiday.used", player=player, count=left, year=year, limit=HOLIDAY)
    transaction.add(facts.WentAway(player, transaction.today, days))


def come_back(transaction: Transaction, player: int, last: date | None = None) -> None:
    """End a player's holiday.

    Its last day is by default today, which began as a holiday and counts as one.
    """
    if transaction.member(player).away_until:
        transaction.add(facts.CameBack(player, last or transaction.today))


def leave(transaction: Transaction, player: int) -> None:
    transaction.member(player)
    transaction.remove({player: facts.Departure.LEFT})


def leave_later(transaction: Transaction, player: int, wanted: bool) -> None:
    if transaction.member(player).leaving != wanted:
        transaction.add(facts.Leaving(player, transaction.today, wanted))
