"""Links between players and members, and a member's say in them, in the API."""

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from tiltyard.core.refusal import Refusal
from tiltyard.site import models
from tiltyard.site.api import replies
from tiltyard.site.api.calls import Id as PathId
from tiltyard.site.api.calls import member_calling, replying
from tiltyard.site.tournaments import links
from tiltyard.site.tournaments.visit import visiting

router = Router(tags=["members"])


class LinkRequest(BaseModel):
    tournament: int
    player: int
    name: str = Field(description="The person's, on the tournament's list")
    member: replies.Member
    declined: bool

    @classmethod
    def of(cls, row: models.LinkRequest) -> "LinkRequest":
        return cls(
            tournament=row.entry.tournament_id,
            player=row.entry.player,
            name=row.entry.name,
            member=replies.Member(id=row.account_id, name=row.account.name),
            declined=row.declined,
        )


@router.get("/me/links", response=replying(list[LinkRequest]))
def own_links(request: HttpRequest) -> object:
    """The links that wait for your answer."""
    return [LinkRequest.of(row) for row in links.requests_to(member_calling(request))]


@router.get("/tournaments/{id}/links", response=replying(list[LinkRequest]), tags=["tournaments"])
def link_requests(request: HttpRequest, id: PathId) -> object:
    """For the staff: the links that wait for a member's answer, or were declined."""
    with visiting(id, member_calling(request)) as visit:
        if not visit.is_staff:
            raise Refusal("access.denied")
        return [LinkRequest.of(row) for row in links.requests_in(visit.live).filter(entry__account=None)]
