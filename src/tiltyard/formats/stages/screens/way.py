"""The picture of the whole way to the title: a small drawing of each stage, with its number of games."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from tiltyard.core.sports.sport import Sport
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.outline import Planned
from tiltyard.formats.stages.words.stages import stage_title
from tiltyard.formats.stages.words.way import field_of, games_and_rounds, going_on_from
from tiltyard.screens.lettering import tag

_WIDTH, _HEIGHT = 132, 72
_MOST_COLUMNS, _MOST_ROWS = 8, 6
"""A drawing is a sketch, so it shows no more groups, rounds or players than this."""
_MOST_BRACKET_ROUNDS = 4


class Leg(NamedTuple):
    """One stage in the picture."""

    number: int
    title: str
    drawing: Markup
    lines: list[str]


class Way(NamedTuple):
    legs: list[Leg]
    in_all: str


def way(stages: Sequence[Planned], sport: Sport) -> Way:
    legs = [
        Leg(
            stage.number,
            stage_title(stage.name),
            tag("svg", *_drawing(stage), viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true"),
            [*field_of(stage, sport), games_and_rounds([stage]), *going_on_from(stage)],
        )
        for stage in stages
    ]
    return Way(legs, games_and_rounds(stages))


def _drawing(stage: Planned) -> list[Markup]:
    rules = KINDS[stage.kind]
    if rules.format.eliminates:
        return _bracket(stage.sizes[0])
    return _groups(stage) if rules.in_groups else _rounds(stage)


def _dot(x: float, y: float, class_: str) -> Markup:
    return tag("circle", cx=round(x, 1), cy=round(y, 1), r=3.4, class_=class_)


def _column(x: float, players: int, rows: int, marks: Sequence[str]) -> list[Markup]:
    """A box with a dot for each player. The first dots get these classes."""
    step = min(13, (_HEIGHT - 8) / rows)
    top = (_HEIGHT - step * rows) / 2
    box = tag(
        "rect", x=round(x - 7, 1), y=round(top - 2, 1), width=14, height=round(step * players + 4), rx=5
    )
    classes = [*marks, *["out"] * players]
    return [box, *(_dot(x, top + step * (row + 0.5), classes[row]) for row in range(players))]


def _places(count: int) -> list[float]:
    """Where so many columns stand, side by side in the middle."""
    step = min(24, _WIDTH / count)
    return [_WIDTH / 2 + step * (column - (count - 1) / 2) for column in range(count)]


def _groups(stage: Planned) -> list[Markup]:
    sizes = [min(size, _MOST_ROWS) for size in stage.sizes[:_MOST_COLUMNS]]
    marks = ["on"] * min(stage.advance, _MOST_ROWS) + ["maybe"] * bool(stage.best_next)
    columns = zip(_places(len(sizes)), sizes, strict=True)
    return [shape for x, size in columns for shape in _column(x, size, max(sizes), marks)]


def _rounds(stage: Planned) -> list[Markup]:
    """A column for each round. The last shows the share of the field that goes on."""
    rows, places = min(stage.sizes[0], _MOST_ROWS), _places(min(stage.rounds, _MOST_COLUMNS))
    cut = ["on"] * -(-rows * stage.advance // stage.sizes[0])
    return [shape for x in places for shape in _column(x, rows, rows, cut if x == places[-1] else ())]


def _bracket(players: int) -> list[Markup]:
    rounds = min((players - 1).bit_length(), _MOST_BRACKET_ROUNDS)
    step = min(34, (_WIDTH - 16) / rounds)
    x, lines = (_WIDTH - step * rounds) / 2, []
    levels = [(_HEIGHT - 4) * (line + 0.5) / 2**rounds + 2 for line in range(2**rounds)]
    for _round in range(rounds):
        pairs = list(zip(levels[::2], levels[1::2], strict=True))
        lines += [f"M{x:.1f} {top:.1f}h{step:.1f}V{bottom:.1f}h-{step:.1f}" for top, bottom in pairs]
        x, levels = x + step, [(top + bottom) / 2 for top, bottom in pairs]
    lines.append(f"M{x:.1f} {levels[0]:.1f}h6")
    return [tag("path", d="".join(lines)), tag("circle", cx=round(x + 9), cy=levels[0], r=5, class_="title")]
