"""Text of several lines that members write: descriptions, announcements and messages."""

from tiltyard.rules.players import check_text
from tiltyard.rules.refusal import Refusal
from tiltyard.site.limits import MAX_PROSE


def prose(typed: str, *, needed: bool = False) -> str:
    text = "\n".join(line.rstrip() for line in typed.strip().splitlines()).expandtabs(4)
    check_text(text.replace("\n", " "), MAX_PROSE)
    if needed and not text:
        raise Refusal("text.empty")
    return text
