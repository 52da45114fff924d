"""Start numbers: by rating, and for FIDE then by title and name."""

from bisect import bisect
from collections.abc import Collection, Mapping, Sequence

from tiltyard.core.players import TITLES, Roster, alphabetical
from tiltyard.formats.swiss.rules.settings import LastKey, Settings, System

RENUMBER_UNTIL_ROUND = 4
"""The round after whose pairing a corrected rating no longer changes anybody's start number."""


_Key = tuple[int, int, str, int, int]


def start_order(
    fixed: Sequence[int],
    unplaced: Collection[int],
    lots: Mapping[int, int],
    roster: Roster,
    settings: Settings,
) -> list[int]:
    """The fixed order, with each unplaced player slotted in above the first whom they outrank.

    An imported order, or a rating corrected too late to renumber, may put somebody out of line. Only the
    longest run that is in order is compared with.
    """

    def key(player: int) -> _Key:
        details = roster[player]
        rating = -(details.rating or 0)
        if settings.system is System.CLUB:
            return rating, 0, "", 0 if rating else lots[player], player
        title = TITLES.index(details.title) if details.title in TITLES else len(TITLES)
        name = alphabetical(details.name) if settings.last_key is LastKey.NAME else ""
        return rating, title, name, lots[player] if settings.last_key is LastKey.LOT else 0, player

    placed = [player for player in fixed if player not in unplaced]
    if not unplaced:
        return placed
    keys = list(map(key, placed))
    run = _longest_rising(keys)
    above: dict[int, list[int]] = {}
    for player in sorted(unplaced, key=key):
        slot = bisect(run, key(player), key=keys.__getitem__)
        above.setdefault(run[slot] if slot < len(run) else len(placed), []).append(player)
    return [
        p for place in range(len(placed) + 1) for p in (*above.get(place, ()), *placed[place : place + 1])
    ]


def _longest_rising(keys: Sequence[_Key]) -> list[int]:
    """The indexes of a longest rising subsequence."""
    ends: list[int] = []
    before: list[int] = []
    for place, key in enumerate(keys):
        length = bisect(ends, key, key=keys.__getitem__)
        before.append(ends[length - 1] if length else -1)
        ends[length : length + 1] = [place]
    run = ends[-1:]
    while run and before[run[-1]] >= 0:
        run.append(before[run[-1]])
    return run[::-1]
