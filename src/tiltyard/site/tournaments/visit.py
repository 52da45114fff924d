"""A visit, which is an account or a ticket at an open tournament, and what its action leads to."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self

from tiltyard.core.format import Action, Role
from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account, Ticket
from tiltyard.site.tournaments.live import Live, Person, opened
from tiltyard.site.tournaments.site_context import SiteContext
from tiltyard.words.authors import CLOCK, PLAYERS_LINK, scorer

STAFF = (Role.ORGANISER, Role.ARBITER)


class Decision(NamedTuple):
    """What an action comes to. Nothing of it is in the database yet."""

    change: Change = Change(None)
    links: Mapping[Person, int | None] = MappingProxyType({})
    """People, and the account that each now has."""
    store: Callable[[], object] | None = None
    """Writes what is not part of the record."""
    check: Callable[[], None] | None = None
    """Runs once the games are in line with the change. A refusal then takes all of it back."""
    stale_ratings: Mapping[int, datetime] = MappingProxyType({})
    """The titles whose ratings `store` puts out of date, and from when on."""

    @property
    def relinked(self) -> set[int]:
        """The players whose accounts change."""
        return {person.player for person in self.links}

    @property
    def empty(self) -> bool:
        return not (self.change.step or self.links or self.store) and self.change.draft is None


class SiteAction(Action):
    """An action that only the site has. Like a format's, it is decided without changing anything."""

    when_cancelled: ClassVar[bool] = False
    tickets: ClassVar[tuple[Ticket.Kind, ...]] = ()
    """The kinds of ticket whose holders may ask for it."""
    after_the_end: ClassVar[bool] = False
    """Whether it decides for itself what a ticket can still do once the tournament is over."""

    def decision(self, visit: "Visit", now: datetime) -> Decision:
        raise NotImplementedError


class Visit(NamedTuple):
    """An open tournament, and the account that is looking at it or acting in it."""

    live: Live
    account: Account | None
    """The visitor's account. It is None for anybody who is not logged in, and for the clock."""

    @property
    def ticket(self) -> Ticket | None:
        return None

    @property
    def member(self) -> Account:
        if self.account is None:
            raise Refusal("access.login")
        return self.account

    @property
    def name(self) -> str:
        return self.account.name if self.account else CLOCK

    @property
    def author(self) -> str:
        """The visitor, as the history names them."""
        return self.name

    @property
    def player(self) -> int | None:
        return self.live.players.get(self.account.pk) if self.account else None

    @property
    def role(self) -> Role:
        if self.account is None:
            return Role.SPECTATOR
        if self.account.is_administrator:
            return Role.ORGANISER
        return self.live.staff.get(self.account.pk) or (Role.PLAYER if self.player else Role.SPECTATOR)

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF

    def may(self, action: type[Action]) -> bool:
        """Whether an action is worth offering to this visitor. It can still be refused for what it says."""
        cancelled = self.live.tournament.cancelled
        if self.account is None:
            return False
        if issubclass(action, SiteAction):
            return self.role in action.roles and (action.when_cancelled or not cancelled)
        return not cancelled and self.live.record.state.may(self.role, action)

    def check(self, action: type[Action]) -> None:
        if not self.may(action):
            if self.live.tournament.cancelled and self.role is not Role.SPECTATOR:
                raise Refusal("tournament.cancelled")
            # What not even an organiser may do now, the format refuses with a better reason.
            if (
                not self.is_staff
                or issubclass(action, SiteAction)
                or self.live.record.state.may(Role.ORGANISER, action)
            ):
                raise Refusal("access.denied")

    def decide(
        self, action: Action, now: datetime, by: str = "", links: Mapping[Person, int | None] | None = None
    ) -> Change:
        """Have the rules decide an action. `links` are those that will be stored with it."""
        return self.live.record.decide(
            action, now, by or self.author, site=SiteContext(self.live, links or {}, self.account)
        )


class TicketVisit(Visit):
    """A visit by the holder of a ticket. It has no account, even if the holder is logged in."""

    _ticket: Ticket

    @classmethod
    def of(cls, live: Live, ticket: Ticket) -> Self:
        """The ticket is read again, or a page of this revision could show it as it was before."""
        if (fresh := Ticket.objects.select_related("entry").filter(secret=ticket.secret).first()) is None:
            raise Refusal("access.ticket")
        visit = cls(live, None)
        visit._ticket = fresh
        return visit

    @property
    def ticket(self) -> Ticket:
        return self._ticket

    @property
    def name(self) -> str:
        return self.live.record.roster[self.player].name if self.player else self.author

    @property
    def author(self) -> str:
        """A player is not named, since a name in a step could be neither corrected nor erased."""
        if self.ticket.kind == Ticket.Kind.SCORER:
            return scorer(self.ticket.label or self.ticket.court or f"#{self.ticket.pk}")
        return PLAYERS_LINK

    @property
    def player(self) -> int | None:
        return self.ticket.player if self.ticket.player in self.live.entrants else None

    @property
    def role(self) -> Role:
        return Role.PLAYER if self.player else Role.SPECTATOR

    def may(self, action: type[Action]) -> bool:
        if not issubclass(action, SiteAction) or self.ticket.kind not in action.tickets:
            return False
        is_off_the_list = self.ticket.kind == Ticket.Kind.PLAYER and self.player is None
        return not is_off_the_list and (action.after_the_end or not self.live.is_over)

    def check(self, action: type[Action]) -> None:
        # Revoking raises the revision, so a write that passes this is stored first or checked again.
        if not Ticket.objects.filter(secret=self.ticket.secret, revoked=False).exists():
            raise Refusal("access.ticket")
        if not self.may(action):
            raise Refusal("access.ticket_over") if self.live.is_over else Refusal("access.denied")


@contextmanager
def visiting(
    tournament: int, account: Account | None, ticket: Ticket | None = None, *, aside: bool = False
) -> Iterator[Visit]:
    """Visit a tournament as the holder of a ticket, or else as an account or as nobody."""
    with opened(tournament, aside=aside) as live:
        yield TicketVisit.of(live, ticket) if ticket else Visit(live, account)
