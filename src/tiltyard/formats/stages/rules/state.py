"""The state of a tournament of stages, built from its facts.

Facts come from files too, so each is checked.
"""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Self

from tiltyard.core import entries
from tiltyard.core.crosstable import NOBODY
from tiltyard.core.format import DetailsChanged, Fact, Fixture, SiteRating
from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.ties import TieOrders
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.dealing import group_name
from tiltyard.formats.stages.rules.settings import StageSettings, StagesSettings
from tiltyard.formats.stages.rules.stage import CONSOLATION, WHOLE, Part, Stage

_PREFIXED = re.compile(r"(\d?)([a-z]{0,4})-(.+)", re.ASCII | re.IGNORECASE)


class StagesState:
    def __init__(self, settings: StagesSettings, roster: Roster) -> None:
        settings.check()
        self.settings = settings
        self.roster = roster
        self.entered: list[int] = []
        self.stages: list[Stage] = []
        """The stages that have begun."""
        self.tie_orders = TieOrders()
        """The orders of ties in the final ranking."""

    @property
    def started(self) -> bool:
        return bool(self.stages)

    @property
    def in_last_stage(self) -> bool:
        return len(self.stages) == len(self.settings.stages)

    @property
    def finished(self) -> bool:
        return self.in_last_stage and self.stages[-1].finished

    @property
    def current(self) -> Stage:
        """The latest stage that has begun."""
        if not self.stages:
            raise Refusal("start.not_yet")
        return self.stages[-1]

    @property
    def withdrawn(self) -> set[int]:
        return set[int]().union(*(stage.gone for stage in self.stages))

    def plan_of(self, stage: Stage) -> StageSettings:
        return self.settings.stages[stage.number - 1]

    def groups_before(self, number: int) -> int:
        """How many groups the stages before this one have. The groups' letters run on through the stages."""
        return sum(len(stage.by_label) for stage in self.stages[: number - 1] if stage.rules.in_groups)

    def entrants(self) -> list[int]:
        """The players in seeding order. Until the start, the order follows the ratings in the roster."""
        if not self.stages:
            return self.seeded({})
        first = self.stages[0]
        return list(first.seeds if first.rules.in_groups else first.main.state.entrants())

    def seeded(self, listed: Mapping[int, SiteRating]) -> list[int]:
        """The seeding list as it would be made now, with any lots left undrawn."""
        return entries.in_seeding_order(self, self.settings.seeding, listed)

    def fixture(self, part: Part, own: Fixture) -> Fixture:
        """A part's fixture as one of the whole tournament."""
        stage = self.stages[part.stage - 1]
        return own._replace(
            id=self.id_of(part, own.id),
            key=part.key(own.key),
            round=stage.rounds_before + own.round,
            board=stage.boards_before[part.label] + own.board,
            stage="consolation" if part.consolation else stage.name,
            group=part.group,
        )

    def id_of(self, part: Part, own: str) -> str:
        """The id that one of a part's games has in the whole tournament."""
        prefix = part.label or ("" if part is self._latest(WHOLE) else part.stage)
        return f"{prefix}-{own}" if prefix else own

    def locate(self, text: str) -> tuple[Part, str]:
        """The part that a game's id or key is about, and the id or key that the game has in the part."""
        stages, text = self.stages[: self.current.number], text.strip()
        number, label, own = found.groups() if (found := _PREFIXED.fullmatch(text)) else ("", WHOLE, text)
        if not (number or label):
            own = text
        label = CONSOLATION if label.lower() == CONSOLATION else label.upper()
        if not number:
            part = self._latest(label)
        else:
            part = stages[int(number) - 1].by_label.get(label) if 0 < int(number) <= len(stages) else None
        if part is None:
            raise Refusal("board.stale") if number and "/" in own else Refusal("stages.no_game", text=text)
        return part, own

    def _latest(self, label: str) -> Part | None:
        return next((stage.by_label[label] for stage in self.stages[::-1] if label in stage.by_label), None)

    def part_at(self, number: int, label: str) -> Part | None:
        return self.stages[number - 1].by_label.get(label) if 0 < number <= len(self.stages) else None

    def after(self, given: Sequence[Fact]) -> Self:
        """The state after these facts. This one stays as it is, and shares the parts that they spare."""
        made = copy(self)
        made.entered = self.entered.copy()
        touched = {(fact.stage, fact.part) for fact in given if isinstance(fact, facts.InStage)}
        made.stages = [
            stage.copy(label for number, label in touched if number == stage.number) for stage in self.stages
        ]
        for fact in given:
            made.apply(fact)
        return made

    def apply(self, fact: Fact) -> None:
        match fact:
            case facts.InStage(number, label, held):
                if (part := self.part_at(number, label)) is None:
                    raise Refusal("record.fact")
                if isinstance(held.fact, facts.Removed):
                    require(label == WHOLE)
                    self._remove(held.fact.player)
                part.apply(held)
                if (stage := self.stages[number - 1]).left:  # the format's own withdrawal takes over
                    stage.left = stage.left.difference(part.state.withdrawn)
            case facts.Entered(players) if self.stages:
                self._enter_late(players)
            case facts.Entered() | facts.Removed():
                entries.apply(self, fact, MAX_PLAYERS)
            case facts.StagesChanged(settings):
                self._change(settings)
            case facts.StageBegun():
                self._begin(fact)
            case facts.StageTakenBack(number):
                require(0 < number == len(self.stages))
                self.stages.pop()
            case facts.Regrouped():
                self._regroup(fact)
            case facts.Left(number, player):
                require(0 < number <= len(self.stages) and player in self.stages[number - 1].labels)
                self.stages[number - 1].left |= {player}
            case facts.ComparisonOrdered(number, order):
                require(0 < number == len(self.stages))
                self.current.tie_orders = self.current.tie_orders.with_order(order, self.current.labels)
            case facts.TieOrdered():
                self.tie_orders = self.tie_orders.with_order(fact, self.entered)
            case DetailsChanged():
                for stage in self.stages:
                    stage.note_change(fact)
            case _:
                raise Refusal("record.fact")

    def _enter_late(self, players: tuple[int, ...]) -> None:
        """Note those whom the first stage's own fact has just let in."""
        first, everybody = self.current, [*self.entered, *players]
        require(first.number == 1 and not first.rules.in_groups and NOBODY not in players)
        require(sorted(first.main.state.entrants()) == sorted(everybody))
        self.entered = everybody
        first.labels = first.labels | dict.fromkeys(players, WHOLE)
        first.seeds += players

    def _remove(self, player: int) -> None:
        first = self.current
        require(first.number == 1 and player in first.labels)
        self.entered = [other for other in self.entered if other != player]
        first.labels = {other: label for other, label in first.labels.items() if other != player}
        first.seeds = tuple(other for other in first.seeds if other != player)
        first.left -= {player}

    def _change(self, settings: StagesSettings) -> None:
        settings.check()
        begun = self.settings.stages[: len(self.stages)]
        require([plan.entry for plan in settings.stages[: len(begun)]] == [plan.entry for plan in begun])
        self.settings = settings

    def _begin(self, fact: facts.StageBegun) -> None:
        number, before = fact.stage, self.stages[-1] if self.stages else None
        require(number == len(self.stages) + 1 <= len(self.settings.stages))
        plan, labels = self.settings.stages[number - 1], [part.label for part in fact.parts]
        require(fact.kind == plan.rules.kind and bool(labels))
        last = number == len(self.settings.stages)
        if last and labels[1:] == [CONSOLATION]:
            labels.pop()
        letters = map(group_name, range(first := self.groups_before(number), first + len(labels)))
        require(labels == (list(letters) if plan.kind.in_groups else [WHOLE]) and not (last and labels[1:]))
        if before:
            require(before.finished and set(fact.seeds) <= before.labels.keys() - before.gone)
        else:
            require(sorted(fact.seeds) == sorted(self.entered))
        rounds = before.rounds_before + before.rounds if before else 0
        self.stages.append(Stage(fact, self.settings.name_of(number), plan.rules, rounds, self.roster))

    def _regroup(self, fact: facts.Regrouped) -> None:
        require(0 < fact.stage == len(self.stages) and self.current.rules.in_groups)
        stage, drawn = self.current, {part.label: part for part in fact.parts}
        labels = {player: label for label, part in drawn.items() for player in part.lineup.players}
        moved = fact.players
        if isinstance(fact, facts.RemovedFromGroup):
            require(len(moved) == 1 and stage.labels.get(moved[0]) in drawn)
            self._remove(moved[0])
            moved = ()
        new = list(moved if isinstance(fact, facts.EnteredGroups) else ())
        before = sorted([*(player for player, label in stage.labels.items() if label in drawn), *new])
        require(not new or (fact.stage == 1 and stage.labels.keys().isdisjoint(new)))
        require(drawn.keys() <= stage.by_label.keys() and labels.keys() >= set(moved))
        require(sorted(player for part in drawn.values() for player in part.lineup.players) == before)
        require(not any(stage.by_label[label].played() for label in drawn))
        held = self.plan_of(stage).rules
        stage.seat([Part(fact.stage, held, part, self.roster) for part in drawn.values()])
        self.entered, stage.seeds = self.entered + new, (*stage.seeds, *new)
