"""Describes a pyramid's settings in words."""

from tiltyard.formats.pyramid.rules.settings import Ratings
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.words.changes import FIELDS
from tiltyard.words.figures import yes_or_no
from tiltyard.words.sports import entrant_count, sport_settings, with_sport
from tiltyard.words.translation import N_, _

SETTING_NAMES = FIELDS | {
    "game": N_("game"),
    "zone": N_("time zone"),
    "ratings": N_("rating list"),
    "inactivity": N_("days of inactivity"),
}
"""What each field of the settings is called in the history and in lists."""

RATINGS = {Ratings.SITE: N_("The site's list"), Ratings.WARDEN: N_("The warden's")}


def summary(state: Pyramid) -> str:
    told = _(
        "Pyramid: {players}. Days are counted in {zone}.",
        players=entrant_count(state.sport, len(state.ladder.members)),
        zone=str(state.settings.zone),
    )
    return with_sport(state.sport, told)


def settings(state: Pyramid) -> dict[str, str]:
    chosen = state.settings
    shown = {
        "game": chosen.game,
        "zone": str(chosen.zone),
        "ratings": _(RATINGS[chosen.ratings]),
        "inactivity": str(chosen.inactivity),
        **({} if state.sport.has_numbers else {"colours": yes_or_no(chosen.colours)}),
    }
    return sport_settings(state.sport) | {_(SETTING_NAMES[key]): value for key, value in shown.items()}
