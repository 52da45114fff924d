"""FIDE's checker, as a second opinion."""

import json
import subprocess
import sys
from fractions import Fraction


def _ask(program, path, *arguments):
    command = [sys.executable, "-m", f"gacrux.{program}", "-i", path, "-f", "TRF", "-b", "utf-8", *arguments]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=False).stdout)


def pairings(path):
    """Its own pairing of each round, from the rounds before it."""
    rounds = _ask("pairingchecker", path, "-c")["pairingResult"]["roundpairing"]
    return [{tuple(pair) for pair in round_["pairs"]} for round_ in rounds]


def standings(path, codes, round_robin=False):
    """Each start number's rank and values."""
    answer = _ask("tiebreakchecker", path, "-p" if round_robin else "-s", "-t", *codes)
    return {
        row["cid"]: (row["rank"], dict(zip(codes, map(_number, row["tiebreakScore"]), strict=True)))
        for row in answer["tiebreakResult"]["competitors"]
    }


def _number(value):
    return None if value in (None, "None") else Fraction(str(value))
