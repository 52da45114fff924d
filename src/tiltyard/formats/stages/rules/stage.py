"""A stage that has begun, and its parts: each is a state of the stage's format."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import accumulate
from typing import Any

from tiltyard.core.format import DetailsChanged, Fact, Game
from tiltyard.core.players import Roster
from tiltyard.core.refusal import require
from tiltyard.core.stage import HeldFact, HeldSettings, StageRules
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.ties import TieOrders
from tiltyard.formats.stages.rules.facts import InStage, PartDrawn, StageBegun
from tiltyard.formats.stages.rules.kinds import KINDS

WHOLE, CONSOLATION = "", "cons"
"""The labels of the parts that are not groups."""


class Part:
    """One group of a stage; or the whole stage, if it has no groups; or its consolation bracket."""

    def __init__(self, stage: int, held: HeldSettings, drawn: PartDrawn, roster: Roster) -> None:
        self.stage, self.label, self.lineup = stage, drawn.label, drawn.lineup
        self.kind, self.first_settings = held
        self.rules: StageRules[Any] = KINDS[self.kind]
        self.state: Any = self.rules.format(held.settings, roster)
        for fact in drawn.opening:
            self.apply(fact)
        require(len(drawn.lineup.players) > 1 and self.rules.is_open(self.state))
        require(sorted(self.state.entrants()) == sorted(drawn.lineup.players))

    @property
    def consolation(self) -> bool:
        return self.label == CONSOLATION

    @property
    def group(self) -> str | None:
        return None if self.label in (WHOLE, CONSOLATION) else self.label

    @cached_property
    def finished(self) -> bool:
        return bool(self.state.finished)

    @cached_property
    def standings(self) -> list[Standing]:
        return list(self.state.standings())

    @cached_property
    def waiting_round(self) -> int:
        """The earliest of its own rounds in which a game waits to be played, or 0 if there is none."""
        return min((fixture.round for fixture in self.state.fixtures()), default=0)

    def key(self, own_key: str) -> str:
        """The key of one of its games in the whole tournament."""
        return f"{self.stage}{self.label}-{own_key}"

    def wrapped(self, own: Iterable[Fact]) -> list[Fact]:
        """The format's facts as facts of the whole tournament."""
        return [InStage(self.stage, self.label, HeldFact(self.kind, fact)) for fact in own]

    def forfeited(self, game: Game) -> bool:
        """Whether a game was not played, and has a player who withdrew."""
        return game.scores is None and any(player in self.state.withdrawn for player in game.fixture.players)

    def played(self) -> list[Game]:
        """The games that have a result, other than through a withdrawal."""
        return [game for game in self.state.games() if game.result and not self.forfeited(game)]

    def apply(self, held: HeldFact) -> None:
        require(held.kind == self.kind)
        self.state.apply(held.fact)
        for cached in ("finished", "standings", "waiting_round"):
            vars(self).pop(cached, None)

    def copy(self) -> "Part":
        made = copy(self)
        made.state = self.rules.copy(self.state)
        return made


class Stage:
    """A stage that has begun."""

    def __init__(self, begun: StageBegun, name: str, held: HeldSettings, before: int, roster: Roster) -> None:
        self.number, self.name, self.kind = begun.stage, name, held.kind
        self.rules: StageRules[Any] = KINDS[held.kind]
        self.seeds, self.suggested_advance = begun.seeds, begun.advance
        self.rounds_before = before
        self.drawn = [part.lineup for part in begun.parts]
        """The parts as they were drawn, before anybody was moved."""
        self.by_label: dict[str, Part] = {}
        self.labels: dict[int, str] = {}
        """The label of each player's part."""
        self.boards_before: dict[str, int] = {}
        """How many boards the parts before each one need, since a round's boards run through all parts."""
        self.seat([Part(self.number, held, part, roster) for part in begun.parts])
        self.left = frozenset[int]()
        """Those who withdrew with nothing left to play in it."""
        self.tie_orders = TieOrders()
        """The orders of ties across its groups."""
        require(sorted(self.seeds) == sorted(p for lineup in self.drawn for p in lineup.players))
        require(len(self.labels) == len(self.seeds) and begun.advance > 0)

    def seat(self, parts: Sequence[Part]) -> None:
        """Add these parts, in place of any that have their labels."""
        self.by_label = self.by_label | {part.label: part for part in parts}
        self.labels = self.labels | {player: part.label for part in parts for player in part.lineup.players}
        boards = accumulate((len(part.lineup.players) // 2 for part in self.parts), initial=0)
        self.boards_before = dict(zip(self.by_label, boards, strict=False))

    @property
    def parts(self) -> list[Part]:
        return list(self.by_label.values())

    @property
    def main(self) -> Part:
        """The part that decides the title, if this is the last stage."""
        return next(iter(self.by_label.values()))

    @property
    def finished(self) -> bool:
        return all(part.finished for part in self.by_label.values())

    @property
    def rounds(self) -> int:
        return max(self.rules.rounds(part.state) for part in self.by_label.values())

    @property
    def gone(self) -> set[int]:
        """Those who withdrew in this stage."""
        return set(self.left).union(*(part.state.withdrawn for part in self.by_label.values()))

    def part_of(self, player: int) -> Part | None:
        return self.by_label[self.labels[player]] if player in self.labels else None

    def parts_of(self, players: Collection[int] | None) -> list[Part]:
        """The parts in which any of these players play, in their order. None stands for everybody."""
        if players is None:
            return self.parts
        labels = {self.labels[player] for player in players if player in self.labels}
        return [self.by_label[label] for label in sorted(labels, key=lambda label: (len(label), label))]

    def note_change(self, fact: DetailsChanged) -> None:
        if fact.player and (part := self.part_of(fact.player)):
            part.apply(HeldFact(self.kind, fact))

    def copy(self, labels: Iterable[str]) -> "Stage":
        """A copy on which facts can be tried. It shares all its parts but these."""
        made = copy(self)
        made.by_label = self.by_label | {label: self.by_label[label].copy() for label in labels}
        return made
