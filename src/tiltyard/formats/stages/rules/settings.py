"""What the organiser chooses for a tournament of stages."""

from enum import StrEnum
from typing import Any, NamedTuple, cast

from tiltyard.core.entries import Seeding
from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.stage import HeldSettings, StageRules
from tiltyard.formats.stages.rules.kinds import KINDS

MAX_STAGES = 8
MAX_GROUPS = 256
MAX_BRACKET_TEXT = 5000
ALL_THE_REST = 0
"""As `consolation`: everybody who does not go on."""


class Dealing(StrEnum):
    """How the players are dealt into groups. Those whom the list gives a group play there in either case."""

    SNAKE = "snake"
    LOT = "lot"


class StageSettings(NamedTuple):
    """One stage: its format's own settings, how it is entered, and who goes on from it."""

    rules: HeldSettings
    groups: int | None = None
    """By default, as suggested for the field."""
    advance: int | None = None
    """How many go on: from each group, or else from the whole stage. By default, as suggested."""
    best_next: int = 0
    """How many of the next place go on too, compared across the groups."""
    dealing: Dealing = Dealing.SNAKE
    compared: bool = False
    """Whether the groups' winners are seeded as compared across the groups, and not in the groups' order."""
    bracket: str = ""
    """The first round of this stage as typed, such as "A1-B2 B1-A2"."""
    consolation: int | None = None
    """How many further places of the stage before play a second, lower copy of this stage."""

    @property
    def kind(self) -> StageRules[Any]:
        return KINDS[self.rules.kind]

    @property
    def sport(self) -> Sport:
        return cast(Sport, getattr(self.rules.settings, "sport", CHESS))

    @property
    def entry(self) -> tuple[object, ...]:
        """The settings that decide who sits where when the stage begins."""
        return self.rules.kind, self.groups, self.dealing, self.bracket, self.consolation

    def check(self, number: int, last: bool) -> None:
        kind = self.kind
        kind.format(self.rules.settings, {})  # a format checks its own settings
        check_text(self.bracket, MAX_BRACKET_TEXT)
        for name, least, most in _LIMITS:
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise Refusal("stages.range", setting=name, least=least, most=most)
        if not kind.in_groups and (self.groups or self.best_next or self.compared):
            raise Refusal("stages.no_groups", number=number)
        if last and ((self.groups or 1) > 1 or self.advance or self.best_next or self.compared):
            raise Refusal("stages.last")
        if self.bracket and (number == 1 or not kind.format.eliminates):
            raise Refusal("stages.no_bracket", number=number)
        if self.consolation is not None and not last:
            raise Refusal("stages.consolation")


_LIMITS = (
    ("groups", 1, MAX_GROUPS),
    ("advance", 1, MAX_PLAYERS),
    ("best_next", 0, MAX_GROUPS),
    ("consolation", 0, MAX_PLAYERS),
)


class StagesSettings(NamedTuple):
    stages: tuple[StageSettings, ...]
    seeding: Seeding = Seeding.RATING
    by_hand: bool = False
    """Whether each later stage waits for the organiser to start it."""
    by_record: bool = False
    """Whether those who went out in the same round are ranked by all their games, or by their Swiss rank."""

    @property
    def sport(self) -> Sport:
        """The first stage's sport. A later stage may be played to other targets."""
        return self.stages[0].sport

    def with_stage(self, number: int, stage: StageSettings) -> "StagesSettings":
        return self._replace(stages=(*self.stages[: number - 1], stage, *self.stages[number:]))

    def name_of(self, number: int) -> str:
        """A stage's name for programs: "groups", and "groups-2" for the second of its kind."""
        kinds = [stage.rules.kind for stage in self.stages[:number]]
        name, count = self.stages[number - 1].kind.name, kinds.count(kinds[-1])
        return name if count == 1 else f"{name}-{count}"

    def check_count(self) -> None:
        if not 2 <= len(self.stages) <= MAX_STAGES:
            raise Refusal("stages.count", limit=MAX_STAGES)

    def check(self) -> None:
        self.check_count()
        for number, stage in enumerate(self.stages, 1):
            stage.check(number, number == len(self.stages))
