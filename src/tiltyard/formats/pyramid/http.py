"""The pyramid's own HTTP requests and routes."""

from datetime import date, datetime
from typing import Annotated, Literal

from django.http import HttpRequest
from django.utils import timezone
from ninja import Router
from pydantic import BaseModel, Field

from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid.rules import actions, challenge
from tiltyard.formats.pyramid.rules.deadlines import due
from tiltyard.formats.pyramid.rules.prospects import prospects
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.site.api import calls, replies
from tiltyard.site.api.actions import own_player
from tiltyard.site.api.schemas import (
    ActionRequest,
    Days,
    FixtureKey,
    Id,
    Link,
    Result,
)
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.site_context import SiteContext
from tiltyard.site.tournaments.visit import Visit, visiting

Number = Annotated[Id, Field(description="A challenge's number")]


class OnALadder(ActionRequest):
    only_in = Pyramid.name


class ForPlayer(OnALadder):
    player: Annotated[Id | None, Field(description="By default, you")] = None


class Challenge(ForPlayer):
    """`on` and `accepted` are the warden's."""

    action: Literal["challenge"]
    defender: Id
    rated: bool = False
    days: Days = challenge.Terms().days
    elsewhere: bool = False
    on: date | None = None
    accepted: bool = False

    def read(self, visit: Visit) -> Action:
        terms = challenge.Terms(self.rated, self.days, self.elsewhere)
        return actions.Issue(own_player(visit, self.player), self.defender, terms, self.on, self.accepted)


class EndChallenge(ForPlayer):
    """The defender declines a challenge, or the challenger takes it back."""

    action: Literal["decline", "withdraw_challenge"]
    number: Number

    def read(self, visit: Visit) -> Action:
        return (actions.Decline if self.action == "decline" else actions.Withdraw)(self.number)


class EarlierResult(OnALadder):
    action: Literal["earlier_result"]
    fixture: FixtureKey
    result: Result
    on: date
    link: Link = ""

    def read(self, visit: Visit) -> Action:
        return actions.RecordEarlier(self.fixture, self.result, self.link, self.on)


REQUESTS = (Challenge, EndChallenge, EarlierResult)


class Set(BaseModel):
    number: int
    challenger: replies.Named
    defender: replies.Named
    status: challenge.Status
    rated: bool
    days: int
    elsewhere: bool
    issued: date
    deadline: datetime | None
    ending: challenge.Ending | None
    winner: int | None
    ended: date | None


class Target(replies.Named):
    rank: int
    rating: int | None
    by_bonus: bool
    ahead: int = Field(description="Challenges that would go first")
    protected_until: date | None = Field(description="Before that day a challenge is only an offer")


router = Router(tags=["pyramid"])


def _ladder(live: Live) -> Pyramid:
    if not isinstance(live.record.state, Pyramid):
        raise Refusal("action.unknown")
    return live.record.state


@router.get("/tournaments/{id}/challenges", auth=calls.ANYONE, response=calls.replying(replies.Paged[Set]))
def challenges(request: HttpRequest, id: calls.Id, ended: bool = False, page: calls.PageNumber = 1) -> object:
    """The open ones and the offers; or with `ended`, the results, the latest first."""
    with visiting(id, None) as (live, _nobody):
        state = _ladder(live)

        def show(rows: list[challenge.Challenge], first: int) -> list[dict[str, object]]:
            return [
                c._asdict()
                | c.terms._asdict()
                | {
                    side: replies.Named.fields_of(live, getattr(c, side))
                    for side in ("challenger", "defender")
                }
                | {"deadline": due(state.ladder, c)}
                for c in rows
            ]

        return calls.paged(list(state.past.results() if ended else state.ladder.open.values()), page, show)


@router.get("/tournaments/{id}/targets/{player}", auth=calls.ANYONE, response=calls.replying(list[Target]))
def targets(request: HttpRequest, id: calls.Id, player: calls.Id) -> object:
    """Everybody whom that player may challenge now."""
    with visiting(id, None) as (live, _nobody):
        state = _ladder(live)
        found = prospects(state, SiteContext(live, {}), player, state.day_of(timezone.now()))
        return [p._asdict() | replies.Named.fields_of(live, p.player) for p in found if not p.refusal]
