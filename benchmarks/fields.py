"""Builds the positions that the pairing benchmark times.

It runs as a process of its own, so that building them counts in no memory figure.
"""

import sys
from pathlib import Path
from random import Random

import tiltyard
from tiltyard.files.trf.reading import read_report
from tiltyard.files.trf.writing import write_report
from tiltyard.formats.swiss.trf.report import SwissReport


def played(players: int, system: str) -> tiltyard.SwissTournament:
    """A Swiss with eight of its nine rounds played, and every result entered as a step of its own."""
    rng = Random(players)
    entrants = [tiltyard.Player(f"Player {number}", rng.randint(1400, 2700)) for number in range(players)]
    ratings = {player.name: player.rating for player in entrants}
    cup = tiltyard.new_swiss(entrants, rounds=9, system=system, colours=True, seed=1)
    for _ in range(8):
        for game in cup.pair():
            white, black = (ratings[name] for name in game.players)
            expected = 1 / (1 + 10 ** ((black - white) / 400))
            cup.result(game, rng.choices(["1-0", "=", "0-1"], [expected, 0.3, 1 - expected])[0])
    return cup


def prepare(data: Path, folder: Path) -> None:
    for players in (1000, 2000, 9999):
        source, target = data / "large" / f"p{players}_r9.trf", folder / f"p{players}.trf"
        if not source.exists():
            played(players, "fide").export(target)
            continue
        report = SwissReport.of(read_report(source.read_text()))
        last = report.position(9)
        away = {player: report.table.turns[player][8].outcome for player in last.absent}
        target.write_bytes(write_report(report._replace(table=last.table, granted={9: away})))
    for source in data.glob("large/hardest_*.trf"):
        (folder / "hardest.trf").write_bytes(source.read_bytes())
    (folder / "hard").mkdir()
    for source in data.glob("hard/*.trf"):
        # Written again, because Gacrux passes over XXA and XXP lines.
        (folder / "hard" / source.name).write_bytes(
            write_report(SwissReport.of(read_report(source.read_text())))
        )
    for system in ("club", "fide"):
        cup = played(2000, system)
        cup.save(folder / f"{system}_to_pair.json")
        if system == "fide":
            cup.export(folder / "record.trf")
        cup.pair()
        cup.save(folder / f"{system}_paired.json")


if __name__ == "__main__":
    prepare(Path(sys.argv[1]), Path(sys.argv[2]))
