"""What happens in a round robin or a cup. Rounds count through all stages, and boards through all groups."""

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
    """One game. Each that is needed is a stage of its own."""


Groups = tuple[tuple[int, ...], ...]


class RoundRobinChanged(Fact):
    settings: RoundRobinSettings
    fields: tuple[str, ...]


class CupChanged(Fact):
    settings: CupSettings
    fields: tuple[str, ...]


class StartDelayed(Fact):
    """The date came with too few players."""


class Seeded(Fact):
    seeds: tuple[Seed, ...]


class StageDrawn(Fact):
    stage: StageName
    groups: Groups
    """Each in the order of the table's numbers."""
    schedule: tuple[tuple[tuple[int, int], ...], ...] = ()
    """Each round's games by those numbers, for an imported round robin that departs from its table."""


class StageTakenBack(Fact):
    stage: StageName


class RoundBegun(Fact):
    round: int
    stage: StageName
    group: int
    """From 0."""


OF_BOTH: tuple[type[Fact], ...] = (Entered, Removed, Withdrew, Seeded, StageDrawn, RoundBegun, ResultRecorded)
