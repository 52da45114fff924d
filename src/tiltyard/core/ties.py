"""Ties that no tie-break separates, which the organiser can order by hand or by lot once play is over."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Annotated

from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.format import Action, Decision, Fact, Footprint, Format, Moment
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.standings.ranking import Standing

BY_HAND, BY_LOT = "HAND", "LOT"
"""What a standing's `decided_by` holds for a player whose tie was ordered."""


class TieOrdered(Fact):
    """Players who were level were put in this order. It lapses if a correction changes who is level."""

    players: tuple[int, ...]
    by_lot: bool = False

    @property
    def rules_between(self) -> Collection[int]:
        return self.players


class OrderTie(Action):
    """Put players whom no tie-break separates in order, by hand or by lot."""

    name = "order_tie"
    players: Annotated[tuple[Id, ...], Spec("All who are level, best first. For a lot, any one of them")]
    by_lot: bool = False

    def tie_in(self, state: Format) -> tuple[int, ...]:
        """The players of the tie that is meant."""
        if not (ties := state.ties()):
            raise Refusal("tie.none") if state.finished else Refusal("tie.not_yet")
        for tie in ties:
            if self.players and set(self.players) <= set(tie):
                return tie
        raise Refusal("tie.not_level")

    def decide(self, state: Format, moment: Moment) -> Decision:
        tie = self.tie_in(state)
        before = state.order_of(tie)
        if self.by_lot:
            if before:  # or else one could draw until the lot pleases
                raise Refusal("tie.ordered")
            # Only random() is promised to give the same numbers in every Python version.
            return Decision([TieOrdered(tuple(sorted(tie, key=lambda _one: moment.rng.random())), True)])
        if sorted(self.players) != sorted(tie):
            raise Refusal("tie.incomplete", players=tie)
        return Decision([] if before == self.players else [TieOrdered(self.players)])

    def rivals_of(self, state: Format, player: int) -> Collection[int]:
        tie = self.tie_in(state)
        # Even a lot may favour them, since they could undo it and draw again.
        return [other for other in tie if other != player] if player in tie else ()


class TieOrders:
    """The orders that ties have been given. It never changes, so copies of a state can share it."""

    def __init__(self, orders: Iterable[TieOrdered] = ()) -> None:
        self._orders = {frozenset(order.players): order for order in orders}

    def with_order(self, fact: TieOrdered, entrants: Collection[int]) -> "TieOrders":
        require(1 < len(fact.players) == len(set(fact.players).intersection(entrants)))
        return TieOrders([*self._orders.values(), fact])

    def order_of(self, tie: Iterable[int]) -> tuple[int, ...] | None:
        order = self._orders.get(frozenset(tie))
        return order.players if order else None

    def applied_to(self, rows: list[Standing]) -> list[Standing]:
        """The standings, in which each tie that has been given an order no longer shares a rank."""
        if not self._orders:
            return rows
        ordered: list[Standing] = []
        for rank, level in groupby(rows, key=lambda row: row.rank):
            tied = {row.player: row for row in level}
            if (order := self._orders.get(frozenset(tied))) is None:
                ordered += tied.values()
                continue
            how = BY_LOT if order.by_lot else BY_HAND
            ordered += (tied[p]._replace(rank=n, decided_by=how) for n, p in enumerate(order.players, rank))
        return ordered


def ties_in(rows: Sequence[Standing]) -> list[tuple[int, ...]]:
    """The sets of players who share a rank, from the top."""
    sets = (tuple(row.player for row in level) for _rank, level in groupby(rows, key=lambda row: row.rank))
    return [players for players in sets if len(players) > 1]


def footprint(fact: TieOrdered) -> Footprint:
    own = [("tie", frozenset(fact.players))]
    return Footprint(own, own)
