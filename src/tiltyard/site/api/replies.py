"""What the API answers with. Later releases may add fields."""

from datetime import datetime
from typing import Any, Generic, Literal, TypeVar

from django.conf import settings
from django.urls import reverse
from pydantic import BaseModel, Field, create_model

from tiltyard.core.format import Game
from tiltyard.core.standings import ranking
from tiltyard.files.exports.standing_fields import TOTALS_KEYS, for_programs, sport_fields
from tiltyard.formats.registry import FORMATS
from tiltyard.site import models
from tiltyard.site.api.schemas import Clock
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.web.audiences import link_params

Item = TypeVar("Item")


class Problem(BaseModel):
    code: str = Field(description="Stable, and the same as on the pages", examples=["board.stale"])
    message: str


class Paged(BaseModel, Generic[Item]):
    items: list[Item]
    count: int
    page: int
    pages: int


class Member(BaseModel):
    id: int
    name: str


class Title(BaseModel):
    id: int
    name: str
    fewest: int
    most: int
    low_wins: bool
    plays: str = Field(description="Not empty if it can be played on the site")
    sport: str = Field(
        description="The sport that a new tournament of it takes, unless its settings name another"
    )


class Tournament(BaseModel):
    id: int
    url: str
    name: str
    format: str
    phase: models.Phase
    audience: models.Audience
    title: Title | None
    rated: bool
    players: int
    round: int
    rounds: int
    revision: int = Field(description="Goes up with every change")

    @staticmethod
    def fields_of(row: models.Tournament) -> dict[str, Any]:
        return {
            name: getattr(row, name)
            for name in ("id", "name", "phase", "audience", "players", "round", "rounds", "revision")
        } | {
            "url": settings.PUBLIC_URL + reverse("tournament", args=[row.pk], query=link_params(row)),
            "format": row.kind,
            "title": row.title and Title.model_validate(row.title, from_attributes=True),
            "rated": row.rated and (row.title_id is not None or FORMATS[row.kind].has_title_pool),
        }


class Announcement(BaseModel):
    id: int
    at: datetime
    by: str
    text: str


class Sport(BaseModel):
    name: str = Field(description="As the setting `sport` takes it")
    best_of: int | None
    target: int | None
    deciding_target: int | None
    cap: int | None
    walkover: int
    draws: bool = Field(description="Whether a game outside a knockout can end level")


class Details(Tournament):
    sport: Sport
    description: str
    place: str
    start_date: str
    round_dates: list[str] = Field(description="For each round, its day, its time in the hall, or both")
    open_entry: bool
    players_report: bool
    pairs: bool
    limit: int | None
    market: bool
    clock: Clock | None
    organisers: list[Member]
    arbiters: list[Member]
    announcements: list[Announcement]


class Partner(BaseModel):
    name: str
    member: int | None


class Named(BaseModel):
    player: int = Field(description="The player's id in this tournament, as actions name them")
    name: str
    member: int | None = Field(description="Their account's id, if they have one. A pair's are in `people`")
    people: list[Partner] = Field(description="The two people of a pair. It is empty for one person")

    @staticmethod
    def fields_of(live: Live, player: int) -> dict[str, Any]:
        return {
            "player": player,
            "name": live.record.roster[player].name,
            "member": live.accounts.get(player),
            "people": [
                Partner(name=name, member=live.links.get(Person(player, place)))
                for place, name in enumerate(live.record.roster[player].people)
            ],
        }


class Entrant(Named):
    number: int
    rating: int | None
    club: str
    still_in: bool


class Standing(Named):
    rank: int
    points: float
    tiebreaks: dict[str, Literal["Infinity"] | float | None] = Field(
        description="A ratio with nothing lost is the text Infinity"
    )
    decided_by: str | None

    @classmethod
    def of(cls, live: Live, row: ranking.Standing) -> "Standing":
        figures = {code: for_programs(value) for code, value in row.tiebreaks.items()}
        fields = {
            **Named.fields_of(live, row.player),
            **sport_fields(row, live.record.state.sport),
            "rank": row.rank,
            "points": row.points,
            "tiebreaks": figures,
            "decided_by": row.decided_by,
        }
        return (SportStanding if row.totals else cls).model_validate(fields)


# A class statement cannot have a field called `for`.
_SPORT_FIELDS: dict[str, Any] = {
    **dict.fromkeys(TOTALS_KEYS, (int | None, ...)),
    **dict.fromkeys(("omw", "gw", "ogw"), (float | None, ...)),
}
SportStanding: Any = create_model(
    "SportStanding",
    __base__=Standing,
    __doc__="A standing in a sport other than chess. A figure that the sport lacks is null.",
    **_SPORT_FIELDS,
)


class Fixture(BaseModel):
    key: str = Field(
        description="Never means another game, so a result for a round that was re-paired is refused"
    )
    round: int
    board: int
    players: list[Named]
    result: str | None
    open: bool
    reported: str | None = Field(
        description="A player's report. Only they, their opponent and the staff see it"
    )
    disputed: bool
    appealed: bool = Field(description="Its result is under appeal. Only its players and the staff see that")
    stage: str | None
    group: str | None
    game: int | None = Field(description="Its id under /games, if it is played on the site")

    @classmethod
    def of(cls, live: Live, game: Game, report: models.Game | None, online: int | None) -> "Fixture":
        fixture = game.fixture
        return cls(
            key=fixture.key,
            round=fixture.round,
            board=fixture.board,
            players=[Named(**Named.fields_of(live, player)) for player in fixture.players],
            result=game.result,
            open=game.open,
            stage=fixture.stage,
            group=fixture.group,
            game=online,
            reported=report.reported if report else None,
            disputed=report is not None and report.objection is not None,
            appealed=report is not None and report.appeal is not None,
        )


class Step(BaseModel):
    step: int
    at: datetime
    by: str
    text: str
    undone: bool


class Rating(BaseModel):
    rank: int
    member: Member
    rating: float
    games: int


class ActionResult(BaseModel):
    changed: bool = Field(description="False if it was so already, or the key had been used")
    step: int | None = Field(description="What it added to the record, for an undo to name")
    revision: int
    notices: list[Problem]
