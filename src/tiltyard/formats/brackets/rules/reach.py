"""Finds all the queues from which a final can be reached, working backwards from the final."""

from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.shapes import Shapes, members

Grid = dict[int, int]
"""A set of pairs of queue lengths: for each upper length, the lower lengths as the bits of an int."""


class Queues(NamedTuple):
    upper: int
    lower: int
    late: int
    """The late byes that are still to be given."""


def holds(grid: Grid, queues: Queues) -> int:
    return grid.get(queues.upper, 0) >> queues.lower & 1


class Effort:
    """A budget of steps for a search.

    It counts steps, not seconds, so that every machine gives up on the same questions.
    """

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Refusal("plan.too_hard")


class Reach:
    def __init__(self, shapes: Shapes, double: bool) -> None:
        self.shapes = shapes
        self.double = double
        self.most_late = shapes.sizes[0] - 1
        """The most late byes that one round can have."""
        self._seated = [list(members(seats)) for seats in shapes.seating]
        self._finals = {track: self._before_final(track) for track in (Track.UPPER, Track.LOWER)}
        self._exactly: dict[tuple[int, int], Grid] = {}
        self._ever: list[Grid] = []

    def _before_final(self, track: Track) -> Grid:
        sizes = self.shapes.sizes
        if not self.double:
            return dict.fromkeys(sizes, 1) if track is Track.UPPER else {}
        wanted = -1 if track is Track.LOWER else 1 << 1
        return {upper: sum(1 << size - upper for size in sizes) & wanted for upper in range(1, sizes[0])}

    def is_final(self, upper: int, lower: int, after: Track) -> bool:
        return bool(self._finals[after].get(upper, 0) >> lower & 1)

    def within(self, rounds: int, late: int, after: Track, effort: Effort) -> Grid:
        """The queues, after a round of the track `after`, that can finish in exactly `rounds` rounds.

        The rounds include the final, and give exactly `late` late byes.
        """
        if rounds == 1:
            return {} if late else self._finals[after]
        if (rounds, late) not in self._exactly:
            grid: Grid = {}
            for byes in range(min(late, self.most_late) + 1):
                self._add_upper(grid, self.within(rounds - 1, late - byes, Track.UPPER, effort), byes, effort)
                self._add_lower(grid, self.within(rounds - 1, late - byes, Track.LOWER, effort), byes, effort)
            self._exactly[rounds, late] = grid
        return self._exactly[rounds, late]

    def ever(self, late: int, effort: Effort) -> Grid:
        """The queues, after an upper round, that can finish in any number of rounds with `late` late byes."""
        while len(self._ever) <= late:
            self._ever.append(self._closure(len(self._ever), effort))
        grid = dict(self._ever[late])
        for upper, lowers in self.within(1, late, Track.UPPER, effort).items():
            grid[upper] = grid.get(upper, 0) | lowers
        return grid

    def _closure(self, late: int, effort: Effort) -> Grid:
        """The queues that can finish with `late` late byes and at least one round before the final."""
        grid: Grid = {}
        for byes in range(min(late, self.most_late) + 1):
            for track, add in ((Track.UPPER, self._add_upper), (Track.LOWER, self._add_lower)):
                add(grid, self.within(1, late - byes, track, effort), byes, effort)
                add(grid, self._ever[late - byes] if byes else {}, byes, effort)
        # A round only shortens its queue, so one pass from the short ones up finds them all.
        for upper in range(1, self.shapes.players + 1):
            if lowers := grid.get(upper, 0):
                room = self._room(upper)
                for lower in range(1, room.bit_length()):
                    if lowers >> lower & 1:
                        lowers |= self.shapes.seating[lower] & room
                effort.spend(room.bit_length())
                grid[upper] = lowers
                self._add_upper(grid, {upper: lowers}, 0, effort)
        return grid

    def _room(self, upper: int) -> int:
        return (2 << self.shapes.players - upper) - 1 if self.double else 1

    def _add_upper(self, grid: Grid, after: Grid, byes: int, effort: Effort) -> None:
        for upper, lowers in after.items():
            advanced = upper - byes
            if advanced > 0:
                effort.spend(len(self._seated[advanced]) + 1)
                for seated in self._seated[advanced]:
                    before = lowers >> seated - advanced if self.double else lowers
                    if not before or seated + byes > self.shapes.players:
                        break
                    grid[seated + byes] = grid.get(seated + byes, 0) | before

    def _add_lower(self, grid: Grid, after: Grid, byes: int, effort: Effort) -> None:
        if not self.double:
            return
        seating = self.shapes.seating
        for upper, lowers in after.items():
            effort.spend(lowers.bit_count() + 1)
            seats = 0
            for advanced, digit in enumerate(reversed(f"{lowers >> byes:b}")):
                if digit == "1":
                    seats |= seating[advanced]
            if before := seats << byes & self._room(upper):
                grid[upper] = grid.get(upper, 0) | before
