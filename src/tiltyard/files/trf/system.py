"""What kind of event a file holds: its pairing system, and whether teams play it."""

import re
from collections.abc import Mapping

from tiltyard.core.crosstable import NOBODY
from tiltyard.files.errors import FileError
from tiltyard.files.trf.agreement import agreed, contradiction
from tiltyard.files.trf.games import Columns
from tiltyard.files.trf.lines import Lines, TrfLine
from tiltyard.words.translation import _

_TEAM_RECORDS = ("300", "310", "320", "330", "352", "362", "801", "802")
_CODE = ("FIDE_", "BERGER_", "CUSTOM_")

# Record 092 is free text, which programs write in their user's language. These are patterns for `re`.
_ROUND_ROBIN = (
    r"round.?robin|all.?play.?all|\bd?rr\b|^(\w+: *)?berger|berger.tab|rundenturnier|rundensystem|vollrund|"
    r"doppelrund|jeder.gegen.jeden|toutes.rondes|todos.contra.todos|all.italiana|круг|kołow|každý.s.každým"
)
_SWISS = r"swiss(?!.?(manager|chess|master|sys\b))|schweizer|suisse|suizo|su[ií]ço|svizzer|швейцар|szwajcar"
_DOUBLE = r"double|\bdrr\b|doppel|doble|dupl|doppi|двух|два|aller.retour"
_TEAM = r"\bteams?\b|_team_|mannschaft|[eé]quip[eo]|squadr|команд|drużyn|družst"
_INDIVIDUAL = r"individu|einzel|личн|indywidual"


def read_system(lines: Lines) -> str:
    """The code of record 192, or the one that record 092 amounts to. It is empty if neither says."""
    # bbp's generator writes the code into 092.
    coded = [line for line in lines.get("192", ()) if line.rest]
    coded += [line for line in lines.get("092", ()) if line.rest.startswith(_CODE)]
    agreed((line, _without_year(line.rest)) for line in coded)
    worded = [line for line in lines.get("092", ()) if _names_round_robin(line.rest) is not None]
    round_robin = agreed((line, _names_round_robin(line.rest)) for line in worded)
    if coded:
        code = coded[0].rest.upper()
        if round_robin not in (None, "ROUNDROBIN" in code):
            raise contradiction(coded[0], worded[0])
        return code
    if not round_robin:
        return ""
    return "FIDE_DOUBLEROUNDROBIN" if _says(_DOUBLE, worded[0].rest) else "FIDE_ROUNDROBIN"


def describes(text: str, system: str) -> bool:
    """Whether the text of a record 092 can stand in one file with this code in 192."""
    if text.startswith(_CODE):
        return _without_year(text) == _without_year(system)
    return _names_round_robin(text) in (None, "ROUNDROBIN" in system)


def _without_year(code: str) -> str:
    """A system code without its year: FIDE_DUTCH_2026 and its draft name mean FIDE_DUTCH."""
    return re.sub("_202[56]", "", code.upper())


def _names_round_robin(text: str) -> bool | None:
    """Whether the text of record 092 names a round robin or a Swiss. None if it names neither, or both."""
    round_robin = _says(_ROUND_ROBIN, text)
    return None if round_robin == _says(_SWISS, text) else round_robin


def _says(pattern: str, text: str) -> bool:
    return re.search(pattern, text[:200].lower()) is not None


def refuse_declared_teams(lines: Lines) -> None:
    declared = [line for code in _TEAM_RECORDS for line in lines.get(code, ())]
    declared += [line for line in lines.get("192", ()) if "TEAM" in line.rest.upper()]
    declared += [
        line for line in lines.get("092", ()) if _says(_TEAM, line.rest) and not _says(_INDIVIDUAL, line.rest)
    ]
    if declared:
        raise min(declared).error(1, _teams_refused())


def refuse_evident_teams(lines: Lines, columns: Columns) -> None:
    """Refuse a file whose games show team matches. An event of single players may list teams too."""
    if "192" in lines or any(_says(_INDIVIDUAL, line.rest) for line in lines.get("092", ())):
        return
    rosters = lines.get("013", [])
    counted = [line for line in lines.get("082", ()) if re.search("[1-9]", line.rest)]
    if not rosters and not counted:
        return
    team_of = {player: team for team, line in enumerate(rosters) for player in line.players(37, columns)}
    matches = _are_matches(columns, team_of) if team_of else None
    if matches or (counted and matches is None):
        raise _in_doubt([*counted, *rosters][0])


def _are_matches(columns: Columns, team_of: Mapping[int, int]) -> bool | None:
    """Whether in each round all of a team's games are against one other team. None without games."""
    opposed: dict[tuple[int, int], int] = {}
    games = 0
    for player, entries in columns.items():
        for index, turn in enumerate(entries):
            if turn and turn.opponent != NOBODY:
                own, other = team_of.get(player), team_of.get(turn.opponent)
                if own is None or other is None or own == other:
                    return False
                if opposed.setdefault((index, own), other) != other:
                    return False
                games += 1
    return games > len(opposed) if games else None


def _teams_refused() -> str:
    return _("This is a team tournament. Tiltyard runs tournaments of single players.")


def _in_doubt(line: TrfLine) -> FileError:
    way = _("If the players are paired one by one after all, say so in a line “092 Individual”.")
    return line.error(1, f"{_teams_refused()} {way}")
