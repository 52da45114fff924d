"""A knockout's plans, bracket and arena, to read in the API."""

from datetime import datetime
from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import BaseModel, Field

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.medals import Medal
from tiltyard.formats.brackets.http.requests import tables_in
from tiltyard.formats.brackets.rules import arena as rating
from tiltyard.formats.brackets.rules import plans as planning
from tiltyard.formats.brackets.rules.plan import plan_text, read_shape, table_count
from tiltyard.formats.brackets.rules.table import OpenReason, totals
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.site.api import replies
from tiltyard.site.api.calls import ANYONE, Id, replying
from tiltyard.site.models import Attachment
from tiltyard.site.tournaments.visit import visiting

router = Router(tags=["knockouts"])


class Plan(BaseModel):
    plan: str = Field(description="As `begin` takes it", examples=["U1 4+4>2, Final 4"])
    rounds: int
    tables: int


class Plans(BaseModel):
    items: list[Plan]
    more: bool


class Seat(BaseModel):
    player: int | None = Field(description="Null while it is not known, or if nobody will come")
    place: int | None
    points: float | None = Field(description="At tables: the total of the games' points")


class TableGame(BaseModel):
    game: str = Field(description="As `edit_game` and `detach_game` take it")
    played: int | None = Field(description="Its id under /played")
    at: datetime
    scores: dict[int, str] = Field(description="By player")
    points: dict[int, float]


class Table(BaseModel):
    id: str
    round: int
    track: str
    advance: int
    state: Literal["waiting", "playing", "completed"]
    seats: list[Seat]
    title: str | None = None
    minimum: float = 0
    why_open: OpenReason | None = None
    ruling: str | None = Field(default=None, description="Its reason")
    games: list[TableGame] = Field(default=[], description="At tables. A match's games are under /fixtures")


class Bracket(BaseModel):
    deadline: datetime | None
    pool: list[str]
    tables: list[Table] = Field(description="Empty before the draw")


class ArenaRow(replies.Named):
    rank: int
    medal: Medal | None
    rating: float
    games: int
    places: list[int] = Field(description="How often first, second, third and fourth in a game")


@router.get("/tournaments/{id}/plans", auth=ANYONE, response=replying(Plans))
def plans(
    request: HttpRequest,
    id: Id,
    double: bool = False,
    rounds: Annotated[int | None, Query(ge=1, le=1000)] = None,
    byes: bool | None = None,
    first: Annotated[str, Query(max_length=1200, description="The first round's tables, as 4+4+3")] = "",
    advance: Annotated[int | None, Query(ge=1, le=100)] = None,
) -> object:
    """The first 200 for a table knockout's entrants and pool as they are now, the shortest first."""
    with visiting(id, None) as visit:
        players, sizes = len(visit.live.entrants), tables_in(visit).settings.sizes
    filters = planning.Filters(
        rounds, byes, read_shape(first) if first else (), (advance,) if advance else ()
    )
    found, more = planning.first_page(players, sizes, double, filters)
    items = [Plan(plan=plan_text(one), rounds=len(one), tables=table_count(one)) for one in found]
    return Plans(items=items, more=more)


@router.get("/tournaments/{id}/bracket", auth=ANYONE, response=replying(Bracket))
def bracket(request: HttpRequest, id: Id) -> object:
    """Every table or match of a knockout."""
    with visiting(id, None) as (live, _nobody):
        if not isinstance(state := live.record.state, InBracket):
            raise Refusal("action.unknown")
        tables = []
        for index, sitting in enumerate(state.live_bracket.sittings if state.started else ()):
            drawn, places = (
                state.live_bracket.bracket.tables[index],
                sitting.outcome.places if sitting.outcome else {},
            )
            tables.append(
                Table(
                    id=state.live_bracket.labels[index],
                    round=drawn.round + 1,
                    track=state.live_bracket.track(index).value,
                    advance=drawn.advance,
                    state="completed" if sitting.outcome else "playing" if sitting.playing else "waiting",
                    seats=[
                        Seat(player=p or None, place=places.get(p or 0), points=None) for p in sitting.seats
                    ],
                )
            )
        pool = []
        if isinstance(state, Tables):
            pool = [title.name for title in state.pool]
            played = Attachment.objects.filter(tournament=id, seen__isnull=False).values_list(
                "name", "recorded"
            )
            _add_games(state, tables, dict(played))
        return Bracket(deadline=state.settings.deadline, pool=pool, tables=tables)


def _add_games(state: Tables, tables: list[Table], played: dict[str, int]) -> None:
    for index, table in enumerate(tables):
        tallies = state.tallies(sitting := state.live_bracket.sittings[index])
        table.title, table.minimum, table.why_open = (
            sitting.title,
            sitting.minimum / 10,
            state.why_open(index),
        )
        table.ruling = sitting.ruling.reason if sitting.ruling else None
        table.games = [
            TableGame(
                game=game.id,
                played=played.get(game.id),
                at=game.at,
                scores={player: f"{score:f}" for player, score in game.scores},
                points={player: tenths / 10 for player, tenths in tally.points.items()},
            )
            for game, tally in zip(sitting.games, tallies, strict=True)
        ]
        total = totals(sitting.seated, tallies)
        for seat in table.seats:
            seat.points = total[seat.player] / 10 if seat.player else None


@router.get("/tournaments/{id}/arena", auth=ANYONE, response=replying(list[ArenaRow]))
def arena(request: HttpRequest, id: Id) -> object:
    """A table knockout's own rating, in the order of its standing."""
    with visiting(id, None) as visit:
        rows = rating.arena(tables_in(visit))
        return [row._asdict() | replies.Named.fields_of(visit.live, row.player) for row in rows]
