"""A report's tie-breaks as the setting of a tournament."""

from collections.abc import Sequence

from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import CHESS
from tiltyard.core.standings.basis import Convention
from tiltyard.core.standings.codes import check_fits, parse_tiebreak
from tiltyard.core.standings.suitable import check_suits
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import _


def usable_tiebreaks(
    codes: Sequence[str], convention: Convention, usual: tuple[str, ...], notes: list[str]
) -> tuple[str, ...]:
    """Those that can be used here, or the `usual` ones if there are none. A note names the others."""
    known, unknown = [], []
    for code in codes:
        try:
            check_fits(tiebreak := parse_tiebreak(code), convention)
            check_suits([tiebreak], CHESS)
            known.append(tiebreak.code)
        except Refusal:
            unknown.append(quoted(code))
    if unknown:
        notes.append(
            _("These tie-breaks cannot be used here, and are left out: {codes}.", codes=listing(unknown))
        )
    if known[:1] == ["PTS"]:
        return tuple(known[1:])
    return tuple(known) or usual
