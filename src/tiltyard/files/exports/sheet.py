"""The sheet: rows under named columns, from which files, messages and screens are made."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, TypeGuard

from tiltyard.core.players import Player, Roster
from tiltyard.words.figures import decimal, number, score

Cell = str | int | Fraction | Decimal | None
"""The value of one cell. A `Decimal` is a score that keeps the decimals that it was given."""
Row = dict[str, Cell]
"""The cells of one row, by the keys of their columns."""


class PlayerName(str):
    """A cell that names a player. A file gets only the name; a screen can say more, and lead to them."""

    id: int
    player: Player

    @classmethod
    def of(cls, roster: Roster, player: int) -> "PlayerName":
        name = cls(roster[player].name)
        name.id, name.player = player, roster[player]
        return name


class Phrase(str):
    """A cell that has words for people and a value for programs. As text, it is what a terminal shows."""

    words: str
    value: Cell

    @classmethod
    def of(cls, words: str, value: Cell) -> "Phrase":
        phrase = cls(words)
        phrase.words, phrase.value = words, value
        return phrase

    @classmethod
    def of_id(cls, id_: str, words: str) -> "Phrase":
        """A phrase for an id that commands take, which a terminal and a spreadsheet therefore show."""
        phrase = cls(id_)
        phrase.words, phrase.value = words, id_
        return phrase


class CellKind(Enum):
    TEXT = auto()
    NUMBER = auto()
    POINTS = auto()
    """A number that people read as 2½."""
    RESULT = auto()
    """Short text that lines up in the middle or on the right."""


class Column(NamedTuple):
    key: str
    """The name that programs know the column by. It is never translated."""
    heading: str
    kind: CellKind = CellKind.TEXT
    short: str = ""
    """The heading on a screen, in a terminal and in a message, if it differs."""
    joined_by: str = ""
    """There, the sign that joins the column to the one before it, as in 5:2."""


class Sheet(NamedTuple):
    name: str
    """The name on its tab in a workbook."""
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    line: Callable[["Sheet", Row], str] | None = None
    """The wording of a row in a message, where the usual one does not fit."""
    section: Callable[[Row], str] | None = None
    """The heading that a row stands under in a message, where that is not its group."""
    annexes: Sequence["Sheet"] = ()
    """What follows the notes where people read the sheet. An annex may have only a title and notes."""

    def without(self, *keys: str) -> "Sheet":
        kept = [place for place, column in enumerate(self.columns) if column.key not in keys]
        rows = [[row[place] for place in kept] for row in self.rows]
        return self._replace(columns=[self.columns[place] for place in kept], rows=rows)

    def without_empty(self, *keys: str) -> "Sheet":
        """Drop those of these columns that hold nothing."""
        places = {column.key: place for place, column in enumerate(self.columns) if column.key in keys}
        return self.without(
            *(key for key, place in places.items() if all(row[place] in (None, "") for row in self.rows))
        )

    def with_columns(
        self, before: str, columns: Sequence[Column], cells: Sequence[Sequence[Cell]]
    ) -> "Sheet":
        split = [column.key for column in self.columns].index(before)
        rows = [[*row[:split], *more, *row[split:]] for row, more in zip(self.rows, cells, strict=True)]
        return self._replace(columns=[*self.columns[:split], *columns, *self.columns[split:]], rows=rows)

    def for_programs(self) -> "Sheet":
        rows = [[cell.value if isinstance(cell, Phrase) else cell for cell in row] for row in self.rows]
        return self._replace(rows=rows)

    def for_spreadsheets(self) -> "Sheet":
        """The sheet with numbers in place of the phrases that stand for one, such as +3."""
        rows = [[cell.value if is_figure(cell) else cell for cell in row] for row in self.rows]
        return self._replace(rows=rows)

    def compact(self) -> "Sheet":
        """The sheet with its short headings, and with the columns joined that belong together."""
        if not any(column.short for column in self.columns):
            return self

        def joined(row: Sequence[Cell]) -> list[Cell]:
            cells: list[Cell] = []
            for column, cell in zip(self.columns, row, strict=True):
                if not column.joined_by:
                    cells.append(cell)
                elif cell is not None:
                    cells[-1] = Phrase.of(f"{readable(cells[-1])}{column.joined_by}{cell}", None)
            return cells

        columns = [Column(c.key, c.short or c.heading, c.kind) for c in self.columns if not c.joined_by]
        return self._replace(columns=columns, rows=list(map(joined, self.rows)))

    def by_key(self) -> list[Row]:
        keys = [column.key for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]


def is_figure(cell: Cell) -> TypeGuard[Phrase]:
    """Whether the cell is a phrase that stands for a number."""
    return isinstance(cell, Phrase) and isinstance(cell.value, Fraction)


def shown(column: Column, cell: Cell) -> str:
    """A cell as people read it, with points such as 2½."""
    return score(cell) if column.kind is CellKind.POINTS and isinstance(cell, Fraction) else readable(cell)


def readable(cell: Cell) -> str:
    """A cell as text, with the reader's decimal mark."""
    if isinstance(cell, Phrase):
        return cell.words
    return number(plain(cell)) if isinstance(cell, Fraction | Decimal) else plain(cell)


def plain(cell: Cell) -> str:
    """A cell as programs read it, with a decimal point."""
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    return "" if cell is None else decimal(cell) if isinstance(cell, Fraction) else str(cell)
