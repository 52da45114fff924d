"""The draft of a tournament's next round, in the API. The actions that change it are ordinary ones."""

from collections.abc import Sequence
from typing import Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from tiltyard.core.outcomes import Outcome
from tiltyard.core.refusal import Notice, Refusal
from tiltyard.site.api.calls import Id, member_calling, replying
from tiltyard.site.api.replies import Named, Problem
from tiltyard.site.tournaments.visit import visiting
from tiltyard.words.refusals import sentence

router = Router(tags=["tournaments"])

_WORTHS = {Outcome.FULL_BYE: "full", Outcome.HALF_BYE: "half", Outcome.ABSENT: "zero"}


class DraftBoard(BaseModel):
    board: int
    players: list[Named]
    by_hand: bool


class DraftBye(BaseModel):
    player: Named
    worth: Literal["full", "half", "zero"] | None = Field(description="Null for the pairing's own bye")
    by_hand: bool


class Draft(BaseModel):
    round: int
    boards: list[DraftBoard]
    byes: list[DraftBye]
    unpaired: list[Named]
    objections: list[Problem] = Field(description="The rules that it breaks")
    changes: list[Problem] = Field(description="What has happened in the tournament since it was paired")
    mark: str = Field(description="Send it to `publish` as `seen`, to publish nothing but what you have read")


@router.get("/tournaments/{id}/draft", response=replying(Draft))
def draft(request: HttpRequest, id: Id) -> object:
    """For the staff: the next round, before it is published."""
    with visiting(id, member_calling(request)) as visit:
        if not visit.is_staff:
            raise Refusal("access.denied")
        live = visit.live
        if (found := live.record.state.drafted(live.record.draft)) is None:
            raise Refusal("draft.none")

        def named(players: Sequence[int]) -> list[dict[str, object]]:
            return [Named.fields_of(live, player) for player in players]

        def worded(notices: Sequence[Notice]) -> list[Problem]:
            return [Problem(code=one.code, message=sentence(one, live.record.roster)) for one in notices]

        return {
            "round": found.round,
            "boards": [
                {"board": number, "players": named(players), "by_hand": players[0] in found.by_hand}
                for number, players in found.boards
            ],
            "byes": [
                {"player": Named.fields_of(live, p), "worth": _WORTHS.get(how), "by_hand": p in found.by_hand}
                for p, how in found.byes.items()
            ],
            "unpaired": named(found.unpaired),
            "objections": worded(found.objections),
            "changes": worded(found.changes),
            "mark": found.mark,
        }
