"""The `tiltyard-pair` command: pairing, checking and generating, with bbpPairings's exit codes.

Whatever a plain pairing does not need is imported where it is used, because importing takes a large part of
the command's time.
"""

import sys
from collections.abc import Callable

from tiltyard import __version__
from tiltyard.cli.progress import progress_line
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import FileError, NoAccess, TooLarge
from tiltyard.files.reading import about, decode, read_bytes
from tiltyard.files.trf.reading import MAX_BYTES, read_report
from tiltyard.formats.swiss.engine.arguments import Arguments, BadArguments, usual_arguments
from tiltyard.formats.swiss.engine.printouts import differences, pairing_lines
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
        _carry_out(usual_arguments(arguments) or _parsed(arguments))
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
    from tiltyard.core.players import Player
    from tiltyard.words.refusals import sentence

    stuck = refusal.params.get("players")
    numbers = stuck if isinstance(stuck, list) else []
    return sentence(refusal, {number: Player(f"#{number}") for number in numbers})


def _parsed(arguments: list[str]) -> Arguments:
    from tiltyard.formats.swiss.engine.parser import parse_arguments

    return parse_arguments(arguments)


def _carry_out(request: Arguments) -> None:
    if request.version:
        print(_("Tiltyard {version}, FIDE Dutch system of 1 February 2026", version=__version__))
    if request.generate is not None:
        _generate(request)
    elif request.input is not None:
        (_check if request.pair is None else _pair)(request, request.input)


def _read(path: str, to_text: Callable[[bytes], str], *, details: bool) -> SwissReport:
    with about(path):
        text = to_text(read_bytes(path, MAX_BYTES))
        return SwissReport.of(read_report(text, results_needed=True, details=details))


def _without_names(data: bytes) -> str:
    """Decode a report so that its columns are right, though its names may not be.

    Pairing prints no names, so the encoding need not be detected: every code page of single bytes has its
    columns where Latin-1 has them.
    """
    if b"\0" in data[:100]:
        return decode(data)  # UTF-16, which no pairing program writes
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _pair(request: Arguments, path: str) -> None:
    if request.pair:
        from tiltyard.formats.swiss.engine.outputs import discard_pairings

        discard_pairings(request.pair, path)
    report = _read(path, _without_names, details=False)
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
        from tiltyard.formats.swiss.rules import baku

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


def _write(name: str, beside: str | None, data: bytes) -> None:
    from tiltyard.formats.swiss.engine.outputs import write

    write(name, beside, data)


def _write_checklist(request: Arguments, beside: str, rounds: list[tuple[Position, Pairing | None]]) -> None:
    if request.checklist is not None:
        from tiltyard.formats.swiss.engine.outputs import write_checklist

        write_checklist(request, beside, rounds)


def _check_system(report: SwissReport) -> None:
    if any(other in report.system for other in ("DUBOV", "BURSTEIN", "ROUNDROBIN", "KNOCKOUT", "2017")):
        raise FileError(
            _("The file asks for {system}, but this pairs by FIDE_DUTCH_2026 only.", system=report.system)
        )


def _check(request: Arguments, path: str) -> None:
    from pathlib import Path

    report = _read(path, _without_names, details=True)
    numbers = list(range(1, report.table.rounds + 1))
    if request.check:
        if request.check not in map(str, numbers):
            raise BadArguments(_("-c takes one of the {count} rounds that were played.", count=len(numbers)))
        numbers = [int(request.check)]
    rounds: list[tuple[Position, Pairing | None]] = []
    for number in numbers:
        print(f"{Path(path).stem}: Round #{number}")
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
    from tiltyard.formats.swiss.engine.generator import generate
    from tiltyard.formats.swiss.engine.outputs import placed

    assert request.out is not None
    assert request.generate is not None
    config = request.generate if request.generate and not request.generate.isdecimal() else None
    seed = int(request.generate[:18]) if request.generate.isdecimal() else request.seed
    # A model's names are written out again.
    model = None if request.input is None else _read(request.input, decode, details=True)
    report = generate(model, config, seed, baku=request.baku)
    source = request.input or config
    _write(request.out, source, write_report(report))
    if request.checklist is not None:
        numbers = range(1, report.table.rounds + 1)
        rounds: list[tuple[Position, Pairing | None]] = [
            (report.position(n), report.pairing(n)) for n in numbers
        ]
        _write_checklist(request, str(placed(request.out, source)), rounds)
