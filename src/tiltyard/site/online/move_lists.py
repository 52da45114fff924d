"""The moves that go with a tournament's file."""

import json
from itertools import groupby
from operator import itemgetter

from tiltyard.site.models import Game, Move
from tiltyard.site.tournaments.live import Live


def attach_move_lists(live: Live) -> None:
    """Before the record is written out: those that it was uploaded with, and those played here."""
    lists = {key: tuple(moves) for key, moves in json.loads(live.tournament.move_lists).items()}
    moves = Move.objects.filter(game__game__tournament=live.id).exclude(game__game__status=Game.Status.VOID)
    rows = moves.order_by("game", "number").values_list("game__game__key", "text")
    live.record.move_lists = lists | {
        key: tuple(text for _key, text in own) for key, own in groupby(rows, itemgetter(0))
    }
