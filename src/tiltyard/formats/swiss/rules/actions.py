"""The actions of a Swiss, besides those that every format takes."""

from typing import Annotated, Literal

from tiltyard.core.action_fields import Id, Points, Spec
from tiltyard.core.format import ORGANISERS, PLAYERS_AND_STAFF, STAFF, Action, Decision, Enter, Moment
from tiltyard.core.limits import MAX_PLAYERS, MAX_POINTS, MAX_ROUND_MINUTES, MAX_ROUNDS
from tiltyard.core.outcomes import Outcome
from tiltyard.formats.swiss.rules import adding, attendance, boards, clock, drafting, numbering, rounds
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.formats.swiss.rules.state import SwissState

RoundNumber = Annotated[int, Spec(least=1, most=MAX_ROUNDS)]
MeantRound = Annotated[
    RoundNumber | None, Spec("The round you have in mind. If it is another by now, this is refused")
]
ByeWorth = Annotated[Outcome, Spec(sent_as=Literal["full", "half", "zero"], parse=attendance.bye_named)]
Rematches = Annotated[bool, Spec("Only used if there is no other way")]
Anyway = Annotated[bool, Spec("Even if a board that was set by hand breaks a rule, or the draft is stale")]
TwoPlayers = Annotated[tuple[Id, ...], Spec(least=2, most=2)]


class EnterLate(Enter):
    """Enter players after the start, with a bye or an absence for each round that they missed."""

    name = "enter_late"
    roles = STAFF
    missed: Annotated[ByeWorth, Spec("What each round already paired brings them")]


class Pair(Action):
    """Pair the next round and publish it at once. Pairing round 1 starts the tournament."""

    name = "pair"
    allow_rematches: Rematches = False
    round: MeantRound = None
    boards: Annotated[tuple[TwoPlayers, ...], Spec("Boards to set by hand, each with White first")] = ()
    bye: Annotated[Id | None, Spec("Who is to have the pairing's bye")] = None
    anyway: Anyway = False

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return drafting.pair_at_once(
            state,
            self.round,
            self.boards,
            self.bye,
            moment,
            allow_rematches=self.allow_rematches,
            anyway=self.anyway,
        )


class TakeBack(Action):
    """Take back the pairing of the latest round."""

    name = "take_back"
    with_results: bool = False
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return rounds.take_back(state, self.with_results, self.round)


class Swap(Action):
    """Two players change places in a Swiss's round."""

    name = "swap"
    player: Id
    other: Id
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return boards.swap(state, (self.player, self.other), self.round)


class PairLate(Action):
    """Add a game for a latecomer to the latest round. Its other boards and their results stay."""

    name = "pair_late"
    player: Id
    other: Annotated[Id | None, Spec("By default another latecomer, or whoever has the bye")] = None
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return adding.pair_late(state, self.player, self.other, self.round)


class Withdraw(Action):
    """A player is not paired in any further round, and keeps their results."""

    name = "withdraw"
    roles = PLAYERS_AND_STAFF
    player: Id

    def is_own(self, state: SwissState, player: int) -> bool:
        return self.player == player

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return attendance.withdraw(state, self.player)


class Return(Action):
    """A player who withdrew is paired again."""

    name = "return"
    player: Id

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return attendance.return_(state, self.player)


class Remove(Action):
    """Take a player who was never paired off the list."""

    name = "remove"
    player: Id

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return attendance.remove(state, self.player)


class GrantBye(Action):
    """Give a player a requested bye. By default in the next round. A null worth cancels it."""

    name = "bye"
    player: Id
    worth: ByeWorth | None
    round: RoundNumber | None = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return attendance.grant_bye(state, self.player, self.worth, self.round)


class Penalise(Action):
    """Points to take away; a negative number is a bonus."""

    name = "penalty"
    player: Id
    points: Annotated[Points, Spec(least=-MAX_POINTS, most=MAX_POINTS)]

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return attendance.penalise(state, self.player, self.points)


class KeepApart(Action):
    """Forbid these players to meet, or with `lift`, end the ban on exactly this group."""

    name = "apart"
    players: tuple[Id, ...]
    lift: bool = False

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return attendance.keep_apart(state, self.players, self.lift)


class FixBoard(Action):
    """Give a player the same board in every round. A null board ends that."""

    name = "fix_board"
    player: Id
    board: Annotated[int, Spec(least=1, most=MAX_PLAYERS)] | None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return numbering.fix_board(state, self.player, self.board)


class StartClock(Action):
    """Start the clock of the round that is being played, or start it again."""

    name = "start_clock"
    minutes: Annotated[int | None, Spec("By default `round_minutes`", least=1, most=MAX_ROUND_MINUTES)] = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return clock.start(state, self.minutes, moment.now)


class StopClock(Action):
    """Stop the round's clock, and set it back."""

    name = "stop_clock"

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return clock.stop(state)


class PlanRounds(Action):
    """Change the number of rounds."""

    name = "rounds"
    roles = ORGANISERS
    rounds: RoundNumber

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return rounds.plan(state, self.rounds)


class Finish(Action):
    """Make the latest round the last."""

    name = "finish"
    roles = ORGANISERS

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return rounds.finish(state)


class ChangeSettings(Action):
    """Replace the settings, except for the number of rounds."""

    name = "settings"
    roles = ORGANISERS
    settings: Settings

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return rounds.change_settings(state, self.settings)
