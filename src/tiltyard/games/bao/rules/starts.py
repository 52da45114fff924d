"""Where a move may start, and which way it may go.

Each rule narrows the choice, and its refusal stands beside it. So the list of legal moves and the reason why
another is illegal cannot disagree.
"""

from collections.abc import Sequence

from tiltyard.core.refusal import Refusal
from tiltyard.games.bao.rules.position import (
    BACK,
    CLOCKWISE,
    DIRECTIONS,
    FORCED,
    FRONT,
    HOUSE,
    KICHWA,
    RING,
    WORKING_HOUSE,
    Position,
    hole_name,
)

Start = tuple[int, int, bool]
"""The hole, the direction of the first lap, and whether it is a capturing move."""

MOST_TO_CAPTURE = 15

_NAMUA_CAPTURES = [
    [(hole, way, True) for way in DIRECTIONS if FORCED.get(hole, way) == way] for hole in FRONT
]
_KUTAKATAS = [[(hole, way, False) for way in DIRECTIONS] for hole in RING]


def sign(position: Position, start: Start) -> str:
    """The sign of a move: < for the mover's left, or > for their right.

    It gives the kichwa of a capture in namua, and otherwise the direction in which the first lap sets off.
    """
    hole, direction, capturing = start
    left_is_clockwise = hole in BACK or (capturing and position.namua)
    return "<" if (direction == CLOCKWISE) == left_is_clockwise else ">"


def starts(position: Position) -> list[Start]:
    """The starts that the rules allow. Some of them may turn out to be endless moves."""
    return _captures(position) or _kutakatas(position)


def starts_from(position: Position, hole: int, wanted: str) -> list[Start]:
    """The starts from one hole with the `wanted` sign, or with any if it is empty.

    If there are none, it refuses.
    """
    name = hole_name(position.mover, hole)
    if position.namua and hole in BACK:
        raise Refusal("bao.back_row_in_namua", hole=name)
    if not position.own[hole]:
        raise Refusal("bao.empty_hole", hole=name)
    captures = _captures(position)
    here = [start for start in captures or _kutakatas(position, asked=hole) if start[0] == hole]
    if fitting := [start for start in here if wanted in ("", sign(position, start))]:
        return fitting
    if not captures:
        raise Refusal("bao.lone_kichwa", hole=name, move=name + sign(position, here[0]))
    if here and position.namua:
        kichwa = hole_name(position.mover, KICHWA[here[0][1]])
        raise Refusal("bao.forced_kichwa", hole=name, kichwa=kichwa, move=name + sign(position, here[0]))
    *others, last = choices = _named(position, captures)
    if not position.namua and position.own[hole] > MOST_TO_CAPTURE:
        raise Refusal("bao.too_many_to_capture", hole=name, limit=MOST_TO_CAPTURE, known=choices)
    if others:
        raise Refusal("bao.must_capture", known=others, last=last)
    raise Refusal("bao.only_capture", move=last)


def _named(position: Position, captures: list[Start]) -> list[str]:
    """The names of these captures, with a sign where the capture depends on it."""
    holes = [hole for hole, _, _ in captures]
    names = {
        hole_name(position.mover, start[0])
        + ("" if position.namua or holes.count(start[0]) > 1 else sign(position, start))
        for start in captures
    }
    return sorted(names)


def _captures(position: Position) -> list[Start]:
    own, other = position.own, position.other
    if position.own_store:
        return [start for hole in FRONT if own[hole] and other[7 - hole] for start in _NAMUA_CAPTURES[hole]]
    return [(hole, direction, True) for hole, direction, _ in mtaji_captures(own, other)]


def mtaji_captures(own: Sequence[int], other: Sequence[int]) -> list[tuple[int, int, int]]:
    """Each capture in mtaji, as the hole, the direction, and the opponent's hole that is captured first."""
    return [
        (hole, direction, 7 - landing)
        for hole, seeds in enumerate(own)
        if 2 <= seeds <= MOST_TO_CAPTURE
        for direction in DIRECTIONS
        if (landing := (hole + direction * seeds) % 16) < 8 and own[landing] and other[7 - landing]
    ]


def _kutakatas(position: Position, asked: int | None = None) -> list[Start]:
    """The starts of the moves without a capture.

    If a rule excludes the `asked` hole, its refusal is raised.
    """
    own = position.own
    filled = [hole for hole in FRONT if own[hole]]
    if not filled:
        return []
    holes = (_namua_holes if position.own_store else _mtaji_holes)(position, filled, asked)
    if len(filled) == 1 and holes == filled and holes[0] in KICHWA.values():
        return [(holes[0], FORCED[holes[0]], False)]
    return [start for hole in holes for start in _KUTAKATAS[hole]]


def _namua_holes(position: Position, filled: list[int], asked: int | None) -> list[int]:
    if position.own_house:
        if position.own[HOUSE] < WORKING_HOUSE or filled == [HOUSE]:
            return filled
        if asked == HOUSE:
            raise Refusal("bao.house_stays", hole=hole_name(position.mover, HOUSE))
        return [hole for hole in filled if hole != HOUSE]
    holes = [hole for hole in filled if position.own[hole] > 1] or filled
    if asked is not None and asked not in holes:
        raise Refusal("bao.single_seed_in_namua", hole=hole_name(position.mover, asked))
    return holes


def _mtaji_holes(position: Position, filled: list[int], asked: int | None) -> list[int]:
    own = position.own
    front = [hole for hole in filled if own[hole] > 1 and hole != position.blocked]
    holes = front or [hole for hole in BACK if own[hole] > 1]
    if asked is None or asked in holes:
        return holes
    name = hole_name(position.mover, asked)
    if asked == position.blocked:
        raise Refusal("bao.blocked", hole=name)
    if own[asked] == 1:
        raise Refusal("bao.single_seed_in_mtaji", hole=name)
    raise Refusal("bao.front_row_first", hole=name)
