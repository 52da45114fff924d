"""The stages of a tournament, to read in the API."""

from typing import TYPE_CHECKING, Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules import placement
from tiltyard.formats.stages.rules.onward import advance_from, qualification
from tiltyard.formats.stages.rules.outline import Planned
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.words.settings import planned_stages
from tiltyard.site.api import replies
from tiltyard.site.api.calls import ANYONE, Id, replying
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import visiting

router = Router(tags=["stages"])

if TYPE_CHECKING:
    AnyStanding = replies.Standing
else:
    AnyStanding = replies.SportStanding | replies.Standing


class StageSeat(BaseModel):
    player: int | None = Field(description="Null until the stage has begun, except in the first stage")
    group: str | None = Field(default=None, description="The group that an empty seat's player comes from")
    place: int | None = Field(default=None, description="The place in the stage before that earns the seat")


class StagePart(BaseModel):
    group: str | None
    consolation: bool
    seats: list[StageSeat | None] = Field(
        description="In seeding order. In a knockout, the first round from the top, where null is a bye"
    )
    standings: list[AnyStanding] = Field(description="Empty until the stage has begun")


class ComparedRow(replies.Named):
    rank: int
    place: int = Field(description="Their place in their group")
    group: str
    points: float
    won: int
    scored: int
    conceded: int
    sets_won: int
    sets_lost: int


class Stage(BaseModel):
    number: int
    name: str = Field(description="As a fixture's `stage` gives it", examples=["groups"])
    state: Literal["waiting", "playing", "completed"]
    rounds: int | None = Field(default=None, description="Null while the field does not fit the settings")
    games: int | None = None
    advance: int | None = Field(default=None, description="How many go on: from each group, if it has groups")
    best_next: int
    parts: list[StagePart] = Field(default=[], description="Its groups, or itself and a consolation bracket")
    compared: list[ComparedRow] = Field(default=[], description="The tables across groups")
    going_on: list[int] = Field(default=[], description="The players who go on, as things stand")
    ties: list[list[int]] = Field(default=[], description="Those who need `order_tie` before the next stage")


def _part(live: Live, part: Part, planned: Planned | None, begun: bool) -> StagePart:
    def seat(player: int) -> StageSeat:
        if planned and player in planned.seats:
            return StageSeat(
                player=None, group=planned.seats[player].group or None, place=planned.seats[player].place
            )
        return StageSeat(player=player)

    players, typed = part.lineup.players, part.lineup.lines
    order = (typed or placement.lines(players)) if part.rules.format.eliminates else players
    return StagePart(
        group=part.group,
        consolation=part.consolation,
        seats=[None if player is None else seat(player) for player in order],
        standings=[replies.Standing.of(live, row) for row in part.standings] if begun else [],
    )


def _stage(live: Live, state: Stages, number: int, planned: Planned | None) -> Stage:
    settings = state.settings
    plan = settings.stages[number - 1]
    shown = Stage(number=number, name=settings.name_of(number), state="waiting", best_next=plan.best_next)
    if planned:
        shown.rounds, shown.games, shown.advance = planned.rounds, planned.games, planned.advance or None
    if number > len(state.stages):
        shown.parts = [_part(live, part, planned, False) for part in (planned.parts if planned else ())]
        return shown
    stage = state.stages[number - 1]
    shown.state = "completed" if stage.finished else "playing"
    shown.parts = [_part(live, part, None, True) for part in stage.parts]
    if number < len(settings.stages):
        found = qualification(state, stage)
        shown.advance, shown.going_on = advance_from(state, stage), found.going_on
        shown.ties = [list(tie.players) for tie in found.ties]
        shown.compared = [
            ComparedRow.model_validate(
                replies.Named.fields_of(live, player)
                | own._asdict()
                | {"rank": rank, "place": place, "group": stage.parts[group].label, "points": own.points / 10}
            )
            for place, rows in found.compared.items()
            for rank, player, group, own in rows
        ]
    return shown


@router.get("/tournaments/{id}/stages", auth=ANYONE, response=replying(list[Stage]))
def stages(request: HttpRequest, id: Id) -> object:
    """Every stage of a tournament of stages, also those to come. The games are under /fixtures."""
    with visiting(id, None) as (live, _nobody):
        if not isinstance(state := live.record.state, Stages):
            raise Refusal("action.unknown")
        planned = {stage.number: stage for stage in planned_stages(state)}
        return [_stage(live, state, n, planned.get(n)) for n in range(1, len(state.settings.stages) + 1)]
