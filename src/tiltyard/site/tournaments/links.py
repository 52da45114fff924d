"""Links between a person on the list and a member's account. The member has the last word on one.

A link that is in force is its entry's `account`, which is all that ratings, medals and profiles read.
Any other is a `LinkRequest`, and its person is a guest like any other.
Each of a pair has a link of their own.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Annotated

from django.db.models import Q, QuerySet

from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.elo import rated_sides
from tiltyard.core.format import RecordVisits, Role
from tiltyard.core.players import folded
from tiltyard.core.record import Change, Undone
from tiltyard.core.refusal import Refusal, notice
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Entry, Game, LinkRequest, OnlineGame, Step
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.tournaments.mailing import mail_others
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.members import administrators, member_named
from tiltyard.words.figures import listing
from tiltyard.words.translation import _


def requests_in(live: Live) -> QuerySet[LinkRequest]:
    """The requests for links to the players who are on a tournament's list."""
    found = LinkRequest.objects.filter(entry__tournament=live.id, entry__listed=True)
    return found.select_related("entry", "account").order_by("id")


def requests_to(account: Account) -> QuerySet[LinkRequest]:
    """The requests for links that wait for this member's answer, in any tournament."""
    found = account.link_requests.filter(declined=False, entry__listed=True)
    return found.select_related("entry__tournament").order_by("id")


def request_of(visit: Visit, player: int | None = None) -> LinkRequest | None:
    """The link that this member could accept: one that waits, or else the latest that they declined."""
    if visit.account is None:
        return None
    own = requests_in(visit.live).filter(account=visit.account, entry__account=None)
    return (own.filter(entry__player=player) if player else own).order_by("declined", "-id").first()


def declinable(visit: Visit) -> list[Person]:
    """The people that this member is linked to, other than by entering. They may have left the list."""
    if visit.account is None:
        return []
    own = Entry.objects.filter(tournament=visit.live.id, account=visit.account, joined=False)
    return sorted(Person(*one) for one in own.values_list("player", "person"))


def namesakes(live: Live) -> dict[Person, int]:
    """People without an account whose name is on the list once, and is that of a member not yet asked."""
    guests: dict[str, list[Person]] = {}
    for person in live.people(live.entrants) - live.links.keys():
        guests.setdefault(folded(live.name_of(person)), []).append(person)
    asked = requests_in(live)
    members = Account.objects.filter(is_active=True, folded_name__in=guests).exclude(
        pk__in=asked.values("account")
    )
    taken = set(asked.filter(declined=False).values_list("entry__player", "entry__person"))
    return {
        guests[name][0]: id_
        for name, id_ in members.values_list("folded_name", "id")
        if len(guests[name]) == 1 and guests[name][0] not in taken and id_ not in live.players
    }


class Link(SiteAction):
    """Give a player an account, or with null take it away.

    Unless you are the administrator or an organiser whom they named, the member is asked first.
    The reply then has the notice `link.asked`.
    """

    name = "link"
    roles = STAFF
    player: Id
    member: Annotated[str | None, Spec("A member's name, as their profile has it")]
    person: Annotated[
        int | None,
        Spec(
            "Which of a pair. By default, the one of the member's name, or else the first to fit",
            least=1,
            most=2,
        ),
    ] = None

    def _person(self, live: Live, account: Account | None) -> Person:
        people = live.people([self.player])
        if self.person is not None:
            if not 0 < self.person <= len(people):
                raise Refusal("link.no_partner", name=live.record.roster[self.player].name)
            return people[self.person - 1]
        asked = {
            Person.of(one.entry): one.account_id
            for one in requests_in(live).filter(declined=False, entry__player=self.player)
        }
        held = {one: live.links.get(one) or asked.get(one) for one in people}
        if account is None:
            return min(people, key=lambda one: not held[one])
        return min(
            people,
            key=lambda one: (
                held[one] != account.pk,
                folded(live.name_of(one)) != account.folded_name,
                bool(held[one]),
            ),
        )

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live = visit.live
        if self.player not in live.entrants:
            raise Refusal("player.unknown")
        account = None if self.member is None else member_named(self.member)
        requests, person = requests_in(live), self._person(live, account)
        if account is None:
            if person in live.links:
                _check_may_unlink(visit, person)
            elif not requests.filter(entry=live.entries[person], declined=False).exists():
                return Decision()
            return _linking(visit, now, {person: None}, {})
        if live.links.get(person) == account.pk:
            return Decision()
        if account.pk in live.players:
            raise Refusal("entry.twice", name=account.name)
        if person in live.links:
            _check_may_unlink(visit, person)
        earlier = list(requests.filter(account=account))
        if not _needs_consent(visit, account.pk, has_declined=any(one.declined for one in earlier)):
            return _linking(visit, now, {person: account.pk}, {})
        if same := next((one for one in earlier if Person.of(one.entry) == person), None):
            if same.declined:
                raise Refusal("link.declined", name=account.name)
            return Decision(Change(None, [notice("link.asked", players=names_in(live, [person]))]))
        unlinked = {person: None} if person in live.links else {}
        return _linking(visit, now, unlinked, {person: account.pk})


class LinkNamesakes(SiteAction):
    """Link each player without an account to the member of the same name."""

    name = "link_namesakes"
    roles = STAFF

    def decision(self, visit: Visit, now: datetime) -> Decision:
        if not (found := namesakes(visit.live)):
            return Decision()
        asked = {person: account for person, account in found.items() if _needs_consent(visit, account)}
        return _linking(visit, now, {p: account for p, account in found.items() if p not in asked}, asked)


def _needs_consent(visit: Visit, account: int, *, has_declined: bool = False) -> bool:
    """Whether a member must be asked before being linked.

    Only an administrator can set a member's refusal aside, as when it was made to be rid of a loss.
    """
    by = visit.member
    return account != by.pk and not (by.is_administrator if has_declined else by.is_trusted)


def _check_may_unlink(visit: Visit, person: Person) -> None:
    """Refuse an unlinking by somebody who may have lost one of the games that it takes out of the ratings."""
    live, by, name = visit.live, visit.member, visit.live.name_of(person)
    if by.is_administrator:
        return
    if Entry.objects.get(pk=live.entries[person]).joined:
        raise Refusal("access.link", name=name)
    begun = Game.objects.filter(seats__entry=live.entries[person]).filter(
        Q(status=Game.Status.DECIDED)
        | Q(reported__isnull=False)
        | Q(appeal__isnull=False)
        | Q(online__state=OnlineGame.State.PLAYING, online__moves__isnull=False)
    )
    if (begun.filter(seats__entry__account=by) if by.is_trusted else begun).exists():
        raise Refusal("access.unlink", name=name)


class AcceptLink(SiteAction):
    """Accept a link to a player."""

    name = "accept_link"
    roles = tuple(Role)
    when_cancelled = True
    player: Annotated[Id | None, Spec("If given, only a link to this player")] = None
    """The player that the member was shown, so that nobody accepts a link they have not seen."""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        if visit.player and self.player in (None, visit.player):
            return Decision()
        if (request := request_of(visit, self.player)) is None:
            raise Refusal("link.none")
        if visit.player:
            raise Refusal("entry.twice", name=visit.name)
        return _linking(visit, now, {Person.of(request.entry): visit.member.pk}, {})


class DeclineLink(SiteAction):
    """Decline a link that waits for your answer, or one that is in force, whoever made it."""

    name = "decline_link"
    roles = tuple(Role)
    when_cancelled = True

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, member, linked = visit.live, visit.member, declinable(visit)
        requests = list(requests_in(live).filter(account=member))
        if not (people := [*linked, *(Person.of(one.entry) for one in requests if not one.declined)]):
            if visit.player:
                raise Refusal("link.joined")
            if requests:
                return Decision()
            raise Refusal("link.none")
        # A member could decline in order to be rid of a loss, so that is brought to the administrator.
        rated = Game.objects.filter(tournament=live.id, changes__rating__account=member)
        at_tables = Game.objects.filter(recorded__tournament=live.id, changes__rating__account=member)
        in_play = OnlineGame.objects.filter(
            game__tournament=live.id, game__tournament__rated=True, state=OnlineGame.State.PLAYING
        )
        begun = in_play.filter(moves__by=member).distinct()
        unrated = rated.count() + at_tables.count() + begun.count() if linked else 0

        def words() -> str:
            told = _(
                "{name} has declined a link\n\n{name} says that they are not {players}, "
                "who stays on the list as a player without an account.",
                name=member.name,
                players=listing(names_in(live, people)),
            )
            if not unrated:
                return told
            more = _(
                "Games that are no longer rated because of this: {count}. "
                "If {name} did play them, the site's administrator can link the account again.",
                count=unrated,
                name=member.name,
            )
            return f"{told}\n{more}"

        def store() -> None:
            for person in people:
                LinkRequest.objects.update_or_create(
                    entry_id=live.entries[person], account=member, defaults={"declined": True}
                )
            mail_others(visit, Topic.NEWS, [*live.staff, *(administrators() if unrated else ())], words)

        links = dict.fromkeys(linked)
        return Decision(_noted(visit, links, now), links, store)


def with_consent_to_return(visit: Visit, change: Change, now: datetime) -> Decision:
    """The decision for a change. If it undoes a member's own leaving, the member is asked first."""
    live, undo = visit.live, change.step and change.step.facts[0]
    if not isinstance(undo, Undone) or live.record.kind.endless:  # there, rated games need consent anyway
        return Decision(change)
    left = Step.objects.get(tournament=live.id, number=undo.step).account_id
    if left is None or left in live.players or not _needs_consent(visit, left):
        return Decision(change)
    concerned = live.record.concerned_by(live.record.steps[undo.step - 1])
    asked = {person: left for person in live.people(concerned) if live.links.get(person) == left}
    if not asked:
        return Decision(change)
    linking = _linking(visit, now, dict.fromkeys(asked), asked)
    return linking._replace(change=change._replace(notices=[*change.notices, *linking.change.notices]))


def names_in(live: Live, people: Iterable[Person]) -> list[str]:
    return [live.name_of(person) for person in sorted(people)]


def _noted(visit: Visit, links: Mapping[Person, int | None], now: datetime) -> Change:
    minded = links and visit.live.record.kind.endless
    players = tuple(dict.fromkeys(person.player for person in links))
    return visit.decide(RecordVisits(players), now, links=links) if minded else Change(None)


def _linking(
    visit: Visit, now: datetime, links: Mapping[Person, int | None], asked: Mapping[Person, int]
) -> Decision:
    """The decision to change some links.

    `links` come into force, or end, at once. `asked` are people with the members who are to be asked.
    """
    live, linked = visit.live, {person: account for person, account in links.items() if account}
    unlinked = {live.links[person] for person in links if person in live.links} - {*asked.values()}
    entries = [live.entries[person] for person in {*links, *asked}]

    def store() -> None:
        requests = LinkRequest.objects.filter(entry__tournament=live.id)
        replaced = Q(entry__in=entries) | Q(account__in=[*linked.values(), *asked.values()])
        requests.filter(replaced, declined=False).delete()
        LinkRequest.objects.bulk_create(
            LinkRequest(entry_id=live.entries[person], account_id=account)
            for person, account in asked.items()
        )
        Entry.objects.filter(pk__in=entries).update(joined=False)
        mail_others(visit, Topic.NEWS, asked.values(), lambda: _asked_words(visit.name))
        mail_others(visit, Topic.NEWS, linked.values(), lambda: _linked_words(visit.name), "about")
        mail_others(visit, Topic.NEWS, unlinked, lambda: _unlinked_words(visit.name))
        mail_others(visit, Topic.RESULTS, _past_opponents(live, linked), _late_words, "about")

    notices = [notice("link.made", players=names_in(live, linked))] if linked and visit.is_staff else []
    notices += [notice("link.asked", players=names_in(live, asked))] if asked else []
    notices = notices or ([] if linked else [notice("link.removed", players=names_in(live, links))])
    changed = {person: account for person, account in links.items() if live.links.get(person) != account}
    return Decision(_noted(visit, changed, now)._replace(notices=notices), changed, store)


def _past_opponents(live: Live, linked: Mapping[Person, int]) -> set[int]:
    """The members whose finished games against guests become rated by these links."""
    if not (linked and live.tournament.rated):
        return set()
    played = (game for game in live.record.state.games({one.player for one in linked}) if not game.open)
    accounts = {**live.links, **linked}

    def is_rated(players: Iterable[int]) -> bool:
        return bool(rated_sides({p: [accounts.get(one) for one in live.people([p])] for p in players}))

    counted = (
        game.fixture.players
        for game in played
        if live.record.kind.records_scores or (game.scores and live.tournament.rated_in)
    )
    people = {one for players in counted if is_rated(players) for one in live.people(players)}
    return {accounts[one] for one in people - linked.keys() if one in accounts}


def _asked_words(by: str) -> str:
    return _(
        "Is this you?\n\n{name} asks to link your account to a name on this tournament's list. "
        "Accept or decline on the tournament's page. Until you accept, "
        "nothing in the tournament counts for your rating, your medals or your profile.",
        name=by,
    )


def _linked_words(by: str) -> str:
    return _(
        "You are in this tournament\n\n{name} has linked your account to a name on its list. "
        "If it is rated, that player's games count for your rating, past ones too. "
        "If it is not you, decline the link on the tournament's About page. You can do so at any time.",
        name=by,
    )


def _unlinked_words(by: str) -> str:
    return _(
        "You are no longer in this tournament\n\n"
        "{name} has unlinked your account, so its games are not yours.",
        name=by,
    )


def _late_words() -> str:
    return _(
        "An earlier game of yours is now rated\n\n"
        "One of your opponents had no account when you played, and has now been linked to a member."
    )
