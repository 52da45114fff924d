"""The lines that are unlike their neighbours: headings, chatter, and players written in another way."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import dropwhile
from statistics import median

from tiltyard.files.lists import remarks
from tiltyard.files.lists.doubts import Doubt, about_line
from tiltyard.files.lists.entries import tidy
from tiltyard.files.lists.headers import header_strength, meaning_of
from tiltyard.files.lists.numbers import LIKELY_RATINGS, is_like_a_rating, whole_number
from tiltyard.files.lists.pairs import halves
from tiltyard.files.lists.rows import Reading
from tiltyard.files.lists.typed import rating_first_in
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _

_SUFFIX = re.compile(r", (?:[JS]r|I{2,3}|IV|PhD|MD|Dr)\b\.?", re.IGNORECASE)
_INNER_RATING = re.compile(r" \(?\d{3,4}\)?,? [^\W\d]")
_INNER_NUMBER = re.compile(r"\w \d{1,2}[.)] [^\W\d]")
_BETWEEN_NAMES = re.compile(r", | (?:[&+/•-]|and|und|et|и) |[、，]|(?<=[^\W\d]{2})/(?=[^\W\d]{2})")
_JOINED = re.compile(
    r"\w (?:[&+/]|and|und|et|и) \w| (?:\+ ?|[x×])\d$|[^\W\d]{2}[/、，][^\W\d]{2}|^\w+ [ye] \w+$"
)
_ASIDE = re.compile(r"(?: \(| [-–—] )([^()]+)\)?$")
_PHONE = re.compile(r" \+?\d{2,4}(?:[ .]\d{2,4}){2,}$")
_SHORT_NAME = 8
"""The length below which a single word is more likely a first name than a title."""
_MOST_HEADINGS_DOUBTED = 2
"""The most unknown headings between players that are asked about. More are taken for clubs or classes."""
_STRAY_NUMBER = re.compile(r"[ ,(]\+?(?:\d{5,}\b|(?:[12](?=\w?\w?\d)[\dOolI]{3}|\d \d{3})\)?$)")
_MISWRITTEN_RATING = re.compile(r" (?:[^\w\s]|[^\W\d])[12]\d{3}\W?$")
_LABELLED = re.compile(r": |^(?:e\.g\.|z\. ?B\.|ex\.|ej\.) |^[^@ ]+@[^@ ]+\.\w+$")
"""A name that is rather a note, a form's example or an e-mail address."""
_GLUED_NUMBER = re.compile(r"[^\W\d_]{2,}(?: [^\W\d_]+)*(\d{4})")
_GLUED_RATING = re.compile(r"[12]\d{3}[^\W\d_][^\d_]+|[^\W\d_][^\d_]*[^\W\d_][12]\d{3}")
_DAY = re.compile(r"\b\d{1,2}(?:st|nd|rd|th)\b|\b\d{1,2}[./]\d{1,2}\b|\d\+\d")


def is_titled(text: str) -> bool:
    """Whether a line is marked as a heading, like “Players:” and “# Tuesday”."""
    text = tidy(text).strip(",;| ")
    return text.startswith(("# ", "## ", "### ")) or text.rstrip("*_").endswith(":")


def is_rated_player(reading: Reading) -> bool:
    """Whether a line where a title belongs has a name and a rating all the same."""
    if reading.rating is None or is_titled(reading.row.text):
        return False
    return not is_like_a_title(reading.name) and not _is_this_year(reading.rating)


def may_be_a_player(reading: Reading) -> Doubt:
    question = _("{text} may be a heading or a remark. Is it a player?", text=quoted(_written(reading)))
    return about_line("odd", reading.row.line, question, keep=_("Keep"))


def compare(readings: Sequence[Reading], blank: Callable[[int], bool], *, headed: bool) -> None:
    """Add a doubt to each row that is unlike the others.

    `blank` says whether a line of the text is empty. Under a header, the first row is like any other.
    """
    listed = [reading for reading in readings if reading.people and not reading.heading]
    usual = _Usual(listed)
    for place, reading in enumerate(listed):
        if not reading.doubts:
            is_first = place == 0 and len(listed) > 1 and not headed and not _marker(reading)
            set_apart = is_first and blank(reading.row.line + 1) and not blank(listed[1].row.line + 1)
            odd = usual.is_odd(reading) or (is_first and usual.is_odd_first(reading, set_apart))
            doubt = next(usual.doubts_on(reading), may_be_a_player(reading) if odd else None)
            reading.doubts += [doubt] if doubt else []


def _written(reading: Reading) -> str:
    return tidy(reading.row.text) if reading.typed else " ".join(filter(None, reading.row.cells))


def _marker(reading: Reading) -> str:
    return reading.typed.marker if reading.typed else ""


def _is_this_year(number: int | None) -> bool:
    """Whether a number could be the year of an event: this one, the next, or one of the last three."""
    return number is not None and -1 <= datetime.now(UTC).year - number <= 3


def is_like_a_title(text: str) -> bool:
    tests = (
        remarks.has_heading_word,
        remarks.is_prose,
        remarks.is_emphasised,
        remarks.is_announcement,
        _DAY.search,
    )
    return any(test(text) for test in tests) or not any(map(str.isalpha, text))


def mark_headings(readings: Sequence[Reading], blank: Callable[[int], bool]) -> None:
    """Find the rows that are surely no players, and doubt those that only their place sets apart."""
    for reading in readings:
        words = [cell for cell in reading.row.cells if whole_number(cell) is None]
        is_total = not reading.typed and len(words) == 1 and remarks.says_total(words[0])
        reading.heading |= is_total or (is_titled(reading.row.text) and not _marker(reading))
    _above_the_numbers(readings, blank)
    _ask_about_sections(readings)


def _above_the_numbers(readings: Sequence[Reading], blank: Callable[[int], bool]) -> None:
    """Mark the lines above a numbered list as its title, and doubt those that could be more players."""
    lines = [reading for reading in readings if not reading.heading]
    markers = [_marker(reading) for reading in lines]
    opening = "1" if "1" in markers else max(filter(None, markers[:50]), key=markers[:50].count, default="1")
    if opening not in markers or (opening.isdecimal() and opening != "1"):
        return
    start = markers.index(opening)
    marked = sum(map(bool, markers[start:]))
    if marked < 2 or 2 * marked <= len(lines) - start or any(map(str.isdecimal, markers[:start])):
        return
    titles = [is_like_a_title(reading.name.partition(" (")[0]) for reading in lines[:start]]
    for reading, is_title in zip(lines, titles, strict=False):
        last = reading is lines[start - 1] and not blank(reading.row.line + 1)
        if not is_title and (reading.rating or last or not any(titles)):
            reading.doubts.append(may_be_a_player(reading))
        else:
            reading.heading = True


def _ask_about_sections(readings: Sequence[Reading]) -> None:
    """Doubt the players under a heading such as “Waiting list:”, or under a later one that is not known."""
    for reading in readings:
        reading.heading |= not _marker(reading) and remarks.is_waiting_list(_written(reading))
    later = [one.row.line for one in dropwhile(lambda one: one.heading, readings) if one.heading]
    heading, kind = "", ""
    for reading in readings:
        if reading.heading:
            words, line = _written(reading), reading.row.line
            unknown = (
                len(later) <= _MOST_HEADINGS_DOUBTED
                and line in later
                and not remarks.announces_players(words)
            )
            heading, kind = words if unknown or remarks.says_absent(words) else "", f"under {line}"
        elif heading and reading.people and not reading.doubts:
            question = _(
                "{name} stands under {heading}. Do they play?",
                name=quoted(reading.name),
                heading=quoted(heading),
            )
            reading.doubts.append(about_line(kind, reading.row.line, question, keep=_("Keep")))


class _Usual:
    """What most of a list's lines are like. A trait that most of them share is not odd."""

    def __init__(self, listed: Sequence[Reading]) -> None:
        self._count, self._names = len(listed), [reading.name for reading in listed]
        self._ratings = [reading.rating for reading in listed if reading.rating]
        self._middle = median(self._ratings) if len(self._ratings) > 2 else 0
        self._shares: dict[Callable[[str], object], int] = {}
        self._marked = 2 * sum(bool(_marker(reading)) for reading in listed) > len(listed) > 2
        parts = [_comma_parts(reading.name) for reading in listed if reading.typed]
        self._lists_names = any(len(found) > 2 for found in parts)
        pairs = [found for found in parts if len(found) == 2]
        self._surnames_first = any(" " not in pair[0] for pair in pairs)
        self._short_first_names = any(" " not in pair[1] for pair in pairs)
        stems = {name.strip("0123456789") for name in self._names if _GLUED_RATING.fullmatch(name)}
        self._all_glued = not self._ratings and len(stems) > 1 and 3 * len(stems) > 2 * len(listed)
        tabled = [reading.row.cells for reading in listed if not reading.typed]
        fuller = [cells for cells in tabled if sum(map(bool, cells)) > 1]
        self._always_wide = len(fuller) > 1 and all(sum(map(bool, cells)) > 3 for cells in fuller)

    def _stands_out(self, name: str, test: Callable[[str], object]) -> bool:
        """Whether a name has a trait that fewer than half of the others have."""
        return bool(test(name)) and 2 * (self._sharing(test) - 1) < self._count - 1

    def _sharing(self, test: Callable[[str], object]) -> int:
        if test not in self._shares:
            self._shares[test] = sum(bool(test(name)) for name in self._names)
        return self._shares[test]

    def _may_start_with_rating(self, name: str) -> bool:
        """Whether a leading number may be a rating. Alone among the unrated, 1860 München is a name."""
        return bool(rating_first_in(name) and (self._ratings or self._sharing(rating_first_in) > 1))

    def doubts_on(self, reading: Reading) -> Iterator[Doubt]:
        """The doubts that have a more exact question than whether the line is a player."""
        line, name, text = reading.row.line, reading.name, quoted(_written(reading))
        keep, chatter = _("Keep"), remarks.is_prose(name)
        if not chatter and not reading.is_pair and self._holds_several(reading):
            question = _(
                "{text} may be several players. Is it?", text=text if reading.typed else quoted(name)
            )
            split = _("Split into players") if reading.typed else ""
            pair = _("A pair") if halves(name) else ""
            yield about_line("several", line, question, split=split, pair=pair, keep=_("Keep as one"))
        if reading.typed and reading.typed.remark and not chatter:
            question = _(
                "{name} is followed by {text}, which is not used. Do they play?",
                name=quoted(f"{name} {reading.rating or ''}".strip()),
                text=quoted(reading.typed.remark),
            )
            a_name = reading.typed.remark[0].isalpha() and not reading.typed.remark[0].islower()
            yield about_line("remark", line, question, keep=keep, split=_("Split into players") * a_name)
        if (
            self._stands_out(name, remarks.says_absent)
            or self._stands_out(name, _has_aside)
            or name.endswith("?")
        ):
            yield about_line(
                "absent", line, _("{text} may not be coming. Do they play?", text=text), keep=keep
            )
        if reading.typed and not reading.rating and self._may_start_with_rating(name):
            question = _("{text} starts with a number. Is that a rating?", text=text)
            yield about_line(
                "first", line, question, split=_("It is a rating"), keep=_("It is part of the name")
            )
        if self._has_stray_number(reading) and not chatter:
            question = _(
                "{text} has a number that was not read as a rating. Is that the name?", text=quoted(name)
            )
            yield about_line("stray", line, question, keep=keep)
        if reading.rating and self._is_far_off(reading.rating):
            question = _(
                "{name} has a rating of {rating}, which is unlike the others. Is that right?",
                name=quoted(name),
                rating=str(reading.rating),
            )
            yield about_line("far", line, question, keep=keep)

    def _holds_several(self, reading: Reading) -> bool:
        name, parts = reading.name, _comma_parts(reading.name)
        if not reading.typed:  # a cell, into which a parent may have put two children
            return self._stands_out(name, _JOINED.search) or self._stands_out(name, _are_siblings)
        if (
            len(_BETWEEN_NAMES.split(_SUFFIX.sub("", name))) > 2
            or " vs " in name
            or self._stands_out(name, _JOINED.search)
        ):
            return True
        if (reading.rating and _INNER_RATING.search(name)) or (
            _marker(reading) and _INNER_NUMBER.search(name)
        ):
            return True
        if len(parts) < 2:
            return False
        # “García López, María José” is one player, in a list of others who have their surnames first.
        full_names = all(" " in part for part in parts) and not self._surnames_first
        return self._lists_names or (full_names and not self._short_first_names)

    def _has_stray_number(self, reading: Reading) -> bool:
        if not reading.typed:
            return False
        if _PHONE.search(tidy(reading.row.text)) and _has_digit(reading.name):
            return True
        if reading.rating:
            spaced = reading.rating < 1000 and reading.name.endswith((" 1", " 2"))  # Ben 1 700
            return (spaced and self._sharing(_has_digit) == 1) or bool(re.search(r" \d{5,}\b", reading.name))
        if self._ratings and _MISWRITTEN_RATING.search(reading.name):
            return True
        if self._all_glued:
            return bool(_GLUED_RATING.fullmatch(reading.name))
        if glued := _GLUED_NUMBER.fullmatch(reading.name):
            alone = self._sharing(_has_digit) == 1
            near = bool(self._ratings) and min(self._ratings) - 300 < int(glued[1]) < max(self._ratings) + 300
            return alone and near and reading.name.istitle()
        return bool(_STRAY_NUMBER.search(reading.name)) and (bool(self._ratings) or self._count > 1)

    def _is_far_off(self, rating: int) -> bool:
        """Whether a rating has lost or gained a digit, in a list on the usual scale."""
        usual_scale = 400 <= self._middle <= 3000
        return usual_scale and rating not in LIKELY_RATINGS and not 0.2 < rating / self._middle < 2.5

    def is_odd(self, reading: Reading) -> bool:
        name, row = reading.name, reading.row
        if reading.is_pair:
            return reading.typed is None and header_strength(row.cells) > 1
        if any(
            self._stands_out(name, test) for test in (remarks.is_heading, remarks.is_prose, is_like_a_rating)
        ):
            return True
        if (reading.typed and remarks.has_time_or_link(name)) or self._stands_out(name, _LABELLED.search):
            return True
        if reading.typed is None:
            alone = sum(map(bool, row.cells)) == 1
            return header_strength(row.cells) > 1 or (alone and (self._always_wide or self._is_title(name)))
        if reading.rating and not _is_this_year(reading.rating):
            return False
        if _marker(reading) or self._marked:
            return not _marker(reading)
        has_no_letter = self._stands_out(name, _has_no_letter) and not name.isdecimal()
        return (
            has_no_letter
            or self._stands_out(name, remarks.is_emphasised)
            or self._always_wide
            or (bool(reading.rating) and self._is_title(name))
        )

    def _is_title(self, name: str) -> bool:
        return (
            self._stands_out(name, remarks.has_heading_word) and self._sharing(remarks.has_heading_word) < 4
        )

    def is_odd_first(self, reading: Reading, set_apart: bool) -> bool:
        """Whether the first line of a list without a header may be its title."""
        name, rating = reading.name, reading.rating
        if reading.is_pair:
            return is_like_a_title(name)
        if rating:
            a_year = 1990 <= rating <= datetime.now(UTC).year + 5
            lone = len(self._ratings) == 1 and self._count > 2
            return _is_this_year(rating) or (a_year and (set_apart or lone or is_like_a_title(name)))
        others = self._names[1:]
        if (
            set_apart
            or (" " in name and all(map(meaning_of, name.split())))
            or self._is_title(name)
            or self._stands_out(name, _DAY.search)
        ):
            return True
        if " " not in name and len(others) > 2:
            if len(name) < _SHORT_NAME and not any(" " in other for other in others):
                return False
            if len(name) >= _SHORT_NAME and all(" " in other for other in others):
                return True
        if len(self._ratings) == len(others):  # it alone is unrated
            return len(others) > 2 or all(other.count(" ") != name.count(" ") for other in others)
        shouts = name.isupper() and len(name) > 4 and not any(map(str.isupper, others))
        return len(others) > 2 and (shouts or name.count(" ") > max(o.count(" ") for o in others) + 1)


def _comma_parts(name: str) -> list[str]:
    return _SUFFIX.sub("", name).split(", ")


def _are_siblings(name: str) -> bool:
    """Whether a name is two full names with one surname: “Ada Quill, Dov Quill”."""
    parts = _comma_parts(name)
    return (
        len(parts) > 1
        and all(" " in part for part in parts)
        and len({part.split()[-1] for part in parts}) == 1
    )


def _has_aside(name: str) -> bool:
    """Whether a name ends in a remark in lower case, as in “Dov (out)” and “Dov - injured”."""
    found = _ASIDE.search(name)
    return found is not None and found[1].islower() and not name.islower() and not _has_digit(found[1])


def _has_digit(name: str) -> bool:
    return any(map(str.isdecimal, name))


def _has_no_letter(name: str) -> bool:
    return not any(map(str.isalpha, name))
