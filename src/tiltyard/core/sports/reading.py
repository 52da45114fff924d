"""Reads a score as people type it, and refuses one that the sport's rules make impossible."""

import re

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import WALKOVERS, Result, Score, parse_result
from tiltyard.core.score_numbers import Numbers, Part, ahead, numbers_in
from tiltyard.core.sports.examples import example, example_in_brief
from tiltyard.core.sports.sets import SetRule, gives_sets_alone, is_deciding, rule_of_set
from tiltyard.core.sports.sport import Counting, Sport

MAX_TEXT = 200


def read_score(sport: Sport, text: str, *, knockout: bool = False) -> Score:
    """The score that was typed. In a `knockout`, a game of any sport but chess needs a winner."""
    if sport.counting is Counting.CHESS:
        return _chess_result(text)
    if (bare := _bare_result(text)) in WALKOVERS:
        return bare
    if sport.counting is Counting.WINNER:
        if bare not in (Result.FIRST_WINS, Result.SECOND_WINS):
            raise Refusal("scoreline.unreadable", text=text, how=sport)
        return bare
    numbers = _typed_numbers(sport, text)
    _check_form(sport, numbers, text)
    if sport.has_sets:
        _check_sets(sport, numbers)
    elif sport.counting is Counting.LEGS:
        _check_legs(sport, numbers, knockout)
    elif sport.counting is Counting.GAMES:
        _check_games(sport, numbers)
    _check_ending(sport, numbers, knockout)
    return Score.of(str(numbers))


def _chess_result(text: str) -> Result:
    try:
        return parse_result(text)
    except Refusal:
        if re.search(r"\d\s*[-:–]\s*\d", text[:MAX_TEXT]):
            raise Refusal("result.unreadable", text=text, of_another_sport=True) from None
        raise


def _bare_result(text: str) -> Result | None:
    try:
        return parse_result(text)
    except Refusal:
        return None


def _typed_numbers(sport: Sport, text: str) -> Numbers:
    typed = re.sub(r"[–—−]", "-", in_ascii_digits(text[: MAX_TEXT + 1].lower()))
    typed = re.sub(r"\+\s*[:/]?\s*-\s*$", " +:-", re.sub(r"-\s*[:/]?\s*\+\s*$", " -:+", typed))
    typed = re.sub(r"\(?\ba\.? ?e\.? ?t\b\.?\)?", " aet ", typed)
    # After a space, a dash that touches a digit is a minus sign if another separator came before it.
    typed = re.sub(r"(?<=\d)\s*[-:]\s*(?=-?\d)", "-", typed)
    typed = re.sub(r"\s*\(\s*(\d+)\s*\)", r"(\1) ", typed)
    typed = re.sub(r"\(\s*(\d+-\d+)\s*\)", r" (\1) ", typed)
    typed = re.sub(r"\[\s*(\S+?)\s*\]", r" [\1] ", typed)
    try:
        if len(text) > MAX_TEXT:
            raise ValueError(text)
        return numbers_in(" ".join(re.sub(r"[,;]", " ", typed).split()))
    except ValueError:
        raise Refusal("scoreline.unreadable", text=text, how=sport) from None


def _check_form(sport: Sport, numbers: Numbers, text: str) -> None:
    """Refuse the kinds of number that this sport does not have."""
    parts, counting = numbers.parts, sport.counting
    overtime = numbers.extra_time or numbers.shoot_out
    if (
        (len(parts) > 1 and not sport.has_sets)
        or (counting is not Counting.GAMES and any(part.drawn is not None for part in parts))
        or (
            counting is not Counting.TENNIS and any(p.match_tiebreak or p.tiebreak is not None for p in parts)
        )
        or (
            overtime and (counting not in (Counting.GOALS, Counting.POINTS) or numbers.awarded_to is not None)
        )
    ):
        raise Refusal("scoreline.unreadable", text=text, how=sport)
    if counting is not Counting.POINTS and any(min(part.pair) < 0 for part in parts):
        raise Refusal("score.negative", how=sport)


def _check_sets(sport: Sport, numbers: Numbers) -> None:
    best_of, needed, retired = sport.best_of, sport.needed, numbers.awarded_to is not None
    if gives_sets_alone(sport, numbers):
        if not min(numbers.parts[0].pair) < max(numbers.parts[0].pair) == needed:
            raise Refusal("score.sets_alone", needed=needed, best_of=best_of, example=example_in_brief(sport))
        return
    won = [0, 0]
    for number, part in enumerate(numbers.parts, 1):
        if max(won) == needed:
            raise Refusal(
                "score.set_too_many", number=number, needed=needed, best_of=best_of, example=example(sport)
            )
        may_be_open = retired and number == len(numbers.parts)
        if (winner := _winner_of_set(sport, part, number, may_be_open)) is not None:
            won[winner] += 1
    if retired and max(won) == needed:
        raise Refusal("score.retired_after_end", sign=str(numbers)[-3:])
    if not retired and max(won) < needed:
        sets = "{}-{}".format(*won)
        raise Refusal("score.sets_needed", sets=sets, needed=needed, best_of=best_of, example=example(sport))


def _winner_of_set(sport: Sport, part: Part, number: int, may_be_open: bool) -> int | None:
    if part.match_tiebreak and not is_deciding(sport, number):
        raise Refusal("score.match_tiebreak", number=number, example=example(sport).split()[0])
    rule = rule_of_set(sport, number, match_tiebreak=part.match_tiebreak)
    over = rule.is_over(part.pair)
    if not over and not (may_be_open and rule.is_open(part.pair)):
        raise _impossible_set(rule, part, number)
    if part.tiebreak is not None and not (over and abs(part.first - part.second) == 1):
        raise Refusal("score.no_tiebreak", number=number, set=str(part))
    return ahead(part.pair) if over else None


def _impossible_set(rule: SetRule, part: Part, number: int) -> Refusal:
    (target, cap), typed = rule, str(part)
    if part.match_tiebreak:
        return Refusal("score.match_tiebreak_score", set=typed)
    plain = f"{target}-{target - 2}"
    if cap == target:
        return Refusal("score.set_at_target", number=number, set=typed, target=target, example=plain)
    if cap is None:
        longer = f"{target + 2}-{target}"
        return Refusal("score.set", number=number, set=typed, target=target, example=plain, longer=longer)
    longer = f"{cap}-{cap - 1}"
    return Refusal(
        "score.set_with_cap", number=number, set=typed, target=target, cap=cap, example=plain, longer=longer
    )


def _check_legs(sport: Sport, numbers: Numbers, knockout: bool) -> None:
    low, high = sorted(numbers.parts[0].pair)
    needed, best_of = sport.needed, sport.best_of or 1
    # A knockout plays one more leg when an even best-of ends level.
    most = best_of + (knockout and best_of % 2 == 0)
    if numbers.awarded_to is not None:
        if high >= needed or low + high >= most:
            raise Refusal("score.retired_after_end", sign=str(numbers)[-3:])
    elif low + high > most or not (high == needed or low + high == best_of == 2 * low):
        raise Refusal("score.legs", needed=needed, best_of=best_of, example=example(sport))


def _check_games(sport: Sport, numbers: Numbers) -> None:
    part, needed = numbers.parts[0], sport.needed
    if max(part.pair) > needed or min(part.pair) == needed:
        raise Refusal("score.games", needed=needed, best_of=sport.best_of, example=example(sport))
    if numbers.awarded_to is not None:
        if max(part.pair) == needed:
            raise Refusal("score.retired_after_end", sign=str(numbers)[-3:])
    elif part.pair == (0, 0) and not part.drawn:
        raise Refusal("score.no_games")


def _check_ending(sport: Sport, numbers: Numbers, knockout: bool) -> None:
    """Refuse a draw where a winner is needed, and extra time or a shoot-out where none is."""
    level = numbers.leader is None
    if not knockout and (numbers.shoot_out or numbers.extra_time):
        raise Refusal("score.only_in_knockout", example=example(sport))
    if numbers.shoot_out:
        if not level:
            raise Refusal("score.shoot_out_not_level")
        if ahead(numbers.shoot_out) is None:
            raise Refusal("score.shoot_out_level")
    elif level and knockout:
        if sport.counting in (Counting.GOALS, Counting.POINTS):
            raise Refusal("score.knockout_draw")
        raise Refusal("score.play_on", example=example(sport))
    elif level and not sport.draws:
        raise Refusal("score.no_draw", example=example(sport))
