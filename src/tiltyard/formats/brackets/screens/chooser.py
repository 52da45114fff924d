"""The screen on which the organiser chooses a plan. Every choice is a link, so it needs no script."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.plan import (
    MAX_TABLE,
    Plan,
    invites_replays,
    plan_text,
    read_shape,
    shape_text,
)
from tiltyard.formats.brackets.rules.plans import Filters, default_plan, first_page, other_sizes, round_counts
from tiltyard.formats.brackets.rules.seating import spread
from tiltyard.formats.brackets.screens.drawing import Drawing, drawing
from tiltyard.formats.brackets.words.plans import RoundWords, plan_rounds, plan_summary, shape_name
from tiltyard.screens.fields import Fields
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _, pgettext

_BEST = 6
_MOST_ROUNDS = 5
_MOST_SHAPES = 12
_FILTERS = ("rounds", "byes", "advance", "first")

Address = dict[str, object]
"""The query parameters of a link to this same screen."""


class FilterLink(NamedTuple):
    label: str
    address: Address
    current: bool


class Offered(NamedTuple):
    summary: str
    rounds: list[RoundWords]
    replays: bool
    """Whether its tables are likely to need many games."""
    address: Address


class Chooser(NamedTuple):
    kinds: list[FilterLink]
    filters: Sequence[tuple[str, list[FilterLink]]] = ()
    unfiltered: Address | None = None
    """The address that clears the filters, if any is set."""
    problem: str = ""
    other_sizes: Sequence[str] = ()
    chosen: Offered | None = None
    text: str = ""
    preview: Drawing | None = None
    others: Sequence[Offered] = ()
    more: Address | None = None
    listed: int = 0
    beyond: bool = False
    """Whether there may be more plans than are listed."""


def chooser(players: int, sizes: Sequence[int], w: int, params: Fields) -> Chooser:
    """What the chooser shows for these query parameters. `w` is the rating's W, in tenths."""
    double = params["double"] == "1"
    plain: Address = {"double": 1} if double else {}
    here = plain | {key: params[key] for key in _FILTERS if params.text(key)}
    made = Chooser(
        [
            FilterLink(_("Single elimination"), {}, not double),
            FilterLink(_("Double elimination"), {"double": 1}, double),
        ],
        unfiltered=None if here == plain else plain,
    )
    try:
        filters = _filters(params)
        found, beyond = first_page(players, sizes, double, filters)
        number = params.number("plan")
        fairest = default_plan(players, sizes, double, filters) if found else ()
        if not found and here == plain:
            others = [str(size) for (size,) in other_sizes(players, sizes, double)]
            return made._replace(problem=_no_plan(players, sizes), other_sizes=others)
        made = made._replace(filters=_choices(players, sizes, double, filters, found, here))
    except Refusal as refusal:
        return made._replace(problem=sentence(refusal, {}))
    if not found:
        return made._replace(problem=_("No plan fits these filters."))
    chosen = found[number - 1] if number and 1 <= number <= len(found) else fairest
    shown = len(found) if params["more"] or len(found) <= _BEST + 2 else _BEST

    numbers = {plan: at for at, plan in enumerate(found, 1)}
    # The fairest plan stays on offer, however far down the list it is.
    on_offer = found[:shown] if fairest in found[:shown] else [fairest, *found[:shown]]

    def offered(plan: Plan) -> Offered:
        address = here | {"plan": numbers.get(plan), "more": params.text("more")}
        return Offered(plan_summary(plan), plan_rounds(plan, double), invites_replays(plan, w), address)

    return made._replace(
        chosen=offered(chosen),
        text=plan_text(chosen),
        preview=drawing(spread(chosen, players)),
        others=[offered(plan) for plan in on_offer if plan != chosen],
        more=here | {"plan": numbers.get(chosen), "more": 1} if shown < len(found) else None,
        listed=len(found),
        beyond=beyond,
    )


def _filters(params: Fields) -> Filters:
    advance = [Fields({"one": part}).needed("one") for part in params["advance"].split(",") if part.strip()]
    return Filters(
        rounds=params.number("rounds"),
        byes={"some": True, "none": False}.get(params["byes"]),
        first=read_shape(params["first"]) if params.text("first") else (),
        advance=tuple(advance),
    )


def _no_plan(players: int, sizes: Sequence[int]) -> str:
    if players < 2:
        return _("The plans appear here once two players have entered.")
    if not sizes:
        return _("The plans appear here once there is a title to play.")
    return sentence(Refusal("plan.none", count=players), {})


def _choices(
    players: int, sizes: Sequence[int], double: bool, filters: Filters, found: list[Plan], here: Address
) -> list[tuple[str, list[FilterLink]]]:
    def one_of(key: str, current: object, values: Sequence[tuple[object, object]]) -> list[FilterLink]:
        every = [(None, _("Any")), *values]
        return [FilterLink(str(label), here | {key: value}, value == current) for value, label in every]

    lengths = [filters.rounds] if filters.rounds else []
    with suppress(Refusal):
        lengths.extend(islice(round_counts(players, sizes, double, filters), _MOST_ROUNDS))
    shapes = dict.fromkeys(shape for shape in (filters.first, *(plan[0].shape for plan in found)) if shape)
    advances = one_of("advance", filters.advance or None, [])
    for advance in range(1, min(max(sizes, default=0), players, MAX_TABLE)):
        toggled = ",".join(map(str, sorted({*filters.advance} ^ {advance})))
        advances.append(
            FilterLink(str(advance), here | {"advance": toggled or None}, advance in filters.advance)
        )
    byes = [("none", pgettext("byes", "None")), ("some", pgettext("byes", "Some"))]
    firsts = [(shape_text(shape), shape_name(shape)) for shape in islice(shapes, _MOST_SHAPES)]
    return [
        (
            pgettext("of a knockout", "Rounds"),
            one_of("rounds", filters.rounds, [(n, n) for n in sorted(set(lengths))]),
        ),
        (_("Byes"), one_of("byes", here.get("byes"), byes)),
        (_("Going on from each table"), advances),
        (_("Tables of the first round"), one_of("first", shape_text(filters.first) or None, firsts)),
    ]
