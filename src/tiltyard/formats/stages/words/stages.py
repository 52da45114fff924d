"""The names of stages, of their parts, and of seats whose players are not yet known."""

from tiltyard.formats.registry import REGISTRY
from tiltyard.formats.stages.rules.kinds import KINDS, kind_named
from tiltyard.formats.stages.rules.outline import Seat
from tiltyard.formats.stages.rules.stage import CONSOLATION, Part
from tiltyard.words.translation import N_, _

_OF_A_GROUP = {
    1: N_("Winner of group {group}"),
    2: N_("Runner-up of group {group}"),
    3: N_("Third of group {group}"),
}
_OF_THE_BEST = {2: N_("One of the best runners-up"), 3: N_("One of the best thirds")}


def kind_title(kind: str) -> str:
    return _("Groups") if KINDS[kind].in_groups else _(REGISTRY[kind].label)


def stage_title(name: str) -> str:
    """A stage's heading, from the name that its fixtures have."""
    if name == "consolation":
        return label_title(CONSOLATION)
    plain, _dash, count = name.rpartition("-")
    if not count.isdecimal():
        return kind_title(kind_named(name))
    return f"{kind_title(kind_named(plain))} {count}"


def label_title(label: str) -> str:
    """The heading of a group or of the consolation bracket. It is empty for a whole stage."""
    return _("Consolation bracket") if label == CONSOLATION else label and _("Group {group}", group=label)


def part_title(part: Part) -> str:
    return label_title(part.label) or kind_title(part.kind)


def seat_name(seat: Seat) -> str:
    group, place, best = seat
    if group:
        message = _OF_A_GROUP.get(place, N_("Place {place} of group {group}"))
        return _(message, group=group, place=place)
    if group is not None:
        return _("Seed {place}", place=place)
    if best:
        message = _OF_THE_BEST.get(place, N_("One of the best in place {place}"))
        return _(message, place=place)
    return _("One of the others in place {place}", place=place)
