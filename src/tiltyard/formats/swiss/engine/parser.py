"""Parses any command line of `tiltyard-pair`, and gives its help and its usage errors."""

import argparse
from functools import partial
from typing import NoReturn

from tiltyard.formats.swiss.engine.arguments import Arguments, BadArguments
from tiltyard.words.translation import _

_USAGE = """\
tiltyard-pair [-r] [--dutch] INPUT [-b] -p [OUTPUT] [-l [CHECKLIST]]
       tiltyard-pair [-r] [--dutch] INPUT -c [ROUND] [-l [CHECKLIST]]
       tiltyard-pair [-r] [--dutch] [MODEL] -g [CONFIG | SEED] [-b] -o OUT.trf [-s SEED] [-l [CHECKLIST]]"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadArguments(f"{message}\n{self.format_usage().rstrip()}")


def parse_arguments(arguments: list[str]) -> Arguments:
    # To ask the terminal for its width, argparse would import three compression libraries.
    layout = partial(argparse.HelpFormatter, width=80)
    purpose = _("Pair by FIDE's Dutch system of 2026, from a TRF file.")
    parser = _Parser("tiltyard-pair", _USAGE, purpose, formatter_class=layout)
    task = parser.add_mutually_exclusive_group()
    parser.add_argument("input", nargs="?", metavar="INPUT")
    for holder, flag, name, value, words in (
        (task, "-p", "pair", "OUTPUT", _("pair the next round")),
        (task, "-c", "check", "ROUND", _("pair the played rounds again, and show where they differ")),
        (task, "-g", "generate", "CONFIG", _("simulate a tournament")),
        (parser, "-l", "checklist", "CHECKLIST", _("write each player's score, colours and floats")),
    ):
        holder.add_argument(flag, dest=name, nargs="?", const="", metavar=value, help=words)
    parser.add_argument("-o", dest="out", help=_("where -g writes"))
    parser.add_argument("-s", dest="seed", type=int, help=_("the seed for -g"))
    parser.add_argument("-b", dest="baku", action="store_true", help=_("Baku acceleration"))
    parser.add_argument("-r", dest="version", action="store_true", help=_("print the version"))
    parser.add_argument("--dutch", action="store_true", help=_("the only system; may be left out"))
    parser.add_argument(
        "--burstein", "--fast", dest="other_system", action="store_true", help=argparse.SUPPRESS
    )
    # These only choose JaVaFo's search method, so they are accepted and ignored.
    parser.add_argument("-w", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("-q", nargs="?", help=argparse.SUPPRESS)
    found = parser.parse_intermixed_args(arguments)
    request = Arguments(*(getattr(found, name) for name in Arguments._fields))
    if found.other_system:
        parser.error(_("Only the Dutch system is available."))
    if request.generate is not None:
        if request.out is None:
            parser.error(_("-g needs -o and the file to write."))
        if request.input is not None and request.generate and not request.generate.isdecimal():
            parser.error(_("Give -g a model or a configuration, not both."))
    elif request.pair is None and request.check is None:
        if request.input is not None or not request.version:
            parser.error(_("Say what to do: -p, -c or -g."))
    elif request.input is None:
        parser.error(_("Name the TRF file to read."))
    elif request.out is not None:
        parser.error(_("-o belongs to -g. The pairings go to the file named after -p."))
    return request
