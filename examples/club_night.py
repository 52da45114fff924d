"""A club evening from a list of names to a winner, typed into the real command line.

The results are drawn by lot, with the stronger player favoured.
"""

import contextlib
import shlex
import shutil
import tempfile
from pathlib import Path
from random import Random

import tiltyard
from tiltyard.cli.main import tiltyard as command_line
from tiltyard.cli.streams import write_utf8


def run(line: str) -> None:
    print(f"\n$ tiltyard {line}\n")
    command_line(shlex.split(line), standalone_mode=False)


def results(rng: Random) -> str:
    entries = []
    for game in tiltyard.load("night.json").fixtures():
        white, black = game.numbers
        entries += [game.id, *rng.choices(["1-0", "=", "0-1"], [black, 2, white])]
    return " ".join(entries)


def main() -> None:
    write_utf8()
    rng, players = Random(3), Path(__file__).resolve().with_name("players.csv")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copy(players, folder)
        run('new swiss night.json --players players.csv --name "Club night" --colours --seed 1')
        for number in range(1, 5):
            if number == 3:
                run("bye night.json Hiro")
            run("pair night.json")
            run(f"result night.json {results(rng)}")
        run("why night.json 1")
        run("standings night.json")
    print("\nFor your own: make install, then .venv/bin/tiltyard new swiss cup.json --players LIST")


if __name__ == "__main__":
    main()
