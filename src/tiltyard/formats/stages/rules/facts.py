"""The facts of a tournament of stages. Stages are numbered from 1, and their parts go by their labels."""

from collections.abc import Collection
from typing import NamedTuple

from tiltyard.core.entries import Entered as Entered
from tiltyard.core.facts import Removed as Removed
from tiltyard.core.format import Fact
from tiltyard.core.stage import HeldFact, Lineup
from tiltyard.core.ties import TieOrdered as TieOrdered
from tiltyard.formats.stages.rules.settings import StagesSettings


class PartDrawn(NamedTuple):
    """One group, bracket or Swiss as it begins."""

    label: str
    lineup: Lineup
    opening: tuple[HeldFact, ...]
    """The format's facts that open it. After a redraw they include the results that still stand."""


class StagesChanged(Fact):
    settings: StagesSettings
    fields: tuple[str, ...]


class StageBegun(Fact):
    stage: int
    kind: str
    seeds: tuple[int, ...]
    """Its players, the best seed first."""
    advance: int
    """How many go on from it, unless the settings say so themselves."""
    parts: tuple[PartDrawn, ...]


class StageTakenBack(Fact):
    stage: int
    undone: int = 0
    """The number of its results that no longer stand."""


class Regrouped(Fact):
    """One player moved to another group, or two changed places, so these groups were drawn again."""

    stage: int
    players: tuple[int, ...]
    parts: tuple[PartDrawn, ...]


class EnteredGroups(Regrouped):
    """Latecomers joined groups of the first stage, which were drawn again with them."""


class RemovedFromGroup(Regrouped):
    """A player was taken off the list before their group of the first stage had played."""


class InStage(Fact):
    """A fact of the format that one part of a stage plays."""

    stage: int
    part: str
    held: HeldFact

    @property
    def corrects(self) -> bool:
        return self.held.fact.corrects

    @property
    def rules_between(self) -> Collection[int]:
        return self.held.fact.rules_between


class Left(Fact):
    """A player who had nothing left to play in this stage withdrew, and so does not go on."""

    stage: int
    player: int


class ComparisonOrdered(Fact):
    """A tie between players of different groups was put in order."""

    stage: int
    order: TieOrdered

    @property
    def rules_between(self) -> Collection[int]:
        return self.order.rules_between


FACT_TYPES: tuple[type[Fact], ...] = (
    *(Entered, Removed, StagesChanged, StageBegun, StageTakenBack, Regrouped),
    *(EnteredGroups, RemovedFromGroup),
    *(InStage, Left, ComparisonOrdered, TieOrdered),
)
