"""Each player's pairing data from earlier rounds: score, colour preference, floats and right to the bye."""

from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable
from tiltyard.core.outcomes import PLAYED, Colour, Outcome
from tiltyard.formats.swiss.rules.position import Position


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


class Preference(NamedTuple):
    colour: Colour | None
    strength: Strength
    difference: int
    """Whites minus Blacks."""
    repeated: Colour | None
    """The colour of both of the last two games, if they had one."""


class Contender(NamedTuple):
    player: int
    number: int
    """The pairing number, counted over those who are or have been in a pairing."""
    score: int
    colours: str
    """The colours of the games played, with the unplayed rounds left out."""
    preference: Preference
    floated_down: tuple[bool, bool]
    """Whether they floated down in the last round, and in the round before it."""
    floated_up: tuple[bool, bool]
    may_get_bye: bool
    unplayed: int
    topscorer: bool


def preference_after(colours: str) -> Preference:
    if not colours:
        return Preference(None, Strength.NONE, 0, None)
    difference = 2 * colours.count(Colour.WHITE) - len(colours)
    last = Colour(colours[-1])
    repeated = last if colours.endswith(last * 2) else None
    had_less = Colour.BLACK if difference > 0 else Colour.WHITE
    if abs(difference) >= 2:
        return Preference(had_less, Strength.ABSOLUTE, difference, repeated)
    if repeated:
        return Preference(last.other, Strength.ABSOLUTE, difference, repeated)
    if difference:
        return Preference(had_less, Strength.STRONG, difference, None)
    return Preference(last.other, Strength.MILD, 0, None)


def contenders(position: Position) -> list[Contender]:
    """The players of this round, in rank order."""
    table, absent = position.table, position.absent
    history = position.pairing_scores_back_from(position.round)
    scores = next(history)
    last, earlier = (_floats(table, position.round - back, next(history, {})) for back in (1, 2))
    final_round = position.round == position.planned_rounds
    rounds, win, bye = table.rounds, table.scoring.win, Outcome.BYE
    preferences: dict[str, Preference] = {}
    new = tuple.__new__  # quicker than calling Contender
    found = []
    number = 0
    for player, turns in table.turns.items():
        if player in absent:
            number += any(turn.opponent != NOBODY or turn.outcome is bye for turn in turns)
            continue
        number += 1
        games, may_get_bye = [], True
        for turn in turns:
            if turn.outcome in PLAYED:
                games.append(turn.colour or "")
            elif turn.outcome is bye or turn.points >= win:
                may_get_bye = False
        colours = "".join(games)
        if colours not in preferences:
            preferences[colours] = preference_after(colours)
        score, one_ago, two_ago = scores[player], last.get(player, 0), earlier.get(player, 0)
        fields = (
            player,
            number,
            score,
            colours,
            preferences[colours],
            (one_ago > 0, two_ago > 0),
            (one_ago < 0, two_ago < 0),
            may_get_bye,
            rounds - len(colours),
            final_round and 2 * score > rounds * win,
        )
        found.append(new(Contender, fields))
    found.sort(key=attrgetter("score"), reverse=True)
    return found


def _floats(table: Crosstable, number: int, scores: dict[int, int]) -> dict[int, int]:
    """Each player's float in round `number`, which was paired from these scores.

    It is positive for a downfloat, and negative for an upfloat.
    """
    if number < 1:
        return {}
    floats = {}
    for player, turns in table.turns.items():
        turn = turns[number - 1]
        if turn.outcome in PLAYED:
            floats[player] = scores[player] - scores[turn.opponent]
        elif turn.outcome is Outcome.BYE or turn.points > table.scoring.loss:
            floats[player] = 1
    return floats
