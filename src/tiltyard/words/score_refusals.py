"""The sentences for a score that is impossible, and for a sport's settings that make no sense."""

from collections.abc import Callable, Mapping
from typing import Any

from tiltyard.core.refusal import Notice, Refusal
from tiltyard.core.sports.sport import Sport
from tiltyard.words.figures import result
from tiltyard.words.sports import Venue, how_to_type, nouns, sport_name
from tiltyard.words.translation import N_, _

SENTENCES = {
    "score.games": N_(
        "In a best of {best_of}, the match ends as soon as one side's wins reach {needed}, as in {example}."
    ),
    "score.knockout_draw": N_(
        "A knockout game needs a winner. Give the score after extra time, like 2-1 aet, "
        "or add the shoot-out, like 1-1 (4-3)."
    ),
    "score.legs": N_(
        "In a best of {best_of}, the match ends as soon as one side's legs reach {needed}, as in {example}."
    ),
    "score.match_tiebreak": N_(
        "Set {number} is not the deciding set, so it cannot be a match tie-break in square brackets. "
        "Write it as an ordinary set, like {example}."
    ),
    "score.match_tiebreak_score": N_(
        "A match tie-break cannot end {set}. It is won at 10 with a lead of two, like [10-8] or [13-11]."
    ),
    "score.negative": N_("A score in this sport cannot be negative. {how}"),
    "score.no_draw": N_(
        "A game cannot end level here. Give the score with which it was won, like {example}."
    ),
    "score.no_games": N_("0-0 says that no game was played. Add the drawn games, like 0-0-1."),
    "score.no_tiebreak": N_(
        "Set {number} cannot end {set}. Only a set that went to a tie-break has points in brackets, "
        "like 7-6(5)."
    ),
    "score.only_in_knockout": N_(
        "Extra time and shoot-outs only count in a knockout. Here, give the score alone, like {example}."
    ),
    "score.play_on": N_(
        "A knockout match needs a winner. Play on until there is one, and give that score, like {example}."
    ),
    "score.retired_after_end": N_(
        "The match was already over at that score, so nobody can have retired. "
        "Leave out the {sign}, or give the score at which play stopped."
    ),
    "score.set": N_(
        "Set {number} cannot end {set}. A set is won at {target} with a lead of two, like {example}, "
        "or else goes on until one side leads by exactly two, like {longer}."
    ),
    "score.set_at_target": N_("Set {number} cannot end {set}. A set ends at {target}, like {example}."),
    "score.set_too_many": N_(
        "There is no set {number}: in a best of {best_of}, the match ends as soon as one side's sets "
        "reach {needed}, as in {example}."
    ),
    "score.set_with_cap": N_(
        "Set {number} cannot end {set}. A set is won at {target} with a lead of two, like {example}, "
        "or else goes on until one side leads by exactly two or reaches {cap}, like {longer}."
    ),
    "score.sets_alone": N_(
        "In a best of {best_of}, the match ends as soon as one side's sets reach {needed}, as in {example}."
    ),
    "score.sets_needed": N_(
        "The sets stand at {sets}, so the match is not over: in a best of {best_of}, the winner needs "
        "{needed}, as in {example}. If a side retired, end the score with +:- or -:+, where + wins."
    ),
    "score.shoot_out_level": N_("A shoot-out cannot end level. Give its final score, like 1-1 (4-3)."),
    "score.shoot_out_not_level": N_("A shoot-out only follows a level score, like 1-1 (4-3)."),
    "scoreline.unreadable": N_("{text} is not a score in this sport. {how} A walkover is +:- or -:+."),
    "sport.best_of": N_("In this sport, the best-of must be from 1 to {limit}."),
    "sport.best_of_even": N_("A best of {best_of} could end level. Choose an odd number, such as {odd}."),
    "sport.cap": N_(
        "A set cannot end before its target. The cap must be from {least} to {most}, or 0 for none."
    ),
    "sport.floor": N_("Only the tie-breaks of Magic have a floor. Choose the ranking rule magic first."),
    "sport.has_results": N_(
        "The result {score} has been entered, and would then be impossible or mean something else. "
        "Clear such results first. Points and tie-breaks can be changed at any time."
    ),
    "sport.no_option": N_("The setting {setting} means nothing for what is played: {sport}."),
    "sport.ranking": N_(
        "The ranking rule {text} needs figures that are not counted in what is played: {sport}. "
        "Choose the sport that it belongs to."
    ),
    "sport.target": N_("The target of a set must be from {least} to {most}."),
    "sport.walkover": N_("The score of a walkover must be from 0 to {limit}."),
}

_CHOOSE_A_SPORT = N_("To enter goals, points or sets, choose a sport in the tournament's settings.")
_WITHOUT_BOARDS = {
    "board.unknown": N_("Round {round} has no game {board}; its last game is {boards}."),
    "board.unreadable": N_(
        "{text} is not a game. Give its number in the round, or 2.3 for game 3 of round 2."
    ),
    "game.unreadable": N_("{text} is not a game. Give the round and its number: 2.3 is game 3 of round 2."),
    "late.has_board": N_("{player} already has game {board} of round {round}."),
    "pair.results_missing": N_("Round {round} still waits for results. Open games: {boards}."),
    "stage.played": N_(
        "That would change who goes on, and later games already have results: {games} (round.game). "
        "Clear those first."
    ),
    "swap.has_result": N_("Game {board} already has a result. Take that away first."),
    "withdraw.game_open": N_("{player} is still in game {board}, which needs a score or a walkover."),
}

PARAMETERS: dict[str, Callable[[Any], object]] = {"how": how_to_type, "sport": sport_name, "score": result}


def in_the_sport(answer: Refusal | Notice, usual: str, shown: Mapping[str, object]) -> str:
    """A refusal's usual sentence, fitted to a sport that has no boards or that has not been chosen yet."""
    sport = answer.params.get("sport")
    if isinstance(sport, Sport) and nouns(sport).venue is not Venue.BOARD:
        usual = _WITHOUT_BOARDS.get(answer.code, usual)
    told = _(usual, **shown)
    return f"{told} {_(_CHOOSE_A_SPORT)}" if answer.params.get("of_another_sport") else told
