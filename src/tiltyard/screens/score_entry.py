"""The buttons and boxes in which a sport's score is entered, for the template `score_entry.html`.

Which scores get a button is found by asking the sport's rules. `score_forms.py` reads the boxes back.
"""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.core.results import WALKOVERS, Result, Score
from tiltyard.core.score_numbers import Numbers, Part
from tiltyard.core.sports.reading import read_score
from tiltyard.core.sports.sets import MATCH_TIEBREAK, SetRule, gives_sets_alone, is_deciding, rule_of_set
from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.screens.seating import ONE_TAP, RARER

_MOST_TAPS = 7
"""More buttons than this do not fit in a row on a phone."""
_LONGEST_DEUCE = 15
"""How far beyond its target a script can fill in a set. Python fills in a longer one when it is sent."""


class SetBox(NamedTuple):
    """The box for one set."""

    name: str
    number: int | None
    """The set's number, or None for a match tie-break."""
    rule: int
    """The index of its list in `ScoreEntry.winning`."""
    tiebreak_at: int | None = None
    """The loser's games in a set that went to a tie-break, if the sport has those."""


class ScoreEntry(NamedTuple):
    """How the scores of one sport are entered."""

    sport: Sport
    taps: Mapping[Score, str]
    """The scores that have a button in a round, with the keys that enter each. Without any it has boxes."""
    rarer: tuple[Score, ...] = ()
    """The scores that have a button on the game's own screen."""
    overtime: bool = False
    """Whether a game can go to extra time and a shoot-out."""
    sets: tuple[SetBox, ...] = ()
    sets_alone: tuple[Score, ...] = ()
    winning: str = ""
    """For each rule of a set, the winner's points by the loser's, as JSON for the page's script."""

    @property
    def has_boxes(self) -> bool:
        return self.sport.has_numbers

    def offers(self, result: Score) -> bool:
        """Whether a result that has no numbers, such as a bare win, is one of this sport's."""
        return result in WALKOVERS or (not self.has_boxes and result in self.taps)

    def shows(self, score: Score) -> bool:
        """Whether a round's own buttons or boxes show the whole of this score."""
        if self.taps:
            return score in self.taps
        return bool(self.sets) or bool(score.numbers and score.numbers == Numbers(score.numbers.parts))

    def filled(self, score: Score | None) -> dict[str, str]:
        """What the boxes hold for a stored score, by their names."""
        if score is None or (numbers := score.numbers) is None:
            return {}
        if self.sets:
            return {} if gives_sets_alone(self.sport, numbers) else _filled_sets(numbers.parts)
        part = numbers.parts[0]
        held = {"first": part.first, "second": part.second, "drawn": part.drawn}
        held |= dict(zip(("shoot_out_first", "shoot_out_second"), numbers.shoot_out or (), strict=False))
        texts = {name: str(figure) for name, figure in held.items() if figure is not None}
        return texts | ({"extra_time": "on"} if numbers.extra_time else {})


def _filled_sets(parts: tuple[Part, ...]) -> dict[str, str]:
    held = {}
    for number, part in enumerate(parts, 1):
        held["match_tiebreak" if part.match_tiebreak else f"set_{number}"] = f"{part.first}–{part.second}"
        if part.tiebreak is not None:
            held[f"tiebreak_{number}"] = str(part.tiebreak)
    return held


@lru_cache(maxsize=64)
def entry_for(sport: Sport, *, knockout: bool = False) -> ScoreEntry:
    """The entry for a sport's games. In a `knockout` they need a winner."""

    def possible(texts: Iterable[str]) -> tuple[Score, ...]:
        return tuple(score for text in texts if (score := _read(sport, text, knockout)))

    needed = sport.needed
    won = [f"{needed}-{other}" for other in range(needed)]
    lost = [f"{own}-{needed}" for own in reversed(range(needed))]
    if sport.counting is Counting.CHESS:
        return ScoreEntry(sport, dict(ONE_TAP.items()), tuple(RARER))
    if sport.counting is Counting.WINNER:
        return ScoreEntry(sport, {Result.FIRST_WINS: "1", Result.SECOND_WINS: "2 0"})
    if sport.counting is Counting.GAMES:
        usual = possible([*won, f"{needed - 1}-{needed - 1}" if needed > 1 else "0-0-1", *lost])
        taps = {score: str(key) for key, score in enumerate(usual, 1)} if len(usual) <= _MOST_TAPS else {}
        rarer = possible(["1-0", "0-1", "1-0-1", "0-1-1", "1-1-1", "0-0-3"])
        return ScoreEntry(sport, taps, tuple(score for score in rarer if score not in taps))
    if sport.has_sets:
        boxes, rules = _set_boxes(sport)
        winning = [[rule.winning_points(losing) for losing in _losing_points(rule)] for rule in rules]
        alone = possible([*won, *lost]) if 1 < 2 * needed - 1 <= _MOST_TAPS else ()
        return ScoreEntry(
            sport, {}, sets=boxes, sets_alone=alone, winning=json.dumps(winning, separators=(",", ":"))
        )
    return ScoreEntry(sport, {}, overtime=bool(possible(["1-0 aet"])))


def _read(sport: Sport, text: str, knockout: bool) -> Score | None:
    try:
        return read_score(sport, text, knockout=knockout)
    except Refusal:
        return None


def _set_boxes(sport: Sport) -> tuple[tuple[SetBox, ...], list[SetRule]]:
    """The boxes, and the rules that they refer to."""
    of_sets = [rule_of_set(sport, number) for number in range(1, (sport.best_of or 1) + 1)]
    rules, tennis = list(dict.fromkeys(of_sets)), sport.counting is Counting.TENNIS
    boxes = [
        SetBox(f"set_{number}", number, rules.index(rule), rule.cap - 1 if tennis and rule.cap else None)
        for number, rule in enumerate(of_sets, 1)
    ]
    if tennis and is_deciding(sport, len(boxes)):
        boxes.append(SetBox("match_tiebreak", None, len(rules)))
        rules.append(MATCH_TIEBREAK)
    return tuple(boxes), rules


def _losing_points(rule: SetRule) -> range:
    return range(rule.cap or rule.target + _LONGEST_DEUCE)
