"""Reading a TRF file of any version."""

import re
from collections.abc import Mapping

from tiltyard.files.errors import TooLarge
from tiltyard.files.reading import MEGABYTE
from tiltyard.files.trf import games, people
from tiltyard.files.trf.lines import Line
from tiltyard.files.trf.report import Ban, Report
from tiltyard.files.trf.scoring import fields_of_kind, read_scoring, with_points
from tiltyard.rules.crosstable import NOBODY, Adjustment, Crosstable, Turn
from tiltyard.rules.limits import MAX_ROUNDS
from tiltyard.rules.outcomes import LEAVES, Colour, Outcome, Scoring, decimal_points
from tiltyard.rules.refusal import Refusal
from tiltyard.rules.swiss import baku
from tiltyard.words.figures import quoted
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

MAX_BYTES = 32 * MEGABYTE
MAX_LINES = 100_000

_TEAM_RECORDS = ("300", "310", "320", "330", "352", "362", "801", "802")
_CONTROL = re.compile("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")

Lines = Mapping[str, list[Line]]
"""By record code."""


def split_lines(text: str) -> Lines:
    rows = _CONTROL.sub(" ", text).replace("\r\n", "\n").replace("\r", "\n").split("\n", MAX_LINES)
    if len(rows) > MAX_LINES:
        raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
    lines: dict[str, list[Line]] = {}
    for number, row in enumerate(rows, 1):
        if row := row.rstrip():
            lines.setdefault(row[:3].upper(), []).append(Line(number, row))
    return lines


def read_report(text: str, scoring: Scoring | None = None, *, results_needed: bool = False) -> Report:
    """`scoring` is for a file that does not state its own. Pairing cannot do with games still in progress."""
    lines = split_lines(text)
    own_lines = people.player_lines(lines)
    system = _system(lines)
    scoring = read_scoring(lines, scoring or Scoring.of())
    columns = games.read_columns(own_lines, scoring)
    played = games.rounds_played(columns)
    granted = _granted(lines, columns, played)
    turns = _turns(columns, granted, played, scoring)
    games.reconcile(turns, own_lines, scoring)
    if results_needed:
        _check_finished(turns, own_lines)
    table = Crosstable(played, turns, scoring, _adjustments(lines, turns, scoring))
    coming = {number: byes for number, byes in granted.items() if number > played}
    _check_totals(table, coming, own_lines)
    planned = _planned_rounds(lines, played)
    return Report(
        people.read_event(lines, own_lines),
        people.read_players(own_lines, lines),
        table,
        planned,
        _stated_colour(lines) or _inferred_colour(table),
        coming,
        _virtual_points(lines, table, planned or played, system),
        _bans(lines, own_lines),
        [
            code
            for key in ("202", "212")
            for line in lines.get(key, ())
            for code in re.findall(r"[^,\s]+", line.rest)
        ],
        system,
    )


def _system(lines: Lines) -> str:
    # bbp's generator writes the system into 092, which is otherwise free text.
    named = [*lines.get("192", ()), *(line for line in lines.get("092", ()) if line.rest.startswith("FIDE_"))]
    teams = [line for code in _TEAM_RECORDS for line in lines.get(code, ())]
    if teams := teams + [line for line in named if "TEAM" in line.rest.upper()]:
        raise min(teams).error(
            1, _("This is a team tournament. Tiltyard runs tournaments of single players.")
        )
    return named[0].rest.upper() if named else ""


def _granted(lines: Lines, columns: games.Columns, played: int) -> dict[int, dict[int, Outcome]]:
    granted: dict[int, dict[int, Outcome]] = {}
    for line in lines.get("XXZ", ()):
        granted.setdefault(played + 1, {}).update(dict.fromkeys(line.players(4, columns), Outcome.ABSENT))
    for line in lines.get("240", ()):
        kind, number = line.field(5, 5).upper(), line.round_number(7, 9)
        if kind not in LEAVES or not number:
            raise line.error(5, _("Expected F, H or Z and a round, like “240 H 003 0026”."))
        granted.setdefault(number, {}).update(dict.fromkeys(line.players(11, columns), Outcome(kind)))
    for player, entries in columns.items():
        for number, turn in enumerate(entries[played:], played + 1):
            if turn:
                granted.setdefault(number, {})[player] = turn.outcome
    return granted


def _turns(
    columns: games.Columns, granted: Mapping[int, Mapping[int, Outcome]], played: int, scoring: Scoring
) -> dict[int, list[Turn]]:
    worth = scoring.worth(None)
    alone = {outcome: Turn(NOBODY, None, outcome, worth[outcome]) for outcome in LEAVES}
    return {
        player: [
            turn or alone[granted.get(number, {}).get(player, Outcome.ABSENT)]
            for number, turn in enumerate(entries[:played] + [None] * (played - len(entries)), 1)
        ]
        for player, entries in columns.items()
    }


def _check_finished(turns: Mapping[int, list[Turn]], lines: Mapping[int, Line]) -> None:
    pending = Outcome.PENDING
    for player, own in turns.items():
        for number, turn in enumerate(own, 1):
            if turn[2] is pending:
                cause = _("This game has no result. Enter it, or ? if the game is adjourned.")
                raise lines[player].error(games.column_of(number) + 7, cause)


def _adjustments(lines: Lines, turns: Mapping[int, list[Turn]], scoring: Scoring) -> list[Adjustment]:
    found = []
    for line in lines.get("299", ()):
        fields, points, number = fields_of_kind(line), line.points(14, 17), line.round_number(20, 22)
        players = line.players(24, turns)
        if not fields:
            found += [Adjustment(player, number, points) for player in players]
        elif players or number:
            unusual = {
                colour: with_points(scoring, fields, points).worth(colour) for colour in (*Colour, None)
            }
            found += [
                Adjustment(player, played, difference)
                for player in players or turns
                for played, turn in enumerate(turns[player], 1)
                if number in (0, played) and (difference := unusual[turn.colour][turn.outcome] - turn.points)
            ]
        if len(found) > MAX_LINES:
            raise TooLarge(_("It has more than {limit} point adjustments.", limit=MAX_LINES), line.number, 1)
    return found


def _check_totals(
    table: Crosstable, coming: Mapping[int, Mapping[int, Outcome]], lines: Mapping[int, Line]
) -> None:
    """Programs differ on whether byes announced for coming rounds are counted in already."""
    worth = table.scoring.worth(None)
    for player, total in table.points().items():
        line = lines[player]
        if line.text[79:84].strip() in ("", f"{total / 10:.1f}"):
            continue
        stated = line.points(80 if line.field(80, 80) else 81, 84, of_one_game=False)
        ahead = {number: worth[byes[player]] for number, byes in coming.items() if player in byes}
        if stated - total not in (0, ahead.get(table.rounds + 1), sum(ahead.values())):
            cause = _(
                "The points say {stated}, but the results add up to {total}. If the event does not score "
                "1, ½, 0 with a full point for the bye, say so in a line like "
                "“162  W 3.0    D 1.0    P 1.0”.",
                stated=decimal_points(stated),
                total=decimal_points(total),
            )
            raise line.error(81, cause)


def _planned_rounds(lines: Lines, played: int) -> int | None:
    for line in lines.get("142", []) + lines.get("XXR", []):
        if planned := line.round_number(4, len(line.text)):
            if planned < played:
                cause = _(
                    "The total of rounds is {planned}, but round {played} is there.",
                    planned=planned,
                    played=played,
                )
                raise line.error(5, cause)
            return planned
    return None


def _stated_colour(lines: Lines) -> Colour | None:
    known = {"w": Colour.WHITE, "white1": Colour.WHITE, "b": Colour.BLACK, "black1": Colour.BLACK}
    for line in (*lines.get("152", ()), *lines.get("XXC", ())):
        for column, word in line.words():
            if word.lower() in known:
                return known[word.lower()]
            if word.lower() != "rank":
                raise line.error(column, _("{text} is not a colour for round 1.", text=quoted(word)))
    return None


def _inferred_colour(table: Crosstable) -> Colour | None:
    """The top player's colour in the first round that has any, turned once for each participant above."""
    for index in range(table.rounds):
        above = 0
        for turns in table.turns.values():
            if colour := turns[index].colour:
                return colour.other if above % 2 else colour
            above += any(turn.outcome not in LEAVES for turn in turns[: index + 1])
    return None


def _virtual_points(lines: Lines, table: Crosstable, planned: int, system: str) -> dict[int, dict[int, int]]:
    if "250" not in lines and "XXA" not in lines and system.endswith("_BAKU"):
        try:
            return baku.whole_event(list(table.turns), planned, table.scoring)
        except Refusal as refusal:
            raise (lines.get("192") or lines["092"])[0].error(5, sentence(refusal, {})) from None
    virtual: dict[int, dict[int, int]] = {}
    for line in lines.get("XXA", ()):
        player = line.player(5, 8, table.turns)
        for number, column in enumerate(range(10, len(line.text) + 1, 5)[:MAX_ROUNDS], 1):
            if points := line.points(column, column + 3):
                virtual.setdefault(number, {})[player] = points
    room = 2 * (len(table.turns) + 10) * MAX_ROUNDS
    for line in lines.get("250", ()):
        points, rounds = line.points(10, 13), _rounds(line, 15, 19)
        numbers = range(line.whole(23, 26), line.whole(28, 31) + 1)
        if not numbers or not numbers.start:
            raise line.error(23, _("Expected the first and the last start number, in rising order."))
        numbers = range(numbers.start, min(numbers.stop, max(table.turns) + 1))
        if (room := room - len(rounds) * len(numbers)) < 0:
            raise TooLarge(
                _("These lines give the same players virtual points again and again."), line.number, 1
            )
        for number in rounds:
            virtual.setdefault(number, {}).update(
                {player: points for player in numbers if player in table.turns}
            )
    return virtual


def _rounds(line: Line, first: int, last: int) -> range:
    start = line.round_number(first, first + 2)
    rounds = range(start, min(line.whole(last, last + 2) or start, MAX_ROUNDS) + 1)
    if not rounds or not start:
        raise line.error(first, _("Expected the first and the last round, in rising order."))
    return rounds


def _bans(lines: Lines, players: Mapping[int, Line]) -> list[Ban]:
    bans = [Ban(1, MAX_ROUNDS, line.players(4, players)) for line in lines.get("XXP", ())]
    for line in lines.get("260", ()):
        rounds = _rounds(line, 5, 9)
        bans.append(Ban(rounds[0], rounds[-1], line.players(13, players)))
    return bans
