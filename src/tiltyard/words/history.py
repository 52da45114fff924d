"""Each step of a record as a sentence."""

from tiltyard.core.entries import Entered
from tiltyard.core.facts import Removed, ResultRecorded, Withdrew
from tiltyard.core.format import DetailsChanged, Fact
from tiltyard.core.plannable import TimetableFact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step, Undone
from tiltyard.core.results import Score
from tiltyard.core.sports.sport import Sport
from tiltyard.core.ties import TieOrdered
from tiltyard.words import figures
from tiltyard.words.changes import entered, field_names
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import N_, _
from tiltyard.words.vocabulary import vocabularies

_TOLD = 4
"""The most facts of one step that are spelled out. An imported round has hundreds."""


def describe_step(step: Step, roster: Roster, sport: Sport | None = None) -> str:
    """The step in the sport's words. A format that holds another's facts leaves the sport out."""
    with figures.playing(sport or figures.sport_played()):
        return _describe_step(step, roster)


def _describe_step(step: Step, roster: Roster) -> str:
    results = sum(isinstance(fact, ResultRecorded) for fact in step.facts)
    many = results > 1
    told = [
        words
        for fact in (*step.facts, *step.timetable)
        if not (many and isinstance(fact, ResultRecorded)) and (words := _describe(fact, step, roster))
    ]
    if len(told) > _TOLD:
        told[_TOLD - 1 :] = [_("And {count} more changes.", count=len(told) - _TOLD + 1)]
    return " ".join([*told, _("{count} results came with it.", count=results)] if many else told)


def _describe(fact: Fact, step: Step, roster: Roster) -> str:
    """One fact as a sentence. It is empty for the bookkeeping that comes with a pairing."""
    match fact:
        case ResultRecorded(number, board, players, score, was):
            game = round_and_venue(figures.sport_played(), number, board)
            return result_sentence(game, players, score, was, roster)
        case Undone(number):
            return _("Step {step} was undone.", step=number)
        case DetailsChanged(None, fields):
            return _("The event's details were changed: {fields}.", fields=field_names(fields))
        case DetailsChanged(int(player), fields) if player in roster:
            return _(
                "Details of {player} were changed: {fields}.",
                player=roster[player].name,
                fields=field_names(fields),
            )
        case TieOrdered(players, by_lot):
            order = figures.names(players, roster)
            if by_lot:
                return _("Lots were drawn for a tie, which gave the order {players}.", players=order)
            return _("A tie was put in order by hand: {players}.", players=order)
        case Entered(players):
            return entered(players, roster)
        case Removed(player):
            return _("{player} was taken off the list.", player=roster[player].name)
        case Withdrew(player):
            return _("{player} withdrew.", player=roster[player].name)
        case TimetableFact():
            from tiltyard.words.timetable_history import VOCABULARY  # most tournaments have no timetable

            return VOCABULARY.describe(fact, step, roster)
    told = (words.describe(fact, step, roster) for words in vocabularies(in_use=True))
    return next(filter(None, told), "")


def result_sentence(
    game: str, players: tuple[int, int], score: Score | None, was: Score | None, roster: Roster
) -> str:
    """The history's sentence for a result that was entered, corrected or taken away in this game."""
    if score is None:
        message = N_("{game}: {first} – {second} has no result now; it was {was}.")
    elif was is None:
        message = N_("{game}: {first} – {second}, {result}.")
    else:
        message = N_("{game}: {first} – {second}, {result}, corrected from {was}.")
    first, second = (roster[player].name for player in players)
    return _(
        message, game=game, first=first, second=second, result=figures.result(score), was=figures.result(was)
    )
