"""The history's sentences for the facts that only a Swiss has."""

from tiltyard.core.format import Fact
from tiltyard.core.outcomes import Outcome
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.formats.swiss.rules import facts
from tiltyard.formats.swiss.words.settings import SETTING_NAMES
from tiltyard.words import figures
from tiltyard.words.changes import entered, settings_changed
from tiltyard.words.figures import names, points, sport_played
from tiltyard.words.sports import Venue, nouns, round_and_venue, venue_name
from tiltyard.words.translation import N_, _, ngettext

_BYES = {
    Outcome.FULL_BYE: N_("Full-point bye in round {round} for {players}."),
    Outcome.HALF_BYE: N_("Half-point bye in round {round} for {players}."),
    Outcome.ABSENT: N_("Zero-point bye in round {round} for {players}."),
    None: N_("The bye in round {round} for {players} was cancelled."),
}


def describe(fact: Fact, step: Step, roster: Roster) -> str:
    match fact:
        case facts.Entered(players):
            return entered(players, roster)
        case facts.Returned(player):
            return _("{player} returned.", player=roster[player].name)
        case facts.FirstColourDrawn(colour):
            return _("The lot gave the top seed {colour} in round 1.", colour=figures.colour_name(colour))
        case facts.RoundsPlanned() if any(isinstance(other, facts.ByeGranted) for other in step.facts):
            return ""  # a step has room for few sentences, and what was set by hand must be among them
        case facts.RoundsPlanned(rounds):
            return ngettext("{count} round is planned.", "{count} rounds are planned.", rounds)
        case facts.SettingsChanged(fields=fields):
            return settings_changed(fields, SETTING_NAMES)
        case facts.KeptApart(players):
            return _("{players} are kept apart.", players=names(players, roster))
        case facts.BanLifted(players):
            return _("{players} may meet again.", players=names(players, roster))
        case facts.ByeGranted(number, players, worth):
            return _(_BYES[worth], round=number, players=names(players, roster))
        case facts.RoundPaired(number, method=facts.Method.IMPORTED):
            return _("Round {round} was imported.", round=number)
        case facts.RoundPaired():
            return _paired(fact, roster)
        case facts.Renumbered(number):
            return _("The boards of round {round} were renumbered.", round=number)
        case facts.BoardFixed(player, None):
            return _("{player} no longer has a fixed board.", player=roster[player].name)
        case facts.BoardFixed(player, int(board)):
            place = venue_name(sport_played(), board)
            return _("{player} stays in one place: {place}.", player=roster[player].name, place=place)
        case facts.ClockStarted(number, minutes=minutes):
            return ngettext(
                "The clock of round {round} was started, with {count} minute.",
                "The clock of round {round} was started, with {count} minutes.",
                minutes,
                round=number,
            )
        case facts.ClockStopped(number):
            return _("The clock of round {round} was stopped.", round=number)
        case facts.RoundTakenBack(number):
            return _("Round {round} was taken back.", round=number)
        case facts.Swapped(number, players):
            return _(
                "{players} changed places in round {round}.", players=names(players, roster), round=number
            )
        case facts.BoardAdded(number, board, (first, second), had_bye):
            added = _(
                "Board {board} was added to round {round}: {first} – {second}.",
                board=board,
                round=number,
                first=roster[first].name,
                second=roster[second].name,
            )
            if nouns(sport := sport_played()).venue is not Venue.BOARD:
                added = _(
                    "A game was added. {game}: {first} – {second}.",
                    game=round_and_venue(sport, number, board),
                    first=roster[first].name,
                    second=roster[second].name,
                )
            if had_bye is None:
                return added
            return f"{added} " + _("{player} no longer has the bye.", player=roster[had_bye].name)
        case facts.PointsAdjusted(player, points=change):
            message = (
                N_("Bonus of {points} for {player}.")
                if change > 0
                else N_("Penalty of {points} for {player}.")
            )
            return _(message, points=points(abs(change)), player=roster[player].name)
    return ""


def _paired(fact: facts.RoundPaired, roster: Roster) -> str:
    by_hand = set(fact.by_hand)
    if len(by_hand) == len(facts.players_in(fact)):
        return _("Round {round} was paired by hand.", round=fact.round)
    if fact.method is facts.Method.REMATCHES:
        told = [_("Round {round} was paired, with rematches allowed.", round=fact.round)]
    else:
        told = [_("Round {round} was paired.", round=fact.round)]
    if games := [f"{roster[a].name} – {roster[b].name}" for a, b in fact.boards if a in by_hand]:
        told.append(_("Set by hand: {games}.", games="; ".join(games)))
    if fact.bye in by_hand:
        told.append(_("{player} was given the bye by hand.", player=roster[fact.bye].name))
    return " ".join(told)
