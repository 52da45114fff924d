"""Each player's pairing data from earlier rounds: score, colour preference, floats and right to the bye."""

from enum import IntEnum
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY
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
    table = position.table
    scores = position.pairing_scores(position.round)
    last, earlier = (_floats(position, position.round - back) for back in (1, 2))
    final_round = position.round == position.planned_rounds
    win, bye = table.scoring.win, Outcome.BYE
    preferences: dict[str, Preference] = {}
    found = []
    number = 0
    for player, turns in table.turns.items():
        if player in position.absent:
            number += any(turn.opponent != NOBODY or turn.outcome is bye for turn in turns)
            continue
        number += 1
        colours = "".join([colour or "" for _, colour, outcome, _ in turns if outcome in PLAYED])
        if colours not in preferences:
            preferences[colours] = preference_after(colours)
        unplayed = table.rounds - len(colours)
        barred = unplayed and any(
            outcome is bye or (outcome not in PLAYED and points >= win) for _, _, outcome, points in turns
        )
        one_ago, two_ago = last.get(player, 0), earlier.get(player, 0)
        found.append(
            Contender(
                player,
                number,
                scores[player],
                colours,
                preferences[colours],
                (one_ago > 0, two_ago > 0),
                (one_ago < 0, two_ago < 0),
                not barred,
                unplayed,
                final_round and 2 * scores[player] > table.rounds * win,
            )
        )
    found.sort(key=lambda contender: -contender.score)
    return found


def _floats(position: Position, number: int) -> dict[int, int]:
    """Each player's float in round `number`: positive for a downfloat, and negative for an upfloat."""
    if number < 1:
        return {}
    scores = position.pairing_scores(number)
    loss = position.table.scoring.loss
    floats = {}
    for player, turns in position.table.turns.items():
        opponent, _, outcome, points = turns[number - 1]
        if outcome in PLAYED:
            floats[player] = scores[player] - scores[opponent]
        elif outcome is Outcome.BYE or points > loss:
            floats[player] = 1
    return floats
