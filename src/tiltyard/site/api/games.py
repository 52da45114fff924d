"""Games played on the site, in the API."""

from datetime import datetime
from typing import Annotated, Literal

from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from ninja import Query, Router, Status
from pydantic import BaseModel, Field, RootModel

from tiltyard.core.clocks import MAX_DAYS
from tiltyard.screens.fields import Fields
from tiltyard.site import limits, models
from tiltyard.site.api import replies, schemas
from tiltyard.site.api.calls import ANYONE, Id, PageNumber, member_calling, paged, replying
from tiltyard.site.games.online import offers, playing
from tiltyard.site.games.online.forms import ACTIONS
from tiltyard.site.tournaments.admission import hidden_for
from tiltyard.site.web.members import member_named

router = Router(tags=["games"])
Filter = Annotated[int | None, Query(ge=1, le=limits.MAX_ID)]


class Game(BaseModel):
    id: int
    title: int
    tournament: int | None
    players: list[replies.Member] = Field(description="The one who moves first comes first")
    state: models.OnlineGame.State
    result: str | None
    to_move: int | None = Field(description="0 or 1, while it is being played")
    deadline: datetime | None

    @staticmethod
    def fields_of(game: models.OnlineGame) -> dict[str, object]:
        return {name: getattr(game, name) for name in ("id", "state", "result", "deadline")} | {
            "title": game.title_id,
            "tournament": game.game.tournament_id,
            "players": [replies.Member(id=player.pk, name=player.name) for player in game.players],
            "to_move": game.deadline and game.mover,
        }


class GameWithMoves(Game):
    moves: list[str]
    seconds_left: list[int]


class Offer(schemas.Schema):
    opponent: schemas.Member
    title: schemas.Id
    side: Literal["first", "second", "lot"] = "lot"
    clock: schemas.Clock = schemas.Clock()
    rated: bool = True


class MakeMove(schemas.Schema):
    action: Literal["move"]
    made: Annotated[
        schemas.Count, Field(description="How many moves you have seen, so that none is made twice")
    ]
    move: Annotated[schemas.Text, Field(examples=["A6<"])]
    message: schemas.Prose = ""


class Answer(schemas.Schema):
    action: Literal["accept", "decline", "resign"]


class AddTime(schemas.Schema):
    action: Literal["add_time"]
    to: Literal["first", "second", "both"]
    days: Annotated[int, Field(ge=1, le=MAX_DAYS)]


class Decide(schemas.Schema):
    action: Literal["decide"]
    result: schemas.Result


class AskedOfGame(RootModel[Annotated[MakeMove | Answer | AddTime | Decide, Field(discriminator="action")]]):
    pass


@router.get("", auth=ANYONE, response=replying(replies.Paged[Game]))
def games(
    request: HttpRequest, member: Filter = None, tournament: Filter = None, page: PageNumber = 1
) -> object:
    """The games played on the site. Those being played come first, by their deadlines."""
    found = playing.games().order_by(F("deadline").asc(nulls_last=True), "-id")
    found = found.exclude(game__tournament__in=hidden_for(request))
    found = found.filter(offers.of_member(member)) if member else found
    found = found.filter(game__tournament=tournament) if tournament else found
    return paged(found, page, lambda rows, first: [Game.fields_of(row) for row in rows])


@router.post("", response=replying(GameWithMoves, 201))
def offer(request: HttpRequest, new: Offer) -> object:
    """Offer a game outside any tournament. It starts when the opponent accepts."""
    opponent, side = member_named(new.opponent), offers.SIDES.get(new.side)
    return Status(
        201,
        game(
            request,
            offers.offer(
                member_calling(request), opponent, new.title, side, new.clock.control(), rated=new.rated
            ),
        ),
    )


@router.get("/{id}", auth=ANYONE, response=replying(GameWithMoves))
def game(request: HttpRequest, id: Id) -> object:
    now = timezone.now()
    found = playing.as_it_stands(id, now)
    return Game.fields_of(found) | {
        "moves": list(found.moves.values_list("text", flat=True)),
        "seconds_left": [int(left.total_seconds()) for left in found.left_at(now)],
    }


@router.post("/{id}/actions", response=replying(GameWithMoves))
def play(request: HttpRequest, id: Id, asked: AskedOfGame) -> object:
    """Take an action in a game. It takes the fields of the game's forms."""
    ACTIONS[asked.root.action](id, member_calling(request), Fields(asked.root.given()))
    return game(request, id)
