"""The facts of a round robin or a cup.

Rounds are numbered through all stages, and boards through all groups.
"""

from enum import StrEnum

from tiltyard.core.entries import Entered as Entered
from tiltyard.core.facts import Removed as Removed
from tiltyard.core.facts import ResultRecorded as ResultRecorded
from tiltyard.core.facts import Withdrew as Withdrew
from tiltyard.core.format import Fact
from tiltyard.formats.groups.rules.seeding import Seed
from tiltyard.formats.groups.rules.settings import CupSettings, RoundRobinSettings


class StageName(StrEnum):
    ROUND_ROBIN = "round-robin"
    QUALIFICATION = "qualification"
    SEMIFINAL = "semifinal"
    FINAL = "final"
    DECIDER = "decider"
    """A single game that decides a level final. Each that is needed is a stage of its own."""


Groups = tuple[tuple[int, ...], ...]


class RoundRobinChanged(Fact):
    settings: RoundRobinSettings
    fields: tuple[str, ...]


class CupChanged(Fact):
    settings: CupSettings
    fields: tuple[str, ...]


class StartDelayed(Fact):
    """The start date came, but too few players had entered."""


class Seeded(Fact):
    seeds: tuple[Seed, ...]


class StageDrawn(Fact):
    stage: StageName
    groups: Groups
    """Each group's players, in the order of their numbers in the schedule."""
    schedule: tuple[tuple[tuple[int, int], ...], ...] = ()
    """Each round's games by those numbers, for an imported round robin that follows no standard schedule."""


class StageTakenBack(Fact):
    stage: StageName


class RoundBegun(Fact):
    round: int
    stage: StageName
    group: int
    """The index of the group, from 0."""


OF_BOTH: tuple[type[Fact], ...] = (Entered, Removed, Withdrew, Seeded, StageDrawn, RoundBegun, ResultRecorded)
