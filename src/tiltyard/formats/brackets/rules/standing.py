"""The standings of a knockout: finalists by place, then the others by the round that they went out in."""

from collections.abc import Mapping
from fractions import Fraction
from math import inf
from typing import Any

from tiltyard.core.scored import places
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.live_bracket import LiveBracket


def contenders(live_bracket: LiveBracket[Any]) -> set[int]:
    """The players who can still win, or the champion once there is one."""
    if champion := live_bracket.champion:
        return {champion}
    return {
        player
        for index, sitting in enumerate(live_bracket.sittings)
        if not sitting.outcome and live_bracket.track(index) is not Track.THIRD_PLACE
        for player in sitting.players
    }


def ranked(
    live_bracket: LiveBracket[Any], numbers: Mapping[int, int], points: Mapping[int, Fraction]
) -> list[Standing]:
    """The standings, in which those who are still in share first place. `numbers` are the start numbers."""
    still_in, last = contenders(live_bracket), live_bracket.last_tables()

    def reach(player: int) -> tuple[float, int]:
        if player in still_in:
            return inf, 0
        sitting, round_ = live_bracket.sittings[last[player]], live_bracket.bracket.tables[last[player]].round
        if sitting.outcome:
            return round_, -sitting.outcome.places[player]
        if player in sitting.gone:
            return round_, len(sitting.gone) - sitting.gone.index(player) - len(sitting.seats) - 1
        return round_, 0

    ranks = places([reach(player) for player in numbers])
    return sorted(
        Standing(rank, number, player, points.get(player, Fraction()), {}, None)
        for rank, (player, number) in zip(ranks, numbers.items(), strict=True)
    )
