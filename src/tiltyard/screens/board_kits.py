"""Each game that can be played move by move, by the name that the site stores."""

from tiltyard.games.bao.screens.kit import BAO
from tiltyard.screens.board_kit import BoardKit

BOARD_KITS: dict[str, BoardKit] = {"bao": BAO}
