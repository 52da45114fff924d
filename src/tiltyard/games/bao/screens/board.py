"""The board of a game, with the choices of whoever is to move."""

import json
from typing import NamedTuple

from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.notation import Move, legal_moves
from tiltyard.games.bao.rules.position import KICHWA, hole_name
from tiltyard.games.bao.screens.drawing import PILES, holes, pile
from tiltyard.games.bao.screens.playback import playback, scene, store_name
from tiltyard.games.bao.words import SIDES
from tiltyard.screens.board_kit import BoardView
from tiltyard.screens.page import Page
from tiltyard.words.translation import _


class PlayerPanel(NamedTuple):
    name: str
    side: str
    store: str
    seeds: int
    pile: str
    to_move: bool


class MoveButton(NamedTuple):
    """A button for one direction from one hole."""

    hole: str
    sign: str
    words: str
    leftwards: bool
    """Whether the button points to the left on the screen."""


def board(play: Bao, sight: BoardView) -> Page:
    game = play.until(sight.shown)
    position, last = game.position, game.played[-1] if game.played else None
    moves = legal_moves(position) if sight.moving and game == play else []
    seats = [
        PlayerPanel(
            sight.names[side],
            _(SIDES[side]),
            store_name(side),
            position.store(side),
            pile(position.store(side)),
            side == game.mover and game.winner is None and not (sight.stopped and game == play),
        )
        for side in (1 - sight.side, sight.side)
    ]
    ways = [_way(move, sight.side) for move in moves if not move.safari]
    script = {
        "piles": PILES,
        "scene": scene(position),
        "moves": [_offer(move) for move in moves],
        "last": last and {"scene": scene(last.before), **playback(last)},
    }
    context = {
        "id": f"bao-{len(play.played)}-{len(game.played)}-{sight.side}-{sight.moving:d}{sight.stopped:d}",
        "holes": holes(position, sight.side, last.hole if last else None, {move.hole for move in moves}),
        "seats": seats,
        "ways": sorted(ways, key=lambda way: not way.leftwards),
        "capturing": any(move.capturing for move in moves),
        "last": game.pairs()[-1][-1] if last else None,
        "script": json.dumps(script, separators=(",", ":"), ensure_ascii=False),
    }
    return Page("bao/board.html", "Bao", context)


def _offer(move: Move) -> dict[str, object]:
    spellings = [move.written, move.unmarked]
    return {
        "spellings": spellings,
        "hole": move.hole,
        "sign": move.sign,
        "safari": move.safari,
        **playback(move),
    }


def _way(move: Move, nearest: int) -> MoveButton:
    side = move.before.mover
    leftwards = (move.sign == "<") == (side == nearest)
    if move.capturing and move.before.namua:
        words = _("From {kichwa}", kichwa=hole_name(side, KICHWA[move.start[1]]))
    else:
        words = _("Sow left") if leftwards else _("Sow right")
    return MoveButton(move.hole, move.sign, words, leftwards)
