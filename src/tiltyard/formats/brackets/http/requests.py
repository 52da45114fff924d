"""The two knockouts in the API's words: their settings and actions."""

from typing import Annotated, Literal

from django.utils import timezone
from pydantic import AwareDatetime, Field

from tiltyard.core import scored
from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.files.choices import tenths
from tiltyard.formats.brackets.rules import actions, settings
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import MAX_TABLE, read_plan
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.site.api.schemas import (
    ActionRequest,
    FixtureKey,
    FormatSettings,
    Id,
    LongText,
    New,
    Result,
    Schema,
    Score,
    Text,
    UndoToo,
)
from tiltyard.site.games.recorded.pool import in_pool
from tiltyard.site.games.recorded.scoresheets import title_of
from tiltyard.site.models import Formula
from tiltyard.site.tournaments.visit import Visit

KINDS = (Tables.name, Knockout.name)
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


def start(plan: str | None) -> Action:
    return actions.Start(None if plan is None else read_plan(plan))


def swap(one: int, other: int) -> Action:
    return actions.Swap(one, other)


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


class DetachGame(ActionRequest):
    action: Literal["detach_game"]
    game: GameName
    undo_too: UndoToo = False

    def read(self, visit: Visit) -> Action:
        return scored.DetachGame(self.game, self.undo_too)


class Rule(ActionRequest):
    """`order` is those who advance, or in double elimination everybody, from first place."""

    action: Literal["ruling"]
    table: Table
    order: Annotated[list[Id], Field(max_length=MAX_TABLE)]
    reason: LongText
    undo_too: UndoToo = False

    def read(self, visit: Visit) -> Action:
        return actions.Rule(self.table, tuple(self.order), self.reason, self.undo_too)


class WithdrawRuling(ActionRequest):
    action: Literal["withdraw_ruling"]
    table: Table
    undo_too: UndoToo = False

    def read(self, visit: Visit) -> Action:
        return actions.WithdrawRuling(self.table, self.undo_too)


class SetMinimum(ActionRequest):
    """The total that the table's leader must reach."""

    action: Literal["minimum"]
    table: Table
    points: Annotated[float, Field(ge=0, le=10)]

    def read(self, visit: Visit) -> Action:
        return actions.SetMinimum(self.table, tenths(self.points))


class SetTitle(ActionRequest):
    action: Literal["title"]
    table: Table
    title: Annotated[Text, Field(description="Its name in the pool")]

    def read(self, visit: Visit) -> Action:
        return actions.SetTitle(self.table, self.title)


class SetDeadline(ActionRequest):
    """It also reinstates a tournament that its deadline cancelled. Null takes the deadline away."""

    action: Literal["deadline"]
    deadline: Deadline

    def read(self, visit: Visit) -> Action:
        return actions.SetDeadline(self.deadline)


class CallOff(ActionRequest):
    """Cancel a knockout, for good."""

    action: Literal["call_off"]

    def read(self, visit: Visit) -> Action:
        return actions.Cancel()


class CorrectResult(ActionRequest):
    """A result in a knockout between two, undoing the later matches that are in its way."""

    only_in = Knockout.name
    action: Literal["correct_result"]
    fixture: FixtureKey
    result: Result | None

    def read(self, visit: Visit) -> Action:
        return actions.CorrectResult(self.fixture, self.result)


Own = (
    EnterScores
    | EditScores
    | DetachGame
    | Rule
    | WithdrawRuling
    | SetMinimum
    | SetTitle
    | SetDeadline
    | CallOff
    | CorrectResult
)
