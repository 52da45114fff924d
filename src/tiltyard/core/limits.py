"""The limits on a tournament's size, and on its numbers and texts."""

from tiltyard.core.refusal import Refusal

MAX_PLAYERS = 9999  # a TRF start number has four digits
MAX_ROUNDS = 255
MAX_BOARD = 99_999  # the number of a board
MAX_ROUND_MINUTES = 1440
MAX_RATING = 999_999
MAX_POINTS = 99  # for one game, bonus or penalty
MAX_TEXT = 200  # characters in a name or any other detail of a player
MAX_EVENT_TEXT = 2000
MAX_TIEBREAKS = 40
MAX_ID = 999_999_999  # of a player, a step or a row on a site
MAX_WHOLE = 2**63 - 1  # any other number, such as a seed


def check_rounds(rounds: int | None) -> None:
    if rounds is not None and not 1 <= rounds <= MAX_ROUNDS:
        raise Refusal("rounds.range", limit=MAX_ROUNDS)
