"""Numbers, lists and users' own text inside a sentence."""

from collections.abc import Iterable, Sequence

from tiltyard.rules.outcomes import decimal_points
from tiltyard.rules.players import Roster
from tiltyard.words.translation import _

_LISTED = 8
_QUOTED = 60


def points(tenths: int) -> str:
    """2, 2½ or 2.3."""
    text = decimal_points(tenths)
    return text.replace("0.5", "½") if abs(tenths) == 5 else text.replace(".5", "½")


def listing(items: Sequence[object], most: int = _LISTED) -> str:
    shown = [str(item) for item in items[:most]]
    if len(items) > most:
        return _("{items} and {count} more", items=", ".join(shown), count=len(items) - most)
    if len(shown) < 2:
        return "".join(shown)
    return _("{items} and {last}", items=", ".join(shown[:-1]), last=shown[-1])


def names(players: Iterable[int], roster: Roster) -> str:
    return listing([roster[player].name for player in players])


def quoted(text: str) -> str:
    """Short, on one line, and with nothing that a terminal would act on."""
    shown = "".join(c if c.isprintable() or c in "\u200c\u200d" else "�" for c in text[:_QUOTED])
    return _("“{text}”", text=shown + ("…" if len(text) > _QUOTED else ""))
