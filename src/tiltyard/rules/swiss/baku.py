"""Baku acceleration (Handbook C.04.7)."""

from collections.abc import Sequence

from tiltyard.rules.outcomes import Scoring
from tiltyard.rules.refusal import Refusal


def check_baku(scoring: Scoring) -> None:
    if scoring.win != 2 * scoring.draw or scoring.loss:
        raise Refusal("settings.baku_points")


def group_a_size(players: int) -> int:
    return min(players, 2 * -(-players // 4))


def virtual_points(
    group_a: Sequence[int], planned_rounds: int, scoring: Scoring
) -> dict[int, dict[int, int]]:
    """By round and player: a win for the first quarter of the rounds, and half of it up to halfway."""
    accelerated = -(-planned_rounds // 2)
    return {
        number: dict.fromkeys(group_a, scoring.win if number <= -(-accelerated // 2) else scoring.draw)
        for number in range(1, accelerated + 1)
    }


def whole_event(
    start_order: Sequence[int], planned_rounds: int, scoring: Scoring
) -> dict[int, dict[int, int]]:
    """The virtual points of a field that nobody joins later."""
    check_baku(scoring)
    return virtual_points(start_order[: group_a_size(len(start_order))], planned_rounds, scoring)
