"""Bao, for a front end that lets it be played."""

from tiltyard.files.bao.writing import game_file, letter, subject
from tiltyard.rules.bao.game import Bao
from tiltyard.screens.bao.board import board
from tiltyard.screens.bao.lessons import how_to_play
from tiltyard.screens.board_kit import BoardKit
from tiltyard.words.bao import SIDES

BAO = BoardKit(
    title="Bao",
    play=Bao,
    sides=SIDES,
    board=board,
    stylesheet="bao/board.css",
    script="bao/board.js",
    lines=Bao.pairs,
    subject=subject,
    letter=letter,
    file=game_file,
    how_to_play=how_to_play,
)
