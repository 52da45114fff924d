"""The `tiltyard-pair` command: pairing, checking and generating, with bbpPairings's exit codes."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from tiltyard import __version__
from tiltyard.cli.progress import progress_line
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import FileError, NoAccess, TooLarge
from tiltyard.files.reading import MEGABYTE, about, decode, read_bytes
from tiltyard.files.record.signature import spare_record
from tiltyard.files.saving import write_bytes
from tiltyard.files.trf.reading import MAX_BYTES, read_report
from tiltyard.formats.swiss.engine.arguments import Arguments, BadArguments, read_arguments
from tiltyard.formats.swiss.engine.printouts import differences, pairing_lines
from tiltyard.formats.swiss.rules import baku
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch
from tiltyard.formats.swiss.rules.position import Pairing, Position
from tiltyard.formats.swiss.trf.report import SwissReport
from tiltyard.words.translation import _

DONE, NO_PAIRING, INTERNAL_ERROR, BAD_INPUT, TOO_LARGE, NO_ACCESS = range(6)
_INTERRUPTED = 130
_NO_PAIRING_WORDS = "No valid pairing exists"
"""Lichess looks for these very words of bbpPairings, so they are never translated."""


def run(arguments: list[str]) -> int:
    """Carry out a command line, and return its exit code."""
    try:
        _carry_out(read_arguments(arguments))
        sys.stdout.flush()
    except Refusal as refusal:
        if refusal.code.startswith("pair."):
            return _fail(NO_PAIRING, f"{_NO_PAIRING_WORDS}. {_in_words(refusal)}")
        return _fail(BAD_INPUT, _in_words(refusal))
    except TooLarge as error:
        return _fail(TOO_LARGE, error)
    except (NoAccess, OSError) as error:
        return _fail(NO_ACCESS, error)
    except TiltyardError as error:
        return _fail(BAD_INPUT, error)
    except MemoryError:
        return _fail(TOO_LARGE, _("There is not enough memory."))
    except KeyboardInterrupt:
        return _fail(_INTERRUPTED, _("Cancelled."))
    except Exception as error:  # Python's own exit code, 1, would tell the caller that no pairing exists
        return _fail(
            INTERNAL_ERROR, _("Internal error; please report it with the file: {error}", error=repr(error))
        )
    return DONE


def _fail(code: int, message: object) -> int:
    print(f"tiltyard-pair: {message}", file=sys.stderr)
    return code


def _in_words(refusal: Refusal) -> str:
    from tiltyard.words.refusals import sentence  # slow to import, and a pairing that works never needs it

    stuck = refusal.params.get("players")
    numbers = stuck if isinstance(stuck, list) else []
    return sentence(refusal, {number: Player(f"#{number}") for number in numbers})


def _carry_out(request: Arguments) -> None:
    if request.version:
        print(_("Tiltyard {version}, FIDE Dutch system of 1 February 2026", version=__version__))
    if request.generate is not None:
        _generate(request)
    elif request.input is not None:
        if request.pair:
            _discard_pairings(_placed(request.pair, request.input))
        report = _read(request.input, _without_names)
        (_check if request.pair is None else _pair)(request, request.input, report)


def _read(path: Path, to_text: Callable[[bytes], str]) -> SwissReport:
    with about(path):
        return SwissReport.of(read_report(to_text(read_bytes(path, MAX_BYTES)), results_needed=True))


def _without_names(data: bytes) -> str:
    """Decode a report so that its columns are right, though its names may not be.

    Pairing prints no names, so the encoding need not be detected: every code page of single bytes has its
    columns where Latin-1 has them.
    """
    if b"\0" in data[:100]:
        return decode(data)  # UTF-16, which no pairing program writes
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _discard_pairings(path: Path) -> None:
    """Empty a file that holds an earlier run's pairings, so that no failure can pass them off as new."""
    with about(path):
        if path.is_file() and path.stat().st_size < MEGABYTE:
            earlier = re.fullmatch(rb"\d+(\r?\n\d+ \d+)+\s*", path.read_bytes())
            if earlier:
                write_bytes(path, b"")


def _placed(name: str, beside: Path | None) -> Path:
    """The path of an output file. A bare name goes beside the input, as with bbpPairings and JaVaFo."""
    return beside.parent / name if beside and name == Path(name).name else Path(name)


def _write(name: str, beside: Path | None, data: bytes) -> None:
    path = _placed(name, beside)
    with about(path):
        if beside and path.exists() and beside.exists() and path.samefile(beside):
            raise FileError(_("This is the input file, and was left as it is."))
        spare_record(path)
    write_bytes(path, data)


def _write_checklist(request: Arguments, beside: Path, rounds: list[tuple[Position, Pairing | None]]) -> None:
    if request.checklist is None:
        return
    from tiltyard.formats.swiss.engine.checklist import (
        checklist,  # pairing alone should not pay for this import
    )

    tables = [
        ("" if request.pair is not None else f"Round #{position.round}\n") + checklist(position, pairing)
        for position, pairing in rounds
    ]
    # bbpPairings ends with its name and version too.
    text = "".join([*tables, f"Tiltyard {__version__}"])
    _write(request.checklist or f"{beside.stem}.list", beside, text.encode())


def _pair(request: Arguments, path: Path, report: SwissReport) -> None:
    number = report.table.rounds + 1
    with about(path):
        if report.planned_rounds is None:
            raise FileError(_("The total of rounds is missing. Add a line like “142 9” or “XXR 9”."))
        if number > report.planned_rounds:
            raise FileError(_in_words(Refusal("rounds.all_paired", rounds=report.planned_rounds)))
        if report.first_colour is None:
            raise FileError(_("The colour for round 1 is missing. Add a line like “152 W” or “XXC white1”."))
        _check_system(report)
    position = report.position(number)
    if request.baku:
        table = report.table
        given = baku.whole_event(list(table.turns), report.planned_rounds, table.scoring, report.absent_in(1))
        position = position._replace(virtual={**position.virtual, number: given.get(number, {})})
    try:
        with progress_line() as progress:
            pairing = pair_dutch(position, progress)
    except Refusal:
        if request.pair:
            _write(request.pair, path, b"")  # as bbpPairings does, and Sharly Chess relies on
        _write_checklist(request, path, [(position, None)])
        raise
    _write_checklist(request, path, [(position, pairing)])
    if request.pair:
        _write(request.pair, path, pairing_lines(position, pairing).encode())
    else:
        sys.stdout.write(pairing_lines(position, pairing))


def _check_system(report: SwissReport) -> None:
    if any(other in report.system for other in ("DUBOV", "BURSTEIN", "ROUNDROBIN", "KNOCKOUT", "2017")):
        raise FileError(
            _("The file asks for {system}, but this pairs by FIDE_DUTCH_2026 only.", system=report.system)
        )


def _check(request: Arguments, path: Path, report: SwissReport) -> None:
    numbers = list(range(1, report.table.rounds + 1))
    if request.check:
        if request.check not in map(str, numbers):
            raise BadArguments(_("-c takes one of the {count} rounds that were played.", count=len(numbers)))
        numbers = [int(request.check)]
    rounds: list[tuple[Position, Pairing | None]] = []
    for number in numbers:
        print(f"{path.stem}: Round #{number}")
        position, pairing = report.position(number), None
        try:
            pairing = pair_dutch(position)
            colourless = {p for p, turns in report.table.turns.items() if not turns[number - 1].colour}
            sys.stdout.write(differences(position, pairing, report.pairing(number), colourless))
        except Refusal as refusal:
            print(f"  {_in_words(refusal)}\n")
        if request.checklist is not None:
            rounds.append((position, pairing))
    _write_checklist(request, path, rounds)


def _generate(request: Arguments) -> None:
    from tiltyard.files.trf.writing import write_report
    from tiltyard.formats.swiss.engine.generator import generate  # pairing should not pay for this import

    assert request.out is not None
    assert request.generate is not None
    config = Path(request.generate) if request.generate and not request.generate.isdecimal() else None
    seed = int(request.generate[:18]) if request.generate.isdecimal() else request.seed
    model = _read(request.input, decode) if request.input else None  # its names are written out again
    report = generate(model, config, seed, baku=request.baku)
    source = request.input or config
    _write(request.out, source, write_report(report))
    if request.checklist is not None:
        numbers = range(1, report.table.rounds + 1)
        _write_checklist(
            request, _placed(request.out, source), [(report.position(n), report.pairing(n)) for n in numbers]
        )
