"""The facts that follow by themselves: the next stage begins, and a correction draws it again."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from tiltyard.core.format import Decision, Fact, Game, Moment
from tiltyard.core.refusal import Notice, Refusal, notice
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.beginning import begun, decided, draw_after, is_founded
from tiltyard.formats.stages.rules.lineups import Draw
from tiltyard.formats.stages.rules.onward import qualification
from tiltyard.formats.stages.rules.stage import Stage
from tiltyard.formats.stages.rules.state import StagesState


class Trial:
    """A step in the making: its facts so far, and the state after them."""

    def __init__(self, state: StagesState, moment: Moment) -> None:
        self._before, self.state, self._moment = state, state, moment
        self._facts: list[Fact] = []
        self._notices: list[Notice] = []
        self._former: dict[int, Stage] = {}
        """The stages that were taken back, by their numbers."""
        self._renewed: set[int] = set()

    def add(self, own: Sequence[Fact], notices: Sequence[Notice] = ()) -> None:
        self.state = self.state.after(own)
        self._facts += own
        self._notices += notices

    def take_back(self, number: int) -> None:
        """Take back this stage and all after it."""
        for stage in self.state.stages[number - 1 :][::-1]:
            self._former.setdefault(stage.number, stage)
            self.add([facts.StageTakenBack(stage.number)])

    def begin(self, draw: Draw) -> None:
        self.add([begun(self.state, draw, self._moment, self._former.get(len(self.state.stages) + 1))])

    def decision(self, revisit: int | None = None, undo_too: bool = False) -> Decision:
        """The step with all that follows. `revisit` is the first stage whose outcome it may change."""
        again = True
        while again:
            self._take_back_unfounded(revisit or len(self.state.stages))
            again = self._renew_withdrawals(self.state.current.left)
            held_up = self._go_on()
            if self._former:
                again |= self._renew_withdrawals(self._before.withdrawn - self.state.withdrawn)
        lost = {number: self._lost(stage) for number, stage in self._former.items()}
        if not undo_too and (games := [game for number in sorted(lost) for game in lost[number]]):
            raise Refusal("stages.in_the_way", games=games)
        made = [
            replace(fact, undone=len(lost.pop(fact.stage, ())))
            if isinstance(fact, facts.StageTakenBack)
            else fact
            for fact in self._facts
        ]
        return Decision(made, [*self._notices, *held_up])

    def _take_back_unfounded(self, after: int) -> None:
        for stage in self.state.stages[after:]:
            if not is_founded(self.state, stage):
                self._notices += [] if self._former else [notice("stages.taken_back")]
                self.take_back(stage.number)
                return

    def _renew_withdrawals(self, players: Collection[int]) -> bool:
        """Withdraw these players in the last stage that they now reach, and say whether that took a fact.

        Their stage may have been taken back, or they may have a game to play again.
        """
        count = len(self._facts)
        for player in sorted(set(players) - self._renewed):
            self._renewed.add(player)
            stage = next(stage for stage in self.state.stages[::-1] if player in stage.labels)
            with suppress(Refusal):  # the last who can win stays
                self.add(withdrawal(stage, player, self._moment).facts)
        return len(self._facts) > count

    def _go_on(self) -> list[Notice]:
        """Begin each stage that is due, and say what holds up the next."""
        while not self.state.in_last_stage and (stage := self.state.current).finished:
            if (found := decided(self.state, stage)) is None:
                return [notice("stages.tie", players=qualification(self.state, stage).ties[0].players)]
            if self.state.settings.by_hand and stage.number + 1 not in self._former:
                break
            try:
                self.begin(draw_after(self.state, stage, found, self._moment.rng))
            except Refusal as cause:  # the result that ended the stage must still count
                return [notice("stages.held_up"), Notice(cause.code, cause.params)]
        return []

    def _lost(self, old: Stage) -> list[Game]:
        """The results of a stage that was taken back, as far as its new draw lacks them."""
        lost = []
        for part in old.parts:
            new = self.state.part_at(old.number, part.label)
            kept = {(game.fixture.key, game.result) for game in new.state.games()} if new else set()
            lost += [
                game._replace(fixture=self._before.fixture(part, game.fixture))
                for game in part.played()
                if (game.fixture.key, game.result) not in kept
            ]
        return lost


def withdrawal(stage: Stage, player: int, moment: Moment) -> Decision:
    """A withdrawal from a stage: in its format's own facts, if the player has anything left to play there."""
    part = stage.by_label[stage.labels[player]]
    own = stage.rules.withdraw(part.state, player, moment)
    left = [] if player in stage.left else [facts.Left(stage.number, player)]
    return Decision(part.wrapped(own.facts) or left, own.notices)


def with_consequences(
    state: StagesState, number: int, decision: Decision, moment: Moment, undo_too: bool = False
) -> Decision:
    """A decision about one stage, with all that follows from it."""
    if not decision.facts or number == len(state.settings.stages):
        return decision
    trial = Trial(state, moment)
    trial.add(decision.facts, decision.notices)
    return trial.decision(number, undo_too)
