"""The Swiss in the API's words: its settings, and the actions that only it has."""

from typing import Annotated, Literal

from pydantic import Field

from tiltyard.files.choices import requested_bye, swiss_settings, tenths
from tiltyard.rules.format import Action
from tiltyard.rules.limits import MAX_PLAYERS, MAX_POINTS, MAX_ROUNDS, MAX_TIEBREAKS
from tiltyard.rules.swiss import actions
from tiltyard.rules.swiss.settings import Settings, System
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.site.api.given import Ask, Given, Id, New, Players, Text, players_from
from tiltyard.site.tournaments.visit import Visit

Round = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Meant = Annotated[
    Round | None, Field(description="The round you have in mind. If it is another by now, this is refused")
]
Points = Annotated[float, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Worth = Literal["full", "half", "zero"]


class SwissSettings(Given):
    system: Literal["club", "fide"] | None = None
    points: (
        Annotated[list[Points], Field(min_length=3, max_length=3, description="A win, a draw, a loss")] | None
    ) = None
    bye: Literal["win", "draw", "nothing"] | None = None
    colours: bool | None = None
    first_colour: Literal["white", "black"] | None = None
    tiebreaks: Annotated[list[Text], Field(max_length=MAX_TIEBREAKS, examples=[["BH", "SB"]])] | None = None
    baku: bool | None = None
    clubs_apart: bool | None = None


class NewSwiss(New):
    format: Literal["swiss"]
    rounds: Round | None = None
    settings: SwissSettings = SwissSettings()

    def first_settings(self) -> Settings:
        return swiss_settings(Settings.of(System.CLUB), **self.settings.given())._replace(rounds=self.rounds)


class SwissAsk(Ask):
    only_in = Swiss.name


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


class EnterLate(SwissAsk):
    action: Literal["enter_late"]
    players: Annotated[Players, Field(min_length=1)]
    missed: Annotated[Worth, Field(description="What each round already paired brings them")]

    def read(self, visit: Visit) -> Action:
        return actions.EnterLate(players_from(self.players), requested_bye(self.missed))


class Attendance(SwissAsk):
    action: Literal["withdraw", "return", "remove"]
    player: Id

    def read(self, visit: Visit) -> Action:
        kinds = {"withdraw": actions.Withdraw, "return": actions.Return, "remove": actions.Remove}
        return kinds[self.action](self.player)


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


class ChangeSettings(SwissAsk):
    action: Literal["settings"]
    settings: SwissSettings

    def read(self, visit: Visit) -> Action:
        return actions.ChangeSettings(
            swiss_settings(visit.live.record.state.settings, **self.settings.given())
        )


Own = (
    Pair | TakeBack | Swap | EnterLate | Attendance | Bye | Penalty | Apart | Rounds | Finish | ChangeSettings
)
