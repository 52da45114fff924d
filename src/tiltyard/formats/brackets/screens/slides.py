"""Draws a bracket for the projector: on one slide if its names are then legible, and otherwise on several.

A slide is an SVG that the browser scales to the screen, so it spends little on anything but names.
"""

from collections.abc import Iterator

from markupsafe import Markup

from tiltyard.formats.brackets.screens.drawing import NAME, Drawing, bye_name
from tiltyard.formats.brackets.screens.layout import Box, BoxKey, BracketLayout, Measures
from tiltyard.formats.brackets.screens.paging import pages
from tiltyard.formats.brackets.screens.view import SeatView
from tiltyard.screens.lettering import fitting_size, shortened, tag, width_of
from tiltyard.words.translation import _

_WIDTH, _HEIGHT = 1840, 970
"""The room for a slide on a screen of 1920 × 1080. The type sizes below are in its pixels."""
_LEAST_WHOLE = 19
_LEAST_PAGED = 26
"""Once pages must turn anyway, they may as well be read from further away."""
_SHORTEST, _USUAL, _LONGEST = 84, 132, 260  # room for a name
_AIRIER = ((22, 12), (20, 7), (18, 5))  # a row, and the gap between tables
_PAD, _NUMBER, _SMALL = 5, 16, 10


def slides(drawing: Drawing) -> list[Markup]:
    whole = _layout(drawing, None)
    if _type_size(whole.width, whole.height) >= _LEAST_WHOLE:
        return [_Slide(drawing, whole).svg()]
    whole = BracketLayout(drawing.bracket, measures := _tightest(drawing))

    def fits(columns: int, height: int) -> bool:
        width = columns * (measures.width + measures.gutter)
        return _type_size(width, height + measures.heading) >= _LEAST_PAGED

    return [_Slide(drawing, _layout(drawing, {box.key for box in page})).svg() for page in pages(whole, fits)]


def _type_size(width: int, height: int) -> float:
    return NAME * min(_WIDTH / width, _HEIGHT / height)


def _usual_room(drawing: Drawing) -> int:
    return min(max(drawing.longest_name, _SHORTEST), _USUAL)


def _tightest(drawing: Drawing) -> Measures:
    """Tables have heads only where each plays its own game, which the head then names."""
    has_titles = any(view.title for view in drawing.tables)
    width = _usual_room(drawing) + 2 * _PAD + (26 if has_titles else 20 + _NUMBER)
    return Measures(
        width,
        head=13 * has_titles,
        row=17,
        gap=3 + has_titles,
        gutter=22,
        heading=18,
        channel=32,
        margin=2,
        drops=False,
    )


def _layout(drawing: Drawing, only: set[BoxKey] | None) -> BracketLayout:
    """A slide's layout. Spare width goes to long names, and spare height to the rows."""
    measures = _tightest(drawing)
    width, room = measures.width, _usual_room(drawing)
    layout = BracketLayout(drawing.bracket, measures, only)
    columns = len({box.x for boxes in layout.rounds for box in boxes})
    spare = (layout.height * _WIDTH // _HEIGHT - layout.width) // columns
    if (more := min(spare, min(drawing.longest_name + 24, _LONGEST) - room)) > 0:
        return BracketLayout(drawing.bracket, measures._replace(width=width + more), only)
    for row, gap in _AIRIER:
        airy = BracketLayout(drawing.bracket, measures._replace(row=row, gap=gap, heading=22), only)
        if airy.height * _WIDTH <= airy.width * _HEIGHT:
            return airy
    return layout


class _Slide:
    def __init__(self, drawing: Drawing, layout: BracketLayout) -> None:
        self._drawing, self._layout, self._width = drawing, layout, layout.measures.width
        # A table's number stands beside its players, unless it has a head that names its game too.
        self._indent = _PAD + (0 if layout.measures.head else _NUMBER)

    def svg(self) -> Markup:
        layout = self._layout
        return tag(
            "svg",
            self._drawing.lines(layout),
            tag("g", *self._headings(), class_="headings", font_weight=700),
            *(self._box(box) for boxes in layout.rounds for box in boxes),
            viewBox=f"0 0 {layout.width} {layout.height}",
            font_size=NAME,
            direction="ltr",
        )

    def _headings(self) -> Iterator[Markup]:
        for index, top in self._layout.headings.items():
            name, x = self._drawing.round_names[index], self._layout.rounds[index][0].x
            yield tag("text", name, x=x + 1, y=top + 12, font_size=fitting_size(name, 12, self._width))

    def _box(self, box: Box) -> Markup:
        place = f"translate({box.x} {box.y})"
        if box.table is None:
            seat = self._drawing.seats[box.sources[0]]._replace(advanced=False)
            return tag("g", self._row(box, 0, seat, bye_name(box), _SMALL), class_="resting", transform=place)
        view = self._drawing.tables[box.table]
        return tag(
            "g",
            tag("rect", class_="frame", width=self._width, height=box.height, rx=4),
            self._label(box, self._drawing.numbers[box.table], view.title),
            *(self._row(box, at, seat, seat.points, NAME) for at, seat in enumerate(view.seats)),
            class_=f"box is-{view.stage}",
            transform=place,
        )

    def _label(self, box: Box, number: int | None, title: str) -> Markup:
        if not box.head:
            size = fitting_size(str(number or ""), _SMALL + 1, _NUMBER)
            x, y = 2 + _NUMBER // 2, box.height // 2 + 4
            return tag("text", number or "", class_="label", x=x, y=y, font_size=size, text_anchor="middle")
        name = _("Table {table}", table=number) + " · " if number else ""
        title = shortened(title, _SMALL, self._width - 2 * _PAD - width_of(name, _SMALL))
        return tag("text", name, title, class_="label", x=_PAD, y=11, font_size=_SMALL, font_weight=600)

    def _row(self, box: Box, at: int, seat: SeatView, note: str, size: int) -> Markup:
        line, right = box.level(at) - box.y + 5, self._width - _PAD
        end = tag("text", note, class_="note", x=right, y=line, font_size=size, text_anchor="end")
        room = right - self._indent - (width_of(note, size) + 3 if note else 0)
        if seat.player is None:
            words = _("Nobody") if seat.vacant else self._drawing.origin(box.sources[at], box.round)
            size = fitting_size(words, _SMALL, room)
            return tag("g", tag("text", words, class_="origin", x=self._indent, y=line, font_size=size), end)
        return tag(
            "g",
            tag(
                "text",
                shortened(seat.name, NAME, room),
                class_="name",
                x=self._indent,
                y=line,
                text_decoration="line-through" if seat.withdrawn else None,
            ),
            end,
            class_="seat" + " advanced" * seat.advanced + " withdrawn" * seat.withdrawn,
            font_weight=700 if seat.advanced else 500,
        )
