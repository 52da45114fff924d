"""A draft of the next round, as the staff see it before it is published."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiltyard.core.outcomes import Outcome
from tiltyard.core.refusal import Notice


class DraftBoard(NamedTuple):
    number: int
    players: tuple[int, int]
    """The first side, or White, comes first."""


class DraftedRound(NamedTuple):
    """A draft, held against the tournament as it stands now."""

    round: int
    boards: Sequence[DraftBoard]
    byes: Mapping[int, Outcome]
    """The pairing's own bye, and the requested ones."""
    unpaired: Sequence[int]
    """The players who still need a board or a bye."""
    by_hand: frozenset[int]
    """The players whose board or bye was set by hand."""
    objections: Sequence[Notice]
    """The rules that it breaks."""
    changes: Sequence[Notice]
    """What has happened in the tournament since it was paired."""
    mark: str
    """A short text that differs once the draft, or anything that it builds on, has changed."""
