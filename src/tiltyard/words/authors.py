"""The authors of steps that no named person took. Records hold these names in English."""

from tiltyard.words.translation import N_, _

CLOCK = N_("the clock")
GAME = N_("the game")
ORGANISER = N_("organiser")
AUTHORS = (CLOCK, GAME, ORGANISER)


def author(by: str) -> str:
    return _(by) if by in AUTHORS else by
