"""What a column's cells say about it, where its header says too little."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import pairwise

from tiltyard.core.players import TITLES
from tiltyard.files.dates import readings
from tiltyard.files.lists.numbers import LIKELY_RATINGS, is_like_a_rating, rating_in, whole_number
from tiltyard.files.lists.remarks import has_heading_word, says_paid, word_set
from tiltyard.files.spellings import sex_of

Cells = Sequence[str]

KNOWN_TITLES = (*TITLES, "WNM", "NM", "AGM", "AIM", "AFM", "ACM")
"""FIDE's titles, and the national and online ones that stand in the same place."""
LOCAL_TITLES = {"mi": "IM", "mf": "FM", "gmf": "WGM", "mif": "WIM", "mff": "WFM"}
LOCAL_TITLES |= {"гм": "GM", "мм": "IM", "мф": "FM"}
"""FIDE's titles as Romance languages and Russian shorten them."""
FRENCH_TITLES = {"g": "GM", "m": "IM", "f": "FM", "gf": "WGM", "mf": "WIM", "ff": "WFM"}
"""FIDE's titles as the French federation writes them, always in lower case."""
NO = word_set("no n not nein non não нет না false")


def mostly(cells: Cells, test: Callable[[str], object]) -> bool:
    """Whether more than half of the filled cells pass the test."""
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)


def are_places(cells: Cells) -> bool:
    """Whether the cells number the lines: they count up by one, or begin low and never fall."""
    if not mostly(cells, lambda cell: cell.strip("#.)").isdecimal()):
        return False
    numbers = [number for cell in cells if (number := whole_number(cell.strip("#.)")))]
    steps = [after - before for before, after in pairwise(numbers)]
    begins_low = bool(numbers) and numbers[0] < LIKELY_RATINGS.start
    return (bool(steps) and set(steps) == {1}) or (begins_low and all(step >= 0 for step in steps))


def are_like_ratings(cells: Cells) -> bool:
    """Whether the cells could be ratings. A fee that is the same for everybody could seed nobody."""
    given = [cell for cell in cells if rating_in(cell) != 0]
    all_alike = len(given) > 2 and len(given) == len(cells) and len(set(given)) == 1
    return mostly(given, is_like_a_rating) and not all_alike


def are_numbers(cells: Cells) -> bool:
    return mostly(cells, lambda cell: rating_in(cell) is not None)


def are_birth_years(cells: Cells) -> bool:
    """Whether the numbers are all years in which a junior could have been born."""
    year, numbers = datetime.now(UTC).year, [number for cell in cells if (number := rating_in(cell))]
    return len(numbers) > 1 and all(year - 19 <= number <= year - 4 for number in numbers)


def are_dates(cells: Cells) -> bool:
    return mostly(cells, lambda cell: readings(cell, datetime.now(UTC).year))


def are_titles(cells: Cells) -> bool:
    return mostly(cells, lambda cell: cell.upper() in KNOWN_TITLES)


def are_local_titles(cells: Cells) -> bool:
    return mostly(cells, lambda cell: cell.lower() in LOCAL_TITLES or cell.upper() in KNOWN_TITLES)


def are_french_titles(cells: Cells) -> bool:
    """Whether the cells are titles like g, m and f. Unlike the sex, few players have one."""
    filled = [cell for cell in cells if cell]
    return mostly(filled, FRENCH_TITLES.get) and ("g" in filled or 2 * len(filled) <= len(cells))


def are_surnames_first(cells: Cells) -> bool:
    return mostly(cells, lambda cell: re.fullmatch(r"[^\d,]+, [^\d,]+", cell))


def are_half_names(cells: Cells) -> bool:
    """Whether each cell is one word that is not in lower case."""
    return not any(" " in cell or cell.islower() for cell in cells)


def are_names(cells: Cells, *, headed: bool) -> bool:
    """Whether the cells all differ, and each is two or three capitalised words.

    Under a header, one word is enough, since a parent may give only a child's first name; one cell is not.
    """
    at_least, fewest_spaces = (2, 0) if headed else (1, 1)
    filled = [cell for cell in cells if cell]
    looks_so = all(
        len(cell) > 1
        and cell.istitle()
        and fewest_spaces <= cell.count(" ") < 3
        and not has_heading_word(cell)
        for cell in filled
    )
    return (
        looks_so
        and len(set(filled)) == len(filled) >= at_least
        and not any(map(str.isdecimal, "".join(filled)))
    )


def all_differ(cells: Cells) -> bool:
    """Whether the cells are words, no two of which are the same."""
    filled = [cell for cell in cells if cell]
    return are_words(filled) and len(set(filled)) == len(filled)


def are_addresses(cells: Cells) -> bool:
    return mostly(cells, lambda cell: re.fullmatch(r"[^@ ]+@[^@ ]+", cell))


def are_federations(cells: Cells) -> bool:
    return mostly(cells, lambda cell: re.fullmatch("[A-Z]{3}", cell))


def are_sexes(cells: Cells) -> bool:
    return mostly(cells, sex_of)


def are_words(cells: Cells) -> bool:
    """Whether the cells could be the names of people or clubs, unlike numbers, dates, codes or yes and no."""

    def is_word(cell: str) -> bool:
        letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdecimal, cell))
        says_little = (
            says_paid(cell) or word_set(cell) <= NO or (len(cell) > 2 and rating_in(cell) is not None)
        )
        return letters > digits and "@" not in cell and not says_little

    return mostly(cells, is_word) and not any(
        test(cells) for test in (are_local_titles, are_french_titles, are_sexes)
    )


def share_surnames(cells: Cells, names: Cells) -> bool:
    """Whether the cells could be the relatives of those in `names`."""
    pairs = [(word_set(cell), word_set(name)) for cell, name in zip(cells, names, strict=True) if cell]
    related = sum(bool(one & other and one - other and other - one) for one, other in pairs)
    return bool(pairs) and 2 * related >= len(pairs)
