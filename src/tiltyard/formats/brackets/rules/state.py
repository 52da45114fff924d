"""The state of a knockout of either kind, built from its facts.

Facts come from files too, so each is checked.
"""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from tiltyard.core import entries
from tiltyard.core.crosstable import NOBODY
from tiltyard.core.format import DetailsChanged, Fact
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.ties import TieOrdered, TieOrders
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.deadline import WithDeadline
from tiltyard.formats.brackets.rules.live_bracket import G, LiveBracket, Sitting
from tiltyard.formats.brackets.rules.plan import MAX_ENTRANTS
from tiltyard.formats.brackets.rules.settings import Settings
from tiltyard.formats.brackets.rules.standing import contenders


class BracketState(WithDeadline, ABC, Generic[G]):
    fact_types: ClassVar[tuple[type[Fact], ...]]

    def __init__(self, settings: Settings, roster: Roster) -> None:
        settings.check()
        self.settings = settings
        self.roster = roster
        self.tie_orders = TieOrders()
        self.entered: list[int] = []
        self.set_up = False
        """Whether the first list of players, which may be empty, has been entered."""
        self._live_bracket: LiveBracket[G] | None = None
        self._to_clear: tuple[str, ...] = ()

    @abstractmethod
    def _drawn(self, fact: facts.Drawn) -> LiveBracket[G]: ...

    @abstractmethod
    def _changed(self, index: int, fact: facts.AtTable) -> Sitting[G]:
        """The table after this fact. Raises a refusal if the fact cannot apply."""

    @abstractmethod
    def _check_change(self, settings: Settings) -> None:
        """Refuse a change of the settings that is not allowed after the start."""

    @property
    def live_bracket(self) -> LiveBracket[G]:
        if self._live_bracket is None:
            raise Refusal("start.not_yet")
        return self._live_bracket

    @property
    def started(self) -> bool:
        return self._live_bracket is not None

    @property
    def finished(self) -> bool:
        return self.started and self.live_bracket.finished

    @property
    def champion(self) -> int | None:
        """The winner of the final, whether or not third place has been played for."""
        return self.live_bracket.champion if self.started else None

    @property
    def running(self) -> bool:
        return self.started and not self.finished and not self.called_off

    @property
    def withdrawn(self) -> tuple[int, ...]:
        return self.live_bracket.withdrawn if self.started else ()

    def apply(self, fact: Fact) -> None:
        require(isinstance(fact, (*self.fact_types, DetailsChanged)))
        to_clear, self._to_clear = self._to_clear, ()
        require(not to_clear or isinstance(fact, facts.AtTable))
        match fact:
            case DetailsChanged():
                pass
            case facts.DeadlineMoved() | facts.DeadlineNear() | facts.DeadlineMissed():
                require(not self.cancelled)
                self._apply_deadline(fact)
            case facts.Cancelled():
                require(not self.cancelled and not self.finished)
                self.cancelled = True
            case _ if self.called_off:
                raise Refusal("record.fact")
            case facts.InPlay():
                live_bracket = self._revised(fact)
                require(
                    tuple(live_bracket.labels[index] for index in reversed(live_bracket.cleared)) == to_clear
                )
                self._live_bracket = live_bracket
            case TieOrdered():
                self.tie_orders = self.tie_orders.with_order(fact, self.entered)
            case facts.Cleared(tables):
                self._to_clear = tables
            case facts.Entered() | facts.Removed():
                entries.apply(self, fact, MAX_ENTRANTS)
                self.set_up = True
            case facts.TablesChanged(settings) | facts.KnockoutChanged(settings):
                self.settings = self._checked(settings)
            case facts.Drawn(draw=draw):
                require(not self.started and sorted(draw) == sorted(self.entered))
                self._live_bracket = self._drawn(fact)

    def _checked(self, settings: Settings) -> Settings:
        """The new settings, checked. They keep the old deadline, which only its own facts change."""
        settings = settings._replace(deadline=self.settings.deadline)
        settings.check()
        if self.started:
            self._check_change(settings)
        return settings

    def _revised(self, fact: facts.InPlay) -> LiveBracket[G]:
        """The bracket after this fact. The state stays as it is."""
        live_bracket = self.live_bracket
        match fact:
            case facts.AtTable(at, table):
                require(table in live_bracket.indexes)
                index = live_bracket.indexes[table]
                revised = live_bracket.with_sitting(index, self._changed(index, fact), at)
            case facts.Swapped(at, players):
                self._check_swap(*players)
                revised = live_bracket.with_swap(*players, at)
            case facts.Withdrawn(at, player):
                self._check_withdrawal(player)
                revised = live_bracket.without(player, at)
            case _:
                raise Refusal("record.fact")
        if revised.champion == NOBODY or revised.champion in revised.sittings[revised.finals[0]].gone:
            raise Refusal("bracket.nobody_left")
        return revised

    def movable(self) -> list[int]:
        """The players who may still change places in the draw."""
        live_bracket = self.live_bracket
        return [
            player
            for place, player in enumerate(live_bracket.draw)
            if player not in live_bracket.withdrawn
            and not live_bracket.sittings[live_bracket.first_tables[place]].begun
        ]

    def has_to_play(self, player: int) -> bool:
        last = self.live_bracket.sittings[self.live_bracket.last_tables()[player]]
        return player not in self.withdrawn and not last.outcome

    def _check_swap(self, one: int, other: int) -> None:
        if one == other:
            raise Refusal("swap.same")
        for player in (one, other):
            entries.check_entered(self, player)
            if player in self.withdrawn:
                raise Refusal("player.withdrawn", player=player)
            if self.live_bracket.sittings[index := self.live_bracket.first_table(player)].begun:
                raise Refusal("swap.begun", player=player, table=self.live_bracket.labels[index])

    def _check_withdrawal(self, player: int) -> None:
        entries.check_entered(self, player)
        if not self.has_to_play(player):
            raise Refusal("player.done", player=player)
        if contenders(self.live_bracket) == {player}:
            raise Refusal("bracket.last_player", player=player)
