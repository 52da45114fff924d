"""The facts that follow by themselves: the next stage begins, and a correction draws it again."""

from collections.abc import Sequence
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
        self.former: dict[int, Stage] = {}
        """The stages that were taken back, by their numbers."""

    def add(self, own: Sequence[Fact], notices: Sequence[Notice] = ()) -> None:
        self.state = self.state.after(own)
        self._facts += own
        self._notices += notices

    def take_back(self, number: int) -> None:
        """Take back this stage and all after it."""
        for stage in self.state.stages[number - 1 :][::-1]:
            self.former[stage.number] = stage
            self.add([facts.StageTakenBack(stage.number)])

    def begin(self, draw: Draw) -> None:
        self.add([begun(self.state, draw, self._moment, self.former.get(len(self.state.stages) + 1))])

    def decision(self, revisit: int | None = None, undo_too: bool = False) -> Decision:
        """The step with all that follows. `revisit` is the first stage whose outcome it may change."""
        for stage in self.state.stages[revisit:] if revisit else ():
            if not is_founded(self.state, stage):
                self.take_back(stage.number)
                self._notices.append(notice("stages.taken_back"))
                break
        self._go_on()
        lost = {number: self._lost(stage) for number, stage in self.former.items()}
        if not undo_too and (games := [game for number in sorted(lost) for game in lost[number]]):
            raise Refusal("stages.in_the_way", games=games, count=len(games))
        return Decision([self._completed(fact, lost) for fact in self._facts], self._notices)

    def _go_on(self) -> None:
        """Begin each stage that is due."""
        while not self.state.in_last_stage and (stage := self.state.current).finished:
            if (found := decided(self.state, stage)) is None:
                ties = qualification(self.state, stage).ties
                self._notices += [notice("stages.tie", players=tie.players) for tie in ties[:1]]
                return
            if self.state.settings.by_hand and stage.number + 1 not in self.former:
                return
            try:
                self.begin(draw_after(self.state, stage, found, self._moment.rng))
            except Refusal as cause:  # the result that ended the stage must still count
                self._notices += [notice("stages.held_up"), Notice(cause.code, cause.params)]
                return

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

    def _completed(self, fact: Fact, lost: dict[int, list[Game]]) -> Fact:
        """Add to the taking back of a stage what is known only once the new stages have been drawn."""
        if not isinstance(fact, facts.StageTakenBack):
            return fact
        gone = set[int]().union(*(old.gone for number, old in self.former.items() if number >= fact.stage))
        for stage in self.state.stages[min(self.former) - 1 :]:
            gone -= stage.labels.keys()
        return replace(fact, gone=tuple(sorted(gone)), undone=len(lost[fact.stage]))


def with_consequences(
    state: StagesState, number: int, decision: Decision, moment: Moment, undo_too: bool = False
) -> Decision:
    """A decision about one stage, with all that follows from it."""
    if not decision.facts or number == len(state.settings.stages):
        return decision
    trial = Trial(state, moment)
    trial.add(*decision)
    return trial.decision(number, undo_too)
