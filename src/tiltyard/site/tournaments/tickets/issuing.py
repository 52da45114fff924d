"""Making, revoking and renewing a tournament's tickets."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Annotated

from django.db.models import QuerySet

from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.format import Enter, RecordResult, Role
from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.models import Ticket
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.tournaments.tickets.courts import court_named
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.tickets import new_secret
from tiltyard.site.web.user_text import check_no_address

Kind = Ticket.Kind
SHARED = (Kind.WATCH, Kind.SCORER, Kind.JOIN)
"""The kinds that are not one person's own."""


def tickets_of(live: Live) -> QuerySet[Ticket]:
    return Ticket.objects.filter(tournament=live.id).select_related("entry").order_by("id")


def takes_applicants(live: Live) -> bool:
    return not live.is_over and live.record.state.may(Role.ORGANISER, Enter)


def useful_kinds(live: Live) -> list[Kind]:
    """The kinds of ticket that could do something in this tournament, now or later."""
    useful = {
        Kind.WATCH: True,
        Kind.SCORER: not live.is_over and takes_results(live),
        Kind.JOIN: takes_applicants(live),
        Kind.PLAYER: not live.is_over,
    }
    return [kind for kind, is_useful in useful.items() if is_useful]


def takes_results(live: Live) -> bool:
    """Whether its games get results by hand. Recorded games and games on the site need accounts."""
    by_hand = not (live.record.kind.records_scores or live.tournament.clock)
    return by_hand and live.record.state.may(Role.ARBITER, RecordResult)


def _new(live: Live, kind: Kind, **columns: object) -> Ticket:
    return Ticket(tournament_id=live.id, kind=kind, secret=new_secret(), **columns)


def _missing_cards(live: Live) -> list[Ticket]:
    served = set(tickets_of(live).values_list("entry", flat=True))
    entries = (live.entries[Person(player)] for player in live.record.state.entrants())
    return [_new(live, Kind.PLAYER, entry_id=entry) for entry in entries if entry not in served]


def _storing(new: Sequence[Ticket]) -> Decision:
    return Decision(store=(lambda: Ticket.objects.bulk_create(new)) if new else None)


class MakeTickets(SiteAction):
    """Make the usual links, where they are missing: to watch, to score, to join, and one for each player."""

    name = "make_tickets"
    roles = STAFF

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, useful = visit.live, useful_kinds(visit.live)
        there = set(tickets_of(live).values_list("kind", flat=True))
        shared = [_new(live, kind) for kind in SHARED if kind in useful and kind not in there]
        return _storing([*shared, *(_missing_cards(live) if Kind.PLAYER in useful else ())])


class AddTicket(SiteAction):
    """Make one more link to watch, to score or to join. The kind `player` makes all that players lack."""

    name = "add_ticket"
    roles = STAFF
    kind: Kind
    label: Annotated[str, Spec("Who it is for. The history names a scorer by this", most=limits.MAX_NAME)] = (
        ""
    )
    court: Annotated[str, Spec("A scorer's one court, or without a timetable a board's number")] = ""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, label = visit.live, " ".join(self.label.split())
        if self.kind not in useful_kinds(live):
            raise Refusal("ticket.no_use")
        if self.kind == Kind.PLAYER:
            return _storing(_missing_cards(live))
        check_text(label, limits.MAX_NAME)
        check_no_address(label)
        if self.court.strip() and self.kind != Kind.SCORER:
            raise Refusal("ticket.court_for_scorer")
        if tickets_of(live).filter(kind__in=SHARED).count() >= limits.MAX_TICKETS:
            raise Refusal("ticket.too_many", limit=limits.MAX_TICKETS)
        court = court_named(live, self.court) if self.court.strip() else ""
        return _storing([_new(live, self.kind, label=label, court=court)])


def _issued(live: Live, ticket: int | None) -> QuerySet[Ticket]:
    """One of the tickets that the staff hand out, or with None all of them."""
    issued = tickets_of(live).exclude(kind=Kind.APPLICANT).exclude(kind=Kind.PLAYER, entry=None)
    if ticket is None:
        return issued
    if not (found := issued.filter(pk=ticket)).exists():
        raise Refusal("ticket.unknown")
    return found


class RevokeTicket(SiteAction):
    """Stop a link from working, also on the phones that have opened it. Null stops all of them."""

    name = "revoke_ticket"
    roles = STAFF
    when_cancelled = True
    ticket: Id | None

    def decision(self, visit: Visit, now: datetime) -> Decision:
        in_force = _issued(visit.live, self.ticket).filter(revoked=False)
        return Decision(store=(lambda: in_force.update(revoked=True)) if in_force.exists() else None)


class RenewTicket(SiteAction):
    """Replace a link with a new one for the same job. The old one stops working. Null replaces all."""

    name = "renew_ticket"
    roles = STAFF
    when_cancelled = True
    ticket: Id | None

    def decision(self, visit: Visit, now: datetime) -> Decision:
        ids = _issued(visit.live, self.ticket).values_list("id", flat=True)
        renewed = [Ticket(pk=id_, secret=new_secret(), revoked=False) for id_ in ids]
        store = partial(Ticket.objects.bulk_update, renewed, ["secret", "revoked"], batch_size=200)
        return Decision(store=store if renewed else None)
