"""A sentence for every refusal and notice."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from tiltyard.core.players import Roster
from tiltyard.core.refusal import Notice, Refusal
from tiltyard.words import score_refusals
from tiltyard.words.community import ON_THE_SITE
from tiltyard.words.figures import day, listing, quoted
from tiltyard.words.tickets import OF_TICKETS
from tiltyard.words.translation import N_
from tiltyard.words.vocabulary import Vocabulary, vocabularies

_GATHERED = ON_THE_SITE | OF_TICKETS | score_refusals.SENTENCES
SENTENCES = _GATHERED | {
    "action.unknown": N_("That cannot be done in this kind of tournament."),
    "board.stale": N_("That game is no longer there: the round was changed in the meantime."),
    "board.unknown": N_("Round {round} has no board {board}; its last board is {boards}."),
    "bye.worth": N_("A bye is worth 1, ½ or 0."),
    "category.unknown": N_("There is no category {text}. Categories look like {known}."),
    "clubs.best": N_("At least one player of each club must count."),
    "clubs.none": N_("No player has a club."),
    "date.ambiguous": N_("{text} has two readings, {days}. Write the one you mean in that form."),
    "date.order": N_("The last day comes before the first."),
    "date.unborn": N_("The birth date {text} lies in the future."),
    "date.unreadable": N_("{text} is not a date. Write it like 2026-03-28."),
    "number.unreadable": N_("{text} is not a whole number."),
    "score.half": N_("Type a number for each side."),
    "score.not_typed": N_("Type the score first."),
    "player.ambiguous": N_("{text} fits {choices}. Give more of the name, or the start number."),
    "player.birth_date": N_("The birth date of {name} must look like 2001-02-03 or 2001."),
    "player.games": N_("The number of games of {name} must be from 0 to {limit}."),
    "player.has_played": N_("{player} has been paired, and so stays in the record. Withdraw them instead."),
    "player.no_name": N_("A player needs a name."),
    "player.not_found": N_("There is no player {text} in this tournament."),
    "player.rating": N_("The rating of {name} must be from 1 to {limit}."),
    "player.pair": N_("{name} is a pair, and needs the names of two people."),
    "player.sex": N_("The sex of {name} must be m, w or empty."),
    "player.twice": N_("{name} would be in the list twice. Tell them apart by name, club or FIDE id."),
    "player.unknown": N_("That player is not in this tournament."),
    "player.withdrawn": N_("{player} has withdrawn."),
    "players.too_few": N_("A tournament needs at least two players."),
    "players.too_many": N_("A tournament can have at most {limit} players."),
    "points.too_large": N_("Points must be between -{limit} and {limit}."),
    "points.unreadable": N_("{text} is not a number of points. Write it like 1, 0.5 or ½, to one decimal."),
    "record.fact": N_("That cannot have happened at this point of the tournament."),
    "record.step": N_("Step {step} does not fit the steps before it."),
    "record.too_large": N_(
        "The tournament's file would pass {limit} MB, which is too large to keep. "
        "Nothing was changed. To go on, start a new tournament."
    ),
    "result.unreadable": N_(
        "{text} is not a result. Write 1-0, 0-1 or = for a game, and +:-, -:+ or -:- for a forfeit."
    ),
    "round.not_paired": N_("Round {round} has not been paired; the latest is round {rounds}."),
    "round.not_planned": N_("There is no round {round}; the last is round {rounds}."),
    "rounds.all_paired": N_("Round {rounds} was the last one planned, and it has been paired."),
    "rounds.already_paired": N_("Round {rounds} has been paired, so it cannot be dropped."),
    "screen.unknown": N_("There is no such page."),
    "settings.bye": N_("The bye is worth a win, a draw or nothing: write win, draw, nothing, or the points."),
    "settings.choice": N_("{text} is not a choice for {setting}. The choices are {known}."),
    "settings.points": N_("Give the points for a win, a draw and a loss, from the highest down, like 3,1,0."),
    "settings.seed": N_("The seed must be a whole number of at most 18 digits."),
    "swap.same": N_("Name two different players."),
    "text.control": N_("{text} holds a line break or another control character."),
    "text.too_long": N_("{text} is longer than {limit} characters."),
    "tie.incomplete": N_("Name each of those who are level once, best first: {players}."),
    "tie.none": N_("There is no tie to order."),
    "tie.not_level": N_("Those players are not level with each other."),
    "tie.not_yet": N_("A tie can only be ordered once its players have no games left to wait for."),
    "tie.ordered": N_("That tie has already been ordered. To draw lots, undo that first."),
    "tie.same_place": N_("Give each player a different place."),
    "tiebreak.modifier": N_("{text} has a modifier that does not fit. This tie-break takes {known}."),
    "tiebreak.needs_cards": N_("{text} counts the games of a card match, and this sport has none."),
    "tiebreak.needs_scores": N_("{text} counts goals or points, and here only the winner is entered."),
    "tiebreak.needs_sets": N_("{text} counts sets, and this sport has none."),
    "tiebreak.not_chess": N_("{text} is a tie-break for sports other than chess. Choose the sport first."),
    "tiebreak.only_chess": N_("{text} is a tie-break of chess, and does not suit this sport."),
    "tiebreak.round_robin": N_("{text} cannot separate the players of a round robin."),
    "tiebreak.too_many": N_("A list can have at most {limit} tie-breaks."),
    "tiebreak.unknown": N_("{text} is not a tie-break. The codes are {known}."),
    "time.of_day": N_("{text} has no such time of day. Write it like 14:30."),
    "undo.already": N_("Step {step} has already been undone."),
    "undo.built_on": N_("Step {step} cannot be undone while later steps build on it: {steps}."),
    "undo.details": N_(
        "Step {step} changed details, whose old values are not kept. Edit them again instead."
    ),
    "undo.details_last": N_(
        "The latest step changed details, whose old values are not kept. Edit them again instead, "
        "or ask to undo step {step}, the action before."
    ),
    "undo.no_such_step": N_("There is no step {step}."),
    "undo.nothing": N_("There is nothing to undo: setting the tournament up cannot be undone."),
    "undo.of_undo": N_("Step {step} is itself an undo. Do the undone action again instead."),
}


def sentence(answer: Refusal | Notice, roster: Roster) -> str:
    words = _vocabulary_with(answer.code)
    shown = {
        key: words.parameters[key](value) if key in words.parameters else _shown(key, value, roster)
        for key, value in answer.params.items()
    }
    return score_refusals.in_the_sport(answer, words.refusals[answer.code], shown)


def _vocabulary_with(code: str) -> Vocabulary:
    # Formats that are not in use come last, so that they are not loaded for another's refusal.
    known = chain(
        [Vocabulary(SENTENCES, parameters=score_refusals.PARAMETERS)],
        _of_timetables(code),
        vocabularies(in_use=True),
        vocabularies(in_use=False),
    )
    return next(words for words in known if code in words.refusals)


def _of_timetables(code: str) -> Iterator[Vocabulary]:
    if code.startswith("timetable."):
        from tiltyard.words.timetable_history import VOCABULARY  # most tournaments have no timetable

        yield VOCABULARY


def _shown(key: str, value: Any, roster: Roster) -> object:
    if key in ("player", "other"):
        return roster[value].name
    if key == "players":  # one person of a pair has no id, and is given by name
        return listing([one if isinstance(one, str) else roster[one].name for one in value])
    if key in ("text", "name"):
        return quoted(value)
    if key == "notices":
        return " ".join(sentence(notice, roster) for notice in value)
    if key == "day":
        return day(value)
    if key == "known":
        return ", ".join(value)
    return listing(value) if isinstance(value, list) else value
