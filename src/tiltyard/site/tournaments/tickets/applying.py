"""Applicants: people who give their name by a join ticket, and whom the staff admit or decline."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, NamedTuple

from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.format import Enter
from tiltyard.core.players import Player, check_player, check_text, folded
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.shapes import shape_of, written
from tiltyard.site import limits
from tiltyard.site.models import Entry, Ticket
from tiltyard.site.tournaments.joining import check_not_in_already, is_for_pairs, is_full
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets.issuing import takes_applicants, tickets_of
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.user_text import check_no_addresses

_APPLICANT = Ticket.Kind.APPLICANT


class Applicant(NamedTuple):
    """Somebody who waits to be admitted."""

    ticket: int
    details: Player


def details_of(ticket: Ticket) -> Player:
    details: Player = shape_of(Player).read(dict(ticket.details or {}))
    return details


def applicants(live: Live) -> list[Applicant]:
    """Those who wait, in the order in which they came."""
    return [Applicant(t.pk, details_of(t)) for t in tickets_of(live).filter(kind=_APPLICANT, revoked=False)]


class Apply(SiteAction):
    """Put a name on the list of applicants. `secret` becomes that of the applicant's own ticket."""

    roles = ()
    tickets = (Ticket.Kind.JOIN,)
    details: Player
    secret: str

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, player = visit.live, self.details
        if Ticket.objects.filter(secret=self.secret).exists():  # the same phone sends the same name again
            return Decision()
        if not takes_applicants(live):
            raise Refusal("entry.closed")
        if is_full(live):
            raise Refusal("entry.full", limit=live.tournament.limit)
        if is_for_pairs(live) != bool(player.people):
            raise Refusal("applicant.pair") if is_for_pairs(live) else Refusal("partner.not_here")
        for text in (*player.names, player.club):
            check_text(text, limits.MAX_NAME)
        check_player(player)
        check_no_addresses([player])
        waiting = tickets_of(live).filter(kind=_APPLICANT, revoked=False).values_list("details", flat=True)
        if len(waiting) >= limits.MAX_APPLICANTS:
            raise Refusal("applicant.too_many", limit=limits.MAX_APPLICANTS)
        taken = {folded(name) for one in filter(None, waiting) for name in one.get("people") or [one["name"]]}
        taken |= {folded(live.name_of(person)) for person in live.people(live.entrants)}
        if name := next((name for name in player.names if folded(name) in taken), None):
            raise Refusal("applicant.twice", name=name)
        new = Ticket(tournament_id=live.id, kind=_APPLICANT, secret=self.secret, details=written(player))
        return Decision(store=lambda: Ticket.objects.bulk_create([new]))


class _Answer(SiteAction):
    """The staff's answer to applicants. It names each, so that nobody who came meanwhile gets it unseen."""

    roles = STAFF
    applicants: Annotated[tuple[Id, ...], Spec("The ids of their tickets", least=1)]

    def waiting(self, live: Live) -> Sequence[Applicant]:
        named = set(self.applicants)
        if not (found := [one for one in applicants(live) if one.ticket in named]):
            raise Refusal("applicant.gone")
        return found


class AdmitApplicants(_Answer):
    """Enter people who gave their names by the join link. Their phones then have their players' links."""

    name = "admit_applicants"

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, admitted = visit.live, self.waiting(visit.live)
        limit = live.tournament.limit
        if limit and len(admitted) > 1 and len(live.entrants) + len(admitted) > limit:
            raise Refusal("applicant.over_limit", limit=limit)
        change = visit.decide(Enter(tuple(one.details for one in admitted)), now)
        check_not_in_already(live, change.players.values())

        def store() -> None:
            rows = Entry.objects.filter(tournament=live.id, player__in=change.players, person=0)
            entries = dict(rows.values_list("player", "id"))
            # In a ladder, somebody who comes back gets their old row, which may have had a ticket.
            Ticket.objects.filter(entry__in=entries.values()).update(entry=None, revoked=True)
            tickets = [
                Ticket(pk=one.ticket, kind=Ticket.Kind.PLAYER, entry_id=entries[player], details=None)
                for one, player in zip(admitted, change.players, strict=True)
            ]
            Ticket.objects.bulk_update(tickets, ["kind", "entry", "details"], batch_size=200)

        return Decision(change, store=store)


class DeclineApplicants(_Answer):
    """Turn down people who gave their names by the join link."""

    name = "decline_applicants"

    def decision(self, visit: Visit, now: datetime) -> Decision:
        rows = Ticket.objects.filter(pk__in=[one.ticket for one in self.waiting(visit.live)])
        return Decision(store=lambda: rows.update(revoked=True, details=None))
