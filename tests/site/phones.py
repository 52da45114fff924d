"""Phones that hold tickets, and the staff's ways to get them."""

from tests.site.club import Person, text_of
from tiltyard.site.models import Ticket
from tiltyard.site.web.tickets import address_of


class Phone:
    """A browser that has opened a ticket's link. By default nobody is logged in on it."""

    def __init__(self, ticket, owner=None):
        self.ticket, self.owner = ticket, owner or Person()
        opened = self.owner.post("/k/", code=address_of(ticket))
        assert opened.status_code == 302, text_of(opened)
        self.home = f"/t/{ticket.tournament_id}/ticket/{ticket.pk}/"

    def sees(self):
        return self.owner.sees(self.home)

    def tries(self, form, /, **fields):
        return self.owner.tries(self, form, **fields)

    def does(self, form, /, **fields):
        self.owner.does(self, form, **fields)

    def scores(self, fixture, result):
        return self.tries("score", entry=f"{fixture.key} {result}".strip())

    def applies(self, name, **more):
        """Give a name by this join ticket, and return the same browser at the applicant's page."""
        self.does("apply", name=name, **more)
        applicant = Phone.__new__(Phone)
        applicant.ticket, applicant.owner = Ticket.objects.latest("id"), self.owner
        applicant.home = f"/t/{self.ticket.tournament_id}/ticket/{applicant.ticket.pk}/"
        return applicant


def ticket(event, kind, **fields):
    event.organiser.does(event, "add_ticket", kind=kind, **fields)
    return Ticket.objects.latest("id")


def card(event, name):
    event.organiser.does(event, "add_ticket", kind="player")
    return Ticket.objects.get(tournament=event.id, entry__player=event.player(name))
