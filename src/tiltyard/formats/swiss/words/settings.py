"""Describes the settings of a Swiss in words."""

from tiltyard.formats.swiss.rules.settings import System
from tiltyard.formats.swiss.rules.state import SwissState
from tiltyard.words.changes import FIELDS
from tiltyard.words.figures import colour_name, names, points, scoring_points, yes_or_no
from tiltyard.words.sports import entrant_count, ranking_setting, sport_settings, with_sport
from tiltyard.words.translation import N_, _, ngettext

SETTING_NAMES = FIELDS | {
    "system": N_("pairing system"),
    "unplayed": N_("unplayed rounds"),
    "first_colour": N_("first colour"),
    "baku": N_("Baku acceleration"),
    "clubs_apart": N_("club-mates apart"),
    "first_board": N_("first board"),
    "round_minutes": N_("minutes a round"),
    "last_key": N_("order of equal ratings"),
}
"""What each field of the settings is called in the history and in lists."""

_SYSTEMS = {System.CLUB: N_("Club Swiss"), System.FIDE: N_("FIDE Dutch Swiss")}


def summary(state: SwissState) -> str:
    told = _(
        "{system}: {players}, {rounds}; a win is worth {win} and the bye {bye}.",
        system=_(_SYSTEMS[state.settings.system]),
        players=entrant_count(state.settings.sport, len(state.lots)),
        rounds=ngettext("{count} round", "{count} rounds", state.planned_rounds),
        win=points(state.settings.scoring.win),
        bye=points(state.settings.scoring.bye),
    )
    return with_sport(state.settings.sport, told)


def swiss_settings(state: SwissState) -> dict[str, str]:
    settings = state.settings
    told = sport_settings(settings.sport) | {
        _(SETTING_NAMES["system"]): _(_SYSTEMS[settings.system]),
        _("rounds"): str(state.planned_rounds),
        _("points"): scoring_points(settings.scoring, draws=settings.sport.draws),
        _("bye"): points(settings.scoring.bye),
        **ranking_setting(settings.tiebreaks),
        _(SETTING_NAMES["tiebreaks"]): ", ".join(settings.tiebreaks),
        _(SETTING_NAMES["unplayed"]): str(settings.unplayed),
    }
    balanced = _("sides balanced") if settings.sport.has_numbers else _(SETTING_NAMES["colours"])
    told[balanced] = yes_or_no(settings.colours)
    if settings.white_and_black:
        told[_(SETTING_NAMES["first_colour"])] = colour_name(state.first_colour)
    if settings.system is System.FIDE:
        told[_(SETTING_NAMES["baku"])] = yes_or_no(settings.baku)
        told[_(SETTING_NAMES["last_key"])] = str(settings.last_key)
    else:
        told[_(SETTING_NAMES["clubs_apart"])] = yes_or_no(settings.clubs_apart)
    if settings.first_board != 1:
        told[_(SETTING_NAMES["first_board"])] = str(settings.first_board)
    if settings.round_minutes:
        told[_(SETTING_NAMES["round_minutes"])] = str(settings.round_minutes)
    if fixed := [f"{state.roster[player].name}: {board}" for player, board in state.fixed_boards.items()]:
        told[_("fixed boards")] = "; ".join(fixed)
    if groups := state.apart_in(len(state.rounds) + 1):
        told[_("kept apart")] = "; ".join(names(group, state.roster) for group in groups)
    coming = [
        _("round {round}: {players}", round=number, players=names(byes, state.roster))
        for number, byes in sorted(state.granted.items())
        if byes and number > len(state.rounds)
    ]
    return told | {_("requested byes"): "; ".join(coming)} if coming else told
