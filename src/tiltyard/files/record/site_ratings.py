"""Finding a site's own ratings in a record that release 0.1.0 wrote, which did not mark them."""

import re
from collections.abc import Sequence

from tiltyard.core.entries import Entered
from tiltyard.core.format import DetailsChanged
from tiltyard.core.players import Roster
from tiltyard.core.record import OPENING, Step

_DELETED_MEMBER = re.compile(r"Former member \d+")


def unmarked_site_ratings(roster: Roster, steps: Sequence[Step]) -> set[int]:
    """The players who entered on a site by themselves, and whose rating nobody has changed since.

    Such a player is alone in their step, which is signed with their name, and has a count of games beside the
    rating. Deleting the account erased that count.
    """
    rated = {
        id_
        for id_, player in roster.items()
        if player.official_rating and (player.games is not None or _DELETED_MEMBER.fullmatch(player.name))
    }
    if not rated:
        return set()
    entered_by: dict[int, str] = {}
    renamed: set[int | None] = set()
    given: set[int | None] = set()
    for step in steps[OPENING:]:
        match next(iter(step.facts), None):
            case Entered(players):
                entered_by.update({players[0]: step.by} if len(players) == 1 and players[0] in rated else {})
            case DetailsChanged(edited, fields):
                renamed.update([edited] if "name" in fields else [])
                given.update([edited] if "rating" in fields or "site_rating" in fields else [])
    own = {player for player, by in entered_by.items() if by == roster[player].name}
    # After a change of name, the signature only tells a member from the organiser, who signed step 1.
    own |= {player for player, by in entered_by.items() if player in renamed and (own or by != steps[0].by)}
    return own - given
