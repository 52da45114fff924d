"""The two knockouts in the API's words: their settings and actions."""

from typing import Annotated, Literal

from django.utils import timezone
from pydantic import AwareDatetime, Field

from tiltyard.core import scored
from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules import actions, settings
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

Deadline = Annotated[AwareDatetime | None, Field(description="Without a champion by then, it is cancelled")]
Table = Annotated[Text, Field(description="Its id, or its fixture's key", examples=["U1.2"])]
GameName = Annotated[Text, Field(description="As the bracket names it")]


class TablesSettings(FormatSettings):
    changed_by = actions.ChangeSettings
    pool: Annotated[list[Id], Field(max_length=settings.MAX_TITLES, description="Ids under /titles")] = []
    deadline: Deadline = None

    def upon(self, old: settings.TablesSettings) -> settings.TablesSettings:
        given = self.given()
        if "pool" in given:
            given["pool"] = tuple(in_pool(title_of(id_), old.pool) for id_ in self.pool)
        return old._replace(**given)


class KnockoutSettings(FormatSettings):
    changed_by = actions.ChangeSettings
    seeding: settings.Seeding = settings.Seeding.RATING
    double: bool = False
    third_place: bool = False
    second_final: bool = False
    best_of: Annotated[int, Field(ge=1, le=settings.MAX_BEST_OF)] = 1
    colours: bool = False
    deadline: Deadline = None

    def upon(self, old: settings.KnockoutSettings) -> settings.KnockoutSettings:
        return old._replace(**self.given())


class NewTables(New):
    format: Literal["tables"]
    settings: TablesSettings = TablesSettings()

    def first_settings(self) -> object:
        return self.settings.upon(settings.TablesSettings(formula=Formula.current()))


class NewKnockout(New):
    format: Literal["knockout"]
    settings: KnockoutSettings = KnockoutSettings()

    def first_settings(self) -> object:
        return self.settings.upon(settings.KnockoutSettings())


class PlayersScore(Schema):
    player: Id
    score: Score


Scores = Annotated[list[PlayersScore], Field(max_length=MAX_TABLE)]


def tables_in(visit: Visit) -> Tables:
    if isinstance(state := visit.live.record.state, Tables):
        return state
    raise Refusal("action.unknown")


def _scores(visit: Visit, given: Scores) -> tuple[scored.Score, ...]:
    roster = visit.live.record.roster
    if any(one.player not in roster for one in given):
        raise Refusal("player.unknown")
    return tuple(
        scored.Score(one.player, scored.parse_score(str(one.score), roster[one.player].name)) for one in given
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
