"""The "How to play" page. Each illustration is played by the rules themselves."""

from functools import cache, reduce
from typing import NamedTuple

from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.notation import Move
from tiltyard.games.bao.rules.position import START
from tiltyard.games.bao.screens.drawing import Hole, holes
from tiltyard.games.bao.screens.playback import story
from tiltyard.screens.page import Page
from tiltyard.words.translation import _

_GAMES = {
    "sowing": "A7>",
    "capture": "A6< a5< A3>",
    "safari": "A7> a7> A6< a6< A8>+",
    "mtaji": (
        "7> 7> 6> 6> 7< 8> 6> 7< 7< 6< 5> 5> 6> 7> 7> 8> 8> 6> 5> 8< 7> 7< "
        "5< 6< 8> 6> 2< 8> 2< 6< 5< 5> 3< 7> 3< 5< 2< 5> 1< 1< 6< 5> 5< 5> A2>"
    ),
    "block": (
        "6< 5< 3< 7> 1< 5< 7> 7> 7< 7> 6> 5< 3> 1< 7> 4> 3> 4> 7> 3< 3< 1< "
        "3< 5< 2< 3< 5< 5> 2< 2< 8> 8> 2< 3> 7> 3< 1< 5< 2< 2< 2< 4< 2< 8> A2<**"
    ),
}
"""The moves that lead to each lesson. The last move of each is the one shown."""


class Lesson(NamedTuple):
    move: str
    before: list[Hole]
    story: list[str]
    after: list[Hole]


@cache
def _last_move(moves: str) -> Move:
    return reduce(Bao.after, moves.split(), Bao.start()).played[-1]


def _lesson(move: Move) -> Lesson:
    return Lesson(move.written, holes(move.before, legal=[move.hole]), story(move), holes(move.after))


def how_to_play() -> Page:
    lessons = {name: _lesson(_last_move(moves)) for name, moves in _GAMES.items()}
    return Page("bao/how_to_play.html", _("How to play Bao"), {"start": holes(START), "lessons": lessons})
