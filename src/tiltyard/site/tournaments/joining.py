"""Joining a tournament as a member, and keeping a member from being on its list twice."""

from collections.abc import Iterable
from datetime import datetime

from tiltyard.core.format import Arrive, Enter, Role
from tiltyard.core.players import Player, folded, identity
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account, Entry, Rating
from tiltyard.site.tournaments.addresses import SetAddress
from tiltyard.site.tournaments.links import AcceptLink, request_of
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit


def takes_entries(live: Live) -> bool:
    tournament = live.tournament
    return tournament.open_entry and not tournament.cancelled and live.record.state.may(Role.SPECTATOR, Enter)


def is_full(live: Live) -> bool:
    return live.tournament.limit is not None and len(live.entrants) >= live.tournament.limit


class Join(SiteAction):
    """Enter the tournament yourself."""

    name = "join"
    roles = tuple(Role)
    address: str = ""
    """An address for this tournament's mail, if not the account's."""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, member = visit.live, visit.member
        if visit.player:
            return Decision()
        if (request := request_of(visit)) and not request.declined:  # they are on the list already
            return AcceptLink().decision(visit, now)
        if not takes_entries(live):
            raise Refusal("entry.closed")
        if is_full(live):
            raise Refusal("entry.full", limit=live.tournament.limit)
        player = Player(member.name, club=member.club)
        if rating := Rating.listed().filter(title=live.tournament.title_id or 0, account=member).first():
            player = player._replace(rating=max(1, round(rating.value)), games=rating.games, site_rating=True)
        # A second name alike would be this member, pasted in by the organiser, and paired twice.
        if any(
            folded(live.record.roster[p].name) == member.folded_name
            for p in live.entrants - live.accounts.keys()
        ):
            raise Refusal("entry.namesake", name=member.name)
        was = max((p for p, account in live.accounts.items() if account == member.pk), default=None)
        change = visit.decide(Arrive((player,), was), now)
        mailing = SetAddress(self.address).decision(visit, now)

        def store() -> None:
            Entry.objects.filter(tournament=live.id, player__in=change.players).update(joined=True)
            if mailing.store:
                mailing.store()

        return Decision(
            change._replace(notices=mailing.change.notices),
            dict.fromkeys(change.players, member.pk),
            store,
        )


def check_not_in_already(live: Live, newcomers: Iterable[Player]) -> None:
    """Refuse a name that is that of a member in the tournament, unless club or FIDE id shows another person.

    The rules would take "Anna" and "Anna" of Riverside for two. But here the club came from her profile,
    and whoever pastes the list cannot be expected to repeat it.
    """
    members: dict[str, list[Player]] = {}
    for id_, name in Account.objects.filter(pk__in=live.players).values_list("id", "folded_name"):
        entered = live.record.roster[live.players[id_]]
        for spelling in {name, folded(entered.name)}:
            members.setdefault(spelling, []).append(entered)
    for player in newcomers:
        if any(_could_be_one(player, member) for member in members.get(folded(player.name), ())):
            raise Refusal("player.twice", name=player.name)


def _could_be_one(one: Player, other: Player) -> bool:
    details = zip(identity(one)[1:], identity(other)[1:], strict=True)
    return not any(own and theirs and own != theirs for own, theirs in details)
