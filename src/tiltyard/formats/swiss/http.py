"""The Swiss in the API's words: its settings, and the actions that only it has."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from tiltyard.core.format import Action
from tiltyard.core.limits import MAX_PLAYERS, MAX_ROUNDS
from tiltyard.files.choices import tenths
from tiltyard.formats.swiss.options import requested_bye, swiss_settings
from tiltyard.formats.swiss.rules import actions
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.site.api.schemas import (
    ActionRequest,
    FormatSettings,
    Id,
    New,
    Players,
    Points,
    Scoring,
    Tiebreaks,
    players_from,
)
from tiltyard.site.tournaments.visit import Visit

Round = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Meant = Annotated[
    Round | None, Field(description="The round you have in mind. If it is another by now, this is refused")
]
Worth = Literal["full", "half", "zero"]


class SwissSettings(FormatSettings):
    changed_by = actions.ChangeSettings
    system: Literal["club", "fide"] | None = None
    points: Scoring | None = None
    bye: Literal["win", "draw", "nothing"] | None = None
    colours: bool | None = None
    first_colour: Literal["white", "black"] | None = None
    tiebreaks: Tiebreaks | None = None
    baku: bool | None = None
    clubs_apart: bool | None = None

    def upon(self, old: Settings) -> Settings:
        return swiss_settings(old, **self.given())


class NewSwiss(New):
    format: Literal["swiss"]
    rounds: Round | None = None
    settings: SwissSettings = SwissSettings()

    def first_settings(self) -> Settings:
        return self.settings.upon(Settings.of(System.CLUB))._replace(rounds=self.rounds)


class SwissAsk(ActionRequest):
    only_in: ClassVar[str | None] = Swiss.name


class Pair(SwissAsk):
    """Pairing round 1 starts the tournament."""

    action: Literal["pair"]
    round: Meant = None
    allow_rematches: bool = False

    def read(self, visit: Visit) -> Action:
        return actions.Pair(self.allow_rematches, self.round)


class TakeBack(SwissAsk):
    action: Literal["take_back"]
    round: Meant = None
    with_results: bool = False

    def read(self, visit: Visit) -> Action:
        return actions.TakeBack(self.with_results, self.round)


class Swap(SwissAsk):
    action: Literal["swap"]
    player: Id
    other: Id
    round: Meant = None

    def read(self, visit: Visit) -> Action:
        return actions.Swap(self.player, self.other, self.round)


class PairLate(SwissAsk):
    """Add a game for a latecomer to the latest round. Its other boards and their results stay."""

    action: Literal["pair_late"]
    player: Id
    other: Annotated[Id | None, Field(description="By default another latecomer, or whoever has the bye")] = (
        None
    )
    round: Meant = None

    def read(self, visit: Visit) -> Action:
        return actions.PairLate(self.player, self.other, self.round)


class EnterLate(SwissAsk):
    action: Literal["enter_late"]
    players: Annotated[Players, Field(min_length=1)]
    missed: Annotated[Worth, Field(description="What each round already paired brings them")]

    def read(self, visit: Visit) -> Action:
        return actions.EnterLate(players_from(self.players), requested_bye(self.missed))


class Bye(SwissAsk):
    """By default in the next round. A null worth cancels it."""

    action: Literal["bye"]
    player: Id
    worth: Worth | None
    round: Round | None = None

    def read(self, visit: Visit) -> Action:
        return actions.GrantBye(self.player, requested_bye(self.worth) if self.worth else None, self.round)


class Penalty(SwissAsk):
    """Points to take away; a negative number is a bonus."""

    action: Literal["penalty"]
    player: Id
    points: Points

    def read(self, visit: Visit) -> Action:
        return actions.Penalise(self.player, tenths(self.points))


class Apart(SwissAsk):
    action: Literal["apart"]
    players: Annotated[list[Id], Field(max_length=MAX_PLAYERS)]
    lift: bool = False

    def read(self, visit: Visit) -> Action:
        return actions.KeepApart(tuple(self.players), not self.lift)


class Rounds(SwissAsk):
    action: Literal["rounds"]
    rounds: Round

    def read(self, visit: Visit) -> Action:
        return actions.PlanRounds(self.rounds)


class Finish(SwissAsk):
    """Make the latest round the last."""

    action: Literal["finish"]

    def read(self, visit: Visit) -> Action:
        return actions.Finish()


Own = Pair | PairLate | TakeBack | EnterLate | Bye | Penalty | Apart | Rounds | Finish
