"""The Swiss as a format: its answers to the questions of `tiltyard.core.format`."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from tiltyard.core import ties
from tiltyard.core.drafts import DraftedRound
from tiltyard.core.format import (
    Action,
    Decision,
    Enter,
    Fact,
    Fixture,
    Footprint,
    Format,
    Game,
    Leave,
    Moment,
    RecordResult,
    Role,
    actions_in,
)
from tiltyard.core.outcomes import Outcome
from tiltyard.core.plannable import Plannable
from tiltyard.core.round_times import RoundClock
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import Standing, rank
from tiltyard.formats.swiss.rules import actions, attendance, boards, clock, dependence, draft_actions, facts
from tiltyard.formats.swiss.rules.draft import draft_in, drafted_round
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.formats.swiss.rules.state import SwissState

if TYPE_CHECKING:
    from tiltyard.core.planned_games import PlannedGame


class Swiss(SwissState, Format, Plannable):
    name: ClassVar[str] = "swiss"
    settings_type: ClassVar[type] = Settings
    fact_types: ClassVar[tuple[type[Fact], ...]] = (*facts.FACT_TYPES, ties.TieOrdered)
    action_types: ClassVar[tuple[type[Action], ...]] = (
        *actions_in(actions),
        *actions_in(draft_actions),
        ties.OrderTie,
    )

    @property
    def closing(self) -> bool:
        return self.started and len(self.rounds) >= self.planned_rounds

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        missed = action.missed if isinstance(action, actions.EnterLate) else Outcome.ABSENT
        return attendance.admit(self, newcomers, missed, moment.rng)

    def record_result(self, action: RecordResult, moment: Moment) -> Decision:
        return boards.record_result(self, action)

    def leave(self, player: int, moment: Moment) -> Decision:
        return attendance.leave(self, player)

    def footprint(self, fact: Fact) -> Footprint:
        return ties.footprint(fact) if isinstance(fact, ties.TieOrdered) else dependence.footprint(fact)

    def fixtures(self) -> list[Fixture]:
        return boards.fixtures(self)

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        return boards.games(self, players)

    def planned_games(self) -> list["PlannedGame"]:
        from tiltyard.formats.swiss.rules.planned import planned_games  # only a timetable needs it

        return planned_games(self)

    def after(self, given: Sequence[Fact]) -> Self:
        from tiltyard.formats.swiss.rules.copies import copy_of

        made = copy_of(self)
        for fact in given:
            made.apply(fact)
        return made

    def as_reported(self, action: RecordResult) -> Game:
        return boards.as_reported(self, action)

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """The standings: by default with the event's own tie-breaks, and after the latest round."""
        rows = self._by_tiebreaks(tiebreaks, after)
        final = tiebreaks is None and after in (None, len(self.rounds)) and self.finished
        return self.tie_orders.applied_to(rows) if final else rows

    def _by_tiebreaks(self, tiebreaks: str | Sequence[str] | None, after: int | None) -> list[Standing]:
        table = self.crosstable()
        if after is not None:
            table = table.after(boards.find_round(self, after).number)
        return rank(
            self.basis(table), parse_tiebreaks(self.settings.tiebreaks if tiebreaks is None else tiebreaks)
        )

    def ties(self) -> list[tuple[int, ...]]:
        return ties.ties_in(self._by_tiebreaks(None, None)) if self.finished else []

    def order_of(self, tie: Collection[int]) -> tuple[int, ...] | None:
        return self.tie_orders.order_of(tie)

    def drafted(self, draft: str) -> DraftedRound | None:
        return drafted_round(self, found) if (found := draft_in(self, draft)) else None

    def round_clock(self) -> RoundClock | None:
        return clock.round_clock(self)

    def still_in(self) -> list[int]:
        return self.winners() or [player for player in self.entrants() if player not in self.withdrawn]

    def coming_byes(self, player: int) -> dict[int, bool]:
        coming = () if player in self.withdrawn else range(len(self.rounds) + 1, self.planned_rounds + 1)
        return {number: player in self.granted.get(number, ()) for number in coming}

    def may(self, role: Role, action: type[Action]) -> bool:
        if role is Role.SPECTATOR and self.started:
            return False
        if role is Role.PLAYER and action in (Leave, actions.Withdraw):
            return len(self.rounds) < self.planned_rounds
        return role in action.roles

    def concerns(self, fact: Fact) -> Collection[int]:
        if isinstance(fact, facts.RoundTakenBack):
            return self.entrants()
        if isinstance(fact, facts.RoundsPlanned | facts.SettingsChanged):
            return self.still_in()
        return () if isinstance(fact, facts.Numbered | facts.Accelerated) else facts.players_in(fact)
