"""Each step of a record as a sentence."""

from tiltyard.rules.format import DetailsChanged, Fact
from tiltyard.rules.outcomes import Outcome
from tiltyard.rules.players import Roster
from tiltyard.rules.record import Step, Undone
from tiltyard.rules.swiss import facts
from tiltyard.words import figures
from tiltyard.words.figures import listing, names, points
from tiltyard.words.translation import N_, _, ngettext

FIELDS = {
    "name": N_("name"),
    "rating": N_("rating"),
    "games": N_("games"),
    "club": N_("club"),
    "category": N_("category"),
    "title": N_("title"),
    "federation": N_("federation"),
    "fide_id": N_("FIDE id"),
    "birth_date": N_("birth date"),
    "sex": N_("sex"),
    "place": N_("place"),
    "start_date": N_("start date"),
    "end_date": N_("end date"),
    "round_dates": N_("round dates"),
    "chief_arbiter": N_("chief arbiter"),
    "deputy_arbiters": N_("deputy arbiters"),
    "time_control": N_("time control"),
    "system": N_("pairing system"),
    "scoring": N_("points and bye"),
    "tiebreaks": N_("tie-breaks"),
    "unplayed": N_("unplayed rounds"),
    "colours": N_("colours"),
    "first_colour": N_("first colour"),
    "baku": N_("Baku acceleration"),
    "clubs_apart": N_("club-mates apart"),
    "last_key": N_("order of equal ratings"),
}
_BYES = {
    Outcome.FULL_BYE: N_("Full-point bye in round {round} for {players}."),
    Outcome.HALF_BYE: N_("Half-point bye in round {round} for {players}."),
    Outcome.ABSENT: N_("Zero-point bye in round {round} for {players}."),
    None: N_("The bye in round {round} for {players} was cancelled."),
}
_TOLD = 4
"""The facts of one step that are spelled out; an imported round has hundreds."""


def describe_step(step: Step, roster: Roster) -> str:
    results = sum(isinstance(fact, facts.ResultRecorded) for fact in step.facts)
    many = results > 1
    told = [
        words
        for fact in step.facts
        if not (many and isinstance(fact, facts.ResultRecorded)) and (words := describe(fact, roster))
    ]
    if len(told) > _TOLD:
        told[_TOLD - 1 :] = [_("And {count} more changes.", count=len(told) - _TOLD + 1)]
    return " ".join([*told, _("{count} results came with it.", count=results)] if many else told)


def describe(fact: Fact, roster: Roster) -> str:
    """Empty for the bookkeeping that comes with a pairing."""
    match fact:
        case facts.ResultRecorded():
            return _result(fact, roster)
        case Undone(step):
            return _("Step {step} was undone.", step=step)
        case DetailsChanged(None, fields):
            return _("The event's details were changed: {fields}.", fields=_fields(fields))
        case DetailsChanged(int(player), fields) if player in roster:
            return _(
                "Details of {player} were changed: {fields}.",
                player=roster[player].name,
                fields=_fields(fields),
            )
        case facts.Entered(()):
            return _("The tournament was opened for entries.")
        case facts.Entered(players) if len(players) > 3:
            return _("{count} players entered.", count=len(players))
        case facts.Entered(players):
            return _("{players} entered.", players=names(players, roster))
        case facts.Removed(player):
            return _("{player} was taken off the list.", player=roster[player].name)
        case facts.Withdrew(player):
            return _("{player} withdrew.", player=roster[player].name)
        case facts.Returned(player):
            return _("{player} returned.", player=roster[player].name)
        case facts.FirstColourDrawn(colour):
            return _("The lot gave the top seed {colour} in round 1.", colour=figures.colour_name(colour))
        case facts.RoundsPlanned(rounds):
            return ngettext("{count} round is planned.", "{count} rounds are planned.", rounds)
        case facts.SettingsChanged(fields=fields):
            return _("Settings were changed: {fields}.", fields=_fields(fields))
        case facts.KeptApart(players):
            return _("{players} are kept apart.", players=names(players, roster))
        case facts.BanLifted(players):
            return _("{players} may meet again.", players=names(players, roster))
        case facts.ByeGranted(number, players, worth):
            return _(_BYES[worth], round=number, players=names(players, roster))
        case facts.RoundPaired(number, method=facts.Method.IMPORTED):
            return _("Round {round} was imported.", round=number)
        case facts.RoundPaired(number, method=facts.Method.REMATCHES):
            return _("Round {round} was paired, with rematches allowed.", round=number)
        case facts.RoundPaired(number):
            return _("Round {round} was paired.", round=number)
        case facts.RoundTakenBack(number):
            return _("Round {round} was taken back.", round=number)
        case facts.Swapped(number, players):
            return _(
                "{players} changed places in round {round}.", players=names(players, roster), round=number
            )
        case facts.PointsAdjusted(player, points=change):
            message = (
                N_("Bonus of {points} for {player}.")
                if change > 0
                else N_("Penalty of {points} for {player}.")
            )
            return _(message, points=points(abs(change)), player=roster[player].name)
    return ""


def _fields(fields: tuple[str, ...]) -> str:
    return listing([_(FIELDS[field]) if field in FIELDS else figures.quoted(field) for field in fields])


def _result(fact: facts.ResultRecorded, roster: Roster) -> str:
    if fact.result is None:
        message = N_("Round {round}, board {board}: {first} – {second} has no result now; it was {was}.")
    elif fact.was is None:
        message = N_("Round {round}, board {board}: {first} – {second}, {result}.")
    else:
        message = N_("Round {round}, board {board}: {first} – {second}, {result}, corrected from {was}.")
    first, second = (roster[player].name for player in fact.players)
    result, was = figures.result(fact.result), figures.result(fact.was)
    return _(message, round=fact.round, board=fact.board, first=first, second=second, result=result, was=was)
