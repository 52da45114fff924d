"""The moves that go with a tournament's file."""

import json
from itertools import groupby
from operator import itemgetter

from tiltyard.site.models import Game, Move, Tournament


def move_lists_of(tournament: Tournament) -> dict[str, tuple[str, ...]]:
    """The moves of a tournament's games, both uploaded and played here, by their fixtures' keys."""
    lists = {key: tuple(moves) for key, moves in json.loads(tournament.move_lists).items()}
    moves = Move.objects.filter(game__game__tournament=tournament).exclude(
        game__game__status=Game.Status.VOID
    )
    rows = moves.order_by("game", "number").values_list("game__game__key", "text")
    return lists | {key: tuple(text for _key, text in own) for key, own in groupby(rows, itemgetter(0))}


def moves_made(tournament: Tournament) -> int:
    """The number of moves made in a tournament. A move changes its file, but not its revision."""
    return Move.objects.filter(game__game__tournament=tournament).count()
