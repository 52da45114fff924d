"""Writes the ASCII board, the mail that brings a move, and the file of a game."""

from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.position import NORTH, SOUTH, Position

Names = tuple[str, str]
"""The names of South and of North."""


def ascii_board(position: Position, names: Names) -> str:
    rows = ["".join(f" {seeds:2} " for seeds in row).rstrip() for row in position.rows()]
    south, north = (f"{_one_line(names[side]).upper()}: {position.store(side)}" for side in (SOUTH, NORTH))
    return "\n".join([north, *rows[:2], "-" * 32, *rows[2:], south])


def subject(game: Bao) -> str:
    return "".join(game.lines()[-1:])


def letter(game: Bao, names: Names) -> str:
    """The text of a move's mail: all the moves, then the board. It has no final line break."""
    return "\n\n".join(filter(None, ["\n".join(game.lines()), ascii_board(game.position, names)]))


def game_file(game: Bao, names: Names) -> str:
    # The labels are part of the format, and stay in English so that anybody can read the file back.
    heading = [f"# South: {_one_line(names[SOUTH])}", f"# North: {_one_line(names[NORTH])}"]
    return "".join(f"{line}\n" for line in heading + game.lines())


def _one_line(name: str) -> str:
    """A name on one line, without the characters that a terminal would act on."""
    return "".join(c for c in " ".join(name.split()) if c.isprintable() or c in "\u200c\u200d")
