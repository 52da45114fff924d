"""A series of values as a line graph, for `parts.graph` to draw."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

_MOST_POINTS = 300


class Graph(NamedTuple):
    """A line graph with its grid."""

    line: str
    """SVG points in a box of 100 by 100."""
    rules: list[tuple[float, int]]
    """The height and the value of each horizontal grid line."""


def graph(values: Sequence[float]) -> Graph:
    """The graph of two or more values, evenly spaced."""
    step = 10
    while (max(values) - min(values)) / step > 4:
        step = step * 5 // 2 if str(step)[0] == "2" else step * 2
    low, high = floor(min(values) / step) * step, ceil(max(values) / step) * step
    high = max(high, low + step)

    def height(value: float) -> float:
        return round(100 * (high - value) / (high - low), 2)

    last = len(values) - 1
    shown = sorted({*range(0, last, ceil(len(values) / _MOST_POINTS)), last})
    line = " ".join(f"{100 * place / last:.2f},{height(values[place])}" for place in shown)
    return Graph(line, [(height(value), value) for value in range(low, high + 1, step)])
