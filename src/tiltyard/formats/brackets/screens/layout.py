"""Lays out a bracket's tables and byes: a column for each round, and the upper band above the lower."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from tiltyard.formats.brackets.rules.graph import Bracket, Source, Track

MARGIN = 14


class Measures(NamedTuple):
    width: int
    head: int
    row: int
    gap: int
    gutter: int
    heading: int = 28
    channel: int = 52
    """The space between the bands, for the lines of those who drop."""
    margin: int = MARGIN
    drops: bool = True
    """Whether lines lead down to the lower band. Without them both bands begin in the first column."""


BoxKey = tuple[int, Source]
"""Identifies a box in every layout of its bracket: its round, and the source of its first seat."""


@dataclass(eq=False)
class Box:
    """The rectangle of a table, or of one bye."""

    round: int
    table: int | None
    sources: Sequence[Source]
    head: int
    row: int
    x: int = 0
    y: int = 0
    entering: list["Connector"] = field(default_factory=list)
    leaving: list["Connector"] = field(default_factory=list)

    @property
    def key(self) -> BoxKey:
        return self.round, self.sources[0]

    @property
    def height(self) -> int:
        return self.head + self.row * len(self.sources)

    def level(self, row: int | None = None) -> int:
        """The y coordinate of the middle of a row, or by default of the middle of all rows."""
        halves = len(self.sources) if row is None else 2 * row + 1
        return self.y + self.head + self.row * halves // 2


class Connector(NamedTuple):
    source: Source
    start: Box
    end: Box
    row: int
    drop: bool


class BracketLayout:
    """The places of a bracket's boxes: of all of them, or `only` of those on one page."""

    def __init__(self, bracket: Bracket, measures: Measures, only: Collection[BoxKey] | None = None) -> None:
        self.bracket = bracket
        self.measures = measures
        self.rounds: list[list[Box]] = [[] for _ in bracket.rounds]
        self.moves: list[Connector] = []
        self.headings: dict[int, int] = {}
        """The y coordinate of the top of each round's heading."""
        self._connect(only)
        if upper := self._of(Track.UPPER, Track.FINAL):
            self._place_band(upper, measures.margin)
        for third in self._of(Track.THIRD_PLACE):
            self.headings[third] = self._bottom(self._of(Track.FINAL)) + 2 * measures.gap
            self.rounds[third][0].y = self.headings[third] + measures.heading
        self.channel = self._bottom(upper) + measures.channel // 2
        if lower := self._of(Track.LOWER):
            self._place_band(lower, self.channel + measures.channel // 2 - 8 if upper else measures.margin)
        self._place_columns()
        self.width = max(boxes[0].x for boxes in self.rounds if boxes) + measures.width + measures.margin
        self.height = self._bottom(range(len(self.rounds))) + measures.margin

    def track(self, box: Box) -> Track:
        return self.bracket.rounds[box.round].track

    def _of(self, *tracks: Track) -> list[int]:
        return [
            index
            for index, round_ in enumerate(self.bracket.rounds)
            if round_.track in tracks and self.rounds[index]
        ]

    def _bottom(self, rounds: Sequence[int]) -> int:
        return max((box.y + box.height for index in rounds for box in self.rounds[index]), default=0)

    def _connect(self, only: Collection[BoxKey] | None) -> None:
        head, row = self.measures.head, self.measures.row
        tables = [Box(t.round, index, t.seats, head, row) for index, t in enumerate(self.bracket.tables)]
        for box in tables:
            self.rounds[box.round].append(box)
        resting: dict[Source, Box] = {}
        for index, round_ in enumerate(self.bracket.rounds):
            self.rounds[index] += [Box(index, None, [source], 0, row) for source in round_.byes]
            self.rounds[index] = [box for box in self.rounds[index] if only is None or box.key in only]
            for box in self.rounds[index]:
                for seat, source in enumerate(box.sources):
                    start, drop = resting.get(source), False
                    if not start and source.table is not None:
                        start = tables[source.table]
                        lost = source.place > self.bracket.tables[source.table].advance
                        drop = lost and self.track(start) is Track.UPPER
                    if drop and round_.track is Track.LOWER and not self.measures.drops:
                        continue
                    if start and (only is None or start.key in only):
                        self.moves.append(move := Connector(source, start, box, seat, drop))
                        start.leaving.append(move)
                        box.entering.append(move)
                    if box.table is None:
                        resting[source] = box

    def _in_band(self, moves: Sequence[Connector]) -> list[Connector]:
        return [
            move
            for move in moves
            if (self.track(move.start) is Track.LOWER) == (self.track(move.end) is Track.LOWER)
            and self.track(move.end) is not Track.THIRD_PLACE
        ]

    def _place_band(self, rounds: list[int], top: int) -> None:
        # Boxes that lead to the same table stand together, so that few lines cross.
        for index in reversed(rounds):
            self.rounds[index].sort(key=lambda box: self._leads_to(box) or 0)
            self._stack(self.rounds[index], [None] * len(self.rounds[index]))
        tallest = max(range(len(rounds)), key=lambda at: self._bottom([rounds[at]]))
        for index in reversed(rounds[:tallest]):
            self._stack(self.rounds[index], [self._leads_to(box) for box in self.rounds[index]])
        for index in rounds[tallest + 1 :]:
            self._stack(self.rounds[index], [self._comes_from(box) for box in self.rounds[index]])
        shift = top + self.measures.heading - min(self.rounds[index][0].y for index in rounds)
        for index in rounds:
            self.headings[index] = top
            for box in self.rounds[index]:
                box.y += shift

    def _leads_to(self, box: Box) -> float | None:
        levels = [move.end.level(move.row) for move in self._in_band(box.leaving)]
        return fmean(levels) if levels else None

    def _comes_from(self, box: Box) -> float | None:
        levels = [move.start.level() for move in self._in_band(box.entering)]
        return fmean(levels) if levels else None

    def _stack(self, boxes: Sequence[Box], wishes: Sequence[float | None]) -> None:
        """Stack the boxes in order, each as near to its height in `wishes` as the others allow."""
        y, last = 0, boxes[0]
        runs: list[tuple[list[Box], list[float]]] = []  # boxes that touch, and the shifts that they wish for
        for box, wish in zip(boxes, wishes, strict=True):
            both_byes = box.table is None and last.table is None
            box.y = y + (0 if box is last or both_byes else self.measures.gap)
            y, last = box.y + box.height, box
            run, shifts = [box], [] if wish is None else [wish - box.level()]
            while runs and (not shifts or not runs[-1][1] or fmean(runs[-1][1]) >= fmean(shifts)):
                earlier, their_shifts = runs.pop()
                run, shifts = earlier + run, their_shifts + shifts
            runs.append((run, shifts))
        for run, shifts in runs:
            for box in run:
                box.y += round(fmean(shifts or [0]))

    def _place_columns(self) -> None:
        """Give each round its column.

        An upper round stands over the lower round before it, so the lines of those who drop never go
        backwards.
        """
        columns: list[int] = []
        upper = lower = -1
        for round_, boxes in zip(self.bracket.rounds, self.rounds, strict=True):
            if not boxes:
                columns.append(0)
            elif round_.track is Track.LOWER:
                columns.append(lower := (max(upper, lower) if self.measures.drops else lower) + 1)
            elif round_.track is Track.UPPER:
                columns.append(upper := max(upper + 1, lower) if self.measures.drops else upper + 1)
            elif round_.track is Track.FINAL:
                columns.append(upper := max(upper, lower) + 1)
            else:
                columns.append(upper + 1)
        # Lines that fan out need room to be told apart.
        gutters = [self.measures.gutter] * (max(columns) + 1)
        for move in self._in_band(self.moves):
            if len(self._in_band(move.start.leaving)) > 1:
                rise = abs(move.end.level(move.row) - move.start.level())
                at = columns[move.end.round]
                gutters[at] = max(gutters[at], min(rise // 4, 3 * self.measures.gutter))
        self.gutters = [gutters[column] for column in columns]
        """The width of the space to the left of each round."""
        for column, boxes in zip(columns, self.rounds, strict=True):
            for box in boxes:
                box.x = self.measures.margin + column * self.measures.width + sum(gutters[1 : column + 1])
