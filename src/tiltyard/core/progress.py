"""Following, and cancelling, a long pairing."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""A function that is told (players paired, players to pair) now and then. It may raise, to cancel."""


def unwatched(done: int, total: int) -> None:
    """The `Progress` of a pairing that nobody is waiting for."""
