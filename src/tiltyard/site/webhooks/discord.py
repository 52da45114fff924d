"""Messages in the shape that a Discord channel's webhook takes."""

import re
import string
from collections.abc import Sequence

from tiltyard.words.translation import ngettext

MAX_LENGTH = 2000
MOST_MESSAGES = 5
"""For one piece of news. A large open's pairings would flood a channel, so the rest is left to the link."""
_LONGEST_LINE = 400  # before escaping, which can double it
_ROOM_TO_COUNT = 100  # for the line that says how much was left out
_SUPPRESS_EMBEDS = 1 << 2
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")


def messages(heading: str, lines: Sequence[str], link: str) -> list[dict[str, object]]:
    """As many messages as the lines need. Each has the heading, and the last ends with the link."""
    top, foot = f"**{_as_text(heading)}**", f"<{link}>"
    room = MAX_LENGTH - _ROOM_TO_COUNT - _length(foot)
    texts = [top]
    for number, line in enumerate(map(_as_text, lines)):
        if _length(f"{texts[-1]}\n{line}") > room:
            if len(texts) == MOST_MESSAGES:
                left = ngettext("And {count} more.", "And {count} more.", len(lines) - number)
                texts[-1] += f"\n{left}"
                break
            texts.append(top)
        texts[-1] += f"\n{line}"
    texts[-1] += f"\n{foot}"
    return [{"content": text, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS} for text in texts]


def _as_text(text: str) -> str:
    """Text on one line, in which nothing is markup, a mention or a link."""
    line = " ".join(text.split())
    return _PUNCTUATION.sub(r"\\\g<0>", line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…")


def _length(text: str) -> int:
    """The length in UTF-16 units, which is the stricter way to count an emoji."""
    return len(text.encode("utf-16-le")) // 2
