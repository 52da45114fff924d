"""Coming, going, and being away."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid.rules import actions, facts
from tiltyard.formats.pyramid.rules.ladder import Membership
from tiltyard.formats.pyramid.rules.periods import DAY, HOLIDAY
from tiltyard.formats.pyramid.rules.transaction import Transaction


def admit(draft: Transaction, players: Sequence[int], *, ranked: bool, members: bool) -> None:
    founders = len(players) if ranked else 0 if draft.ladder.order else 1
    if founders or not players:
        draft.add(facts.Joined(tuple(players[:founders]), draft.today))
    if players[founders:]:
        draft.add(facts.Joined(tuple(players[founders:]), draft.today, ranked=False))
    if members:
        for player in players:
            draft.add(facts.Seen(player, draft.today))
    take_note(draft, () if members else players)


def take_note(draft: Transaction, players: Collection[int]) -> None:
    """A visit is written down only when it matters, so that the record is no diary of visits."""
    present = [player for player in players if player in draft.ladder.members]
    visits = draft.site.last_visits(present)
    for player in present:
        member = draft.ladder.members[player]
        if player not in visits:
            if member.has_account:
                draft.add(facts.Unlinked(player, draft.today))
        elif not member.has_account:
            draft.add(facts.Seen(player, draft.today))
        elif member.warned and (day := draft.state.day_of(visits[player])) > member.active:
            draft.add(facts.Seen(player, day))


def take_last_rank(draft: Transaction, player: int) -> None:
    draft.member(player)
    if player in draft.ladder.order:
        raise Refusal("newcomer.ranked", player=player)
    if player in draft.ladder.outgoing:
        raise Refusal("newcomer.challenging", player=player)
    draft.add(facts.TookLastRank(player, draft.today))


def place(draft: Transaction, action: actions.Place) -> None:
    draft.member(action.player)
    was = draft.ladder.rank_of(action.player)
    last = len(draft.ladder.order) + (was is None)
    if not 1 <= action.rank <= last:
        raise Refusal("rank.range", limit=last)
    if action.rank != was:
        draft.add(facts.Placed(action.player, draft.today, action.rank, was))


def holiday_left(member: Membership, year: int) -> int:
    return HOLIDAY - sum(day.year == year for day in member.holidays)


def go_away(draft: Transaction, action: actions.GoAway) -> None:
    member = draft.member(action.player)
    if member.away_until:
        raise Refusal("holiday.already", player=action.player, day=member.away_until)
    if action.days < 1:
        raise Refusal("holiday.days")
    wanted = {draft.today + day * DAY for day in range(min(action.days, 2 * HOLIDAY + 1))} - member.holidays
    for year, days in sorted(Counter(day.year for day in wanted).items()):
        if days > (left := holiday_left(member, year)):
            raise Refusal("holiday.used", player=action.player, count=left, year=year, limit=HOLIDAY)
    draft.add(facts.WentAway(action.player, draft.today, action.days))


def come_back(draft: Transaction, player: int, last: date | None = None) -> None:
    """Today has begun as a holiday, and counts as one."""
    if draft.member(player).away_until:
        draft.add(facts.CameBack(player, last or draft.today))


def leave(draft: Transaction, player: int) -> None:
    draft.member(player)
    draft.remove({player: facts.Departure.LEFT})


def leave_later(draft: Transaction, action: actions.LeaveLater) -> None:
    if draft.member(action.player).leaving != action.wanted:
        draft.add(facts.Leaving(action.player, draft.today, action.wanted))
