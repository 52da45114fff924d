"""The requests that take an action. Those here are written by hand, and `actions` derives the rest."""

from itertools import chain
from typing import Annotated, Any, Literal, Union

from pydantic import Field

from tiltyard.core import format as rules
from tiltyard.core import record as edits
from tiltyard.core.format import Action, Role
from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable.actions import ACTIONS as OF_TIMETABLE
from tiltyard.formats.registry import FORMATS, REGISTRY
from tiltyard.screens.fields import Fields
from tiltyard.site.api.actions import check_names_free, derived_requests, names_of
from tiltyard.site.api.market import Buy
from tiltyard.site.api.schemas import (
    ActionRequest,
    EventGiven,
    Id,
    Member,
    OptionsGiven,
    PlayerGiven,
    Prose,
)
from tiltyard.site.api.timetable import SetTimetable
from tiltyard.site.pages.tournaments.forms import FORMS, leaving, request_for
from tiltyard.site.tournaments import management, messaging
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.members import member_named


class Leave(ActionRequest):
    """Stop taking part yourself."""

    action: Literal["leave"]

    def read(self, visit: Visit) -> Action:
        return leaving(visit)


class Attendance(ActionRequest):
    """Withdraw a player, or take one off the list who has not played."""

    action: Literal["withdraw", "remove"]
    player: Id

    def read(self, visit: Visit) -> Action:
        return request_for(visit, self.action, Fields(self.given())).action


class EditPlayer(ActionRequest):
    """Edit a player. Details that are left out stay as they are."""

    action: Literal["edit_player"]
    player: Id
    details: PlayerGiven

    def read(self, visit: Visit) -> Action:
        if self.player not in visit.live.entrants:
            raise Refusal("player.unknown")
        return edits.EditPlayer(self.player, self.details.upon(visit.live.record.roster[self.player]))


class EditEvent(ActionRequest):
    action: Literal["edit_event"]
    details: EventGiven

    def read(self, visit: Visit) -> Action:
        return edits.EditEvent(self.details.upon(visit.live.record.event))


class Undo(ActionRequest):
    action: Literal["undo"]
    step: Id

    def read(self, visit: Visit) -> Action:
        return edits.Undo(self.step)


class SetOptions(ActionRequest):
    action: Literal["options"]
    options: OptionsGiven

    def read(self, visit: Visit) -> Action:
        return management.SetOptions(self.options.upon(management.Options.of(visit.live.tournament)))


class Appoint(ActionRequest):
    """Make a member an organiser or an arbiter. Null dismisses."""

    action: Literal["appoint"]
    member: Member
    role: Literal["organiser", "arbiter"] | None

    def read(self, visit: Visit) -> Action:
        return management.Appoint(self.member, Role(self.role) if self.role else None)


class Cancel(ActionRequest):
    action: Literal["cancel", "reinstate"]

    def read(self, visit: Visit) -> Action:
        own: type[Action] | None = visit.live.record.kind.cancel_action
        if self.action == "cancel" and own:
            return own()
        return management.Cancel(self.action == "cancel")


class Send(ActionRequest):
    action: Literal["send"]
    member: Member
    text: Prose

    def read(self, visit: Visit) -> Action:
        return messaging.Send(member_named(self.member).pk, self.text)


_SHARED = (Leave, Attendance, EditPlayer, EditEvent, Undo, SetOptions, Appoint, Cancel, Send, Buy)


def action_requests(*more: type[ActionRequest]) -> Any:
    """The union of the requests for every action of the site and of each registered format."""
    own = REGISTRY.parts("requests")
    for name, kind in FORMATS.items():
        of_others = names_of(one for other in own if other != name for one in own[other])
        check_names_free(kind, {*FORMS, *of_others, *(action.name for action in OF_TIMETABLE)})
    by_hand: list[type[ActionRequest]] = [*_SHARED, SetTimetable, *more, *chain(*own.values())]
    for_all = (rules.RecordResult, rules.Enter, *OF_TIMETABLE, *(form.action for form in FORMS.values()))
    of_formats = (action for kind in FORMATS.values() for action in kind.action_types)
    members = (*by_hand, *derived_requests(for_all, of_formats, by_hand))
    return Annotated[Union[members], Field(discriminator="action")]  # noqa: UP007 - only known now
