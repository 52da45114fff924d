"""The authors of steps that no named person took. Records hold these names in English."""

from tiltyard.words.translation import N_, _

CLOCK = N_("the clock")
GAME = N_("the game")
ORGANISER = N_("organiser")
PLAYERS_LINK = N_("a player's link")
AUTHORS = (CLOCK, GAME, ORGANISER, PLAYERS_LINK)
_SCORER = N_("scorer's link “{label}”")


def scorer(label: str) -> str:
    return _SCORER.format(label=label)


def author(by: str) -> str:
    before, after = _SCORER.split("{label}")
    if by.startswith(before) and by.endswith(after):
        return _(_SCORER, label=by.removeprefix(before).removesuffix(after))
    return _(by) if by in AUTHORS else by
