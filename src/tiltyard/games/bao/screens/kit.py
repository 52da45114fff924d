"""The kit through which a front end lets people play Bao."""

from tiltyard.games.bao.files.writing import game_file, letter, subject
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.screens.board import board
from tiltyard.games.bao.screens.lessons import how_to_play
from tiltyard.games.bao.words import SIDES
from tiltyard.screens.board_kit import BoardKit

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
