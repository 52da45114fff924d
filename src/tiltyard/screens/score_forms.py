"""Reads the score boxes of a form as the text that a sport's rules then check."""

import re

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sets import rule_of_set
from tiltyard.core.sports.sport import Sport
from tiltyard.screens.fields import Fields

_NUMBER = re.compile(r"-?\d{1,6}", re.ASCII)
_LOSING_POINTS = re.compile(r"(-?)(\d{1,4})(\(\d+\))?", re.ASCII)
"""A set as scorers note it: 7 is 11-7, and -7 is 7-11."""
_SEPARATOR = re.compile(r"(\d+)[.,](\d+)", re.ASCII)
"""A phone's number pad may have no dash, so its decimal mark also parts two numbers."""


def has_boxes(fields: Fields) -> bool:
    return "first" in fields or "set_1" in fields


def score_in(sport: Sport, fields: Fields) -> str:
    """The score in a form's boxes. The first box also takes a whole score, as typed or pasted."""
    typed = Fields({name: _tidy(text) for name, text in fields.items()})
    score = _sets(sport, typed) if sport.has_sets else _two_numbers(typed)
    if not score:
        raise Refusal("score.not_typed")
    return f"{score} {typed['retired']}".strip()


def _tidy(text: str) -> str:
    return re.sub("[–—−]", "-", in_ascii_digits(text)).strip()


def _two_numbers(typed: Fields) -> str:
    score = _pair(typed["first"], typed["second"])
    if not score:
        return ""
    score += f"-{typed['drawn']}" if typed["drawn"] else ""
    score += " aet" if "extra_time" in typed and "aet" not in score else ""
    shoot_out = _pair(typed["shoot_out_first"], typed["shoot_out_second"])
    return f"{score} ({shoot_out})" if shoot_out and "(" not in score else score


def _pair(first: str, second: str) -> str:
    if first and not _NUMBER.fullmatch(first):
        return first
    if bool(first) != bool(second):
        raise Refusal("score.half")
    return f"{first}-{second}" if first else ""


def _sets(sport: Sport, typed: Fields) -> str:
    sets: list[str] = []
    for number in range(1, (sport.best_of or 1) + 1):
        for text in _sets_in(typed[f"set_{number}"]):
            sets.append(_whole_set(sport, text, len(sets) + 1))
        if typed[f"set_{number}"] and typed[f"tiebreak_{number}"] and "(" not in sets[-1]:
            sets[-1] += f"({typed[f'tiebreak_{number}']})"
    if text := typed["match_tiebreak"].strip("[]"):
        sets.append(f"[{_whole_set(sport, text, len(sets) + 1, match_tiebreak=True)}]")
    return " ".join(sets)


def _sets_in(box: str) -> list[str]:
    """The sets in one box: several if it holds a scorer's list, such as 7 -9 5 3."""
    listed = box.replace(",", " ").split()
    if len(listed) > 2 and all(map(_LOSING_POINTS.fullmatch, listed)):
        return listed
    return [box] if box else []


def _whole_set(sport: Sport, text: str, number: int, *, match_tiebreak: bool = False) -> str:
    if found := _SEPARATOR.fullmatch(text):
        return f"{found[1]}-{found[2]}"
    if not (found := _LOSING_POINTS.fullmatch(text)):
        return text
    losing = int(found[2])
    winning = rule_of_set(sport, number, match_tiebreak=match_tiebreak).winning_points(losing)
    return (f"{losing}-{winning}" if found[1] else f"{winning}-{losing}") + (found[3] or "")
