"""Tournaments with known answers. They are other people's files, so they lie outside the repository."""

import os
from pathlib import Path

import pytest

from tiltyard.files.reading import decode
from tiltyard.files.trf.reading import read_report
from tiltyard.formats.swiss.trf.report import SwissReport

NAMED = os.environ.get("TILTYARD_TEST_DATA")
FOLDER = Path(NAMED or Path(__file__).parents[2] / "shared" / "data")


def each(pattern):
    """Run the test for every such file, as `path`. It is skipped only where there is no data at all."""
    if paths := sorted(FOLDER.glob(pattern)):
        return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)

    def absent(test):
        def without_data():
            (pytest.fail if NAMED or FOLDER.exists() else pytest.skip)(f"no {pattern} in {FOLDER}")

        return without_data

    return absent


def report_in(path):
    return SwissReport.of(read_report(decode(path.read_bytes())))
