"""Draws a bracket as SVG. Shapes and fonts are set here, and colours by the page or the picture."""

from collections.abc import Callable, Iterator, Sequence

from markupsafe import Markup

from tiltyard.formats.brackets.rules.graph import Bracket, Source, Track, onward, table_labels
from tiltyard.formats.brackets.screens.layout import Box, BracketLayout, Connector, Measures
from tiltyard.formats.brackets.screens.lines import bundles, is_bundled, route
from tiltyard.formats.brackets.screens.view import SeatView, TableStatus, TableView
from tiltyard.formats.brackets.words.plans import round_name, source_name, track_round_name
from tiltyard.screens.lettering import shortened, tag, width_of
from tiltyard.words.translation import _

_NAME, _SMALL = 14, 11  # font sizes
_PAD = 10
_SHORTEST, _LONGEST, _POINTS = 112, 164, 46  # room for a name, and for what follows it
_SKETCH = Measures(width=52, head=18, row=14, gap=8, gutter=36)
_DASHES = "4 3"


def drawing(bracket: Bracket, tables: Sequence[TableView] | None = None, *, seeds: bool = False) -> "Drawing":
    """The drawing of a bracket, or without `tables` a small sketch of a plan.

    `seeds` numbers the players as in the draw.
    """
    return Drawing(bracket, tables, seeds)


def shown_label(label: str) -> str:
    """A table's label as it is shown. Only "3rd" is translated, since the others are not words."""
    return _("3rd") if label == "3rd" else label


class Drawing:
    def __init__(self, bracket: Bracket, tables: Sequence[TableView] | None, seeds: bool) -> None:
        self.bracket = bracket
        self.is_sketch = tables is None
        self._tables = tables or [
            TableView([SeatView(place=at + 1, advanced=at < table.advance) for at in range(len(table.seats))])
            for table in bracket.tables
        ]
        self._labels = [
            shown_label(view.label or label)
            for view, label in zip(self._tables, table_labels(bracket), strict=True)
        ]
        self._seats = {
            source: self._tables[table].seats[seat] for source, (table, seat) in onward(bracket).items()
        }
        known = {seat.player: seat.name for seat in self._seats.values() if seat.player is not None}
        self.players = sorted(known.items(), key=lambda player: player[1].casefold())
        self._seeds = {
            seat.player: source.place
            for source, seat in self._seats.items()
            if seeds and source.table is None
        }
        self._indent = _PAD + (width_of(str(len(known)), _SMALL) + 6 if seeds else 0)
        longest = max((width_of(name, _NAME) for name in known.values()), default=0)
        has_late_byes = any(round_.byes for round_ in bracket.rounds[1:])
        width = (
            self._indent + (_LONGEST if has_late_byes else min(max(longest, _SHORTEST), _LONGEST)) + _POINTS
        )
        self.layout = BracketLayout(bracket, _SKETCH if self.is_sketch else Measures(width, 26, 28, 12, 52))
        self._width = self.layout.measures.width
        self.has_drops = any(move.drop for move in self.layout.moves)
        self.has_byes = any(round_.byes for round_ in bracket.rounds)

    def svg(self, link: Callable[[int], str] | None = None, **attributes: object) -> Markup:
        """The drawing as an SVG element.

        `link` gives a table's address by its index, if its view has none.
        """
        layout = self.layout
        headings = (
            tag("text", self._heading(index), x=layout.rounds[index][0].x + 1, y=top + 15)
            for index, top in layout.headings.items()
        )
        boxes = (
            self._bye(box) if box.table is None else self._table(box, box.table, link)
            for boxes in layout.rounds
            for box in boxes
        )
        return tag(
            "svg",
            tag("g", *self._lines(), class_="lines", fill="none", stroke_linejoin="round"),
            tag("g", *headings, class_="headings", font_size=12 if self.is_sketch else 13, font_weight=700),
            *boxes,
            viewBox=f"0 0 {layout.width} {layout.height}",
            width=layout.width,
            height=layout.height,
            font_size=_NAME,
            direction="ltr",
            **attributes,
        )

    def _heading(self, index: int) -> str:
        track, number, _byes = self.bracket.rounds[index]
        if self.is_sketch:  # A sketch names its rounds as the plan beside it does.
            return track_round_name(track, number, any(r.track is Track.LOWER for r in self.bracket.rounds))
        return round_name(self.bracket, index)

    def _leaves_at(self, move: Connector) -> int:
        """The height at which a line leaves its box.

        It is the row of the player who holds the place, or between two rows until that is known.
        """
        if move.start.table is None:
            return move.start.level()
        holder = self._seats[move.source].player
        for row, seat in enumerate(self._tables[move.start.table].seats):
            if seat.place == move.source.place or (holder is not None and seat.player == holder):
                return move.start.level(row)
        return move.start.level(len(move.start.sources) // 2) - move.start.row // 2

    def _lines(self) -> Iterator[Markup]:
        moves = [(move, self._leaves_at(move)) for move in self.layout.moves]
        if shared := bundles(self.layout, (pair for pair in moves if is_bundled(self.layout, pair[0]))):
            yield tag("path", class_="drop", d=shared, stroke_dasharray=_DASHES)
        for move, level in moves:
            player, bundled = self._seats[move.source].player, is_bundled(self.layout, move)
            if player is not None or not bundled:
                yield tag(
                    "path",
                    class_="bundled" if bundled else "drop" if move.drop else "on",
                    d=route(self.layout, move, level),
                    stroke_dasharray=_DASHES if move.drop else None,
                    data_player=player,
                )

    def _table(self, box: Box, index: int, link: Callable[[int], str] | None) -> Markup:
        view, label, width = self._tables[index], self._labels[index], self._width
        frame = [tag("rect", class_="frame", width=width, height=box.height, rx=5 if self.is_sketch else 8)]
        if self.is_sketch:
            frame.append(
                tag("text", label, class_="label", x=width // 2, y=13, text_anchor="middle", font_size=10)
            )
            rows = [
                tag(
                    "circle",
                    class_="seat" + " advanced" * seat.advanced,
                    cx=width // 2,
                    cy=box.level(at) - box.y - 1,
                    r=4,
                )
                for at, seat in enumerate(view.seats)
            ]
        else:
            frame += self._head(view, label)
            rows = [
                self._row(seat, source, box.head + at * box.row, self._indent, seat.points, _NAME)
                for at, (seat, source) in enumerate(zip(view.seats, box.sources, strict=True))
            ]
        if address := view.link or (link(index).strip() if link else ""):
            frame = [tag("a", *frame, href=address)]
        return tag("g", *frame, *rows, class_=f"box is-{view.stage}", transform=f"translate({box.x} {box.y})")

    def _head(self, view: TableView, label: str) -> list[Markup]:
        width = self._width
        state = {TableStatus.PLAYING: _("playing"), TableStatus.UNNEEDED: _("not needed")}.get(view.stage, "")
        room = width - 3 * _PAD - width_of(label, _SMALL)
        note = shortened(
            (view.title if view.stage is not TableStatus.UNNEEDED else "") or state, _SMALL, room
        )
        return [
            tag("title", " · ".join(filter(None, (label, view.title, state)))),
            tag("path", class_="head", d=f"M1 26V8a7 7 0 0 1 7-7H{width - 8}a7 7 0 0 1 7 7V26z"),
            tag("text", label, class_="label", x=_PAD, y=17, font_size=_SMALL, font_weight=700),
            tag("text", note, class_="label", x=width - _PAD, y=17, font_size=_SMALL, text_anchor="end"),
        ]

    def _row(self, seat: SeatView, source: Source, top: int, indent: int, note: str, size: int) -> Markup:
        """One seat's row: the player's name or where they will come from, with a note at the right."""
        width, line = self._width, top + 19
        end = tag("text", note, class_="note", x=width - _PAD, y=line, font_size=size, text_anchor="end")
        room = width - indent - _PAD - (width_of(note, size) + 6 if note else 0)
        if seat.player is None:
            words = shortened(_("Nobody") if seat.vacant else self._origin(source), 12, room)
            return tag(
                "g",
                tag("text", words, class_="origin", font_style="italic", x=indent, y=line, font_size=12),
                end if note else "",
            )
        parts = [
            tag("title", _("{name} (withdrawn)", name=seat.name) if seat.withdrawn else seat.name),
            tag("rect", x=2, y=top + 2, width=width - 4, height=24, rx=6),
            tag(
                "text",
                shortened(seat.name, _NAME, room),
                x=indent,
                y=line,
                text_decoration="line-through" if seat.withdrawn else None,
            ),
        ]
        if seed := self._seeds.get(seat.player):
            parts.append(
                tag(
                    "text",
                    seed,
                    class_="seed",
                    x=indent - 6,
                    y=line,
                    font_size=_SMALL,
                    text_anchor="end",
                    font_weight=400,
                )
            )
        return tag(
            "g",
            *parts,
            end if note else "",
            class_="seat" + " advanced" * seat.advanced + " withdrawn" * seat.withdrawn,
            font_weight=700 if seat.advanced else None,
            data_player=seat.player,
        )

    def _origin(self, source: Source) -> str:
        if source.table is None:
            return _("To be drawn")
        return source_name(self._labels[source.table], source.place, len(self._tables[source.table].seats))

    def _bye(self, box: Box) -> Markup:
        [source] = box.sources
        words = _("late bye") if box.round else _("bye")
        if self.is_sketch:
            parts = [
                tag("circle", class_="ring", cx=6, cy=7, r=5, stroke_dasharray="2.5 2"),
                tag("text", words, class_="note", x=14, y=10, font_size=9),
            ]
        else:
            seat = self._seats[source]._replace(advanced=False)
            parts = [
                tag("rect", width=self._width, height=box.height, fill="none"),
                self._row(seat, source, 0, self._indent + 18, words, _SMALL),
                tag("circle", class_="ring", cx=13, cy=14, r=8, stroke_dasharray="3.3 3"),
            ]
        return tag("g", *parts, class_="resting", transform=f"translate({box.x} {box.y})")
