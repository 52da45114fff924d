"""The names of plans and rounds, and the sentences for refusals about plans."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Bracket, Track
from tiltyard.formats.brackets.rules.plan import Plan, late_byes, numbers, table_count
from tiltyard.formats.brackets.rules.plans import other_sizes
from tiltyard.words.translation import N_, _, ngettext, npgettext, pgettext

IN_PLANS = {
    "plan.advance": N_("In round {round} of that plan, from 1 to {most} must advance from each table."),
    "plan.byes": N_("That plan has more byes than this field needs. Choose one from the list of plans."),
    "plan.early_final": N_(
        "That plan's final comes too early. The upper bracket must have too few left for a table, "
        "and all who dropped from it must have had a lower round, unless there is only one."
    ),
    "plan.field": N_("A knockout takes from 2 to {limit} players."),
    "plan.final": N_("That plan's final must be one table for the {count} who are left."),
    "plan.no_final": N_("A plan must have one final, as its last round."),
    "plan.none": N_("There is no plan: the smallest table needs more players than the {count} there are."),
    "plan.number": N_("There is no plan number {number} for this field."),
    "plan.seats": N_(
        "Round {round} of that plan has seats and byes for {seats}, but is for {count} players."
    ),
    "plan.shape": N_("{text} is not a list of tables. Write their sizes like 4+4+3."),
    "plan.sizes": N_("Round {round} of that plan must have tables of these sizes, largest first: {known}."),
    "plan.too_hard": N_(
        "There are too many possibilities to go through. Ask for fewer rounds, or for other sizes of table."
    ),
    "plan.too_many": N_(
        "There are too many plans to count. Ask for a number of rounds or of players who advance, "
        "or for fewer sizes of table."
    ),
    "plan.unreadable": N_("{text} is not a round of a plan. A plan looks like U1 4+3>1 (1), Final 3."),
    "sizes.range": N_("A table seats from 2 to {limit} players."),
    "sizes.unreadable": N_("{text} is not a size of table. Write 4, or 3-4, or 3,5."),
}


def numbered_round(number: int) -> str:
    return pgettext("of a knockout", "Round {round}", round=number)


def track_round_name(track: Track, number: int, double: bool) -> str:
    if track is Track.FINAL:
        return _("Final") if number == 1 else _("Second final")
    if track is Track.THIRD_PLACE:
        return _("Third place")
    if track is Track.LOWER:
        return _("Lower round {number}", number=number)
    return _("Upper round {number}", number=number) if double else numbered_round(number)


def short_round_name(track: Track, number: int, double: bool) -> str:
    """A round's name for a row of many, as in a plan."""
    if track is Track.LOWER:
        return _("Lower {number}", number=number)
    if track is Track.UPPER and double:
        return _("Upper {number}", number=number)
    return track_round_name(track, number, double)


def round_names(bracket: Bracket) -> list[str]:
    """The name of each round, by its index."""
    double = is_double(bracket)
    names = [track_round_name(track, number, double) for track, number, _byes in bracket.rounds]
    upper = [index for index, round_ in enumerate(bracket.rounds) if round_.track is Track.UPPER]
    if upper and not double:
        counts = Counter(table.round for table in bracket.tables)
        if counts[upper[-1]] == 2:
            names[upper[-1]] = _("Semifinals")
        if (
            upper[1:]
            and counts[upper[-2]] == 4
            and all(len(t.seats) == 2 for t in bracket.tables if t.round >= upper[-2])
        ):
            names[upper[-2]] = _("Quarterfinals")
    return names


def round_name(bracket: Bracket, index: int) -> str:
    return round_names(bracket)[index]


def is_double(bracket: Bracket) -> bool:
    return any(round_.track is Track.LOWER for round_ in bracket.rounds)


def source_name(table: str, place: int, seats: int) -> str:
    """A name for whoever will take a seat, from the name and size of the table that they come from."""
    if place == 1:
        return _("Winner of {table}", table=table)
    if seats == 2:
        return _("Loser of {table}", table=table)
    return _("Place {place} at {table}", place=place, table=table)


def shape_name(shape: tuple[int, ...]) -> str:
    """A round's table sizes as text: 4 + 4 + 3, or 14×4 + 2×3 where that would be long."""
    if len(shape) <= 5:
        return " + ".join(map(str, shape))
    runs = [(len(list(run)), size) for size, run in groupby(shape)]
    return " + ".join(f"{times}×{size}" if times > 1 else str(size) for times, size in runs)


class RoundWords(NamedTuple):
    track: Track
    name: str
    tables: str
    notes: list[str]


def plan_rounds(plan: Plan, double: bool) -> list[RoundWords]:
    rounds: list[RoundWords] = []
    for number, (track, shape, advance, byes) in zip(numbers(plan), plan, strict=True):
        notes = [] if track is Track.FINAL else [_("top {count}", count=advance)]
        if byes:
            notes.append(_late_byes(byes) if rounds else _byes(byes))
        rounds.append(RoundWords(track, short_round_name(track, number, double), shape_name(shape), notes))
    return rounds


def plan_summary(plan: Plan) -> str:
    parts = [
        npgettext("of a knockout", "{count} round", "{count} rounds", len(plan)),
        ngettext("{count} table", "{count} tables", table_count(plan)),
    ]
    parts += [_byes(plan[0].byes)] if plan[0].byes else []
    parts += [_late_byes(late_byes(plan))] if late_byes(plan) else []
    return " · ".join(parts)


def _byes(count: int) -> str:
    return ngettext("{count} bye", "{count} byes", count)


def _late_byes(count: int) -> str:
    return ngettext("{count} late bye", "{count} late byes", count)


def with_other_sizes(refusal: Refusal, players: int, sizes: Sequence[int], double: bool) -> Refusal:
    others = ", ".join(str(size) for (size,) in other_sizes(players, sizes, double))
    refusal.add_note(_("Tables of any of these sizes would do: {sizes}.", sizes=others))
    return refusal
