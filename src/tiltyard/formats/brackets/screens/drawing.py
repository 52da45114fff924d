"""Draws a bracket as SVG. Shapes and fonts are set here, and colours by the page or the picture."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from tiltyard.formats.brackets.rules.graph import Bracket, Source, Track, onward
from tiltyard.formats.brackets.screens.layout import Box, BracketLayout, Connector, Measures
from tiltyard.formats.brackets.screens.lines import bundles, is_bundled, route
from tiltyard.formats.brackets.screens.view import SeatView, TableStatus, TableView
from tiltyard.formats.brackets.words.plans import is_double, round_names, short_round_name, source_name
from tiltyard.formats.brackets.words.table_names import are_matches, table_names, table_numbers
from tiltyard.screens.host import Host
from tiltyard.screens.lettering import fitting_size, shortened, tag, width_of
from tiltyard.words.translation import _, pgettext

if TYPE_CHECKING:
    from tiltyard.screens.timetable.places import Places

NAME, SMALL = 14, 11  # font sizes
_PAD = 10
_SHORTEST, _LONGEST, _POINTS = 112, 164, 46  # room for a name, and for what follows it
_TITLE = 80  # the most room that a game's title can claim beside its table's name
_SKETCH = Measures(width=52, head=18, row=14, gap=8, gutter=36)
_DASHES = "4 3"


class Links(NamedTuple):
    """The addresses that a drawing leads to."""

    table: Callable[[int], str]
    """By the table's index."""
    player: Callable[[int], str]
    place: Callable[[int], str] = lambda index: ""
    """Where and when a table's next game is played, by the table's index."""


def drawing(bracket: Bracket, tables: Sequence[TableView] | None = None, *, seeds: bool = False) -> "Drawing":
    """The drawing of a bracket, or without `tables` a small sketch of a plan.

    `seeds` numbers the players as in the draw.
    """
    return Drawing(bracket, tables, seeds)


class Drawing:
    """A bracket with its players, laid out for a screen or for paper."""

    def __init__(self, bracket: Bracket, tables: Sequence[TableView] | None, seeds: bool) -> None:
        self.bracket = bracket
        self.is_sketch = tables is None
        self.tables = tables or [
            TableView([SeatView(place=at + 1, advanced=at < table.advance) for at in range(len(table.seats))])
            for table in bracket.tables
        ]
        self.round_names, self.names = round_names(bracket), table_names(bracket)
        self.numbers, self._are_matches = table_numbers(bracket), are_matches()
        self.seats = {
            source: self.tables[table].seats[seat] for source, (table, seat) in onward(bracket).items()
        }
        known = {seat.player: seat.name for seat in self.seats.values() if seat.player is not None}
        self.players = sorted(known.items(), key=lambda player: player[1].casefold())
        self._seeds = {
            seat.player: source.place for source, seat in self.seats.items() if seeds and source.table is None
        }
        self._indent = _PAD + (width_of(str(len(known)), SMALL) + 6 if seeds else 0)
        self.longest_name = max((width_of(name, NAME) for name in known.values()), default=0)
        self._width = _SKETCH.width if self.is_sketch else self._box_width()
        self.layout = BracketLayout(
            bracket, _SKETCH if self.is_sketch else Measures(self._width, 26, 28, 12, 44)
        )
        self.has_drops = any(move.drop for move in self.layout.moves)
        self.has_byes = any(round_.byes for round_ in bracket.rounds)

    def _box_width(self) -> int:
        """A width that holds every table's name, and does not change as the seats fill."""
        has_late_byes = any(round_.byes for round_ in self.bracket.rounds[1:])
        name = _LONGEST if has_late_byes else min(max(self.longest_name, _SHORTEST), _LONGEST)
        heads = (
            width_of(name, SMALL) + min(width_of(view.title, SMALL), _TITLE) + 3 * _PAD
            for name, view in zip(self.names, self.tables, strict=True)
        )
        origins = (
            width_of(words or self.origin(source, table.round), SMALL - 1) + self._indent + _PAD
            for table in self.bracket.tables
            for source in table.seats
            for words in [self.seats[source].player is None and self.seats[source].name]
        )
        return max(self._indent + name + _POINTS, *heads, *origins)

    def origin(self, source: Source, round_: int) -> str:
        """Whom a seat in this round waits for. A table of the round before goes by its number alone."""
        if source.table is None:
            return _("To be drawn")
        table, number = self.bracket.tables[source.table], self.numbers[source.table]
        (track, position, _byes), here = self.bracket.rounds[table.round], self.bracket.rounds[round_]
        if Track.LOWER in (track, here.track) or here.track is Track.UPPER:
            is_before = (track, position + 1) == here[:2]
        else:
            is_before = not is_double(self.bracket) and all(
                later.track is not Track.UPPER for later in self.bracket.rounds[table.round + 1 :]
            )
        if not (number and is_before):
            name = self.names[source.table]
        elif self._are_matches:
            name = pgettext("as in: Winner of match 3", "match {number}", number=number)
        else:
            name = pgettext("as in: Winner of table 3", "table {number}", number=number)
        return source_name(name, source.place, len(table.seats))

    @staticmethod
    def links(
        host: Host, ids: Sequence[str] = (), places: "Places | None" = None, drawn: bool = True
    ) -> Links:
        """A front end's addresses. Tables lead somewhere only if they have `ids`, and are `drawn`."""
        return Links(
            lambda index: host.url("table", table=ids[index]) if ids and drawn else "",
            lambda player: host.url("player", player=player),
            lambda index: card.place if places and ids and (card := places.at_table(ids[index])) else "",
        )

    def svg(self, links: Links | None = None, **attributes: object) -> Markup:
        """The drawing as an SVG element."""
        layout = self.layout
        headings = (
            tag("text", self._heading(index), x=layout.rounds[index][0].x + 1, y=top + 15)
            for index, top in layout.headings.items()
        )
        boxes = (
            self._bye(box, links) if box.table is None else self._table(box, box.table, links)
            for boxes in layout.rounds
            for box in boxes
        )
        return tag(
            "svg",
            self.lines(layout),
            tag("g", *headings, class_="headings", font_size=12 if self.is_sketch else 13, font_weight=700),
            *boxes,
            viewBox=f"0 0 {layout.width} {layout.height}",
            width=layout.width,
            height=layout.height,
            font_size=NAME,
            direction="ltr",
            **attributes,
        )

    def _heading(self, index: int) -> str:
        track, number, _byes = self.bracket.rounds[index]
        if self.is_sketch:  # A sketch names its rounds as the plan beside it does.
            return short_round_name(track, number, is_double(self.bracket))
        return self.round_names[index]

    def _leaves_at(self, move: Connector) -> int:
        """The height at which a line leaves its box.

        It is the row of the player who holds the place, or between two rows until that is known.
        """
        if move.start.table is None:
            return move.start.level()
        holder = self.seats[move.source].player
        for row, seat in enumerate(self.tables[move.start.table].seats):
            if seat.place == move.source.place or (holder is not None and seat.player == holder):
                return move.start.level(row)
        return move.start.level(len(move.start.sources) // 2) - move.start.row // 2

    def lines(self, layout: BracketLayout) -> Markup:
        """The lines between the boxes of a layout of this bracket."""
        return tag("g", *self._paths(layout), class_="lines", fill="none", stroke_linejoin="round")

    def _paths(self, layout: BracketLayout) -> Iterator[Markup]:
        moves = [(move, self._leaves_at(move)) for move in layout.moves]
        if shared := bundles(layout, (pair for pair in moves if is_bundled(layout, pair[0]))):
            yield tag("path", class_="drop", d=shared, stroke_dasharray=_DASHES)
        for move, level in moves:
            player, bundled = self.seats[move.source].player, is_bundled(layout, move)
            if player is not None or not bundled:
                yield tag(
                    "path",
                    class_="bundled" if bundled else "drop" if move.drop else "on",
                    d=route(layout, move, level),
                    stroke_dasharray=_DASHES if move.drop else None,
                    data_player=player,
                )

    def _table(self, box: Box, index: int, links: Links | None) -> Markup:
        view, width = self.tables[index], self._width
        frame = [tag("rect", class_="frame", width=width, height=box.height, rx=5 if self.is_sketch else 8)]
        if self.is_sketch:
            number = self.numbers[index] or ""
            frame.append(
                tag("text", number, class_="label", x=width // 2, y=13, text_anchor="middle", font_size=10)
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
            frame += self._head(view, index, links.place(index) if links else "")
            rows = [self._row(box, at, seat, links) for at, seat in enumerate(view.seats)]
        if address := view.link or (links.table(index) if links else ""):
            frame = [tag("a", *frame, href=address)]
        return tag("g", *frame, *rows, class_=f"box is-{view.stage}", transform=f"translate({box.x} {box.y})")

    def _head(self, view: TableView, index: int, place: str) -> list[Markup]:
        width, name = self._width, self.names[index]
        state = {TableStatus.PLAYING: _("playing"), TableStatus.UNNEEDED: _("not needed")}.get(view.stage, "")
        state = state or view.detail
        room = width - 3 * _PAD - width_of(name, SMALL)
        title = view.title if view.stage is not TableStatus.UNNEEDED else ""
        note = shortened(title, SMALL, room) if title else state if width_of(state, SMALL) <= room else ""
        about = " · ".join(filter(None, (name, view.title, place or state)))
        if place:
            if width_of(place, SMALL) > room:  # the heading above says which round it is
                name = str(self.numbers[index] or "")
            note = shortened(place, SMALL, width - 3 * _PAD - width_of(name, SMALL))
        return [
            tag("title", about),
            tag("path", class_="head", d=f"M1 26V8a7 7 0 0 1 7-7H{width - 8}a7 7 0 0 1 7 7V26z"),
            tag("text", name, class_="label", x=_PAD, y=17, font_size=SMALL, font_weight=600),
            tag("text", note, class_="label", x=width - _PAD, y=17, font_size=SMALL, text_anchor="end"),
        ]

    def _row(self, box: Box, at: int, seat: SeatView, links: Links | None) -> Markup:
        """One seat's row: the player's name or where they will come from, with a note at the right."""
        is_bye, width, top = box.table is None, self._width, box.head + at * box.row
        note, size = (bye_name(box), SMALL) if is_bye else (seat.points, NAME)
        indent, line = self._indent + 18 * is_bye, top + 19
        end = tag("text", note, class_="note", x=width - _PAD, y=line, font_size=size, text_anchor="end")
        room = width - indent - _PAD - (width_of(note, size) + 6 if note else 0)
        if seat.player is None:
            words = _("Nobody") if seat.vacant else seat.name or self.origin(box.sources[at], box.round)
            size = fitting_size(words, 12, room)
            return tag(
                "g",
                tag("text", words, class_="origin", font_style="italic", x=indent, y=line, font_size=size),
                end if note else "",
            )
        parts = [
            tag("title", _("{name} (withdrawn)", name=seat.name) if seat.withdrawn else seat.name),
            tag("rect", x=2, y=top + 2, width=width - 4, height=24, rx=6),
            tag(
                "text",
                shortened(seat.name, NAME, room),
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
                    font_size=SMALL,
                    text_anchor="end",
                    font_weight=400,
                )
            )
        return tag(
            "a" if links else "g",
            *parts,
            end if note else "",
            href=links.player(seat.player) if links else None,
            class_="seat" + " advanced" * seat.advanced + " withdrawn" * seat.withdrawn,
            font_weight=700 if seat.advanced else None,
            data_player=seat.player,
        )

    def _bye(self, box: Box, links: Links | None) -> Markup:
        [source] = box.sources
        if self.is_sketch:
            parts = [
                tag("circle", class_="ring", cx=6, cy=7, r=5, stroke_dasharray="2.5 2"),
                tag("text", bye_name(box), class_="note", x=14, y=10, font_size=9),
            ]
        else:
            parts = [
                tag("rect", width=self._width, height=box.height, fill="none"),
                self._row(box, 0, self.seats[source]._replace(advanced=False), links),
                tag("circle", class_="ring", cx=13, cy=14, r=8, stroke_dasharray="3.3 3"),
            ]
        return tag("g", *parts, class_="resting", transform=f"translate({box.x} {box.y})")


def bye_name(box: Box) -> str:
    return _("late bye") if box.round else _("bye")
