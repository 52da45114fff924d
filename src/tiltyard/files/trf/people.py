"""The players' and the event's details.

Pairing checks the details but does not read them, so what only reading needs is imported where it is used.
"""

import time
from collections.abc import Mapping
from itertools import zip_longest
from typing import TYPE_CHECKING

from tiltyard.core.info import TournamentInfo
from tiltyard.core.limits import MAX_EVENT_TEXT, MAX_ROUNDS, MAX_TEXT
from tiltyard.files.errors import FileError
from tiltyard.files.trf.agreement import agreed
from tiltyard.files.trf.games import FIRST_COLUMN, WIDTH
from tiltyard.files.trf.lines import TrfLine
from tiltyard.words.translation import _

if TYPE_CHECKING:
    from tiltyard.core.players import Player

HEADERS = {
    "012": "name",
    "022": "place",
    "032": "federation",
    "042": "start_date",
    "052": "end_date",
    "102": "chief_arbiter",
    "122": "time_control",
}
ROUND_TIMES = "### Round times: "
"""The start of the comment in which Tiltyard writes the rounds' times."""
_RATING = (49, 52)
_UNDERSTOOD = {
    *HEADERS,
    *"001 013 062 072 082 112 132 142 152 162 182 192 202 212 240 250 260 299 ###".split(),
    *"XXA XXC XXP XXR XXS XXZ BBW BBD BBL BBZ BBF BBU".split(),
}


def player_lines(lines: Mapping[str, list[TrfLine]]) -> dict[int, TrfLine]:
    """The players' lines by start number, in the order that pairing ranks them."""
    found: dict[int, TrfLine] = {}
    for line in lines.get("001", ()):
        text = line.text
        digits = text[4:8].strip()
        number = int(digits) if digits.isdecimal() else line.whole(5, 8)
        if not number or text[3:4].strip() or text[8:9].strip():
            raise line.error(5, _("Columns 5 to 8 must hold a start number from 1 to 9999."))
        if number in found:
            cause = _(
                "Start number {number} is on line {line} too.", number=number, line=found[number].number
            )
            raise line.error(5, cause)
        found[number] = line
    if not found:
        raise FileError(_("This is not a TRF file: no line starts with 001, as a player's does."))
    by_rank = any("rank" in line.rest.lower() for line in lines.get("XXC", ()))
    return found if by_rank else {number: found[number] for number in sorted(found)}


def check_details(lines: Mapping[str, list[TrfLine]], own_lines: Mapping[int, TrfLine]) -> None:
    """Refuse a fault in the details of the event or of a player."""
    for code in (*HEADERS, "112"):
        for line in lines.get(code, ()):
            if len(line.rest) > MAX_EVENT_TEXT:
                raise line.error(5, _("This is longer than {limit} characters.", limit=MAX_EVENT_TEXT))
    for code in ("032", "042", "052", "132"):
        if len(lines.get(code, ())) > 1:
            agreed((line, _date(line.rest)) for line in lines[code] if line.rest)
    _clubs(lines, own_lines)
    first, last = _RATING
    for line in own_lines.values():
        if not line.text[first - 1 : last].isdecimal():
            line.whole(first, last)


def _clubs(lines: Mapping[str, list[TrfLine]], own_lines: Mapping[int, TrfLine]) -> dict[int, str]:
    return {
        number: line.field(5, 36) for line in lines.get("013", ()) for number in line.players(37, own_lines)
    }


def read_players(own_lines: Mapping[int, TrfLine], lines: Mapping[str, list[TrfLine]]) -> dict[int, "Player"]:
    from tiltyard.core.players import Player
    from tiltyard.files.dates import certain_part, readings
    from tiltyard.files.spellings import sex_of, title_of

    year, clubs = _this_year(), _clubs(lines, own_lines)
    national: dict[int, list[str]] = {}
    for code, listed in lines.items():
        for line in listed:
            if _is_national(code, line, own_lines):
                national.setdefault(int(line.field(5, 8)), []).append(code + line.text[8:])
    players = {}
    for number, line in own_lines.items():
        text = line.text
        born = text[69:79].strip()
        players[number] = Player(
            text[14:47].strip() or _("Player {number}", number=number),
            line.whole(*_RATING) or None,
            None,
            clubs.get(number, ""),
            "",
            title_of(text[10:13]),
            text[53:56].strip(),
            text[57:68].strip().lstrip("0"),
            born and certain_part(readings(born, year)),
            sex_of(text[9:10]) or "",
            tuple(national.get(number, ())),
        )
    return players


def _is_national(code: str, line: TrfLine, players: Mapping[int, TrfLine]) -> bool:
    if code in _UNDERSTOOD or not (code.isalpha() and line.text.startswith(code)) or code.startswith("XX"):
        return False
    number = line.field(5, 8)
    return number.isdecimal() and int(number) in players and len(line.text) <= MAX_TEXT


def read_event(lines: Mapping[str, list[TrfLine]], players: Mapping[int, TrfLine]) -> TournamentInfo:
    said = {field: lines[code][0].rest for code, field in HEADERS.items() if code in lines}
    dates = lines.get("132", [TrfLine(0, "")])[0]
    columns = range(FIRST_COLUMN, len(dates.text), WIDTH)[:MAX_ROUNDS]
    kept = [
        line
        for code, listed in lines.items()
        for line in listed
        if code not in _UNDERSTOOD and not _is_national(code, line, players)
    ]
    return TournamentInfo(
        said.get("name", ""),
        said.get("place", ""),
        said.get("federation", ""),
        _date(said.get("start_date", "")),
        _date(said.get("end_date", "")),
        _with_times([_round_date(dates.field(column, column + 7)) for column in columns], lines),
        said.get("chief_arbiter", ""),
        tuple(line.rest for line in lines.get("112", ()) if line.rest),
        said.get("time_control", ""),
        "013" in lines,
        tuple(line.text for line in sorted(kept)),
    )


def _with_times(days: list[str], lines: Mapping[str, list[TrfLine]]) -> tuple[str, ...]:
    from tiltyard.core.round_times import RoundStart

    own = next((line.text for line in lines.get("###", ()) if line.text.startswith(ROUND_TIMES)), "")
    times = [RoundStart.of(word).time for word in own.removeprefix(ROUND_TIMES).split()[:MAX_ROUNDS]]
    return tuple(str(RoundStart(*start)) for start in zip_longest(days, times, fillvalue=""))


def _this_year() -> int:
    return time.gmtime().tm_year


def _date(text: str) -> str:
    from tiltyard.files.dates import readings

    days = readings(text, _this_year() + 10)
    return days[0] if len(days) == 1 else text


def _round_date(text: str) -> str:
    from tiltyard.files.dates import readings

    days = readings(f"20{text}", 0) if len(text) == 8 else []
    return days[0] if days else text
