"""The actions on the draft of a Swiss's next round. Only `Publish` adds anything to the record."""

from typing import Annotated

from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.format import Action, Decision, Moment
from tiltyard.core.refusal import Refusal
from tiltyard.formats.swiss.rules.actions import Anyway, ByeWorth, MeantRound, Rematches
from tiltyard.formats.swiss.rules.boards import check_meant
from tiltyard.formats.swiss.rules.drafting import Drafting, Keep
from tiltyard.formats.swiss.rules.state import SwissState


class MakeDraft(Action):
    """Pair the next round as a draft that only the staff see, or pair the draft again."""

    name = "draft"
    keep: Annotated[Keep, Spec("What stays of the draft that there is")] = Keep.BY_HAND
    allow_rematches: Rematches = False
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        drafting = Drafting(state, self.round, moment.draft)
        try:
            drafting.pair(self.keep, self.allow_rematches, moment.progress)
        except Refusal as refusal:
            refusal.params["keep"] = self.keep  # so that a screen's way out leads to a draft again
            raise
        return drafting.kept()


class ClearDraft(Action):
    """Start a draft with no boards, or take away those of the draft, to set them all by hand."""

    name = "draft_clear"
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        drafting = Drafting(state, self.round, moment.draft)
        drafting.clear()
        return drafting.kept()


class SetDraftBoard(Action):
    """Pair two players in the draft, the first as White. Their former opponents become unpaired."""

    name = "draft_board"
    player: Id
    other: Id
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        drafting = Drafting.resumed(state, self.round, moment.draft)
        drafting.set_board(self.player, self.other)
        return drafting.kept()


class SwapInDraft(Action):
    """Two players change places in the draft."""

    name = "draft_swap"
    player: Id
    other: Id
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        drafting = Drafting.resumed(state, self.round, moment.draft)
        drafting.swap(self.player, self.other)
        return drafting.kept()


class GiveDraftBye(Action):
    """Give a player the pairing's bye in the draft, or with a worth a requested one."""

    name = "draft_bye"
    player: Id
    worth: ByeWorth | None = None
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        drafting = Drafting.resumed(state, self.round, moment.draft)
        drafting.give_bye(self.player, self.worth)
        return drafting.kept()


class UnpairInDraft(Action):
    """Take a player's board or bye out of the draft."""

    name = "draft_unpair"
    player: Id
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        drafting = Drafting.resumed(state, self.round, moment.draft)
        drafting.unpair(self.player)
        return drafting.kept()


class DiscardDraft(Action):
    """Discard the draft. It leaves no trace."""

    name = "draft_discard"
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        check_meant(len(state.rounds) + 1, self.round)
        return Decision(draft="")


class Publish(Action):
    """Make the draft the next round."""

    name = "publish"
    seen: Annotated[str | None, Spec("The draft's mark. If it has another by now, this is refused")] = None
    anyway: Anyway = False
    round: MeantRound = None

    def decide(self, state: SwissState, moment: Moment) -> Decision:
        return Drafting.resumed(state, self.round, moment.draft).publish(
            self.seen, self.anyway, moment.progress
        )
