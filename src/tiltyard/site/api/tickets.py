"""A tournament's tickets in the API. The staff make and change them with actions."""

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from tiltyard.core.refusal import Refusal
from tiltyard.site import models
from tiltyard.site.api.calls import Id, member_calling, replying
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets.applying import applicants
from tiltyard.site.tournaments.tickets.byes import asked_byes
from tiltyard.site.tournaments.tickets.issuing import tickets_of
from tiltyard.site.tournaments.tickets.vouching import as_seen, unrated_games
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.web.tickets import address_of

router = Router(tags=["tournaments"])


class Ticket(BaseModel):
    id: int
    kind: models.Ticket.Kind
    label: str
    court: str | None = Field(description="A scorer's one court or board")
    player: int | None
    name: str | None = Field(description="The player's")
    revoked: bool
    url: str | None = Field(description="The link to hand out, unless it is revoked")

    @classmethod
    def of(cls, live: Live, row: models.Ticket) -> "Ticket":
        return cls(
            id=row.pk,
            kind=models.Ticket.Kind(row.kind),
            label=row.label,
            court=row.court or None,
            player=row.player,
            name=live.record.roster[row.player].name if row.player else None,
            revoked=row.revoked,
            url=None if row.revoked else address_of(row),
        )


class Applicant(BaseModel):
    id: int
    name: str
    club: str
    rating: int | None


class ByeRequest(BaseModel):
    player: int
    round: int


class Tickets(BaseModel):
    tickets: list[Ticket]
    applicants: list[Applicant] = Field(description="Who waits for `admit_applicants`")
    bye_requests: list[ByeRequest] = Field(description="What waits for `bye` or `decline_bye`")
    unrated: list[str] = Field(description="The results that came by links, as `vouch` takes them")


@router.get("/tournaments/{id}/tickets", response=replying(Tickets))
def tickets(request: HttpRequest, response: HttpResponse, id: Id) -> object:
    """For the staff: the links that stand in for accounts, and what their holders have asked for."""
    response["Cache-Control"] = "private, no-store"
    with visiting(id, member_calling(request)) as visit:
        if not visit.is_staff:
            raise Refusal("access.denied")
        live = visit.live
        return Tickets(
            tickets=[
                Ticket.of(live, row) for row in tickets_of(live).exclude(kind=models.Ticket.Kind.APPLICANT)
            ],
            applicants=[
                Applicant(id=ticket, name=one.name, club=one.club, rating=one.rating)
                for ticket, one in applicants(live)
            ],
            bye_requests=[ByeRequest(**one._asdict()) for one in asked_byes(live)],
            unrated=[as_seen(row) for row in unrated_games(live)],
        )
