"""Joining a tournament as a member, alone or in a pair, and keeping a member from being on its list twice."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated

from django.db.models import Q

from tiltyard.core.action_fields import Spec
from tiltyard.core.format import Arrive, Enter, Role
from tiltyard.core.players import Player, folded, identity, mean_rating
from tiltyard.core.refusal import Refusal
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Entry, Invitation, Rating
from tiltyard.site.tournaments.addresses import SetAddress
from tiltyard.site.tournaments.invitations import invite
from tiltyard.site.tournaments.links import AcceptLink, request_of
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.tournaments.mailing import mail_others
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.web.members import member_named
from tiltyard.words.translation import _


def takes_entries(live: Live) -> bool:
    tournament = live.tournament
    return tournament.open_entry and not tournament.cancelled and live.record.state.may(Role.SPECTATOR, Enter)


def is_full(live: Live) -> bool:
    return live.tournament.limit is not None and len(live.entrants) >= live.tournament.limit


def is_for_pairs(live: Live) -> bool:
    """Whether members enter in pairs: because the organiser says so, or because everybody so far has."""
    roster = live.record.roster
    if live.record.kind.records_scores:
        return False
    return live.tournament.pairs or (bool(live.entrants) and all(roster[p].people for p in live.entrants))


class Join(SiteAction):
    """Enter the tournament yourself.

    In a tournament for pairs, name a `partner`. They are asked, and the reply has the notice `partner.asked`.
    You are both in once they have joined with you as their partner.
    """

    name = "join"
    roles = tuple(Role)
    address: str = ""
    """An address for this tournament's mail, if not the account's."""
    partner: Annotated[str, Spec("A member's name, as their profile has it")] = ""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, member = visit.live, visit.member
        partner = member_named(self.partner) if self.partner.strip() else None
        if visit.player:
            if partner and live.players.get(partner.pk) != visit.player:
                raise Refusal("entry.twice", name=member.name)
            return Decision()
        if (request := request_of(visit)) and not request.declined and not partner:  # they are on the list
            return AcceptLink().decision(visit, now)
        if not takes_entries(live):
            raise Refusal("entry.closed")
        if is_full(live):
            raise Refusal("entry.full", limit=live.tournament.limit)
        if is_for_pairs(live) != bool(partner) or partner == member:
            raise Refusal("partner.needed") if is_for_pairs(live) else Refusal("partner.not_here")
        members = [partner, member] if partner else [member]
        _check_not_listed(live, members)
        asked = Invitation.objects.filter(tournament=live.id, sender=partner, partner=member, declined=False)
        entering = (
            invite(visit, partner) if partner and not asked.exists() else _entering(visit, members, now)
        )
        mailing = SetAddress(self.address).decision(visit, now)

        def store() -> None:
            for part in filter(None, (entering.store, mailing.store)):
                part()

        change = entering.change._replace(notices=[*entering.change.notices, *mailing.change.notices])
        return Decision(change, entering.links, store if entering.store or mailing.store else None)


def _check_not_listed(live: Live, members: Sequence[Account]) -> None:
    guests = {folded(live.name_of(one)) for one in live.people(live.entrants) if one not in live.links}
    for member in members:
        if member.pk in live.players:
            raise Refusal("entry.twice", name=member.name)
        # A second name alike would be this member, pasted in by the organiser, and paired twice.
        if member.folded_name in guests:
            raise Refusal("entry.namesake", name=member.name)


def _entering(visit: Visit, members: Sequence[Account], now: datetime) -> Decision:
    """The decision to enter one member, or two as a pair."""
    live, ids = visit.live, [member.pk for member in members]
    was = _former_player(live, ids)
    if was is not None:  # each comes back to their own row
        members = sorted(members, key=lambda member: live.links[Person(was)] != member.pk)
    change = visit.decide(Arrive((_as_player(live, members),), was), now)

    def words() -> str:
        return _("{name} is your partner\n\nYou are both in the tournament.", name=visit.name)

    def store() -> None:
        Entry.objects.filter(tournament=live.id, player__in=change.players).update(joined=True)
        if len(ids) > 1:
            theirs = Q(sender__in=ids) | Q(partner__in=ids)
            Invitation.objects.filter(theirs, tournament=live.id, declined=False).delete()
            Invitation.objects.filter(tournament=live.id, sender__in=ids, partner__in=ids).delete()
            mail_others(visit, Topic.NEWS, ids, words)

    links = {Person(p, place): member.pk for p in change.players for place, member in enumerate(members)}
    return Decision(change._replace(notices=[]), links, store)


def _former_player(live: Live, accounts: Sequence[int]) -> int | None:
    """The id that just these members had when they were last in the tournament."""
    own = {person.player for person, account in live.links.items() if account in accounts}
    same = (p for p in own if {live.links.get(one) for one in live.people([p])} == {*accounts})
    return max(same, default=None)


def _as_player(live: Live, members: Sequence[Account]) -> Player:
    clubs = {member.club for member in members} - {""}
    player = Player.pair(members[0].name, members[1].name) if members[1:] else Player(members[0].name)
    player = player._replace(club=clubs.pop() if len(clubs) == 1 else "")
    if rated := Rating.listed().filter(title=live.tournament.title_id or 0, account__in=members):
        rating = mean_rating(*(max(1, round(one.value)) for one in rated))
        player = player._replace(rating=rating, games=min(one.games for one in rated), site_rating=True)
    return player


def check_not_in_already(live: Live, newcomers: Iterable[Player]) -> None:
    """Refuse a name that is that of a member in the tournament, unless club or FIDE id shows another person.

    The rules would take "Anna" and "Anna" of Riverside for two. But here the club came from her profile,
    and whoever pastes the list cannot be expected to repeat it.
    """
    members: dict[str, list[Player]] = {}
    people = {account: one for one, account in live.links.items() if one.player in live.entrants}
    for id_, name in Account.objects.filter(pk__in=people).values_list("id", "folded_name"):
        for spelling in {name, folded(live.name_of(people[id_]))}:
            members.setdefault(spelling, []).append(live.record.roster[people[id_].player])
    for player in newcomers:
        for name in player.names:
            if any(_could_be_one(player, member) for member in members.get(folded(name), ())):
                raise Refusal("player.twice", name=name)


def _could_be_one(one: Player, other: Player) -> bool:
    details = zip(identity(one)[1:], identity(other)[1:], strict=True)
    return not any(own and theirs and own != theirs for own, theirs in details)
