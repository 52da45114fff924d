"""The standings within a group."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable, Turn
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.core.results import Score, outcomes_of
from tiltyard.core.sports.sport import Counting
from tiltyard.core.standings.basis import Basis, Convention
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import Standing, rank
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.state import GroupsState

_REST = Turn(NOBODY, None, Outcome.ABSENT, 0)


class GroupBasis(NamedTuple):
    basis: Basis
    rounds: list[int]
    """The round of each turn. Where both games of a meeting run at once, a round has two."""


def basis_of(state: GroupsState, stage: Stage, group: int, after: int | None = None) -> GroupBasis:
    """The tie-break data of a group, by default up to the last round that has begun or has a result."""
    players, scoring = stage.groups[group], state.settings.scoring
    if after is None:
        after = max([stage.begun[group], *(board.round for board in stage.results if board.group == group)])
    at_once = 1 if stage.name in (StageName.ROUND_ROBIN, StageName.DECIDER) else 2
    numbers = [number for number in stage.rounds[group] if number <= after]
    sides = [(colour, scoring.worth(colour)) for colour in Colour]
    turns: dict[int, list[Turn]] = {player: [] for player in players}
    games: list[tuple[int, tuple[int, int], Score | None]] = []
    for number in numbers:
        for board in stage.boards[number]:
            if board.group == group:
                outcomes = outcomes_of(score := stage.results.get(board))
                games.append((len(turns[board.players[0]]), board.players, score))
                for side, (colour, worth) in enumerate(sides):
                    turn = Turn(board.players[1 - side], colour, outcomes[side], worth[outcomes[side]])
                    turns[board.players[side]].append(turn)
        if resting := stage.resting.get((number, group)):
            turns[resting] += [_REST] * at_once
    table, sport = Crosstable(len(numbers) * at_once, turns, scoring), state.settings.sport
    if sport.counting is not Counting.CHESS:
        from tiltyard.core.standings.matches import with_scores, without_leavers  # chess never needs them

        table = with_scores(table, sport, games)
        if sport.name == "badminton" and stage.name not in (StageName.FINAL, StageName.DECIDER):
            table = without_leavers(table)
    basis = Basis(
        table,
        {player: state.seeds[player].rating for player in players},
        Convention.ROUND_ROBIN,
        final=len(numbers) == len(stage.rounds[group]),
        games_a_pair=len(stage.boards_of[players[0]]) // (len(players) - 1) if players[1:] else 1,
    )
    return GroupBasis(basis, [number for number in numbers for _game in range(at_once)])


def group_standings(
    state: GroupsState,
    stage: Stage,
    group: int,
    tiebreaks: str | Sequence[str] | None = None,
    after: int | None = None,
) -> list[Standing]:
    """The standings of a group.

    A row's `number` is the player's number in the group. In a cup, those who withdrew come last.
    """
    codes = parse_tiebreaks(state.tiebreaks_in(stage) if tiebreaks is None else tiebreaks)
    rows = rank(basis_of(state, stage, group, after).basis, codes)
    if stage.name is StageName.ROUND_ROBIN:
        return rows
    gone = state.gone_after(stage)
    rows.sort(key=lambda row: (row.player in gone, row.player != stage.shoot_out_winner))
    staying = [row.points for row in rows if row.player not in gone]

    def has_rival(row: Standing) -> bool:
        """Whether somebody who stays was level with them."""
        if row.splits:
            return sum(player not in gone for part in row.splits[0].parts for player in part) > 1
        return staying.count(row.points) > 1

    return [
        row._replace(
            rank=place,
            decided_by=row.decided_by if row.player not in gone and has_rival(row) else None,
        )
        for place, row in enumerate(rows, 1)
    ]
