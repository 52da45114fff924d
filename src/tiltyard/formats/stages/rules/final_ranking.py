"""The one ranking of everybody who played in a tournament of stages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tiltyard.core.outcomes import Scoring
from tiltyard.core.scored import places
from tiltyard.core.sports.sport import Sport
from tiltyard.formats.stages.rules.comparing import Played, figures


def final_ranking(
    parts: Sequence[Mapping[int, int]], merit: Mapping[int, Any] | None = None
) -> list[tuple[int, int]]:
    """Everybody's final rank, as (rank, player), best first.

    `parts` gives the players' ranks in the main bracket, then in the consolation bracket, then in the stages
    before. A player counts in the first part that has them. `merit` orders those who share a rank: the
    greater is the better, and a player without one comes last.
    """
    keys: dict[int, tuple[Any, ...]] = {}
    for index, ranks in enumerate(parts):
        for player, rank in ranks.items():
            if player not in keys:
                keys[player] = (-index, -rank, *([merit[player]] if merit and player in merit else []))
    return sorted(zip(places(list(keys.values())), keys, strict=True), key=lambda row: row[0])


def by_record(games: Iterable[Played], sport: Sport, scoring: Scoring) -> dict[int, tuple[int, ...]]:
    """Each player's merit over all their games: points, difference and scored.

    In a sport with sets, the difference in sets comes before that in points.
    """
    return {
        player: (own.points, own.sets_won - own.sets_lost, own.scored - own.conceded, own.scored)
        for player, own in figures(games, sport, scoring).items()
    }
