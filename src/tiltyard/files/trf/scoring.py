"""The point system, in the three ways that files state it: record 162, bbp's BB lines and JaVaFo's XXS."""

from collections.abc import Mapping, Sequence

from tiltyard.core.outcomes import Scoring, Tenths
from tiltyard.files.trf.agreement import agreed
from tiltyard.files.trf.lines import TrfLine, quoted
from tiltyard.words.translation import _

_WINS = ("win", "black_win", "forfeit_win", "full_bye")
_DRAWS = ("draw", "black_draw", "half_bye", "adjourned")
_LOSSES = ("loss", "black_loss")

# In order, so that P and X override what W and D imply.
_162 = {
    "W": (*_WINS, "bye"),
    "D": _DRAWS,
    "L": _LOSSES,
    "A": ("absent", "forfeit_loss"),
    "Z": ("absent", "forfeit_loss"),
    "P": ("bye",),
    "X": ("adjourned",),
}
BB = {
    "BBW": (*_WINS, "bye"),
    "BBD": _DRAWS,
    "BBL": _LOSSES,
    "BBZ": ("absent",),
    "BBF": ("forfeit_loss",),
    "BBU": ("bye",),
}
XXS = {
    "W": _WINS,
    "D": _DRAWS,
    "L": _LOSSES,
    "WW": ("win",),
    "BW": ("black_win",),
    "WD": ("draw",),
    "BD": ("black_draw",),
    "WL": ("loss",),
    "BL": ("black_loss",),
    "FW": ("forfeit_win",),
    "FL": ("forfeit_loss",),
    "FPB": ("full_bye",),
    "HPB": ("half_bye",),
    "ZPB": ("absent",),
    "PAB": ("bye",),
}
_299 = {
    "W": ("win", "black_win"),
    "D": ("draw", "black_draw"),
    "L": _LOSSES,
    "+": ("forfeit_win",),
    "-": ("forfeit_loss",),
    "F": ("full_bye",),
    "H": ("half_bye",),
    "Z": ("absent",),
    "U": ("bye",),
    "P": ("bye",),
}


def with_points(scoring: Scoring, fields: Sequence[str], points: int) -> Scoring:
    return scoring._replace(**dict.fromkeys(fields, Tenths(points)))


def read_scoring(lines: Mapping[str, list[TrfLine]], scoring: Scoring) -> Scoring:
    """The file's point system. `scoring` holds wherever the file says nothing."""
    # A key speaks for the first of its fields. The others follow it only until they get a value of their own.
    stated: dict[str, list[tuple[TrfLine, int]]] = {}
    given = {}
    for line in lines.get("162", ()):
        words = line.words()
        for (column, letter), (start, value) in zip(words[::2], [*words[1::2], (0, "")], strict=False):
            if (key := letter.upper()) not in _162 or not value:
                raise line.error(column, _("Expected one of W D L A P X and its points, like “W 3.0”."))
            given[key] = line.points(start, start + len(value) - 1)
            stated.setdefault(_162[key][0], []).append((line, given[key]))
    for key, fields in BB.items():
        for line in lines.get(key, ()):
            given[key] = line.points(4, 99)
            stated.setdefault(fields[0], []).append((line, given[key]))
    scoring = _with_all(scoring, _162 | BB, given)
    latest = {}  # by JaVaFo's rule, a later setting overrides an earlier one
    for line in lines.get("XXS", ()):
        for column, word in line.words():
            key, _sign, value = word.upper().partition("=")
            if key not in XXS or not value:
                raise line.error(column, _("{text} is not a setting like W=3 or PAB=1.", text=quoted(word)))
            points = line.points(column + len(key) + 1, column + len(word) - 1)
            scoring = with_points(scoring, XXS[key], points)
            latest[XXS[key][0]] = line, points
    for field, statements in stated.items():
        agreed([*statements, latest[field]] if field in latest else statements)
        scoring = with_points(scoring, [field], statements[0][1])
    for line in lines.get("299", ()):
        if (
            (fields := fields_of_kind(line))
            and not line.round_number(20, 22)
            and not line.text[23:].strip(" 0")
        ):
            scoring = with_points(scoring, fields, line.points(14, 17))
    return scoring


def fields_of_kind(line: TrfLine) -> tuple[str, ...]:
    """Which results a 299 record gives unusual points; none for a bonus or penalty."""
    kind = line.field(5, 5).upper()
    kind = {"1": "W", "=": "D", "0": "L"}.get(kind, kind)
    if kind and kind not in _299:
        raise line.error(5, _("{text} is not a result.", text=quoted(kind)))
    return _299.get(kind, ())


def _with_all(scoring: Scoring, keys: Mapping[str, Sequence[str]], given: Mapping[str, int]) -> Scoring:
    for key, fields in keys.items():
        if key in given:
            scoring = with_points(scoring, fields, given[key])
    return scoring


def scoring_lines(scoring: Scoring, *, trf26: bool) -> list[str]:
    """The lines that state a point system other than 1, ½, 0. XXS says what the other records cannot."""
    keys, stated, given = _162 if trf26 else BB, Scoring.of(), {}
    for key, fields in keys.items():
        if (points := getattr(scoring, fields[0])) != getattr(stated, fields[0]):
            given[key] = f"{points / 10:4.1f}"
            stated = with_points(stated, fields, points)
    if not trf26:
        lines = [f"{key} {value}" for key, value in given.items()]
    else:
        lines = ["162  " + "    ".join(key + value for key, value in given.items())] if given else []
    if scoring != (stated if trf26 else Scoring.of()):
        each = [
            f"{key}={getattr(scoring, fields[0]) / 10:.1f}" for key, fields in XXS.items() if len(fields) == 1
        ]
        lines.append("XXS " + " ".join(each))
    return lines
