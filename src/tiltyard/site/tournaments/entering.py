"""Members as players: entering by oneself, and being linked to a name on the list."""

from datetime import datetime

from tiltyard.rules.format import Arrive, Enter, Role, TakeNote
from tiltyard.rules.players import Player, folded
from tiltyard.rules.record import Change
from tiltyard.rules.refusal import Refusal
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Entry
from tiltyard.site.people.members import member_named
from tiltyard.site.ratings import lists
from tiltyard.site.tournaments.addresses import SetAddress
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.news import accounts_of, mail_others
from tiltyard.site.tournaments.visit import STAFF, Deed, Plan, Visit
from tiltyard.words.translation import _


def takes_entries(live: Live) -> bool:
    tournament = live.tournament
    return tournament.open_entry and not tournament.cancelled and live.record.state.may(Role.SPECTATOR, Enter)


def is_full(live: Live) -> bool:
    return live.tournament.limit is not None and len(live.entrants) >= live.tournament.limit


class Join(Deed):
    roles = tuple(Role)
    address: str = ""
    """For this tournament's mail, if not the account's."""

    def plan(self, visit: Visit, now: datetime) -> Plan:
        live, member = visit.live, visit.member
        if visit.player:
            return Plan()
        if not takes_entries(live):
            raise Refusal("entry.closed")
        if is_full(live):
            raise Refusal("entry.full", limit=live.tournament.limit)
        player = Player(member.name, club=member.club)
        if rating := lists.shown().filter(title=live.tournament.title_id or 0, account=member).first():
            player = player._replace(rating=max(1, round(rating.value)), games=rating.games, site_rating=True)
        # A second name alike would be this member, pasted in by the organiser, and paired twice.
        if any(
            folded(live.record.roster[p].name) == member.folded_name
            for p in live.entrants - live.accounts.keys()
        ):
            raise Refusal("entry.namesake", name=member.name)
        was = max((p for p, account in live.accounts.items() if account == member.pk), default=None)
        change = visit.decide(Arrive((player,), was), now)
        mailing = SetAddress(self.address).plan(visit, now)

        def store() -> None:
            Entry.objects.filter(tournament=live.id, player__in=change.players).update(joined=True)
            if mailing.store:
                mailing.store()

        return Plan(
            change._replace(notices=mailing.change.notices),
            dict.fromkeys(change.players, member.pk),
            store,
        )


class Link(Deed):
    """None takes the link away."""

    roles = STAFF
    player: int
    member: str | None

    def plan(self, visit: Visit, now: datetime) -> Plan:
        live = visit.live
        if self.player not in live.entrants:
            raise Refusal("player.unknown")
        account = None if self.member is None else member_named(self.member)
        if live.accounts.get(self.player) == (account and account.pk):
            return Plan()
        if account and account.pk in live.players:
            raise Refusal("entry.twice", name=account.name)
        if not visit.member.is_administrator and Entry.objects.get(pk=live.entries[self.player]).joined:
            raise Refusal("access.link", name=live.record.roster[self.player].name)
        return _linking(visit, {self.player: account.pk if account else None}, now)


class LinkNamesakes(Deed):
    roles = STAFF

    def plan(self, visit: Visit, now: datetime) -> Plan:
        links = namesakes(visit.live)
        return _linking(visit, dict(links), now) if links else Plan()


def namesakes(live: Live) -> dict[int, int]:
    """Players without an account whose name is a member's, and is on the list only once."""
    guests: dict[str, list[int]] = {}
    for player in live.entrants - live.accounts.keys():
        guests.setdefault(folded(live.record.roster[player].name), []).append(player)
    members = Account.objects.filter(is_active=True, folded_name__in=guests).values_list("folded_name", "id")
    return {
        guests[name][0]: id_ for name, id_ in members if len(guests[name]) == 1 and id_ not in live.players
    }


def _linking(visit: Visit, links: dict[int, int | None], now: datetime) -> Plan:
    unlinked = accounts_of(visit.live, links)

    def linked_words() -> str:
        return _(
            "You are in this tournament\n\n{name} has linked your account to a name on its list. "
            "If it is rated, that player's games count for your rating, past ones too. "
            "If it is not you, tell the organiser or the site's administrator.",
            name=visit.name,
        )

    def unlinked_words() -> str:
        return _(
            "You are no longer in this tournament\n\n"
            "{name} has unlinked your account, so its games are not yours.",
            name=visit.name,
        )

    def store() -> None:
        mail_others(visit, Topic.NEWS, filter(None, links.values()), linked_words)
        mail_others(visit, Topic.NEWS, unlinked, unlinked_words)

    minded = visit.live.record.kind.endless
    return Plan(
        visit.decide(TakeNote(tuple(links)), now, links=links) if minded else Change(None), links, store
    )
