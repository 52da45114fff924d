"""The actions of a round robin or a cup, besides those that every format takes."""

from tiltyard.core import entries
from tiltyard.core.format import ORGANISERS, Action, Decision, Moment
from tiltyard.core.refusal import Refusal
from tiltyard.core.values import differences
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.consequences import with_consequences
from tiltyard.formats.groups.rules.settings import CupSettings, Settings
from tiltyard.formats.groups.rules.state import GroupsState


class Start(entries.Start):
    """Close the entries of a round robin or a cup, and start it."""

    def decide(self, state: GroupsState, moment: Moment) -> Decision:
        entries.check_can_start(state, state.fewest)
        seeded = facts.Seeded(state.seeded(moment.site.ratings(state.entered), moment.rng))
        return with_consequences(state, [seeded], moment.rng)


class ChangeSettings(Action):
    """Replace the settings, and rank again any stage whose points or tie-breaks have changed."""

    name = "settings"
    roles = ORGANISERS
    settings: Settings

    def decide(self, state: GroupsState, moment: Moment) -> Decision:
        if type(self.settings) is not type(state.settings):
            raise Refusal("action.unknown")
        if not (fields := differences(state.settings, self.settings)):
            return Decision()
        fact = (
            facts.CupChanged(self.settings, fields)
            if isinstance(self.settings, CupSettings)
            else facts.RoundRobinChanged(self.settings, fields)
        )
        reranked = [
            stage for stage in state.stages if {f"{stage.name}_tiebreaks", "scoring", "sport"} & set(fields)
        ]
        return with_consequences(state, [fact], moment.rng, reranked)
