"""A group's games as a square: each player's results against each of the others."""

from collections.abc import Sequence

from tiltyard.core.sports.sport import Sport
from tiltyard.files.exports.sheet import CellKind, Column
from tiltyard.files.exports.turns import mark_of
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.words.translation import _

OWN_SQUARE = "×"
_TO_COME = "·"


def meetings(sport: Sport, stage: Stage, order: Sequence[int], after: int | None = None) -> list[list[str]]:
    """The square of results, with its rows and its columns both in `order`."""

    def row(player: int) -> list[str]:
        marks: dict[int, list[str]] = {other: [] for other in order} | {player: [OWN_SQUARE]}
        for board in stage.boards_of[player]:
            side = board.players.index(player)
            result = stage.results.get(board) if after is None or board.round <= after else None
            marks[board.players[1 - side]].append(mark_of(sport, result, side) if result else _TO_COME)
        return [" ".join(cell) for cell in marks.values()]

    return [row(player) for player in order]


def against(numbers: Sequence[int]) -> list[Column]:
    return [Column(f"against_{number}", str(number), CellKind.RESULT) for number in numbers]


def legend(sport: Sport) -> str:
    if sport.has_numbers:
        return _(
            "Each row has its own scores first; * marks a walkover or a retirement, and · is still to come."
        )
    return _(
        "Each row has a player's results against the others; + and − are forfeits, and · is still to come."
    )
