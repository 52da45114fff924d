"""Keeping a tournament small enough that its file can be downloaded, and opened again."""

import json
from typing import Any

from django.db.models import Count, Sum, Value
from django.db.models.functions import Greatest, Length

from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal
from tiltyard.files.json_stream import MAX_PART
from tiltyard.files.reading import MEGABYTE
from tiltyard.files.record.document import MAX_BYTES, VALUE_BYTES, bulk, written_step
from tiltyard.files.record.shapes import written
from tiltyard.site.models import Move, Tournament

MOST_BYTES = MAX_BYTES - 4 * MEGABYTE
"""How large members' actions may make a record.

The rest is kept for what cannot be refused: deadlines, and games that are under way.
"""
_AROUND_A_LINE = 20
_AROUND_A_GAME = 100
_AROUND_A_MOVE = 4
_STEPS_BETWEEN_COUNTS = 100


class RecordSize:
    """The size of a tournament's file, added up as its rows are read. It errs on the large side."""

    def __init__(self) -> None:
        self._rows = 0
        self._players: dict[int, int] = {}
        self._moves, self._count_moves_at = 0, 0

    def note_step(self, line: str, by: str) -> None:
        self._rows += _size(line) + 2 * len(by.encode())

    def note_player(self, player: int, details: object) -> None:
        size = _size(_as_json(details))
        self._rows += size - self._players.get(player, 0)
        self._players[player] = size

    def check(self, tournament: Tournament, change: Change) -> None:
        if change.step is None:
            return
        step = written_step(change.step)
        event = written(change.event) if change.event else tournament.event
        lines = [_as_json(part) for part in (step, event, *map(written, change.players.values()))]
        size = self._rows + self._size_of_moves(tournament)
        size += sum(map(_size, (*lines, tournament.settings, tournament.move_lists)))
        too_long = len(lines[0]) > MAX_PART and any(len(_as_json(fact)) > MAX_PART for fact in step["facts"])
        if size > MOST_BYTES or too_long:
            raise Refusal("record.too_large", limit=MOST_BYTES // MEGABYTE)

    def _size_of_moves(self, tournament: Tournament) -> int:
        """The size of the online games' moves.

        They are counted only now and then, since there may be many.
        """
        if tournament.clock and tournament.version >= self._count_moves_at:
            found = Move.objects.filter(game__game__tournament=tournament).aggregate(
                games=Count("game", distinct=True),
                size=Sum(Greatest(Length("text") + _AROUND_A_MOVE, Value(VALUE_BYTES)), default=0),
            )
            self._moves = found["size"] + found["games"] * _AROUND_A_GAME
            self._count_moves_at = tournament.version + _STEPS_BETWEEN_COUNTS
        return self._moves


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _size(line: str) -> int:
    return bulk(line.encode()) + _AROUND_A_LINE
