"""Compares the speed of pairing with Gacrux, FIDE's checker: CPU time of whole processes, within one run."""

import argparse
import compileall
import os
import resource
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
SCRIPTS = Path(sysconfig.get_path("scripts"))
REPEATS = 5
GACRUX_SECONDS = 120


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str | None
    """The standard output, or None if the process was stopped at the time limit."""


def run(command: list[object], *, limited: bool = False) -> Run:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (GACRUX_SECONDS, GACRUX_SECONDS))

    # A preexec_fn copies this whole process, and the child would be charged for throwing the copy away.
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, text=True, preexec_fn=limit if limited else None
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    if status and not (os.WIFSIGNALED(status) and seconds > GACRUX_SECONDS / 2):
        sys.exit(f"{command} failed with status {status}")
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return Run(seconds, usage.ru_maxrss / unit, None if status else output)


def typical(runs: Sequence[Run]) -> Run:
    return Run(median(r.seconds for r in runs), max(r.megabytes for r in runs), runs[0].output)


def engine(path: Path) -> Run:
    return typical([run([SCRIPTS / "tiltyard-pair", "--dutch", path, "-p"]) for _ in range(REPEATS)])


def verdict(label: str, figures: str, target: str, met: bool) -> bool:
    print(f"{label:30}{figures:70}{target:14}{'ok' if met else 'MISSED'}", flush=True)
    return met


def beside_gacrux(path: Path, target: int) -> bool:
    ours = engine(path)
    theirs = run([sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-p", "-dT"], limited=True)
    if theirs.output and set(theirs.output.split("\n")) != set(ours.output.split("\n")):
        sys.exit(f"{path.name}: the pairings differ")
    ratio, over = theirs.seconds / ours.seconds, "" if theirs.output else "over "
    figures = (
        f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB; "
        f"Gacrux {over}{theirs.seconds:.1f} s, {theirs.megabytes:.0f} MB: {over}{ratio:.0f} times"
    )
    return verdict(path.stem, figures, f"at least {target}", ratio >= target)


def large(folder: Path) -> list[bool]:
    return [beside_gacrux(folder / "p1000.trf", 100), beside_gacrux(folder / "p2000.trf", 400)]


def growth(folder: Path) -> list[bool]:
    small, largest = engine(folder / "p1000.trf"), engine(folder / "p9999.trf")
    ratio = largest.seconds / small.seconds
    return [
        verdict("p9999", f"{largest.seconds:.2f} s: {ratio:.1f} times p1000", "at most 15", ratio <= 15),
        verdict("p9999", f"{largest.megabytes:.0f} MB", "under 200", largest.megabytes < 200),
    ]


def hard(folder: Path) -> list[bool]:
    paths = sorted(folder.glob("hard/*.trf"))
    if not paths:
        print("hard: skipped, since --data has no such positions")
    return [beside_gacrux(path, 5) for path in paths]


def hardest(folder: Path) -> list[bool]:
    path = folder / "hardest.trf"
    if not path.exists():
        print("hardest: skipped, since --data has no such position")
        return []
    seconds, usual = engine(path).seconds, engine(folder / "p1000.trf").seconds
    figures = f"{seconds:.2f} s: {seconds / usual:.1f} times p1000"
    return [verdict("hardest", figures, "under 1 s", seconds < 1)]


def commands(folder: Path) -> list[bool]:
    def on_a_copy(source: Path, verb: str, arguments: list[str]) -> Run:
        return run([SCRIPTS / "tiltyard", verb, shutil.copy(source, folder / "cup.json"), *arguments])

    found, reference = [], [SCRIPTS / "tiltyard-pair", folder / "record.trf", "-p"]
    for system in ("fide", "club"):
        for verb, stage, *arguments in (
            ("pair", "to_pair"),
            ("result", "paired", "7", "1-0"),
            ("standings", "paired"),
        ):
            # In turns, so that a busy moment on the machine falls on both.
            turns = [
                (on_a_copy(folder / f"{system}_{stage}.json", verb, arguments), run(reference))
                for _ in range(REPEATS)
            ]
            own, base = map(typical, zip(*turns, strict=True))
            ratio = own.seconds / base.seconds
            figures = f"{own.seconds:.2f} s: {ratio:.1f} times tiltyard-pair's {base.seconds:.2f} s"
            found.append(verdict(f"{verb}, {system}, 2000 players", figures, "at most 4", ratio <= 4))
    return found


def main() -> None:
    parts = {part.__name__: part for part in (large, growth, commands, hard, hardest)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    default = Path(os.environ.get("TILTYARD_TEST_DATA") or ROOT.parent / "shared" / "data") / "swiss"
    parser.add_argument("--data", type=Path, default=default, help="without it, fields are generated")
    arguments = parser.parse_args()
    for code in (ROOT / "src", sysconfig.get_path("purelib")):
        compileall.compile_dir(code, quiet=2)  # as pip leaves both programs
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, Path(__file__).with_name("fields.py"), arguments.data, folder], check=True
        )
        met = [ok for name in arguments.only or parts for ok in parts[name](Path(folder))]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
