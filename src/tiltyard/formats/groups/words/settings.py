"""Describes the settings of a round robin and of a cup in words."""

from tiltyard.core.outcomes import Scoring
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.draw import group_count
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.settings import Settings
from tiltyard.words.changes import FIELDS
from tiltyard.words.figures import instant, scoring_points, yes_or_no
from tiltyard.words.seeding import SEEDINGS
from tiltyard.words.sports import entrant_count, ranking_setting, sport_settings, with_sport
from tiltyard.words.translation import N_, _, ngettext

SETTING_NAMES = FIELDS | {
    "cycles": N_("cycles"),
    "table": N_("table"),
    "together": N_("all rounds at once"),
    "start": N_("start"),
    "limit": N_("most players"),
    "qualification_tiebreaks": N_("qualification tie-breaks"),
    "semifinal_tiebreaks": N_("semifinal tie-breaks"),
}
"""What each field of the settings is called in the history and in lists."""


def round_robin_summary(state: RoundRobin) -> str:
    told = _(
        "Round robin: {players}, {rounds}; each pair plays {games}.",
        players=entrant_count(state.sport, len(state.entered)),
        rounds=ngettext("{count} round", "{count} rounds", state.planned_rounds),
        games=ngettext("{count} game", "{count} games", state.settings.cycles),
    )
    return with_sport(state.sport, told)


def cup_summary(state: Cup) -> str:
    told = _(
        "Cup: {players} in {groups} groups, then two semifinal groups and the final.",
        players=entrant_count(state.sport, len(state.entered)),
        groups=group_count(len(state.entered)),
    )
    return with_sport(state.sport, told)


def round_robin_settings(state: RoundRobin) -> dict[str, str]:
    settings = state.settings
    by_table = all(stage.by_table for stage in state.stages)
    return {
        **sport_settings(state.sport),
        _(SETTING_NAMES["cycles"]): str(settings.cycles),
        _(SETTING_NAMES["table"]): str(settings.table) if by_table else _("as imported"),
        _(SETTING_NAMES["seeding"]): _(SEEDINGS[settings.seeding]),
        **_points(settings),
        **ranking_setting(settings.tiebreaks),
        _(SETTING_NAMES["tiebreaks"]): ", ".join(settings.tiebreaks),
    } | _switches(settings)


def cup_settings(state: Cup) -> dict[str, str]:
    settings = state.settings
    return {
        **sport_settings(state.sport),
        **(_points(settings) if settings.scoring != Scoring.of() else {}),
        **({_(SETTING_NAMES["start"]): instant(settings.start)} if settings.start else {}),
        _(SETTING_NAMES["limit"]): str(settings.limit),
        _(SETTING_NAMES["qualification_tiebreaks"]): ", ".join(settings.qualification_tiebreaks),
        _(SETTING_NAMES["semifinal_tiebreaks"]): ", ".join(settings.semifinal_tiebreaks),
    } | _switches(settings)


def _points(settings: Settings) -> dict[str, str]:
    return {_("points"): scoring_points(settings.scoring, draws=settings.sport.draws)}


def _switches(settings: Settings) -> dict[str, str]:
    switches = ["together"] if settings.sport.has_numbers else ["together", "colours"]
    return {_(SETTING_NAMES[key]): yes_or_no(getattr(settings, key)) for key in switches}
