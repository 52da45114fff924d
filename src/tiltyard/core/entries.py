"""Entries that close at the start, as they do in a round robin, a cup and a knockout."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Protocol

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.facts import Removed
from tiltyard.core.format import ORGANISERS, Action, Enter, Fact, Footprint, Leave, Role, SiteRating
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.standings.ranking import Standing

FIELD = "who has entered"
"""The name of the set of entrants in a `Footprint`."""


class Seeding(StrEnum):
    """How the players are numbered at the start."""

    RATING = "rating"
    HAND = "hand"
    """Seeded in the order of entry. A knockout's organiser may then swap them."""
    LOT = "lot"


class Start(Action):
    """Close the entries and start. A format's subclass gives the decision."""

    name = "begin"
    roles = ORGANISERS


class Entered(Fact):
    """Players entered the tournament."""

    players: tuple[int, ...]


class EntryState(Protocol):
    """The part of a format's state that the functions here read and change."""

    entered: list[int]
    roster: Roster

    @property
    def started(self) -> bool: ...

    @property
    def finished(self) -> bool: ...


def admit(field: EntryState, newcomers: Sequence[int], limit: int) -> Entered:
    if field.started:
        raise Refusal("entry.started")
    if len(field.entered) + len(newcomers) > limit:
        raise Refusal("players.limit", limit=limit)
    return Entered(tuple(newcomers))


def check_entered(field: EntryState, player: int) -> None:
    if player not in field.entered:
        raise Refusal("player.unknown")


def check_can_start(field: EntryState, fewest: int) -> None:
    if field.started:
        raise Refusal("start.already")
    if len(field.entered) < fewest:
        raise Refusal("start.too_few", least=fewest, count=len(field.entered))


def apply(field: EntryState, fact: Entered | Removed, limit: int) -> None:
    require(not field.started)
    if isinstance(fact, Removed):
        require(fact.player in field.entered)
        field.entered.remove(fact.player)
    else:
        require(all(player in field.roster and player != NOBODY for player in fact.players))
        field.entered += fact.players
        require(len(set(field.entered)) == len(field.entered) <= limit)


def in_seeding_order(field: EntryState, seeding: Seeding, listed: Mapping[int, SiteRating]) -> list[int]:
    """The entrants by rating, or else as they entered. A rating on a site's list overrules the roster's."""

    def rating(player: int) -> float:
        figures = listed.get(player)
        return figures.rating if figures and figures.listed else field.roster[player].rating or 0

    return (
        sorted(field.entered, key=rating, reverse=True) if seeding is Seeding.RATING else list(field.entered)
    )


def unstarted_standings(order: Sequence[int]) -> list[Standing]:
    return [Standing(n, n, player, Fraction(), {}, None) for n, player in enumerate(order, 1)]


def footprint(fact: Entered | Removed) -> Footprint:
    if isinstance(fact, Removed):
        return Footprint([("entry", fact.player)], [FIELD])
    return Footprint([], [FIELD, *(("entry", player) for player in fact.players)])


def may(field: EntryState, role: Role, action: type[Action]) -> bool:
    """Whether a role may ask for an action: its declared roles may, unless it is too late for it."""
    if field.started and (action is Enter or issubclass(action, Start)):
        return False
    return role in action.roles and not (role is Role.PLAYER and action is Leave and field.finished)
