"""Who took a step, where it was nobody with a name. Records hold it in English."""

from tiltyard.words.translation import N_, _

CLOCK = N_("the clock")
GAME = N_("the game")
ORGANISER = N_("organiser")
AUTHORS = (CLOCK, GAME, ORGANISER)


def author(by: str) -> str:
    return _(by) if by in AUTHORS else by
