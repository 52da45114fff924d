"""Reading a TRF file of any version."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import cast

from tiltyard.core.crosstable import NOBODY, Adjustment, Crosstable, Turn
from tiltyard.core.info import TournamentInfo
from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.outcomes import LEAVES, Colour, Outcome, Scoring, decimal_points
from tiltyard.files.errors import TooLarge
from tiltyard.files.reading import MEGABYTE
from tiltyard.files.trf import games, people
from tiltyard.files.trf.acceleration import baku_line, read_virtual_points
from tiltyard.files.trf.agreement import agreed, contradiction
from tiltyard.files.trf.lines import Lines, TrfLine, quoted
from tiltyard.files.trf.report import Ban, TrfReport
from tiltyard.files.trf.scoring import fields_of_kind, read_scoring, with_points
from tiltyard.files.trf.system import read_system, refuse_declared_teams, refuse_evident_teams
from tiltyard.words.translation import _

MAX_BYTES = 32 * MEGABYTE
MAX_LINES = 100_000

_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"


def split_lines(text: str) -> Lines:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    rows = text.split("\n", MAX_LINES)
    if len(rows) > MAX_LINES:
        raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
    lines: defaultdict[str, list[TrfLine]] = defaultdict(list)
    new = tuple.__new__  # quicker than calling TrfLine
    for number, row in enumerate(rows, 1):
        if row := (row if row.isprintable() else re.sub(_CONTROL, " ", row)).rstrip():
            lines[row[:3].upper()].append(new(TrfLine, (number, row)))
    return dict(lines)


def read_report(
    text: str,
    scoring: Scoring | None = None,
    rounds: int | None = None,
    *,
    results_needed: bool = False,
    details: bool = True,
) -> TrfReport:
    """The report in a TRF text, or a `FileError` that names the line and the column of a fault.

    `scoring` is for a file that does not state its own, and `rounds` replaces its total of rounds.
    Pairing cannot do with games still in progress, and says so with `results_needed`.
    Without `details`, the report's `event` and `players` are empty, but faults in them are still refused.
    """
    lines = split_lines(text)
    own_lines = people.player_lines(lines)
    refuse_declared_teams(lines)
    system = read_system(lines)
    scoring = read_scoring(lines, scoring or Scoring.of())
    columns, unchecked = games.read_columns(own_lines, scoring)
    refuse_evident_teams(lines, columns)
    played = games.rounds_played(columns)
    granted = _granted(lines, own_lines, columns, played)
    turns = _turns(columns, granted, played, scoring)
    unchecked = [(player, index) for player, index in unchecked if index < played]
    games.reconcile(turns, unchecked, own_lines, scoring)
    if results_needed:
        _check_finished(turns, unchecked, own_lines)
    table = Crosstable(played, turns, scoring, _adjustments(lines, turns, scoring))
    coming = {number: byes for number, byes in granted.items() if number > played}
    _check_totals(table, coming, own_lines)
    planned = _planned_rounds(lines, played)
    people.check_details(lines, own_lines)
    return TrfReport(
        people.read_event(lines, own_lines) if details else TournamentInfo(),
        people.read_players(own_lines, lines) if details else {},
        table,
        rounds or planned,
        _stated_colour(lines) or _inferred_colour(table),
        coming,
        read_virtual_points(lines, table),
        baku_line=baku_line(lines, system),
        bans=_bans(lines, own_lines),
        tiebreaks=_tiebreaks(lines),
        system=system,
    )


def _tiebreaks(lines: Lines) -> list[str]:
    """The tie-break codes. Record 202 lists those that follow the points, and 212 the whole order."""
    stated = [
        (line, re.findall(r"[^,\s]+", line.rest))
        for key in ("212", "202")
        for line in lines.get(key, ())
        if line.rest
    ]
    agreed((line, ",".join(codes).upper().removeprefix("PTS,")) for line, codes in stated)
    return stated[0][1] if stated else []


def _granted(
    lines: Lines, own_lines: Mapping[int, TrfLine], columns: games.Columns, played: int
) -> dict[int, dict[int, Outcome]]:
    granted: dict[int, dict[int, Outcome]] = {}
    # XXZ only says who is left out, so it goes with any kind of bye.
    for line in lines.get("XXZ", ()):
        granted.setdefault(played + 1, {}).update(dict.fromkeys(line.players(4, columns), Outcome.ABSENT))
    stated_in: dict[tuple[int, int], TrfLine] = {}
    for line in lines.get("240", ()):
        kind, number = line.field(5, 5).upper(), line.round_number(7, 9)
        if kind not in LEAVES or not number:
            raise line.error(5, _("Expected F, H or Z and a round, like “240 H 003 0026”."))
        byes = granted.setdefault(number, {})
        for player in line.players(11, columns):
            earlier = stated_in.setdefault((number, player), line)
            if earlier is not line and byes[player] != kind:
                raise contradiction(earlier, line)
            byes[player] = Outcome(kind)
            for turn in filter(None, columns[player][number - 1 : number]):
                if turn.outcome != kind and (turn.outcome, kind) != (Outcome.BYE, Outcome.FULL_BYE):
                    cause = _(
                        "This contradicts what player {number} has for round {round} on line {line}.",
                        number=player,
                        round=number,
                        line=own_lines[player].number,
                    )
                    raise line.error(5, cause)
    for player, entries in columns.items():
        if len(entries) > played:
            for number, entry in enumerate(entries[played:], played + 1):
                if entry:
                    granted.setdefault(number, {})[player] = entry.outcome
    return granted


def _turns(
    columns: games.Columns, granted: Mapping[int, Mapping[int, Outcome]], played: int, scoring: Scoring
) -> dict[int, list[Turn]]:
    worth = scoring.worth(None)
    alone = {outcome: Turn(NOBODY, None, outcome, worth[outcome]) for outcome in LEAVES}
    return {
        player: cast("list[Turn]", entries)
        if len(entries) == played and all(entries)
        else [
            turn or alone[granted.get(number, {}).get(player, Outcome.ABSENT)]
            for number, turn in enumerate(entries[:played] + [None] * (played - len(entries)), 1)
        ]
        for player, entries in columns.items()
    }


def _check_finished(
    turns: Mapping[int, list[Turn]], cells: list[games.Cell], lines: Mapping[int, TrfLine]
) -> None:
    """Refuse a game without a result. Only the `cells` that `read_columns` left unchecked can hold one."""
    for player, index in cells:
        if turns[player][index].outcome is Outcome.PENDING:
            cause = _("This game has no result. Enter it, or ? if the game is adjourned.")
            raise lines[player].error(games.column_of(index + 1) + 7, cause)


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
    table: Crosstable, coming: Mapping[int, Mapping[int, Outcome]], lines: Mapping[int, TrfLine]
) -> None:
    """Refuse a total that contradicts the results. It may or may not count byes announced ahead."""
    worth = table.scoring.worth(None)
    totals = table.points()
    usual = {total: ("", f"{total / 10:.1f}") for total in set(totals.values())}
    for player, total in totals.items():
        line = lines[player]
        if line.text[79:84].strip() in usual[total]:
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
    stated = [
        (line, total)
        for line in (*lines.get("142", ()), *lines.get("XXR", ()))
        if (total := line.round_number(4, len(line.text)))
    ]
    planned = agreed(stated)
    if planned and planned < played:
        cause = _(
            "The total of rounds is {planned}, but round {played} is there.", planned=planned, played=played
        )
        raise stated[0][0].error(5, cause)
    return planned


def _stated_colour(lines: Lines) -> Colour | None:
    known = {"w": Colour.WHITE, "white1": Colour.WHITE, "b": Colour.BLACK, "black1": Colour.BLACK}
    stated = []
    for line in (*lines.get("152", ()), *lines.get("XXC", ())):
        for column, word in line.words():
            if word.lower() in known:
                stated.append((line, known[word.lower()]))
            elif word.lower() != "rank":
                raise line.error(column, _("{text} is not a colour for round 1.", text=quoted(word)))
    return agreed(stated)


def _inferred_colour(table: Crosstable) -> Colour | None:
    """The top player's colour in the first round that has any, turned once for each participant above."""
    for index in range(table.rounds):
        above = 0
        for turns in table.turns.values():
            if colour := turns[index].colour:
                return colour.other if above % 2 else colour
            above += any(turn.outcome not in LEAVES for turn in turns[: index + 1])
    return None


def _bans(lines: Lines, players: Mapping[int, TrfLine]) -> list[Ban]:
    bans = [Ban(1, MAX_ROUNDS, line.players(4, players)) for line in lines.get("XXP", ())]
    for line in lines.get("260", ()):
        rounds = line.rounds(5, 9)
        bans.append(Ban(rounds[0], rounds[-1], line.players(13, players)))
    return bans
