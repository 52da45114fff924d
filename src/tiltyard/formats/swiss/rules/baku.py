"""Baku acceleration (Handbook C.04.7)."""

from collections.abc import Collection, Sequence

from tiltyard.core.outcomes import Scoring
from tiltyard.core.refusal import Refusal


def check_baku(scoring: Scoring) -> None:
    if scoring.win != 2 * scoring.draw or scoring.loss:
        raise Refusal("settings.baku_points")


def group_a_size(players: int) -> int:
    return min(players, 2 * -(-players // 4))


def group_a(start_order: Sequence[int], absent: Collection[int]) -> list[int]:
    """Baku's group A: everybody down to the last player of round 1's upper half, not counting the `absent`.

    An absent player who ranks above that last member belongs to the group, as a late entrant would.
    """
    places = [place for place, player in enumerate(start_order, 1) if player not in absent]
    return list(start_order[: places[group_a_size(len(places)) - 1]]) if places else []


def virtual_points(
    group_a: Sequence[int], planned_rounds: int, scoring: Scoring
) -> dict[int, dict[int, int]]:
    """The virtual points by round and player.

    Group A gets a win's points for the first quarter of the rounds, and half of that up to halfway.
    """
    accelerated = -(-planned_rounds // 2)
    return {
        number: dict.fromkeys(group_a, scoring.win if number <= -(-accelerated // 2) else scoring.draw)
        for number in range(1, accelerated + 1)
    }


def whole_event(
    start_order: Sequence[int], planned_rounds: int, scoring: Scoring, absent: Collection[int] = ()
) -> dict[int, dict[int, int]]:
    """The virtual points of a field that nobody joins later. The `absent` are not paired in round 1."""
    check_baku(scoring)
    return virtual_points(group_a(start_order, absent), planned_rounds, scoring)
