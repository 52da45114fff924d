"""A bracket that the organiser types, such as "A1-B2 C1-D2": reading it, checking it and filling it."""

import re
from collections import Counter
from collections.abc import Sequence

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules.dealing import group_index, group_name
from tiltyard.formats.stages.rules.placement import Best, Place, Seat, cheapest_assignment, meeting_costs

_GROUPS = r"\*|[A-Z]{1,3}(?:/[A-Z]{1,3})*"
_SEAT = re.compile(rf"(?P<groups>{_GROUPS})(?P<place>[0-9]{{1,4}})")
_PLACE_FIRST = re.compile(rf"(?P<place>[0-9]{{1,4}})(?P<groups>{_GROUPS})")


def read_bracket(text: str, groups: int, advance: int, best_next: int = 0) -> list[Seat | None]:
    """The first round from top to bottom, where None is a bye.

    A seat is A1 or 1A. A seat for one of the best thirds is *3, or A/B/C3 to name the groups that it is meant
    for. A seat without an opponent has a bye.
    """
    lines: list[Seat | None] = []
    for match in re.findall(r"[^\s,;]+", "-".join(part.strip() for part in re.split(r"[-–—−]", text))):
        sides = match.split("-")
        named = [side for side in sides if side.lower() != "bye"]
        if len(sides) > 2 or not named or not all(named):
            raise Refusal("bracket.unreadable", text=match)
        seats = [_seat(side, groups, advance, best_next) for side in named]
        lines += [*seats, None][:2]
    _check_everybody(lines, groups, advance, best_next)
    matches = len(lines) // 2
    if matches.bit_count() != 1:
        raise Refusal("bracket.size", count=matches)
    if not any(lines[1::2]):
        raise Refusal("bracket.only_byes")
    return lines


def bracket_text(lines: Sequence[Seat | None]) -> str:
    """The first round as it is typed."""
    matches = zip(lines[::2], lines[1::2], strict=True)
    return " ".join("-".join(str(seat) for seat in match if seat) for match in matches)


def filled(lines: Sequence[Seat | None], best: Sequence[Place]) -> list[Place | None]:
    """The lines once the best of the next place are known.

    As many as possible get a seat that is meant for their group. Then they meet their own group as late as
    possible. A seat that is left over becomes a bye.
    """
    placed = [seat if isinstance(seat, Place) else None for seat in lines]
    open_seats = {line: seat for line, seat in enumerate(lines) if isinstance(seat, Best)}
    if not best:
        return placed
    free, entries = list(open_seats), sorted(best)
    not_meant = (len(lines) ** 2) ** len(lines).bit_length()
    costs = []
    for entry in entries:
        taken = [line for line, seat in enumerate(placed) if seat and seat.group == entry.group]
        row = zip(meeting_costs(taken, free, len(lines)), open_seats.values(), strict=True)
        costs.append([cost + not_meant * (entry.group not in (s.groups or [entry.group])) for cost, s in row])
    costs += [[0] * len(free)] * (len(free) - len(entries))
    for entry, column in zip(entries, cheapest_assignment(costs), strict=False):
        placed[free[column]] = entry
    return placed


def _seat(text: str, groups: int, advance: int, best_next: int) -> Seat:
    typed = in_ascii_digits(text).upper()
    found = _SEAT.fullmatch(typed) or _PLACE_FIRST.fullmatch(typed)
    if not found:
        raise Refusal("bracket.unreadable", text=text)
    place, named = int(found["place"]), set()
    for name in re.findall(r"[A-Z]+", found["groups"]):
        if (index := group_index(name)) is None or index >= groups:
            raise Refusal("bracket.group", text=text, group=name, last=group_name(groups - 1))
        named.add(index)
    if best_next and place == advance + 1:
        if len(named) == 1:
            raise Refusal("bracket.uncertain", text=text, seat=str(Best(place)))
        return Best(place, tuple(sorted(named)))
    if not 1 <= place <= advance:
        raise Refusal("bracket.place", text=text, place=place)
    if len(named) != 1:
        raise Refusal("bracket.one_group", text=text, place=place)
    return Place(named.pop(), place)


def _check_everybody(lines: Sequence[Seat | None], groups: int, advance: int, best_next: int) -> None:
    """Refuse a bracket that does not seat exactly those who go on, once each."""
    seated = Counter(seat for seat in lines if isinstance(seat, Place))
    if twice := [seat for seat, times in seated.items() if times > 1]:
        raise Refusal("bracket.twice", seat=str(twice[0]))
    everybody = (Place(group, place) for place in range(1, advance + 1) for group in range(groups))
    if missing := next((seat for seat in everybody if seat not in seated), None):
        raise Refusal("bracket.missing", seat=str(missing))
    if (count := sum(isinstance(seat, Best) for seat in lines)) != best_next:
        raise Refusal("bracket.best", count=count, needed=best_next, seat=str(Best(advance + 1)))
