"""Long records, and long files that only pretend to be one."""

import json
import subprocess
import sys
from random import Random

import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import FileError
from tiltyard.files import json_stream
from tiltyard.files.errors import TooLarge
from tiltyard.files.record import document
from tiltyard.files.record.document import read_record, write_record

HEAD = '{"format": "tiltyard", "version": 1, "kind": "swiss", "event": {"name": "🏆"}, '
MEASURED = """
import atexit, re, tiltyard.cli.main as cli
atexit.register(lambda: print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]))
cli.main()
"""


@pytest.fixture
def small_parts(monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_PART", 700)
    monkeypatch.setattr(json_stream, "_AHEAD", 100)


@pytest.mark.usefixtures("small_parts")
def test_a_record_read_in_parts_is_the_same(tmp_path):
    play(cup_of(12, system="fide"), Random(1)).export(tmp_path / "cup.trf")
    record = tiltyard.import_trf(tmp_path / "cup.trf").record  # each of its steps holds a whole round
    record.event = record.event._replace(kept_lines=("ZZZ " * 20,) * 20)
    record.move_lists = {f"1.{board}": ("A5L",) * 30 for board in range(6)}
    data = write_record(record)
    edited = json.dumps(json.loads(data), indent=1, sort_keys=True).encode("utf-16")
    assert write_record(read_record(data)) == write_record(read_record(edited)) == data
    with pytest.raises(FileError, match="at “steps/2/facts/2/round”"):
        read_record(data.replace(b'"ResultRecorded", "round": 1', b'"ResultRecorded", "round": []', 1))
    with pytest.raises(FileError, match="A newer Tiltyard"):
        read_record(data.replace(b'"version": 1', b'"version": 2').replace(b"ResultRecorded", b"New"))


@pytest.mark.usefixtures("small_parts")
def test_a_part_too_long_to_read_is_never_written():
    record = cup_of(4).record
    record.event = record.event._replace(kept_lines=("x" * 800,))
    with pytest.raises(TooLarge, match="One part of it"):
        write_record(record)


def test_a_change_that_would_be_too_large_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    cup_of(4).save(path := tmp_path / "cup.json")
    monkeypatch.setattr(document, "MAX_BYTES", document.bulk(before := path.read_bytes()))
    with pytest.raises(TooLarge, match="too large to open again"), tiltyard.editing(path) as cup:
        cup.pair()
    assert (path.read_bytes(), tiltyard.load(path).round) == (before, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "piece", "megabytes", "cause"),
    [
        ("[", "[],", 63, "not a Tiltyard tournament"),
        (HEAD + '"steps": [', "[],", 63, "values, the limit"),
        (HEAD + '"steps": [', "[],", 9, "damaged at “steps/1”"),
        (HEAD + '"steps": [{"facts": [', '{"aaaaaaaaaaaaaaaa":0},', 63, "steps/1/facts/1/fact"),
        (HEAD + '"settings": [', "[[[[[[[[]]]]]]]]," + " " * 80, 63, "One part of it"),
    ],
    ids=range(5),
)
def test_nonsense_is_refused_in_little_memory(tmp_path, start, piece, megabytes, cause):
    (path := tmp_path / "cup.json").write_text(start + piece * (megabytes * 10**6 // len(piece)), "utf-8")
    done = subprocess.run([sys.executable, "-c", MEASURED, "standings", path], capture_output=True, text=True)
    path.unlink()
    assert cause in done.stderr
    assert int(done.stdout) < 150_000  # kilobytes
