"""The lines between a bracket's tables, as the outlines of SVG paths."""

from collections import defaultdict
from collections.abc import Iterable

from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.screens.layout import BracketLayout, Connector

_STUB = 10


def is_bundled(layout: BracketLayout, move: Connector) -> bool:
    """Whether the line is a drop to the lower band. Those are long and many, so a round's share one line."""
    return move.drop and layout.track(move.end) is Track.LOWER


def route(layout: BracketLayout, move: Connector, level: int) -> str:
    """The SVG path of one player's line, which leaves its box at the height `level`."""
    start, end, goal = move.start.x + layout.measures.width, move.end.x, move.end.level(move.row)
    if is_bundled(layout, move):
        return f"M{start} {level}h{_STUB}V{layout.channel}H{end - _STUB}V{goal}H{end}"
    bend = end - layout.gutters[move.end.round]
    middle = (bend + end) // 2
    return f"M{start} {level}H{bend}C{middle} {level} {middle} {goal} {end} {goal}"


def bundles(layout: BracketLayout, drops: Iterable[tuple[Connector, int]]) -> str:
    """One SVG path for all the bundled drops.

    Each stretch is drawn once, since dashes that overlap make a solid line.
    """
    exits, entries = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    reach: dict[int, int] = {}
    for move, level in drops:
        out, back = move.start.x + layout.measures.width + _STUB, move.end.x - _STUB
        exits[out].add(level)
        entries[back].add(move.end.level(move.row))
        reach[back] = min(out, reach.get(back, out))
    parts = [f"M{x} {layout.channel}H{back}" for back, x in reach.items()]
    for lanes, stub, farthest in ((exits, -_STUB, min), (entries, _STUB, max)):
        for x, levels in lanes.items():
            parts.append(f"M{x} {layout.channel}V{farthest(levels)}")
            parts += [f"M{x + stub} {level}H{x}" for level in sorted(levels)]
    return "".join(parts)
