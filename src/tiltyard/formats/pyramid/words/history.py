"""The history's sentences for the facts that only a pyramid has."""

from tiltyard.core.format import Fact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import Ending
from tiltyard.formats.pyramid.rules.periods import DAY
from tiltyard.formats.pyramid.words.challenges import ending
from tiltyard.formats.pyramid.words.settings import SETTING_NAMES
from tiltyard.words import figures
from tiltyard.words.changes import entered, settings_changed
from tiltyard.words.translation import N_, _

_GONE = {
    facts.Departure.LEFT: N_("{player} left the pyramid."),
    facts.Departure.SILENT: N_("{player} was removed for not answering a challenge."),
    facts.Departure.INACTIVE: N_("{player} was removed for inactivity."),
}
_SHIFTS_TOLD = 30


def describe(fact: Fact, step: Step, roster: Roster) -> str:
    match fact:
        case facts.OfChallenge():
            return _of_challenge(fact, step, roster)
        case facts.OfPlayer():
            return _of_player(fact, step, roster)
        case facts.Joined(players, ranked=True):
            return entered(players, roster)
        case facts.Joined(players):
            return _("New, and without a rank yet: {players}.", players=figures.names(players, roster))
        case facts.Reordered(shifts):
            moves = [f"{roster[shift.player].name} {shift.was} → {shift.rank}" for shift in shifts]
            return _("The ranks change: {moves}.", moves=figures.listing(moves, _SHIFTS_TOLD))
        case facts.Postponed(until):
            return _("Deadlines that had passed move to {when}.", when=figures.instant(until))
        case facts.PyramidChanged(fields=fields):
            return settings_changed(fields, SETTING_NAMES)
    return ""


def _of_challenge(fact: facts.OfChallenge, step: Step, roster: Roster) -> str:
    challenger, defender = roster[fact.challenger].name, roster[fact.defender].name
    match fact:
        case facts.Ended(how=Ending.TAKEN_UP):
            return ""
        case facts.Ended() | facts.Corrected():
            told = ending(fact.how, fact.challenger, fact.defender, fact.winner, roster)
            return told if isinstance(fact, facts.Ended) else _("Corrected: {ending}", ending=told)
        case facts.Counted():
            return _counted(fact, *((challenger, defender) if fact.game == 1 else (defender, challenger)))
        case facts.Issued(offer=True):
            message = N_("{challenger} offered {defender} a rematch.")
        case facts.Issued():
            message = N_("{challenger} challenged {defender} (set {number}).")
        case facts.BecameReady() if not any(isinstance(other, facts.Issued) for other in step.facts):
            message = N_("It is now the turn of {challenger} to challenge {defender}.")
        case facts.Reminded():
            message = N_("{defender} was reminded of the challenge of {challenger}.")
        case facts.Accepted():
            message = N_("{defender} accepted the challenge of {challenger}.")
        case facts.Redated():
            message = N_("Set {number}, {challenger} – {defender}, was dated {day}.")
        case _:
            return ""
    return _(message, challenger=challenger, defender=defender, number=fact.number, day=figures.day(fact.on))


def _counted(fact: facts.Counted, first: str, second: str) -> str:
    if fact.result is None:
        message = N_("Game {id}: {first} – {second} has no result now; it was {was}.")
    elif fact.was in (None, fact.result):
        message = N_("Game {id}: {first} – {second}, {result}.")
    else:
        message = N_("Game {id}: {first} – {second}, {result}, corrected from {was}.")
    result, was = figures.result(fact.result), figures.result(fact.was)
    return _(message, id=f"{fact.number}.{fact.game}", first=first, second=second, result=result, was=was)


def _of_player(fact: facts.OfPlayer, step: Step, roster: Roster) -> str:
    player = roster[fact.player].name
    match fact:
        case facts.Moved(rank=rank, was=None):
            return _("{player} enters at rank {rank}.", player=player, rank=rank)
        case facts.Moved(rank=rank, was=was):
            return _("{player} goes up from rank {was} to rank {rank}.", player=player, was=was, rank=rank)
        case facts.Placed(rank=rank):
            return _("The warden put {player} at rank {rank}.", player=player, rank=rank)
        case facts.WentAway(on=first, days=days):
            last = figures.day(first + (days - 1) * DAY)
            return _("{player} is on holiday until {day}.", player=player, day=last)
        case facts.Gone(why=why):
            message = _GONE[why]
        case facts.TookLastRank():
            message = N_("{player} took the last rank.")
        case facts.Leaving(wanted=True):
            message = N_("{player} will leave after the current sets.")
        case facts.Leaving():
            message = N_("{player} stays after all.")
        case facts.CameBack():
            message = N_("{player} is back from holiday.")
        case facts.Warned():
            message = N_("{player} was warned for inactivity.")
        case facts.Unlinked():
            message = N_("{player} has no account here.")
        case facts.Seen() if not isinstance(step.facts[0], facts.Joined):
            message = N_("{player} is active on the site.")
        case _:
            return ""
    return _(message, player=player)
