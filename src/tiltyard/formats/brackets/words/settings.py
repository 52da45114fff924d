"""Describes the settings of a knockout of either kind in words."""

from tiltyard.core.outcomes import decimal_points
from tiltyard.core.scored import Title
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import MAX_TABLE, plan_text
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.words.changes import FIELDS
from tiltyard.words.figures import instant, number, yes_or_no
from tiltyard.words.seeding import SEEDINGS
from tiltyard.words.sports import entrant_count, sport_settings, with_sport
from tiltyard.words.translation import N_, _, ngettext

SETTING_NAMES = FIELDS | {
    "pool": N_("pool of games"),
    "formula": N_("arena and game points"),
    "double": N_("double elimination"),
    "third_place": N_("third-place match"),
    "second_final": N_("second final"),
    "best_of": N_("best of"),
}
"""What each field of the settings is called in the history and in lists."""


def elimination(double: bool) -> str:
    return _("double elimination") if double else _("single elimination")


def player_range(title: Title) -> str:
    most = min(title.most, MAX_TABLE)
    return str(most) if title.fewest == most else f"{title.fewest}–{most}"


def title_in_full(title: Title) -> str:
    message = N_("{title} ({range}, lowest wins)") if title.low_wins else N_("{title} ({range})")
    return _(message, title=title.name, range=player_range(title))


def _players(state: Tables | Knockout) -> str:
    return entrant_count(state.sport, len(state.entered))


def tables_summary(state: Tables) -> str:
    if not state.started:
        return _("Table knockout: {players}.", players=_players(state))
    return _(
        "Table knockout: {players}, {elimination}; {plan}.",
        players=_players(state),
        elimination=elimination(state.double),
        plan=plan_text(state.plan),
    )


def knockout_summary(state: Knockout) -> str:
    if state.sport.best_of:
        told = _(
            "Knockout: {players}, {elimination}.",
            players=_players(state),
            elimination=elimination(state.settings.double),
        )
        return with_sport(state.sport, told)
    told = _(
        "Knockout: {players}, {elimination}; a match is {length}.",
        players=_players(state),
        elimination=elimination(state.settings.double),
        length=ngettext("a single game", "the best of {count} games", state.settings.best_of),
    )
    return with_sport(state.sport, told)


def tables_settings(state: Tables) -> dict[str, str]:
    k, d, w = state.formula
    return {
        _(SETTING_NAMES["pool"]): ", ".join(map(title_in_full, state.pool)),
        **({_("plan"): plan_text(state.plan)} if state.started else {}),
        _(SETTING_NAMES["formula"]): f"K {k}, D {d}, W {number(decimal_points(w))}",
    } | _deadline(state)


def knockout_settings(state: Knockout) -> dict[str, str]:
    settings = state.settings
    switches = ["double", "second_final" if settings.double else "third_place"]
    switches += [] if state.sport.has_numbers else ["colours"]
    return {
        **sport_settings(state.sport),
        _(SETTING_NAMES["seeding"]): _(SEEDINGS[settings.seeding]),
        **({} if state.sport.best_of else {_(SETTING_NAMES["best_of"]): str(settings.best_of)}),
        **{_(SETTING_NAMES[key]): yes_or_no(getattr(settings, key)) for key in switches},
    } | _deadline(state)


def _deadline(state: Tables | Knockout) -> dict[str, str]:
    return {_("deadline"): instant(deadline)} if (deadline := state.settings.deadline) else {}
