"""Describes the settings of a tournament of stages in words."""

from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules.outline import Planned, outline
from tiltyard.formats.stages.rules.state import StagesState
from tiltyard.formats.stages.words.stages import stage_title
from tiltyard.formats.stages.words.way import field_of, games_and_rounds, going_on_from
from tiltyard.words.sports import entrant_count, with_sport
from tiltyard.words.translation import _


def planned_stages(state: StagesState) -> list[Planned]:
    """The way to the title. It is empty while the field does not fit the settings."""
    try:
        return outline(state.settings, len(state.entered), state)
    except Refusal:
        return []


def stage_titles(state: StagesState) -> list[str]:
    return [stage_title(state.settings.name_of(number + 1)) for number in range(len(state.settings.stages))]


def summary(state: StagesState) -> str:
    sport, stages = state.settings.sport, planned_stages(state)
    told = [
        f"{stage_title(one.name)} ({', '.join([*field_of(one, sport), *going_on_from(one)])})"
        for one in stages
    ]
    way = " → ".join(told or stage_titles(state))
    players = entrant_count(sport, len(state.entered))
    if not stages:
        return with_sport(sport, _("Stages: {players}. {way}.", players=players, way=way))
    games = games_and_rounds(stages)
    return with_sport(sport, _("Stages: {players}, {games}. {way}.", players=players, games=games, way=way))
