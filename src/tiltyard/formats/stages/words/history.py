"""The history's sentences for the facts of a tournament of stages."""

from tiltyard.core.facts import ResultRecorded
from tiltyard.core.format import Fact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.stage import CONSOLATION
from tiltyard.formats.stages.words.stages import kind_title, label_title
from tiltyard.words.changes import FIELDS, settings_changed
from tiltyard.words.figures import names
from tiltyard.words.history import describe_step, result_sentence
from tiltyard.words.translation import N_, _, ngettext

_NAMED = 8
"""The most players of a new stage that the history names."""

SETTING_NAMES = FIELDS | {
    "stages": N_("stages"),
    "groups": N_("groups"),
    "advance": N_("how many go on"),
    "best_next": N_("best of the next place"),
    "dealing": N_("making of the groups"),
    "compared": N_("seeding of the groups' winners"),
    "bracket": N_("typed bracket"),
    "consolation": N_("consolation bracket"),
    "by_hand": N_("starting stages by hand"),
    "by_record": N_("ranking by record"),
    "rounds": N_("rounds"),
    "cycles": N_("cycles"),
    "together": N_("all rounds at once"),
    "third_place": N_("third-place match"),
    "double": N_("double elimination"),
    "second_final": N_("second final"),
    "best_of": N_("best of"),
    "system": N_("pairing system"),
}
"""What each field of the settings is called in the history and in lists."""


def describe(fact: Fact, step: Step, roster: Roster) -> str:
    match fact:
        case facts.InStage():
            return _in_stage(fact, step, roster)
        case facts.StagesChanged(fields=fields):
            return settings_changed(fields, SETTING_NAMES)
        case facts.StageBegun():
            return _begun(fact, roster)
        case facts.StageTakenBack(number, undone=0):
            return _("The draw of stage {number} was taken back.", number=number)
        case facts.StageTakenBack(number, undone=undone):
            results = ngettext("{count} result", "{count} results", undone)
            return _(
                "The draw of stage {number} was taken back, with {results}.", number=number, results=results
            )
        case facts.RemovedFromGroup(players=(player,)):
            return _("{player} was taken off the list.", player=roster[player].name)
        case facts.EnteredGroups(players=players):
            message = N_("{player} entered, and plays in group {group}.")
            return " ".join(_into_group(message, player, fact, roster) for player in players)
        case facts.Regrouped(players=(one, other)):
            return _("{one} and {other} changed places.", one=roster[one].name, other=roster[other].name)
        case facts.Regrouped(players=(player,)):
            return _into_group(N_("{player} moved to group {group}."), player, fact, roster)
        case facts.Left(player=player):
            return _("{player} withdrew.", player=roster[player].name)
        case facts.ComparisonOrdered(order=order):
            return describe_step(step._replace(facts=(order,)), roster)
    return ""


def _into_group(message: str, player: int, fact: facts.Regrouped, roster: Roster) -> str:
    labels = {other: part.label for part in fact.parts for other in part.lineup.players}
    return _(message, player=roster[player].name, group=labels[player])


def _in_stage(fact: facts.InStage, step: Step, roster: Roster) -> str:
    """All that a step did in one part, in its format's own words. It is told with the part's first fact."""
    own = [
        one
        for one in step.facts
        if isinstance(one, facts.InStage) and (one.stage, one.part) == (fact.stage, fact.part)
    ]
    told_otherwise = any(isinstance(one, facts.StagesChanged | facts.Entered) for one in step.facts)
    if fact is not own[0] or told_otherwise:
        return ""
    if fact.part and isinstance(first := fact.held.fact, ResultRecorded):
        # A group's own number for a board is not the one that the tournament shows.
        game = _("{group}, round {round}", group=label_title(fact.part), round=first.round)
        return result_sentence(game, first.players, first.result, first.was, roster)
    told = describe_step(step._replace(facts=tuple(one.held.fact for one in own)), roster)
    return f"{label_title(fact.part)} · {told}" if fact.part and told else told


def _begun(fact: facts.StageBegun, roster: Roster) -> str:
    main = [part for part in fact.parts if part.label != CONSOLATION]
    players = [player for part in main for player in part.lineup.players]
    if KINDS[fact.kind].in_groups:
        what = ngettext("{count} group", "{count} groups", len(main))
    else:
        what = kind_title(fact.kind)
    few = fact.stage > 1 and len(players) <= _NAMED
    who = names(players, roster) if few else ngettext("{count} player", "{count} players", len(players))
    told = _("Stage {number} began ({what}), with {players}.", number=fact.stage, what=what, players=who)
    return told if len(main) == len(fact.parts) else told + " " + _("A consolation bracket was drawn too.")
