"""A table knockout's HTTP requests that are written by hand: its pool, and the scores of a game."""

from typing import Annotated, Literal

from django.utils import timezone
from pydantic import Field

from tiltyard.core import scored
from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.files.options import Place
from tiltyard.formats.brackets.options import TABLES
from tiltyard.formats.brackets.rules import settings
from tiltyard.formats.brackets.rules.plan import MAX_TABLE
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.site.api.schemas import (
    ActionRequest,
    FormatSettings,
    Id,
    New,
    Schema,
    Score,
    Text,
    UndoToo,
)
from tiltyard.site.games.recorded.pool import in_pool
from tiltyard.site.games.recorded.scoresheets import title_of
from tiltyard.site.models import Formula
from tiltyard.site.tournaments.visit import Visit

Table = Annotated[Text, Field(description="Its id, or its fixture's key", examples=["U1.2"])]
GameName = Annotated[Text, Field(description="As the bracket names it")]


class TablesSettings(FormatSettings):
    pool: Annotated[list[Id], Field(max_length=settings.MAX_TITLES, description="Ids under /titles")] = []

    def upon(self, old: settings.TablesSettings) -> settings.TablesSettings:
        if "pool" in self.model_fields_set:
            old = old._replace(pool=tuple(in_pool(title_of(id_), old.pool) for id_ in self.pool))
        return TABLES.apply(self.given("pool"), old, Place.HTTP)


class NewTables(New):
    def defaults(self, usual: settings.TablesSettings) -> settings.TablesSettings:
        return usual._replace(formula=Formula.current())


class PlayersScore(Schema):
    player: Id
    score: Score


Scores = Annotated[list[PlayersScore], Field(max_length=MAX_TABLE)]


def tables_in(visit: Visit) -> Tables:
    if isinstance(state := visit.live.record.state, Tables):
        return state
    raise Refusal("action.unknown")


def _scores(visit: Visit, given: Scores) -> tuple[scored.PlayerScore, ...]:
    roster = visit.live.record.roster
    if any(one.player not in roster for one in given):
        raise Refusal("player.unknown")
    return tuple(
        scored.PlayerScore(one.player, scored.parse_score(str(one.score), roster[one.player].name))
        for one in given
    )


class EnterScores(ActionRequest):
    """For the staff. A player records a game under /played, and it finds its table."""

    action: Literal["scores"]
    table: Table
    scores: Scores

    def read(self, visit: Visit) -> Action:
        if not visit.is_staff:
            raise Refusal("access.denied")
        game = tables_in(visit).new_game(_scores(visit, self.scores), timezone.now())
        return scored.AddGame(self.table, game)


class EditScores(ActionRequest):
    action: Literal["edit_game"]
    game: GameName
    scores: Scores
    undo_too: UndoToo = False

    def read(self, visit: Visit) -> Action:
        game = tables_in(visit).find_game(self.game).game
        return scored.EditGame(game._replace(scores=_scores(visit, self.scores)), self.undo_too)


REQUESTS = (EnterScores, EditScores)
