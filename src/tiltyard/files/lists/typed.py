"""A line without columns: a name, with perhaps a number, a title, a rating and a remark around it."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from tiltyard.files.lists.contents import FRENCH_TITLES, KNOWN_TITLES, LOCAL_TITLES
from tiltyard.files.lists.entries import tidy
from tiltyard.files.lists.numbers import LIKELY_RATINGS, RATING, UNRATED, rating_in, whole_number
from tiltyard.files.lists.remarks import CHECK_MARKS, TICKS, says_absent, says_paid

_LETTER = r"(?=[^\W\d])"
_MARKER = re.compile(
    rf"(?:(?:[-–—*+>]|\[[ xX]?\]|[a-z]\)) |[-–—]{_LETTER}|[•·▪●◦‣☐➤►▶🔹🔸👉♟]\ufe0f? ?"
    r"|(?P<keycaps>(?:\d\ufe0f?\u20e3|🔟)+|[①-⑳❶-❿])[.)]? ?"
    rf"|(?:#|[(\[](?!\d{{3}})|No\. ?)?(?P<number>\d{{1,4}}) ?"
    rf"(?:\.-|\.\)|[.)\]।、．º°ª]|_(?= ))(?: |$|{_LETTER})"
    r"|#(?P<hashed>\d{1,4}) )"
)
_WEAK_MARKER = re.compile(
    rf"(?P<number>\d{{1,4}})(?: ?(?P<mark>[-–—:/]) ?(?:$|{_LETTER})|[ \t,;|]+|$|(?=[A-Z][a-z]{{2}}))"
)
"""A number that marks a line only in a list that counts up: it may be 7-Eleven, or 3 Musketeers."""
_DATE, _TIME = r"[\d./-]{3,10}", r"\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
_CHAT_MESSAGE = re.compile(
    rf"(?:\[(?:{_DATE},? )?{_TIME}(?:, {_DATE})?\]|{_DATE},? {_TIME} -(?=.*: )) "
    r"(?:~ ?)?(?P<sender>[^:]{1,60})(?:: (?P<message>.*))?"
)
_CHAT_DRESSING = re.compile(r"(?:@~? ?|~ )(?=[^\W\d])|\*(?=[^*]+\*$)")
"""What a chat puts before a name in a numbered list: a mention, or the first star of bold type."""
_CHECKED = re.compile(rf"\w ?[{CHECK_MARKS}]\ufe0f?$")
_EMPTY_PLACE = " _.…-–—"
_AFTER_A_NAME = re.compile(rf"(?:(?<=[ (\[=:])(?<!\d:)|(?<=[^\W\d]{{3}}[-–/])){RATING}[)\]]?")
_BEFORE_A_NAME = re.compile(rf"[(\[]?{RATING}[)\]]?(?: ?[-–—:] ?| ){_LETTER}")
_SAYS_UNRATED = re.compile(
    rf"(?: [-–—]? ?(?:{UNRATED})| ?[(\[](?:{UNRATED}|0|-|\?|nr|new)[)\]]| [-–—])$", re.I
)
_TITLES = "|".join(KNOWN_TITLES)
_TITLE_FIRST = re.compile(rf"(?:[(\[]({_TITLES})[)\]] ?|({_TITLES}|{_TITLES.lower()})[.,]? )(?=[^\W\d])")
_TITLE_LAST = re.compile(rf"(?: ?[(\[]({_TITLES})[)\]]|,? ({_TITLES}))$")
_MASTERS_FROM = 1800
_MOST_NUMBERS = 5
_EMAIL = re.compile(r"(?:^|,? )[<(]?([\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)[>)]?")
_THOUSANDS = re.compile(r"(?<=[ (])([1-3]),(?=\d{3}\)?$)")
_SMALL_NUMBER = re.compile(r"(.+ )\d{1,2}(?: \d{3,4})?$")
_LAST_REMARK = re.compile(r"(?: ?[(\[]([^()\[\]]{1,20})[)\]]|(?: [-–—]|,) (.{1,20})| ([^\W\d]{2,20}))$")
_BETWEEN_PLAYERS = re.compile(
    r" ?[,;|\t/•、，] ?(?=[^\W\d]|\d+[.)] )| - (?=[^\W\d])| (?:[&+/]|and|und|et|и|y|e) |"
    r"(?<=\d{3})\)? (?=[^\W\d])| (?=\d{1,3}[.)] )"
)
_LEADER = re.compile(r"(?: ?\.{2,80}| [-=]>| →)$")
"""What leads the eye from a name to its rating."""
_IN_A_RATINGS_PLACE = re.compile(rf"^(?:0|{UNRATED}) | (?:0|NR|-{{2,9}}|\(s/r\))$")
_PUNCTUATION = " -–—:=,([@"


class Typed(NamedTuple):
    """The parts of a line. The first five are the columns of a list that has none of its own."""

    name: str
    rating: str = ""
    remark: str = ""
    """Whatever else it says, unless that changes nothing, like a tick."""
    title: str = ""
    email: str = ""
    marker: str = ""
    """Its number in the list, in ASCII digits, or its bullet."""


TYPED_COLUMNS = ("name", "rating", "ignore", "title", "email")


class Style(NamedTuple):
    """What the lines of one list have in common, which settles how each of them is read."""

    numbered: bool = False
    rating_first: bool = False
    commas: bool = False
    """Whether commas part its cells, so that “Team 1,850” is not Team with a rating of 1850."""
    stems: frozenset[str] = frozenset()
    """The beginnings of numbered names. Beside Player 7, Player 107 has no rating."""
    ticked: bool = False
    """Whether its lines are ticked off, so a tick is not the end of a nickname."""


def style_of(texts: Sequence[str]) -> Style:
    lines = [tidy(text) for text in texts]
    numbers = [
        int(found["number"])
        for line in lines
        if (found := _MARKER.match(line) or _WEAK_MARKER.match(line)) and found["number"]
    ]
    steps = [after - before for before, after in pairwise(numbers)]
    counts_up = 2 * sum(0 < step < 3 for step in steps) > len(steps) or numbers[:2] == [1, 2]
    numbered = counts_up and (numbers[0] == 1 or 2 * len(numbers) > len(lines))
    bare = [without_marker(line, numbered)[1] for line in lines]
    first = sum(rating_first_in(line) is not None for line in bare)
    ticks = sum(line[-1:] in TICKS for line in lines if line)
    return Style(
        numbered,
        first > 1 and (2 * first > len(lines) or first > 3),
        any(re.search(r", ?\d+$", line) and not _THOUSANDS.search(line) for line in lines),
        frozenset(found[1] for line in bare if (found := _SMALL_NUMBER.match(line))),
        ticks > 1 or first > 1 or bare != lines or any(map(_AFTER_A_NAME.search, lines)),
    )


def parse_line(text: str, style: Style) -> Typed:
    """The parts of one line. Of a message copied from a chat, the sender is the name."""
    if ":" in text and (chat := _CHAT_MESSAGE.fullmatch(tidy(text))):
        return Typed(chat["sender"], remark=chat["message"] or "")
    cells, email = _without_address(
        _cells(text.strip() if style.commas else _THOUSANDS.sub(r"\1", text.strip()))
    )
    marker = ""
    if len(cells) > 1 and _is_a_place(cells, style):
        marker, cells = str(int(cells[0].rstrip(".)"))), cells[1:]
    elif len(cells) == 2 and cells[0].isdecimal() and not _is_number(cells[1]):
        cells.reverse()
    if cells and not marker:
        marker, cells[0] = without_marker(cells[0], style.numbered)
    name, *others = cells or [""]
    name = name.lstrip(TICKS + " ")
    if marker and not name.strip(_EMPTY_PLACE):
        name = ""
    elif marker and (dressing := _CHAT_DRESSING.match(name)):
        name = name[dressing.end() :].removesuffix("*")
    if others and _is_number(others[0]):
        rating, remark = others.pop(0), ""
    else:
        name, rating, remark = _with_rating(name, style)
    title, name = split_title(name, rating_in(rating))
    remark = ", ".join(said for said in (remark, *others) if not says_paid(said))
    return Typed(name, rating, remark, title, email, marker)


def parse_lines(texts: Sequence[str], style: Style) -> list[Typed]:
    """The parts of each line of one list, where the other lines say whether a number is a rating."""
    parsed = [parse_line(text, style) for text in texts]
    rated = [typed for typed in parsed if typed.rating]
    if _are_parts_of_names(rated, len(parsed)):
        whole = [without_marker(tidy(text), style.numbered)[1] for text in texts]
        return [
            Typed(name, marker=one.marker) if one.rating else one
            for one, name in zip(parsed, whole, strict=True)
        ]
    if 3 * len(rated) > len(parsed) and not any(map(str.isdecimal, "".join(one.name for one in rated))):
        return [
            one if one.rating else one._replace(name=_IN_A_RATINGS_PLACE.sub("", one.name)) for one in parsed
        ]
    return parsed


def _are_parts_of_names(rated: Sequence[Typed], lines: int) -> bool:
    """Whether the numbers stand inside names: a rare TSV 1860 München, or “Room 101 Anna” on every line."""
    followed = sum(one.remark.istitle() for one in rated)
    if followed > 2 and len({(one.name, one.rating) for one in rated}) == 1:
        return True
    return 0 < followed == len(rated) <= lines / 3 and all(one.name.isupper() for one in rated)


def split_players(text: str) -> list[str]:
    """The pieces of a line that lists several players."""
    line = "\t".join(map(tidy, text.split("\t")))
    return [piece for found in _BETWEEN_PLAYERS.split(line) if (piece := found.strip(" ,;|.\t"))]


def rating_first_in(text: str) -> tuple[str, str] | None:
    """The name and the rating of a line like “1850 Anna”. It may also be a name, like 1860 München."""
    found = _BEFORE_A_NAME.match(text)
    if not found or not _is_likely(found) or any(map(_is_likely, _AFTER_A_NAME.finditer(text, found.end()))):
        return None
    return text[found.end() :], found["number"]


def split_title(name: str, rating: int | None) -> tuple[str, str]:
    """The title before or after a name, and the name alone."""
    strong = (rating or 0) >= _MASTERS_FROM
    if found := _TITLE_FIRST.match(name):
        title, rest = found[1] or found[2], name[found.end() :]
        # WIM DE VRIES and im sung-jae have no titles.
        stands_out = title.isupper() and (strong or not (name.isupper() or "," in found[0]))
        if found[1] or title.upper() not in ("WIM", "IM") or stands_out:
            return title.upper(), rest
    elif strong and (local := _local_title(name)):
        return local, name.partition(" ")[2]
    elif (found := _TITLE_LAST.search(name)) and found.start() and (found[1] or strong):  # or else initials
        return found[1] or found[2], name[: found.start()]
    return "", name


def _local_title(name: str) -> str:
    """The title in “g VOSS Lou”, “MI Lou Voss” and “гм Воробьёв Лев”. Mi Yuting and MI Yuting have none."""
    first, _space, rest = name.partition(" ")
    if first in FRENCH_TITLES and rest[:2].isupper():
        return FRENCH_TITLES[first]
    stands_out = " " in rest and not first.istitle() and not name.isupper() and not name.islower()
    return LOCAL_TITLES.get(first.lower(), "") if stands_out else ""


def without_marker(text: str, numbered: bool) -> tuple[str, str]:
    """The number or bullet that starts a line, and the rest."""
    if found := _MARKER.match(f"{text} "):
        rest = text[found.end() :]
        if keycaps := found["keycaps"]:
            digits = unicodedata.normalize("NFKC", keycaps.replace("🔟", "10").replace("❶", "1"))
            return "".join(re.findall("[0-9]", digits)) or keycaps, rest
        number = found["number"] or found["hashed"]
        return (str(int(number)) if number else found[0].strip()), rest
    found = _WEAK_MARKER.match(text)
    if found and (numbered or (found["mark"] and int(found["number"]) == 1)):
        return str(int(found["number"])), text[found.end() :]
    return "", text


def _cells(text: str) -> list[str]:
    """The filled cells of a line. Each line has its own separator, since people mix them."""
    separator = next((mark for mark in "\t;|" if mark in text), ",")
    if '"' in text and not text.count('"') % 2 and not re.match(r'"[^"]*" +[^\s\d,;|]', text):
        written = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    else:
        written = text.split(separator)  # any quotes belong to the name
    cells = list(filter(None, map(tidy, written)))
    if separator != ",":
        return cells
    # Commas between words belong to the name: Müller, Anna.
    joined: list[str] = []
    for cell in cells:
        if joined and not _is_number(cell) and not _is_number(joined[-1]):
            joined[-1] += f", {cell}"
        else:
            joined.append(cell)
    return joined


def _is_number(cell: str) -> bool:
    return rating_in(cell) is not None and (not cell.isalpha() or len(cell) > 3)  # Na and Nan are names


def _is_a_place(cells: Sequence[str], style: Style) -> bool:
    digits = cells[0].rstrip(".)")
    if not digits.isdecimal() or len(digits) > 4:
        return False
    return style.numbered or digits != cells[0] or (int(digits) < 100 and not _is_number(cells[1]))


def _without_address(cells: list[str]) -> tuple[list[str], str]:
    for cell in cells:
        if "@" in cell and (found := _EMAIL.search(cell)):
            return [text for cell in cells if (text := _EMAIL.sub("", cell).strip(" ,"))], found[1]
    return cells, ""


def _is_likely(found: re.Match[str]) -> bool:
    return (whole_number(found["number"]) or 0) in LIKELY_RATINGS and int(found["number"][0]) != 0


def _with_rating(text: str, style: Style) -> tuple[str, str, str]:
    """The name, the rating and the remark, where no separator parts them."""
    if style.rating_first and (first := rating_first_in(text)):
        return _without_tick(first[0], style), first[1], ""
    found = [
        match
        for match in islice(_AFTER_A_NAME.finditer(text), _MOST_NUMBERS)
        if _is_likely(match)
        and text[: match.start()].strip(_PUNCTUATION)
        and not (text[: match.start()] in style.stems and int(match["number"][:4].partition(".")[0]) < 1000)
    ]
    if not found:
        name = _without_tick(text, style)
        last = _LAST_REMARK.search(name)
        if (
            last and last.start() and not last[3] and last[0].islower() and says_absent(last[0])
        ):  # but not Rooks (Reserves)
            return name[: last.start()], "", last[0].strip(" ,-–—")
        return _SAYS_UNRATED.sub("", name) or name, "", ""
    # It is the number that ends the line. Of two in a row it is the first, unless that is low: Room 101 1850.
    rating = next((match for match in found if says_paid(text[match.end() :])), found[0])
    if rating is not found[0] and not text[found[0].end() : rating.start()].strip(_PUNCTUATION + "/"):
        rating = found[0] if (whole_number(found[0]["number"]) or 0) >= 400 else rating
    name = _without_tick(_LEADER.sub("", text[: rating.start()].rstrip(_PUNCTUATION + "/")), style)
    return name, rating["number"], text[rating.end() :].strip(" ,-–—")


def _without_tick(name: str, style: Style) -> str:
    if style.ticked or _CHECKED.search(name):
        name = name.rstrip(TICKS + " ") or name
    found = _LAST_REMARK.search(name)
    if not found or not found.start():
        return name
    remark = found[found.lastindex or 0]
    # A short word after a comma is rather a first name, as in Kim, Ok; and Johnny Cash has not paid.
    stands_out = remark.islower() and not name.islower()
    plain = remark.lower() == "paid" or stands_out if found[3] else stands_out or len(remark) > 3
    if plain and says_paid(remark) and any(map(str.isalpha, remark)) and remark not in ("da", "ja", "sim"):
        return name[: found.start()]
    return name
