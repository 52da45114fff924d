"""Start numbers: by rating, and for FIDE then by title and name."""

from collections.abc import Collection, Mapping, Sequence
from heapq import merge

from tiltyard.rules.players import TITLES, Roster, alphabetical
from tiltyard.rules.swiss.settings import LastKey, Settings, System

RENUMBER_UNTIL_ROUND = 4
"""Once this round is paired, a corrected rating no longer moves anybody."""


def start_order(
    fixed: Sequence[int],
    unplaced: Collection[int],
    lots: Mapping[int, int],
    roster: Roster,
    settings: Settings,
) -> list[int]:
    """The fixed order, with each unplaced player slotted in above the first whom they outrank."""

    def key(player: int) -> tuple[int, int, str, int, int]:
        details = roster[player]
        rating = -(details.rating or 0)
        if settings.system is System.CLUB:
            return rating, 0, "", 0 if rating else lots[player], player
        title = TITLES.index(details.title) if details.title in TITLES else len(TITLES)
        name = alphabetical(details.name) if settings.last_key is LastKey.NAME else ""
        return rating, title, name, lots[player] if settings.last_key is LastKey.LOT else 0, player

    placed = [player for player in fixed if player not in unplaced]
    return list(merge(placed, sorted(unplaced, key=key), key=key)) if unplaced else placed
