"""Small TRF files, written line by line."""

from pathlib import Path

from tiltyard.files.trf.reading import read_report
from tiltyard.formats.swiss.trf.report import SwissReport

SAMPLES = Path(__file__).with_name("samples")


def player(number, *entries, points=""):
    return f"001 {number:4}      {f'Player {number}':33} 1800{points:>32}     " + "".join(
        f"{e:>10}" for e in entries
    )


ROUND = [player(1, "3 w 1"), player(2, "4 b ="), player(3, "1 b 0"), player(4, "2 w =")]


def read(*lines):
    return SwissReport.of(read_report("\n".join(lines)))


def written(folder, *lines):
    path = folder / "event.trf"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def sample(name):
    return (SAMPLES / f"{name}.trf").read_text().splitlines()
