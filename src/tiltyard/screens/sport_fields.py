"""The fields of a form of settings that depend on the sport, for `sport_fields.html` and for reading them.

Such a form holds the values of one sport, which its field `shown_sport` names. A script puts in another
sport's when that is chosen. Without a script, what was left alone follows the chosen sport when it is sent.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.sport import CHESS, Counting
from tiltyard.core.standings.rules import RANKINGS
from tiltyard.files.options import Options, Place, Type, translated
from tiltyard.files.sport_options import RANKING, SCORE_OPTIONS, SPORT, applies
from tiltyard.screens.fields import Fields
from tiltyard.words.translation import N_, _, spoken

SHOWN = "shown_sport"
FIGURES = tuple(option.name for option in SCORE_OPTIONS if option is not SPORT)
"""The options that say how long a match is."""
OF_THE_TABLE = ("ranking", "points", "floor")
_BEST_OF = {
    **dict.fromkeys((Counting.SETS, Counting.TENNIS), N_("Counted in sets.")),
    Counting.LEGS: N_("Counted in legs."),
    Counting.GAMES: N_("Counted in games."),
}
Texts = Callable[[Any], Mapping[str, str]]
"""Gives settings as a form holds them."""


class RankingChoice(NamedTuple):
    """A ranking rule that a form offers."""

    name: str
    label: str
    codes: str
    sports: list[str]
    """Those whose scores have what it compares."""
    points: str | None
    """Its own points, if it has any."""


def has_sport(options: Options[Any]) -> bool:
    return SPORT.name in options.offered(Place.FORM)


def is_chess(fields: Fields, settings: Any) -> bool:
    """Whether a sent form leaves or makes it a tournament of chess."""
    return bool((fields.text(SPORT.name) or settings.sport.name) == CHESS.name)


def best_of_hint(sport: str) -> str:
    """What the best-of counts, or nothing in a sport whose games have no parts."""
    hint = _BEST_OF.get(PRESETS[sport].sport.counting)
    return _(hint) if hint else ""


def without_sport(fields: Fields) -> Fields:
    """The fields without those that belong to a sport, which a script carries over to another format."""
    theirs = {SHOWN, *FIGURES, RANKING.name, "floor"}
    if fields[SPORT.name] not in ("", CHESS.name):
        theirs |= {"points", *(name for name in fields if name.endswith("tiebreaks"))}
    return Fields({name: text for name, text in fields.items() if name not in theirs})


def values_by_sport(options: Options[Any], settings: Any, texts: Texts) -> dict[str, dict[str, str]]:
    """For each sport, the options that apply to it, with the values that choosing it gives them."""
    return {name: _values(options, settings, name, texts) for name in PRESETS}


def _values(options: Options[Any], settings: Any, name: str, texts: Texts) -> dict[str, str]:
    preset, shown = PRESETS[name], texts(options.apply({SPORT.name: name}, settings))
    held = {
        key: shown[key]
        for key in (*FIGURES, *OF_THE_TABLE)
        if key in shown and (shown[key] or applies(key, preset.sport))
    }
    # Tie-breaks that were reordered by hand are shown under the sport's own rule.
    if held.pop(RANKING.name, None) is not None and preset.ranking:
        held[RANKING.name] = shown[RANKING.name] or preset.ranking
    return held


def ranking_choices(options: Options[Any]) -> list[RankingChoice]:
    return [
        RankingChoice(name, translated(label), ", ".join(RANKINGS[name]), *_effects(options, name, spoken()))
        for name, label in RANKING.choices.items()
    ]


@cache
def _effects(options: Options[Any], ranking: str, language: str) -> tuple[list[str], str | None]:
    """The sports that take a ranking rule, and the points that it brings, as this language writes them."""
    sports, own_points = [], None
    for sport in (name for name, preset in PRESETS.items() if preset.ranking):
        with suppress(Refusal):
            usual = options.apply({SPORT.name: sport})
            points = options["points"].value_in(options.apply({RANKING.name: ranking}, usual))
            sports.append(sport)
            own_points = own_points if points == options["points"].value_in(usual) else points
    return sports, own_points


def overruled(options: Options[Any], fields: Fields, settings: Any, texts: Texts) -> dict[str, object]:
    """The options whose fields in a sent form do not count as they stand. None leaves one to the sport."""
    offered, present = options.offered(Place.FORM), options[SPORT.name].value_in(settings)
    settings_shown = options.apply({SPORT.name: fields.text(SHOWN)}, settings)
    settings_chosen = options.apply({SPORT.name: fields.text(SPORT.name)}, settings)
    shown, chosen = (options[SPORT.name].value_in(one) for one in (settings_shown, settings_chosen))
    before, after = (_values(options, settings, name, texts) for name in (shown, chosen))
    given: dict[str, object] = {}
    for name in offered.keys() & {*FIGURES, *OF_THE_TABLE}:
        untouched = fields[name] == before.get(name, "")
        if name not in after or (untouched and (shown != chosen or name in OF_THE_TABLE)):
            given[name] = None
    if fields[RANKING.name] not in ("", "magic") and "floor" in offered:
        given["floor"] = None
    if chosen == present and not PRESETS[chosen].ranking:
        return given
    rule = fields[RANKING.name] if RANKING.name in after else ""
    is_set_anew = chosen != present or given.get(RANKING.name, rule)
    for name in (name for name, option in offered.items() if option.type is Type.TIEBREAKS):
        if fields[name] == texts(settings_shown)[name]:
            given[name] = None
        elif not fields.text(name):
            given[name] = None if is_set_anew or name not in fields else RANKINGS.get(rule)
    return given
