"""Says who goes on from a stage, and how groups are compared."""

from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.words.translation import _, ngettext


def who_goes_on(in_groups: bool, advance: int, best_next: int = 0) -> str:
    if not in_groups:
        return ngettext("The best goes on.", "The best {count} go on.", advance)
    rule = ngettext("The winner of each group goes on.", "The first {count} of each group go on.", advance)
    if not best_next:
        return rule
    more = ngettext(
        "So does the best of those in place {place}.",
        "So do the best {count} of those in place {place}.",
        best_next,
        place=advance + 1,
    )
    return f"{rule} {more}"


def compared_title(place: int) -> str:
    named = {1: _("The groups' winners"), 2: _("The best runners-up"), 3: _("The best thirds")}
    return named.get(place) or _("The best in place {place}", place=place)


def compared_note(sport: Sport, unequal: bool) -> str:
    if sport.has_sets:
        note = _("They are ranked by wins, points, the ratio of sets and the ratio of points scored.")
    elif sport.counting in (Counting.CHESS, Counting.WINNER):
        note = _("They are ranked by points, and then by wins.")
    else:
        note = _("They are ranked by points, difference, the number scored and wins.")
    left_out = _("Games against the last of a larger group do not count here.")
    return f"{note} {left_out}" if unequal else note
