"""The arguments of `tiltyard-pair`, which are those of bbpPairings and JaVaFo."""

from typing import NamedTuple

from tiltyard.core.refusal import TiltyardError


class BadArguments(TiltyardError):
    """The command line asks for nothing that can be done."""


class Arguments(NamedTuple):
    """The parsed command line.

    An option that may go without a value is None if it is absent, and empty if it has no value.
    """

    input: str | None
    pair: str | None
    check: str | None = None
    generate: str | None = None
    checklist: str | None = None
    out: str | None = None
    seed: int | None = None
    baku: bool = False
    version: bool = False


def usual_arguments(words: list[str]) -> Arguments | None:
    """The command line by which other programs pair a round, or None for any other line.

    That line is `[--dutch] INPUT -p [OUTPUT [-l CHECKLIST]]`. Knowing it saves loading the full parser.
    """
    match words[1:] if words[:1] == ["--dutch"] else words:
        case [file, "-p"]:
            found = Arguments(file, "")
        case [file, "-p", output]:
            found = Arguments(file, output)
        case [file, "-p", output, "-l", checklist]:
            found = Arguments(file, output, checklist=checklist)
        case _:
            return None
    names = (found.input, found.pair, found.checklist)
    return None if any(name and name.startswith("-") for name in names) else found
