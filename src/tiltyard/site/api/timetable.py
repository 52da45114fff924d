"""A tournament's courts and times in the API: the route that reads them, and the request that sets them."""

from datetime import datetime
from typing import Annotated, Literal

from django.http import HttpRequest
from django.utils import timezone
from ninja import Query, Router
from pydantic import BaseModel, Field, StrictInt

from tiltyard.core.format import Action
from tiltyard.core.planned_games import Status
from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable import actions
from tiltyard.core.timetable.overview import Slot
from tiltyard.core.timetable.settings import MAX_BREAKS, MAX_COURTS, MINUTES_IN_DAY
from tiltyard.files.exports.timetable import overview_of
from tiltyard.files.timetable_settings import as_typed, settings_from, typed_break
from tiltyard.site import limits
from tiltyard.site.api.calls import ANYONE, Id, replying
from tiltyard.site.api.schemas import ActionRequest, Text
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.words.timetable import round_name, seat_name

router = Router(tags=["tournaments"])


class SetTimetable(ActionRequest):
    """Plan the games, or with `queue` call them to free courts. What is left out stays as it is."""

    action: Literal["set_timetable"]
    courts: (
        Annotated[StrictInt, Field(ge=1, le=MAX_COURTS)]
        | Annotated[list[Text], Field(max_length=MAX_COURTS)]
        | None
    ) = Field(None, description="How many, or their names", examples=[4])
    start: Text | None = Field(
        None, description="In `zone`, unless it has an offset", examples=["2027-01-09 10:00"]
    )
    minutes: Annotated[int, Field(ge=1, le=MINUTES_IN_DAY)] | None = None
    rest: Annotated[int, Field(ge=0, le=MINUTES_IN_DAY)] | None = None
    breaks: Annotated[list[Text], Field(max_length=MAX_BREAKS, examples=[["12:30-13:15"]])] | None = None
    day_ends: Text | None = Field(None, description="Empty for no end", examples=["18:00"])
    zone: Text | None = Field(None, description="At first, UTC", examples=["Europe/Berlin"])
    queue: bool | None = None

    def read(self, visit: Visit) -> Action:
        if self.queue and self.start:
            raise Refusal("timetable.queue_start")
        timetable = visit.live.record.timetable
        old = timetable.settings if timetable else None
        return actions.SetTimetable(settings_from(old, now=timezone.now(), **self.given()))


class TimetableSeat(BaseModel):
    name: str = Field(
        description="The player's, or where they will come from", examples=["Winner of group A"]
    )
    player: int | None


class TimetableGame(BaseModel):
    name: str = Field(description="Stays the same when the players become known. Actions take it as `game`")
    key: str | None = Field(description="The fixture's key, once the game exists")
    round: int
    board: int
    stage: str | None
    group: str | None
    heading: str = Field(examples=["Group A, round 2"])
    seats: list[TimetableSeat]
    court: str | None
    at: datetime | None = Field(description="When it begins. In a queue, when it was called")
    status: Status
    result: str | None
    pinned: bool
    skipped: bool
    optional: bool = Field(description="Whether earlier results may make it needless")

    @classmethod
    def of(cls, live: Live, slot: Slot) -> "TimetableGame":
        fixture, roster = slot.fixture, live.record.roster
        return cls(
            key=fixture.key or None,
            heading=round_name(slot),
            seats=[TimetableSeat(name=seat_name(s, roster), player=s.player) for s in slot.known_seats],
            **{name: getattr(fixture, name) for name in ("round", "board", "stage", "group")},
            **{name: getattr(slot, name) for name in ("name", "court", "at", "status", "result")},
            **{name: getattr(slot, name) for name in ("pinned", "skipped", "optional")},
        )


class Timetable(BaseModel):
    courts: list[str]
    closed: list[str]
    start: datetime | None = Field(description="Null for a queue")
    minutes: int
    rest: int
    breaks: list[str]
    day_ends: str | None
    zone: str
    playing: list[str] = Field(description="The names of the games that are on the courts")
    games: list[TimetableGame]


@router.get("/tournaments/{id}/timetable", auth=ANYONE, response=replying(Timetable))
def timetable(
    request: HttpRequest, id: Id, player: Annotated[int | None, Query(ge=1, le=limits.MAX_ID)] = None
) -> object:
    """Every game, or one player's, with its court and time, in the order of play. Later rounds are in it."""
    with visiting(id, None) as (live, _nobody):
        day = overview_of(live.record)
        if player and player not in live.entrants:
            raise Refusal("player.unknown")
        settings = day.settings
        return Timetable(
            courts=list(settings.courts),
            closed=[court for court in settings.courts if court in day.closed],
            start=settings.start and settings.start.astimezone(settings.zone),
            minutes=settings.minutes,
            rest=settings.rest,
            breaks=list(map(typed_break, settings.breaks)),
            day_ends=as_typed(settings)["day_ends"] or None,
            zone=str(settings.zone),
            playing=[slot.name for slot in day.playing(timezone.now())],
            games=[TimetableGame.of(live, slot) for slot in (day.of_player(player) if player else day.games)],
        )
