"""The state of a round robin or a cup, built from its facts.

Facts come from files too, so each is checked.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from copy import copy
from random import Random
from typing import ClassVar, Self

from tiltyard.core import entries
from tiltyard.core.format import DetailsChanged, Fact, SiteRating
from tiltyard.core.limits import MAX_RATING, MAX_ROUNDS
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.sports.changes import check_change, check_stored
from tiltyard.core.ties import TieOrdered, TieOrders
from tiltyard.core.values import differences
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.schedule import ScheduledRound, with_rest
from tiltyard.formats.groups.rules.seeding import Seed, seeding_list
from tiltyard.formats.groups.rules.settings import FIXED_AT_START, Settings
from tiltyard.formats.groups.rules.stage import Stage


class GroupsState(ABC):
    fewest: ClassVar[int]
    """The fewest players with whom the tournament can start."""
    fact_types: ClassVar[tuple[type[Fact], ...]]

    def __init__(self, settings: Settings, roster: Roster) -> None:
        settings.check()
        self.settings = settings
        self.roster = roster
        self.entered: list[int] = []
        self.withdrawn: set[int] = set()
        self.delayed = False
        self.seeds: dict[int, Seed] = {}
        """The seeding list by player, in order. It is empty until the start."""
        self.stages: list[Stage] = []
        self.tie_orders = TieOrders()

    @property
    @abstractmethod
    def limit(self) -> int:
        """The most players who can enter."""

    @property
    @abstractmethod
    def planned_rounds(self) -> int:
        """The number of rounds in all, as far as it can be told now."""

    @abstractmethod
    def rounds_for(self, stage: StageName, players: int) -> list[ScheduledRound]: ...

    @abstractmethod
    def tiebreaks_in(self, stage: Stage) -> tuple[str, ...]: ...

    @abstractmethod
    def could_follow(self, drawn: facts.StageDrawn) -> bool:
        """Whether this draw has the shape of the next stage. It does not check who qualified."""

    @abstractmethod
    def following(self, stage: Stage | None) -> facts.StageDrawn | None:
        """The draw that the rules make after this complete stage, or at the start. No lots are drawn here."""

    @property
    def started(self) -> bool:
        return bool(self.stages)

    @property
    def finished(self) -> bool:
        return self.started and self.stages[-1].complete and self.following(self.stages[-1]) is None

    @property
    def rounds_drawn(self) -> int:
        return self.stages[-1].last_round if self.stages else 0

    @property
    def current_round(self) -> int:
        """The earliest round with a missing result, or else with an adjourned game, or else the last."""
        if not self.stages:
            return 0
        stage = self.stages[-1]
        empty = (board.round for board in stage.all_boards() if board not in stage.results)
        adjourned = (board.round for board in stage.all_boards() if stage.is_open(board))
        return next(empty, 0) or next(adjourned, stage.last_round)

    def entrants(self) -> list[int]:
        """The players in seeding order. Until the start, the order follows the figures in the roster."""
        return list(self.seeds) or [seed.player for seed in self.seeded({})]

    @property
    def seeding(self) -> entries.Seeding:
        return entries.Seeding.RATING

    def seeded(self, ratings: Mapping[int, SiteRating], rng: Random | None = None) -> tuple[Seed, ...]:
        """The seeding list as it would be made now. Without `rng`, lots are left undrawn."""
        seeds = {seed.player: seed for seed in seeding_list(self.entered, self.roster, ratings)}
        order = list(seeds if self.seeding is entries.Seeding.RATING else self.entered)
        if rng and self.seeding is entries.Seeding.LOT:
            # Only random() is promised to give the same numbers in every Python version.
            order.sort(key=lambda _player: rng.random())
        return tuple(seeds[player] for player in order)

    def stage_of(self, number: int) -> Stage | None:
        return next((stage for stage in self.stages if number in stage.boards), None)

    def gone_after(self, stage: Stage) -> Collection[int]:
        """The players who cannot go on from this stage because they withdrew.

        A withdrawal in a later stage brings nobody back.
        """
        later = self.stages[self.stages.index(stage) + 1 :]
        return later[0].gone if later else self.withdrawn

    def copy(self) -> Self:
        """A copy on which facts can be tried."""
        made = copy(self)
        made.entered, made.withdrawn = self.entered.copy(), self.withdrawn.copy()
        made.stages = [stage.copy() for stage in self.stages]
        return made

    def apply(self, fact: Fact) -> None:
        require(isinstance(fact, (*self.fact_types, DetailsChanged)))
        match fact:
            case facts.ResultRecorded():
                self._record(fact)
            case facts.RoundBegun(number, name, group):
                require(self.started and 0 <= group < len(self.stages[-1].groups))
                stage = self.stages[-1]
                require(
                    stage.name is name and number == stage.begun[group] + 1 and number in stage.rounds[group]
                )
                stage.begun[group] = number
            case facts.Entered() | facts.Removed():
                require(not self.seeds)
                entries.apply(self, fact, self.limit)
            case facts.Withdrew(player):
                require(self.started and player in self.stages[-1].boards_of and player not in self.withdrawn)
                self.withdrawn.add(player)
                self.stages[-1].forfeit(player)
            case facts.RoundRobinChanged(settings) | facts.CupChanged(settings):
                self._change(settings)
            case TieOrdered():
                self.tie_orders = self.tie_orders.with_order(fact, self.seeds)
            case facts.StartDelayed():
                require(not self.seeds and not self.delayed)
                self.delayed = True
            case facts.Seeded(seeds):
                self._seed(seeds)
            case facts.StageDrawn():
                self._draw(fact)
            case facts.StageTakenBack(name):
                require(len(self.stages) > 1 and self.stages[-1].name is name)
                require(not self.stages.pop().entered())

    def _record(self, fact: facts.ResultRecorded) -> None:
        stage = self.stage_of(fact.round)
        if stage is None or not 0 < fact.board <= len(stage.boards[fact.round]):
            raise Refusal("record.fact")
        board = stage.boards[fact.round][fact.board - 1]
        require(board.players == fact.players and stage.results.get(board) == fact.was)
        require(stage.takes_result(board))
        check_stored(self.settings.sport, fact.result, knockout=stage.needs_winner)
        stage.awarded.discard(board)
        if fact.result is None:
            stage.results.pop(board, None)
        else:
            stage.results[board] = fact.result

    def _change(self, settings: Settings) -> None:
        settings.check()
        changed = differences(self.settings, settings)
        if self.seeds and FIXED_AT_START.intersection(changed):
            raise Refusal("settings.fixed")
        for stage in self.stages:
            scores = stage.results.values()
            check_change(self.settings.sport, settings.sport, scores, knockout=stage.needs_winner)
        self.settings = settings
        self.delayed &= "start" not in changed
        if len(self.entered) > self.limit:
            raise Refusal("settings.crowded", count=len(self.entered), limit=self.limit)

    def _seed(self, seeds: tuple[Seed, ...]) -> None:
        require(not self.seeds and len(seeds) >= self.fewest)
        require(sorted(seed.player for seed in seeds) == sorted(self.entered))
        require(all(0 <= (figure or 0) <= MAX_RATING for seed in seeds for figure in seed[1:]))
        self.seeds = {seed.player: seed for seed in seeds}

    def _draw(self, fact: facts.StageDrawn) -> None:
        players = [player for group in fact.groups for player in group]
        require(bool(self.seeds) and len(set(players)) == len(players) and self.could_follow(fact))
        require(not fact.schedule or fact.stage is StageName.ROUND_ROBIN)
        if self.stages:
            before = self.stages[-1]
            require(before.complete and set(players) <= before.boards_of.keys() - self.withdrawn)
        else:
            require(set(players) == self.seeds.keys())
        own = [with_rest(games, len(players)) for games in fact.schedule]
        stage = Stage(
            fact, self.rounds_drawn, lambda size: own or self.rounds_for(fact.stage, size), self.withdrawn
        )
        require(stage.last_round <= MAX_ROUNDS)
        self.stages.append(stage)
