"""A plan: the rounds of a knockout at tables, before anybody is seated.

A started tournament stores one, so the names and defaults of `PlanRound` are part of the file format.
"""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Track

MAX_ENTRANTS = 512
MAX_TABLE = 20

_SHAPE = r"[0-9]{1,3}(?:\+[0-9]{1,3})*"
_ROUND = re.compile(rf"([ul])[0-9]{{0,3}} ({_SHAPE})>([0-9]{{1,3}})(?: ?\(([0-9]{{1,3}})\))?")
_FINAL = re.compile(r"f(?:inal)? ?([0-9]{1,3})")
_SIZES = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")


class PlanRound(NamedTuple):
    track: Track
    shape: tuple[int, ...]
    """The sizes of its tables, largest first."""
    advance: int
    """The number who advance from each table."""
    byes: int = 0
    """The number in the round's queue who sit it out. After the first round they are called late byes."""


Plan = tuple[PlanRound, ...]


def final_of(size: int) -> PlanRound:
    return PlanRound(Track.FINAL, (size,), 1)


def numbers(plan: Plan) -> list[int]:
    """Each round's number within its track."""
    seen, found = Counter[Track](), []
    for round_ in plan:
        seen[round_.track] += 1
        found.append(seen[round_.track])
    return found


def late_byes(plan: Plan) -> int:
    return sum(round_.byes for round_ in plan[1:])


def table_count(plan: Plan) -> int:
    return sum(len(round_.shape) for round_ in plan)


def unevenness(plan: Plan) -> int:
    """The sum, over all rounds, of the largest table's size minus the smallest's.

    It measures unfairness, since it is easier to advance from a smaller table.
    """
    return sum(round_.shape[0] - round_.shape[-1] for round_ in plan)


def is_double(plan: Plan, players: int) -> bool:
    """Whether anybody plays on after failing to advance."""
    dropped = sum(sum(r.shape) - len(r.shape) * r.advance for r in plan if r.track is Track.UPPER)
    return any(r.track is Track.LOWER for r in plan) or sum(plan[-1].shape) > players - dropped


def invites_replays(plan: Plan, w: int) -> bool:
    """Whether the plan's tables are likely to need extra games.

    A high W (given in tenths) rounds everybody but the winner down to 0 points, so they tie for the other
    places.
    """
    return w > 20 and any(round_.advance > 1 for round_ in plan)


def replay(plan: Plan, players: int, sizes: Collection[int]) -> None:
    """Check a plan round by round, and refuse it if these players cannot play it at these sizes of table."""
    if not plan or plan[-1].track is not Track.FINAL:
        raise Refusal("plan.no_final")
    double = is_double(plan, players)
    queues = {Track.UPPER: players, Track.LOWER: 0}
    for number, (track, shape, advance, byes) in enumerate(plan, 1):
        if not shape or not set(shape) <= set(sizes) or list(shape) != sorted(shape, reverse=True):
            raise Refusal("plan.sizes", round=number, known=[str(size) for size in sorted(set(sizes))])
        if not 1 <= advance < shape[-1]:
            raise Refusal("plan.advance", round=number, most=shape[-1] - 1)
        if number == len(plan):
            break
        if track not in queues:
            raise Refusal("plan.no_final")
        if byes < 0 or sum(shape) + byes != queues[track]:
            raise Refusal("plan.seats", round=number, seats=sum(shape) + byes, count=queues[track])
        losers = sum(shape) - len(shape) * advance
        queues[track] -= losers
        if double and track is Track.UPPER:
            queues[Track.LOWER] += losers
    left = sum(queues.values())
    if plan[-1] != final_of(left):
        raise Refusal("plan.final", count=left)
    if double and not (
        queues[Track.UPPER] < min(sizes) and (plan[-2].track is Track.LOWER or queues[Track.LOWER] == 1)
    ):
        raise Refusal("plan.early_final")


def shape_text(shape: tuple[int, ...]) -> str:
    return "+".join(map(str, shape))


def plan_text(plan: Plan) -> str:
    """A plan as text, such as `U1 4+3>1 (1), Final 3`.

    That first round has tables of 4 and 3, one player advancing from each, and one bye.
    """
    return ", ".join(
        f"Final {shape_text(shape)}"
        if track is Track.FINAL
        else f"{track[0].upper()}{number} {shape_text(shape)}>{advance}" + (f" ({byes})" if byes else "")
        for number, (track, shape, advance, byes) in zip(numbers(plan), plan, strict=True)
    )


def read_plan(text: str) -> Plan:
    rounds = []
    for part in re.split("[,;\n]", text.strip()):
        tidy = _closed_up(part).lower()
        if found := _ROUND.fullmatch(tidy):
            track = Track.UPPER if found[1] == "u" else Track.LOWER
            rounds.append(PlanRound(track, read_shape(found[2]), int(found[3]), int(found[4] or 0)))
        elif found := _FINAL.fullmatch(tidy):
            rounds.append(final_of(int(found[1])))
        else:
            raise Refusal("plan.unreadable", text=part.strip())
    return tuple(rounds)


def read_shape(text: str) -> tuple[int, ...]:
    if not re.fullmatch(_SHAPE, tidy := _closed_up(text)):
        raise Refusal("plan.shape", text=text)
    return tuple(sorted(map(int, tidy.split("+")), reverse=True))


def read_sizes(text: str) -> tuple[int, ...]:
    """The table sizes in a text such as 4, 3-4, 3,5 or 2-4,6."""
    sizes = set[int]()
    for part in re.split("[,; ]+", _closed_up(re.sub(r"[–—]|\.\.", "-", text)).strip(",")):
        if not (found := _SIZES.fullmatch(part)):
            raise Refusal("sizes.unreadable", text=text)
        least, most = sorted((int(found[1]), int(found[2] or found[1])))
        if least < 2 or most > MAX_TABLE:
            raise Refusal("sizes.range", limit=MAX_TABLE)
        sizes.update(range(least, most + 1))
    return tuple(sorted(sizes))


def _closed_up(text: str) -> str:
    return re.sub(r" ?([-+>]) ?", r"\1", " ".join(text.split()))
