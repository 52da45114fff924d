"""Recorded games, in the API."""

from datetime import datetime
from typing import Annotated, Literal

from django.http import HttpRequest
from django.utils import timezone
from ninja import Router, Status
from pydantic import AwareDatetime, BaseModel, Field, RootModel

from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import parse_score
from tiltyard.screens.fields import Fields
from tiltyard.site import models
from tiltyard.site.api import replies, schemas
from tiltyard.site.api.calls import ANYONE, Id, PageNumber, member_calling, paged, replying
from tiltyard.site.api.games import Filter
from tiltyard.site.games.recorded import recording, storage
from tiltyard.site.games.recorded.forms import MOST_LINES
from tiltyard.site.games.recorded.scoresheets import Scoresheet, ScoresheetLine, members_among, title_of
from tiltyard.site.pages.games.recorded import ACTIONS
from tiltyard.site.tournaments.admission import hidden_for

router = Router(tags=["recorded games"])


class Played(BaseModel):
    name: str
    member: int | None
    score: str = Field(description="A decimal, exactly")
    place: int


class Recorded(BaseModel):
    id: int
    title: int
    at: datetime
    players: list[Played] = Field(description="The winner first")
    recorded_by: int | None
    tournament: int | None
    table: str | None
    disputed: bool
    deleted: bool
    rated: bool = Field(description="Outside a tournament, a game is not rated while it is disputed")

    @classmethod
    def of(cls, row: models.Recorded) -> "Recorded":
        return cls(
            id=row.pk,
            title=row.title_id,
            at=row.at,
            players=[
                Played(name=line.name, member=line.account, score=f"{line.score:f}", place=place)
                for place, line in Scoresheet.of(row).ranked()
            ],
            recorded_by=row.by_id,
            tournament=row.tournament_id,
            table=row.table if row.tournament_id else None,
            disputed=row.disputed,
            deleted=row.hidden,
            rated=row.counts,
        )


class PlayerScore(schemas.Schema):
    name: Annotated[schemas.Text, Field(description="A member's, as their profile has it, unless `guest`")]
    guest: bool = False
    score: schemas.Score


Scores = Annotated[list[PlayerScore], Field(max_length=MOST_LINES)]


def _lines(players: Scores) -> tuple[ScoresheetLine, ...]:
    members, lines = members_among([player.name for player in players]), []
    for player in players:
        member = None if player.guest else members.get(folded(player.name))
        if not (member or player.guest):
            raise Refusal("member.unknown", text=player.name)
        name = member.name if member else " ".join(player.name.split())
        lines.append(
            ScoresheetLine(member.pk if member else None, name, parse_score(str(player.score), name))
        )
    return tuple(lines)


class NewGame(schemas.Schema):
    id: Annotated[schemas.Text, Field(min_length=1, description="Your own. Sent again, the game counts once")]
    title: schemas.Id
    players: Scores
    at: Annotated[AwareDatetime | None, Field(description="By default, now")] = None
    counts: Annotated[bool, Field(description="For the tournament's table that it fits")] = True
    tournament: Annotated[schemas.Id | None, Field(description="Needed if it fits several")] = None


class EditGame(schemas.Schema):
    """Correct a recorded game. What is left out stays. At a table, so must the title and who played."""

    action: Literal["edit"]
    title: schemas.Id | None = None
    players: Scores | None = None
    at: AwareDatetime | None = None
    undo_too: schemas.UndoToo = False


class DisputeGame(schemas.Schema):
    action: Literal["dispute"]
    comment: schemas.Prose = ""


class EndDispute(schemas.Schema):
    """End a dispute. A player withdraws theirs, or the staff let the game stand."""

    action: Literal["withdraw", "uphold"]


class AttachTo(schemas.Schema):
    action: Literal["attach"]
    tournament: schemas.Id


class TakeOut(schemas.Schema):
    action: Literal["detach", "delete"]
    undo_too: schemas.UndoToo = False


class AskedOfRecorded(
    RootModel[
        Annotated[EditGame | DisputeGame | EndDispute | AttachTo | TakeOut, Field(discriminator="action")]
    ]
):
    pass


@router.get("", auth=ANYONE, response=replying(replies.Paged[Recorded]))
def recorded_games(
    request: HttpRequest,
    member: Filter = None,
    title: Filter = None,
    tournament: Filter = None,
    page: PageNumber = 1,
) -> object:
    """The recorded games, the latest to be recorded first."""
    found = storage.shown(member, title).exclude(tournament__in=hidden_for(request))
    found = found.filter(tournament=tournament) if tournament else found
    return paged(found, page, lambda rows, first: [Recorded.of(row) for row in rows])


@router.post("", response=replying(Recorded, 201) | {200: Recorded})
def record_game(request: HttpRequest, new: NewGame) -> object:
    """Record a game.

    If you have sent the same before, the reply is 200, with that game. Its id fits no other game.
    """
    member, now = member_calling(request), timezone.now()
    if found := recording.sent_before(member, new.id, new.digest()):
        return Status(200, Recorded.of(found))
    sheet = Scoresheet(title_of(new.title), _lines(new.players), new.at or now)
    sheet.check_players()
    row = recording.record(
        member, sheet, new.id, now, counts=new.counts, tournament=new.tournament, digest=new.digest()
    )
    return Status(201, Recorded.of(row))


@router.get("/{id}", auth=ANYONE, response=replying(Recorded))
def recorded_game(request: HttpRequest, id: Id) -> object:
    return Recorded.of(storage.find(id))


@router.post("/{id}/actions", response=replying(Recorded))
def change_game(request: HttpRequest, id: Id, asked: AskedOfRecorded) -> object:
    member, row, ask, now = member_calling(request), storage.find(id), asked.root, timezone.now()
    if isinstance(ask, EditGame):
        was = Scoresheet.of(row)
        lines = was.lines if ask.players is None else _lines(ask.players)
        sheet = Scoresheet(title_of(ask.title or row.title_id), lines, ask.at or was.at)
        if not row.tournament_id:
            sheet.check_players()
        recording.amend(member, row, sheet, now, undo_too=ask.undo_too)
    else:
        fields = Fields(ask.given())
        if isinstance(ask, TakeOut) and ask.undo_too and row.tournament:
            fields["previewed"] = str(row.tournament.version)
        ACTIONS[ask.action][0](member, row, fields, now)
    return Recorded.of(storage.games().get(pk=id))
