"""Stages as a format: its answers to the questions of `tiltyard.core.format`."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, cast

from tiltyard.core import entries
from tiltyard.core.drafts import DraftedRound
from tiltyard.core.format import (
    STAFF,
    Action,
    Decision,
    Enter,
    Fact,
    Fixture,
    Footprint,
    Format,
    Game,
    Moment,
    RecordResult,
    Role,
)
from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.plannable import Plannable
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.round_times import RoundClock
from tiltyard.core.sports.sport import Sport
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.ties import OrderTie, ties_in
from tiltyard.formats.stages.rules import actions, dependence, facts, ordering, regrouping, routing
from tiltyard.formats.stages.rules.beginning import decided
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.onward import Tie, qualification
from tiltyard.formats.stages.rules.settings import StagesSettings
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.standings import ranked
from tiltyard.formats.stages.rules.state import StagesState

if TYPE_CHECKING:
    from tiltyard.core.planned_games import PlannedGame


class Stages(StagesState, Format, Plannable):
    name: ClassVar[str] = "stages"
    settings_type: ClassVar[type] = StagesSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = facts.FACT_TYPES
    action_types: ClassVar[tuple[type[Action], ...]] = (*actions.OWN, *actions.OF_STAGES)
    eliminates: ClassVar[bool] = True

    @property
    def sport(self) -> Sport:
        """What is played in the current stage."""
        return self.plan_of(self.current).sport if self.started else self.settings.sport

    def read_score(self, text: str) -> Score:
        """Read a score that a game of any stage could have. The current stage gives the refusal."""
        for stage in self.stages[:-1]:
            with suppress(Refusal):
                return cast(Score, stage.main.state.read_score(text))
        return super().read_score(text)

    def needs_winner(self, fixture: Fixture) -> bool:
        part, own = self.locate(fixture.key)
        return bool(part.state.needs_winner(fixture._replace(key=own)))

    @property
    def closing(self) -> bool:
        return self.in_last_stage and self.current.main.state.closing

    @property
    def ready(self) -> bool:
        """Whether the next stage waits for nothing but its start."""
        return self.started and decided(self, self.current) is not None

    def holding_up(self) -> list[Tie]:
        """The ties that must be put in order before the next stage can begin."""
        return qualification(self, self.current).ties if self.started and not self.in_last_stage else []

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        if len(self.stages) != 1:
            return Decision([entries.admit(self, newcomers, MAX_PLAYERS)])
        if self.current.rules.in_groups:
            return regrouping.admit(self, dict(zip(newcomers, action.players, strict=True)), moment)
        part = self.current.main
        own = part.state.admit(newcomers, action, moment)  # a format that takes no latecomers refuses
        return Decision([*part.wrapped(own.facts), facts.Entered(tuple(newcomers))], own.notices)

    def decide(self, action: Action, moment: Moment) -> Decision:
        if isinstance(action, OrderTie):
            return ordering.ordered(self, action.decide(self, moment), moment)
        if isinstance(action, actions.InPart):
            return action.decide(self, moment)
        if action.name == actions.Remove.name:  # which must not reach a later stage
            return actions.Remove(**vars(action)).decide(self, moment)
        if any(type(action) in rules.actions for rules in KINDS.values()):
            undo_too = getattr(action, "undo_too", False)
            return routing.decide_in(self, *routing.route(self, action), moment, undo_too)
        return super().decide(action, moment)

    def record_result(self, action: RecordResult, moment: Moment) -> Decision:
        try:
            return routing.decide_in(self, *routing.route(self, action), moment)
        except Refusal as refusal:
            refusal.params["asked"] = action  # so that a screen can offer to undo what is in its way
            raise

    def leave(self, player: int, moment: Moment) -> Decision:
        return routing.leave(self, player, moment)

    def footprint(self, fact: Fact) -> Footprint:
        return dependence.footprint(self, fact)

    def fixtures(self) -> list[Fixture]:
        """The games of the current stage that wait to be played, round by round."""
        parts = self.current.parts if self.started else []
        waiting = [
            self.fixture(part, own) for part in parts if not part.finished for own in part.state.fixtures()
        ]
        return sorted(waiting, key=lambda fixture: fixture.round)

    def _game(self, part: Part, own: Game) -> Game:
        return own._replace(fixture=self.fixture(part, own.fixture))

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        found = [
            self._game(part, own)
            for stage in self.stages
            for part in stage.parts_of(players)
            for own in part.state.games(
                None if players is None else [p for p in players if p in stage.labels]
            )
        ]
        return sorted(found, key=lambda game: game.fixture.round)

    def planned_games(self) -> list["PlannedGame"]:
        from tiltyard.formats.stages.rules.planned import planned_games  # only a timetable needs it

        return planned_games(self)

    def free_order(self, moment: Moment) -> Decision:
        stages = tuple(
            plan._replace(rules=plan.rules._replace(settings=plan.kind.in_free_order(plan.rules.settings)))
            for plan in self.settings.stages
        )
        return actions.ChangeSettings(self.settings._replace(stages=stages)).decide(self, moment)

    def as_reported(self, action: RecordResult) -> Game:
        part, own = self.locate(action.fixture)
        with routing.about(part):
            return self._game(part, part.state.as_reported(replace(action, fixture=own)))

    def is_own(self, action: Action, player: int) -> bool:
        if type(action) is RecordResult or type(action) in actions.OF_STAGES:
            part, own = routing.route(self, action)
            return bool(part.state.is_own(own, player))
        return action.is_own(self, player)

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """The one ranking; or, by other tie-breaks or after a round, that of a Swiss as the first stage."""
        if tiebreaks is not None or after is not None:
            if self.current and self.stages[0].rules.in_groups:
                raise Refusal("stages.standings")
            return list(self.stages[0].main.state.standings(tiebreaks, after))
        if not self.started:
            return entries.unstarted_standings(self.entrants())
        rows = ranked(self, self._playing())
        return self.tie_orders.applied_to(rows) if self.finished else rows

    def ties(self) -> list[tuple[int, ...]]:
        if self.started and not self.in_last_stage:
            return ordering.ties_in_stage(self)
        return ties_in(ranked(self, ())) if self.finished else []

    def order_of(self, tie: Collection[int]) -> tuple[int, ...] | None:
        return ordering.order_of(self, tie)

    def drafted(self, draft: str) -> DraftedRound | None:
        """The current stage's draft. Its round is counted within the stage, as its actions count it."""
        return self.current.main.state.drafted(draft) if self.started else None

    def round_clock(self) -> RoundClock | None:
        own: RoundClock | None = self.current.main.state.round_clock() if self.started else None
        return own and own._replace(round=self.current.rounds_before + own.round)

    def _playing(self) -> set[int]:
        """Those who may still have a game. Until a stage is over, that is all who have not withdrawn."""
        if not self.started:
            return set(self.entered)
        if not self.in_last_stage:
            return self.current.labels.keys() - self.current.gone
        unfinished = (part.state for part in self.current.parts if not part.finished)
        return {player for own in unfinished for player in {*own.still_in()} - {*own.winners()}}

    def _in_order(self, players: Collection[int]) -> list[int]:
        return [player for player in self.entrants() if player in players]

    def still_in(self) -> list[int]:
        return self._in_order(self._playing().union(self.winners()))

    def contenders(self) -> list[int]:
        if not self.in_last_stage:
            return self.still_in()
        return self._in_order(set(self.winners() or self.current.main.state.contenders()))

    def winners(self) -> list[int]:
        found: list[int] = self.current.main.state.winners() if self.in_last_stage else []
        return [row.player for row in self.standings() if row.rank == 1] if found[1:] else found

    def final_places(self) -> dict[int, int]:
        if not self.winners():
            return {}
        playing = self._playing()
        return {row.player: row.rank for row in self.standings() if row.player not in playing}

    def coming_byes(self, player: int) -> dict[int, bool]:
        part = self.current.part_of(player) if self.started and player not in self.withdrawn else None
        return dict(part.state.coming_byes(player)) if part else {}

    def may(self, role: Role, action: type[Action]) -> bool:
        if action in actions.OF_STAGES:
            stage = routing.stage_taking(self, action)
            return stage is not None and stage.main.state.may(role, action)
        if action is Enter and len(self.stages) == 1:
            takes = regrouping.unplayed_groups(self) or self.current.main.state.may(role, action)
            return role in STAFF and bool(takes)
        if action is actions.Start and self.started:
            return role in action.roles and self.ready
        return entries.may(self, role, action)

    def ruled_against(self, action: Action, player: int) -> Collection[int]:
        if type(action) in actions.OF_STAGES and not isinstance(action, Enter):
            part, own = routing.route(self, action)
            return cast(Collection[int], part.state.ruled_against(own, player))
        return super().ruled_against(action, player)

    def concerns(self, fact: Fact) -> Collection[int]:
        match fact:
            case facts.InStage(number, label, held) if part := self.part_at(number, label):
                return cast(Collection[int], part.state.concerns(held.fact))
            case facts.Entered(players) | facts.TieOrdered(players):
                return players
            case facts.Removed(player) | facts.Left(player=player):
                return (player,)
            case facts.Regrouped(players=players, parts=parts):
                return {*players, *(player for drawn in parts for player in drawn.lineup.players)}
        return tuple(self.entered)
