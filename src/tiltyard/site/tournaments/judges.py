"""Who decides a dispute or an appeal. Reported results and recorded games have the same rule."""

from collections.abc import Collection

from tiltyard.site.web.members import administrators


def impartial(accounts: Collection[int], playing: Collection[int | None]) -> list[int]:
    """Those of these accounts that did not play in the game."""
    return sorted({*accounts} - {*playing})


def judges(staff: Collection[int], playing: Collection[int | None]) -> list[int]:
    """The staff who did not play, or else the administrators who did not. It is empty if they all played."""
    return impartial(staff, playing) or impartial(administrators(), playing)
