"""The speed of Bao's rules, in CPU time: perft 9, and replaying a long game as the site does."""

import os
import sys
from random import Random
from statistics import median
from time import process_time

from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.moves import perft
from tiltyard.games.bao.rules.notation import legal_moves
from tiltyard.games.bao.rules.position import START

DEPTH, POSITIONS = 9, 105_704
TARGET = 100_000
REPEATS = 7
LONG_GAME = 200


def timed(work) -> list[float]:
    seconds = []
    for _ in range(REPEATS):
        began = process_time()
        work()
        seconds.append(process_time() - began)
    return seconds


def count() -> None:
    if (found := perft(START, DEPTH)) != POSITIONS:
        sys.exit(f"perft {DEPTH} is {found}, not {POSITIONS}")


def long_game() -> tuple[str, ...]:
    """The moves of a long random game, in which nobody plays a winning move while there is another."""
    random = Random(1)
    game = Bao.start()
    while len(game.played) < LONG_GAME:
        moves = [move.written for move in legal_moves(game.position) if not move.wins]
        game = game.after(random.choice(moves)) if moves else Bao.start()
    return game.moves


def replay(moves: tuple[str, ...]) -> None:
    game = Bao.start()
    for move in moves:
        game = game.after(move)


def main() -> None:
    seconds = timed(count)
    rate = POSITIONS / median(seconds)
    print(
        f"perft {DEPTH}: {median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f}), "
        f"{rate:,.0f} final positions a second; target {TARGET:,}: {'ok' if rate >= TARGET else 'MISSED'}"
    )
    moves = long_game()
    print(f"replaying {LONG_GAME} moves: {1000 * median(timed(lambda: replay(moves))):.1f} ms")
    if hasattr(os, "getloadavg"):
        print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    sys.exit(rate < TARGET)


if __name__ == "__main__":
    main()
