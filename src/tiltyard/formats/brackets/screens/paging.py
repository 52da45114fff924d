"""Divides a bracket that is too large for one screen into pages, each a connected part of it."""

from collections.abc import Callable, Iterator, Sequence

from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.screens.layout import Box, BracketLayout

Rounds = Sequence[Sequence[Box]]
"""Some boxes, round by round."""


def pages(layout: BracketLayout, fits: Callable[[int, int], bool]) -> list[list[Box]]:
    """The boxes of each page: the upper band and then the lower, each from its first round to its last.

    `fits` says whether a page can have so many columns, and this height of boxes.
    """
    tracks = [round_.track for round_ in layout.bracket.rounds]
    by_track = {
        track: [boxes for own, boxes in zip(tracks, layout.rounds, strict=True) if own is track]
        for track in Track
    }
    upper = [*by_track[Track.UPPER], *by_track[Track.FINAL]]
    for third in by_track[Track.THIRD_PLACE]:  # It stands in the final's column.
        upper[-1] = [*upper[-1], *third]

    def is_page(rounds: Rounds) -> bool:
        heights = (sum(box.height + layout.measures.gap for box in boxes) for boxes in rounds)
        return fits(len(rounds), max(heights))

    return [
        [box for boxes in page for box in boxes]
        for band in (upper, by_track[Track.LOWER])
        if band
        for page in _of_band(band, is_page)
    ]


def _of_band(band: Rounds, is_page: Callable[[Rounds], bool]) -> Iterator[Rounds]:
    """The last page takes as many rounds as it can hold whole. The earlier rounds are cut into branches."""
    last = next((start for start in range(len(band)) if is_page(band[start:])), len(band) - 1)
    start = 0
    while start < last:
        end = next(
            (end for end in range(last, start, -1) if all(map(is_page, _branches(band[start:end])))),
            start + 1,
        )
        yield from _packed(_branches(band[start:end]), is_page)
        start = end
    yield band[last:]


def _branches(rounds: Rounds) -> list[Rounds]:
    """The groups of boxes that lines join within these rounds, from the top down."""
    waiting = {box: column for column, boxes in enumerate(rounds) for box in boxes}
    branches: list[Rounds] = []
    for first in sorted(waiting, key=lambda box: box.y):
        branch: list[list[Box]] = [[] for _ in rounds]
        reached = [first]
        while reached:
            if (box := reached.pop()) in waiting:
                branch[waiting.pop(box)].append(box)
                reached += [*(move.start for move in box.entering), *(move.end for move in box.leaving)]
        if any(branch):
            branches.append(branch)
    return branches


def _packed(branches: Sequence[Rounds], is_page: Callable[[Rounds], bool]) -> Iterator[Rounds]:
    page = branches[0]
    for branch in branches[1:]:
        both = [[*above, *below] for above, below in zip(page, branch, strict=True)]
        if is_page(both):
            page = both
        else:
            yield page
            page = branch
    yield page
