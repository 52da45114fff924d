"""Writing a TRF file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import groupby

from tiltyard import __version__
from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.info import TournamentInfo
from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.files.errors import FileError
from tiltyard.files.trf.games import FIRST_COLUMN
from tiltyard.files.trf.people import HEADERS, ROUND_TIMES
from tiltyard.files.trf.report import TrfReport
from tiltyard.files.trf.scoring import scoring_lines
from tiltyard.files.trf.system import describes
from tiltyard.words.translation import _

NAME_WIDTH = 33
CODE_WIDTHS = {"title": 3, "federation": 3, "fide_id": 11}
"""A longer one is left blank: Austria, cut short, would be the code of Australia."""


class Version(StrEnum):
    TRF26 = "26"
    """With XXR and XXC as well, which older programs need and newer ones accept."""
    TRFX = "x"
    TRF16 = "16"


def write_report(report: TrfReport, version: Version = Version.TRF26) -> bytes:
    lines = [*_header(report, version)]
    if version is Version.TRF26:
        lines += _trf26(report)
    if version is not Version.TRF16:
        lines += [f"XXR {report.planned_rounds}"] if report.planned_rounds else []
        if report.first_colour:
            lines.append("XXC white1" if report.first_colour is Colour.WHITE else "XXC black1")
    if version is Version.TRFX:
        lines += _extensions(report)
    lines += _players(report, version)
    for number, player in report.players.items():
        lines += [f"{line[:3]} {number:4}{line[3:]}" for line in player.national]
    lines += [f"013 {club:32.32}{_numbers(numbers)}" for club, numbers in _teams(report).items()]
    return "".join(line.rstrip() + "\r\n" for line in lines).encode()


def _numbers(players: Iterable[int]) -> str:
    return " ".join(f"{player:4}" for player in players)


def _teams(report: TrfReport) -> dict[str, list[int]]:
    teams: dict[str, list[int]] = {}
    for number, player in report.players.items():
        if player.club and report.event.clubs_are_teams:
            teams.setdefault(player.club, []).append(number)
    return teams


def _slashed(date: str) -> str:
    return date.replace("-", "/") if re.fullmatch(r"\d{4}(-\d\d)+", date) else date


def _header(report: TrfReport, version: Version) -> list[str]:
    event = report.event
    said = {code: getattr(event, field) for code, field in HEADERS.items()}
    said |= {"042": _slashed(event.start_date), "052": _slashed(event.end_date)}
    lines = [f"{code} {text}" for code, text in said.items() if text or code == "012"]
    lines += [f"112 {deputy}" for deputy in event.deputy_arbiters]
    lines.append(f"062 {len(report.players)}")
    lines.append(f"072 {sum(player.official_rating is not None for player in report.players.values())}")
    lines.append(f"082 {len(_teams(report))}")
    # An imported event may have gone on under another system than the one that its file named.
    kept = [
        line
        for line in event.kept_lines
        if not line.startswith("092") or describes(line[3:].strip(), report.system)
    ]
    if not any(line.startswith("092") for line in kept):
        lines.append(f"092 Individual: {'Round Robin' if report.is_round_robin else 'Swiss-System'}")
    if event.round_dates:
        lines += _round_dates(event)
    return sorted([*lines, *kept], key=lambda line: (not line[:3].isdecimal(), line[:3]))


def _round_dates(event: TournamentInfo) -> Iterator[str]:
    """The record of the rounds' days. TRF has none for their times, so those go in a comment."""
    from tiltyard.core.round_times import round_start  # `tiltyard-pair` starts faster without it

    starts = [round_start(event, number) for number in range(1, len(event.round_dates) + 1)]
    yield "132".ljust(FIRST_COLUMN - 1) + "".join(f"{_slashed(start.day)[-8:]:10}" for start in starts)
    if any(start.time for start in starts):
        yield ROUND_TIMES + " ".join(start.time or "-" for start in starts)


def _trf26(report: TrfReport) -> Iterator[str]:
    if report.planned_rounds:
        yield f"142 {report.planned_rounds}"
    if report.first_colour:
        yield f"152 {report.first_colour.upper()}"
    yield from scoring_lines(report.table.scoring, trf26=True)
    yield f"182 Tiltyard {__version__}"
    if report.system:
        yield f"192 {report.system}"
    if report.tiebreaks:
        yield f"{212 if 'PTS' in report.tiebreaks else 202} {','.join(report.tiebreaks)}"
    # The next round's byes stand in the players' columns, where every program looks.
    for number, byes in sorted(report.granted.items()):
        for kind in sorted(set(byes.values())) if number > report.table.rounds + 1 else ():
            yield f"240 {kind} {number:03} " + " ".join(f"{p:04}" for p in sorted(byes) if byes[p] is kind)
    rounds = range(1, max(report.virtual, default=0) + 1)
    for runs, alike in groupby(rounds, key=lambda number: _runs(report.virtual.get(number, {}))):
        numbers = list(alike)
        for points, first, last in runs:
            yield f"250      {points / 10:4.1f} {numbers[0]:3} {numbers[-1]:3} {first:4} {last:4}"
    for first, last, players in report.bans:
        until = max(first, min(last, report.planned_rounds or MAX_ROUNDS))
        yield f"260 {first:3} {until:3} {_numbers(players)}"
    for player, number, points in report.table.adjustments:
        yield f"299{points / 10:14.1f}  {number:3} {player:4}"


def _runs(given: Mapping[int, int]) -> list[tuple[int, int, int]]:
    """Runs of start numbers with the same virtual points, as (points, first player, last player)."""
    runs = groupby(enumerate(sorted(given)), key=lambda pair: (given[pair[1]], pair[1] - pair[0]))
    return [(key[0], players[0][1], players[-1][1]) for key, run in runs for players in [list(run)]]


def _extensions(report: TrfReport) -> Iterator[str]:
    yield from scoring_lines(report.table.scoring, trf26=False)
    rounds = range(1, max(report.virtual, default=0) + 1)
    for player in sorted({player for given in report.virtual.values() for player in given}):
        yield f"XXA {player:4}" + "".join(
            f" {report.virtual.get(n, {}).get(player, 0) / 10:4.1f}" for n in rounds
        )
    for first, last, players in report.bans:
        if first <= report.table.rounds + 1 <= last:
            yield "XXP " + " ".join(map(str, players))


def _players(report: TrfReport, version: Version) -> Iterator[str]:
    table = report.table
    # The older versions know no penalties and no adjourned games, and their points must match their results.
    modern = version is Version.TRF26
    totals = table.points() if modern else table.game_points()
    worth = table.scoring.worth(None)
    next_byes = report.granted.get(table.rounds + 1, {})
    for number, turns in table.turns.items():
        player, total = report.players[number], totals[number]
        if (player.official_rating or 0) > 9999:
            raise FileError(
                _("A TRF file has four digits for a rating, and {name} has more.", name=player.name)
            )
        title, federation, fide_id = (
            code if len(code := getattr(player, key)) <= width else "" for key, width in CODE_WIDTHS.items()
        )
        entries = []
        for turn in turns:
            if turn.outcome is Outcome.ADJOURNED and not modern:
                total -= turn.points
                turn = turn._replace(outcome=Outcome.PENDING)
            entries.append(_entry(turn))
        if bye := next_byes.get(number):
            total += worth[bye]
            entries.append(_entry(Turn(NOBODY, None, bye, 0)))
        yield (
            f"001 {number:4} {player.sex:1}{title:>3} "
            f"{player.name:{NAME_WIDTH}.{NAME_WIDTH}} {player.official_rating or '':4} "
            f"{federation:3} {fide_id:>11} {_slashed(player.birth_date):10}"
            f"{total / 10:5.1f} {report.places.get(number, ''):4}{''.join(entries)}"
        )


def _entry(turn: Turn) -> str:
    return f"  {turn.opponent or '0000':4} {turn.colour or '-'} {turn.outcome}"
