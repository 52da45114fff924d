"""Divides the arguments of `tiltyard result` into fixtures and their scores."""

import re
from collections.abc import Sequence

from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.reading import read_score
from tiltyard.core.sports.sport import Sport

# The id of a fixture is a number, or has a dot or a letter in it.
_MORE_OF_A_SCORE = re.compile(r"(?!\d+$)[-+:–—−\d\s()\[\],;]+|\(?a\.?e\.?t\.?\)?", re.IGNORECASE)
_SEPARATORS = ("-", ":", "–")


def typed_results(entries: Sequence[str], sport: Sport) -> list[tuple[str, str]] | None:
    """Each fixture's id with its score, which can be several arguments. None if an id has no score."""
    if not sport.has_numbers and len(entries) % 2 == 0:
        return list(zip(entries[::2], entries[1::2], strict=True))
    results: list[list[str]] = []
    for entry in entries:
        if results and _goes_on(results[-1], entry):
            results[-1].append(entry)
        else:
            results.append([entry])
    if any(len(words) < 2 or (words[2:] and _is_whole(words[1], sport)) for words in results):
        return None
    return [(fixture, " ".join(score)) for fixture, *score in results]


def _goes_on(words: Sequence[str], entry: str) -> bool:
    """Whether an argument belongs to the score after this id, as each does in 3 - 1 or 2-1 aet."""
    return len(words) == 1 or words[-1] in _SEPARATORS or bool(_MORE_OF_A_SCORE.fullmatch(entry))


def _is_whole(word: str, sport: Sport) -> bool:
    """Whether nothing can follow this first word of a result, so that an id was left out after it."""
    try:
        return not read_score(sport, word).numbers
    except Refusal:
        return False
