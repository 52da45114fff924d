"""The history's sentences for the facts that only a round robin or a cup has."""

from tiltyard.core.format import Fact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.settings import FEWEST_IN_CUP
from tiltyard.formats.groups.words.settings import SETTING_NAMES
from tiltyard.formats.groups.words.stages import group_name, stage_name
from tiltyard.words.changes import settings_changed
from tiltyard.words.figures import names, sport_played
from tiltyard.words.translation import _


def describe(fact: Fact, step: Step, roster: Roster) -> str:
    match fact:
        case facts.RoundRobinChanged(fields=fields) | facts.CupChanged(fields=fields):
            return settings_changed(fields, SETTING_NAMES)
        case facts.StartDelayed():
            return _("The start date has come, and the cup waits for {count} players.", count=FEWEST_IN_CUP)
        case facts.Seeded():
            return _("Play began, and the seeding list was fixed.")
        case facts.StageDrawn():
            return _drawn(fact, roster)
        case facts.StageTakenBack(stage):
            return _("{stage}: the draw was taken back.", stage=stage_name(stage))
        case facts.RoundBegun(number, stage, group) if _is_news(fact, step):
            if stage is StageName.ROUND_ROBIN:
                return _("Round {round} began.", round=number)
            return _("{group}: round {round} began.", group=group_name(stage, group), round=number)
    return ""


def _is_news(fact: facts.RoundBegun, step: Step) -> bool:
    """Whether the history mentions that this round began.

    It mentions only the last of several, and none that a draw or a change of settings implies.
    """
    brought_on = facts.StageDrawn | facts.RoundRobinChanged | facts.CupChanged
    return fact is step.facts[-1] and not any(isinstance(other, brought_on) for other in step.facts)


def _drawn(fact: facts.StageDrawn, roster: Roster) -> str:
    players = [player for group in fact.groups for player in group]
    match fact.stage:
        case StageName.QUALIFICATION:
            return _("{count} qualification groups were drawn.", count=len(fact.groups))
        case StageName.SEMIFINAL:
            return _("The semifinal was drawn: {players}.", players=names(players, roster))
        case StageName.FINAL:
            return _("In the final: {players}.", players=names(players, roster))
        case StageName.DECIDER if sport_played().has_numbers:
            return _("The final is level, so a deciding game follows.")
        case StageName.DECIDER:
            return _(
                "The final is level. {player} moves first in a deciding game.", player=roster[players[0]].name
            )
    return ""
