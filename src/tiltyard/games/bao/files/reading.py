"""Reads a move list as people save or type it. Prose is skipped, but nothing that looks like a move is."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.reading import MEGABYTE, about, decode, read_bytes
from tiltyard.games.bao.files.diagram import Line, take_opening
from tiltyard.games.bao.files.writing import Names
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.position import NORTH, SOUTH
from tiltyard.games.bao.words import SIDES
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

MAX_BYTES = MEGABYTE
MAX_MOVES = 5000

_NAME = re.compile(r"(?:# ?)?(South|North) ?: ?(.+)", re.IGNORECASE)
_BOARD = re.compile(r"(.*): \d\d?\n(?:\d\d?(?: \d\d?){7}\n){2}-{8,}\n(?:\d\d?(?: \d\d?){7}\n){2}(.*): \d\d?")
_BOARD_LINES = 7
_COMMENT = re.compile(r"^[#%].*|//.*| # ?\w.*|\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]")
_BETWEEN = re.compile(r"""[ ;,|"'“”‘’`!?…]+|\.{2,}""")
_NUMBER = re.compile(r"(\d{1,5})[:.)]")
_MOVE_LIKE = re.compile(r"(?:[A-Za-z]\d\d?[<>LRlr]?|\d[<>LR])[<>+*#]*\.?|[^<>]{0,2}\d[<>].*")
_SHORT = re.compile(r"[1-8][+*#]*")
_LETTERED = re.compile(r"[ABab]?[1-8][LRlr]>?[*#]*")
_FROM_LETTERS = str.maketrans("LlRr>", "<<>>+")
_RESULT = re.compile(r"1[-–]0|0[-–]1|resign(s|ed)?|[-–*]", re.IGNORECASE)


class MoveList(NamedTuple):
    game: Bao
    names: Names
    """The players' names, or "South" and "North" where the file gives none."""
    notes: list[str]


def open_move_list(path: Path) -> MoveList:
    with about(path):
        return read_move_list(decode(read_bytes(path, MAX_BYTES)))


def read_move_list(text: str) -> MoveList:
    tidied = (
        " ".join(line.split()).lstrip("> ") for line in re.split(r"\r\n?|\n", text.replace("\ufeff", ""))
    )
    opening, lines = take_opening([(number, line) for number, line in enumerate(tidied, 1) if line])
    names = {found[1].title(): found[2] for _number, line in lines if (found := _NAME.fullmatch(line))}
    listed: list[tuple[int, list[str]]] = []
    notes = []
    at = 0
    while at < len(lines):
        number, line = lines[at]
        if board := _BOARD.fullmatch("\n".join(line for _number, line in lines[at : at + _BOARD_LINES])):
            names = {SIDES[NORTH]: board[1], SIDES[SOUTH]: board[2]}
            at += _BOARD_LINES
            if listed:
                notes = _unread(lines[at:])
                break
            continue
        words = _words(line)
        if _holds_moves(words, begun=bool(listed)):
            listed.append((number, words))
        at += 1
    if not listed and not names:
        raise FileError(_("There are no moves in it. A move list has lines like “1: A6< a5<;”."))
    south, north = (names.get(side, _(side)) for side in SIDES)
    return MoveList(_played(Bao(opening), listed), (south, north), notes)


def _words(line: str) -> list[str]:
    line = re.sub(r" (?=[<>+*#:])", "", _COMMENT.sub(" ", line))
    line = re.sub(r"(?<![\w.:/-])(\d{1,5}[:.)])\.*", r"\1 ", line)
    return [word for word in _BETWEEN.split(line) if word and not _RESULT.fullmatch(word)]


def _holds_moves(words: list[str], begun: bool) -> bool:
    """Whether a line is part of the move list.

    Before the list has `begun`, a title may well hold a number or mention a move. After that, a mistyped move
    must not pass for prose.
    """
    if not words:
        return False
    if begun:
        return (
            any(map(_MOVE_LIKE.fullmatch, words))
            or all(map(_SHORT.fullmatch, words))
            or (words[0].endswith(":") and words[0][:-1].isdecimal() and not words[-1][-1].isdecimal())
            or (
                bool(_NUMBER.fullmatch(words[0]))
                and len(words) <= 3
                and all(map(_SHORT.fullmatch, words[1:2]))
            )
        )
    first = words[1:2] if re.fullmatch(r"\d{1,3}[:.)]?", words[0]) else words[:1]
    return words[0] == "1:" or any(map(_MOVE_LIKE.fullmatch, first))


def _unread(message: Sequence[Line]) -> list[str]:
    """A note if a line after the board looks like moves.

    In a mail the board ends the list, and the sender's message follows.
    """
    return [
        _("Line {number} looks like moves, but stands after the board and was not read.", number=number)
        for number, line in message
        if _holds_moves(_words(line), begun=False)
    ][:1]


def _tokens(listed: list[tuple[int, list[str]]]) -> Iterator[tuple[int, int | str]]:
    """Each move number, and each move in KIBA's notation, with the number of its line."""
    # A bare digit can be a move, but no game opens with hole 1: such a list numbers its lines that way.
    bare_numbers = bool(listed) and listed[0][1][0] == "1"
    # Where L and R are the directions, > means safari.
    lettered = any(_LETTERED.fullmatch(word) for _line, words in listed for word in words)
    for line, words in listed:
        for place, word in enumerate(words):
            if number := _NUMBER.fullmatch(
                f"{word}:" if bare_numbers and not place and word.isdecimal() else word
            ):
                yield line, int(number[1])
            elif lettered and _MOVE_LIKE.fullmatch(word):
                yield line, word.translate(_FROM_LETTERS).removesuffix(".")
            else:
                yield line, word.removesuffix(".")


def _played(game: Bao, listed: list[tuple[int, list[str]]]) -> Bao:
    for line, token in _tokens(listed):
        due = {"number": game.number, "side": _(SIDES[game.mover])}
        if isinstance(token, int):
            if token != game.number:
                cause = _(
                    "This is numbered {found}, but {side}'s move {number} comes next.", found=token, **due
                )
                raise FileError(cause, line)
            continue
        if len(game.played) == MAX_MOVES:
            raise TooLarge(_("A move list can have at most {limit} moves.", limit=MAX_MOVES), line)
        try:
            game = game.after(token)
        except Refusal as refusal:
            raise FileError(
                _("{side}'s move {number}: {why}", why=sentence(refusal, {}), **due), line
            ) from None
    return game
