"""What can be sent to any tournament. A format's own actions are in the module of its name."""

from typing import Annotated, Literal

from pydantic import Field

from tiltyard.core import format as rules
from tiltyard.core import record as edits
from tiltyard.core.format import Action, Role
from tiltyard.core.refusal import Refusal
from tiltyard.screens.fields import Fields
from tiltyard.site.api import links, schemas
from tiltyard.site.api.market import Buy
from tiltyard.site.api.schemas import (
    ActionRequest,
    Days,
    EventGiven,
    FixtureKey,
    Id,
    Member,
    OptionsGiven,
    PlayerGiven,
    Players,
    Prose,
    Result,
    Text,
    players_from,
)
from tiltyard.site.games.online import actions
from tiltyard.site.games.recorded.actions import Attach
from tiltyard.site.models import Audience
from tiltyard.site.pages.tournaments.forms import leaving, request_for
from tiltyard.site.tournaments import addresses, appeals, joining, management, messaging, reports, sharing
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.members import member_named


class SendResult(ActionRequest):
    """From an organiser or arbiter, the result. From a player, a report. Null takes either away."""

    action: Literal["result"]
    fixture: FixtureKey
    result: Result | None
    link: schemas.Link = ""

    def read(self, visit: Visit) -> Action:
        return rules.RecordResult(self.fixture, self.result, self.link)


class Report(ActionRequest):
    """As a player, even if you also run the tournament."""

    action: Literal["report"]
    fixture: FixtureKey
    result: Result | None
    link: schemas.Link = ""

    def read(self, visit: Visit) -> Action:
        return reports.Report(self.fixture, self.result, self.link)


class Confirm(ActionRequest):
    action: Literal["confirm"]
    fixture: FixtureKey
    result: Result

    def read(self, visit: Visit) -> Action:
        return reports.Confirm(self.fixture, self.result)


class Dispute(ActionRequest):
    """`result` is the one that your opponent reported."""

    action: Literal["dispute"]
    fixture: FixtureKey
    result: Result
    comment: Prose = ""

    def read(self, visit: Visit) -> Action:
        return reports.Dispute(self.fixture, self.result, self.comment)


class Appeal(ActionRequest):
    """Against the `result` that your opponent, as a member of the staff, entered in your game together."""

    action: Literal["appeal"]
    fixture: FixtureKey
    result: Result
    comment: Prose = ""

    def read(self, visit: Visit) -> Action:
        return appeals.Appeal(self.fixture, self.result, self.comment)


class CloseAppeal(ActionRequest):
    """The result stands: the opponent accepts it, or a member of the staff who did not play upholds it."""

    action: Literal["withdraw_appeal", "uphold"]
    fixture: FixtureKey

    def read(self, visit: Visit) -> Action:
        return (appeals.Uphold if self.action == "uphold" else appeals.WithdrawAppeal)(self.fixture)


class Join(ActionRequest):
    action: Literal["join"]
    address: Text = ""

    def read(self, visit: Visit) -> Action:
        return joining.Join(self.address)


class Leave(ActionRequest):
    action: Literal["leave"]

    def read(self, visit: Visit) -> Action:
        return leaving(visit)


class Enter(ActionRequest):
    """Players without an account."""

    action: Literal["enter"]
    players: Annotated[Players, Field(min_length=1)]

    def read(self, visit: Visit) -> Action:
        return rules.Enter(players_from(self.players))


class Attendance(ActionRequest):
    action: Literal["withdraw", "return", "remove"]
    player: Id

    def read(self, visit: Visit) -> Action:
        return request_for(visit, self.action, Fields(self.given())).action


class SetAddress(ActionRequest):
    """For this tournament's mail, once its link has been opened. Empty is the account's."""

    action: Literal["address"]
    address: Text

    def read(self, visit: Visit) -> Action:
        return addresses.SetAddress(self.address)


class AddTimeToAll(ActionRequest):
    action: Literal["add_time"]
    days: Days

    def read(self, visit: Visit) -> Action:
        return actions.AddTimeToAll(self.days)


class EditPlayer(ActionRequest):
    """Details that are left out stay as they are."""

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


class SetAudience(ActionRequest):
    """Who can see the tournament. For those with its link, its `url` then holds a secret."""

    action: Literal["audience"]
    audience: Audience

    def read(self, visit: Visit) -> Action:
        return sharing.SetAudience(self.audience)


class RenewLink(ActionRequest):
    """Replaces the secret in the tournament's `url`, so that the old link no longer works."""

    action: Literal["new_link"]

    def read(self, visit: Visit) -> Action:
        return sharing.RenewLink()


class Appoint(ActionRequest):
    """Null dismisses."""

    action: Literal["appoint"]
    member: Member
    role: Literal["organiser", "arbiter"] | None

    def read(self, visit: Visit) -> Action:
        return management.Appoint(self.member, Role(self.role) if self.role else None)


class Cancel(ActionRequest):
    action: Literal["cancel", "reinstate"]

    def read(self, visit: Visit) -> Action:
        if self.action == "cancel" and visit.live.kit.own_cancel:
            return request_for(visit, "call_off", Fields()).action
        return management.Cancel(self.action == "cancel")


class Announce(ActionRequest):
    action: Literal["announce"]
    text: Prose

    def read(self, visit: Visit) -> Action:
        return messaging.Announce(self.text)


class Retract(ActionRequest):
    action: Literal["retract"]
    announcement: Id

    def read(self, visit: Visit) -> Action:
        return messaging.Retract(self.announcement)


class Send(ActionRequest):
    action: Literal["send"]
    member: Member
    text: Prose

    def read(self, visit: Visit) -> Action:
        return messaging.Send(member_named(self.member).pk, self.text)


class AttachGame(ActionRequest):
    """A recorded game, to the playing table that has its title and players."""

    action: Literal["attach_game"]
    game: Annotated[Id, Field(description="Its id under /played")]

    def read(self, visit: Visit) -> Action:
        return Attach(self.game)


Common = (
    SendResult
    | Report
    | Confirm
    | Dispute
    | Join
    | Leave
    | Enter
    | Attendance
    | SetAddress
    | AddTimeToAll
    | Appeal
    | CloseAppeal
    | links.Own
    | EditPlayer
    | EditEvent
    | Undo
    | SetOptions
    | SetAudience
    | RenewLink
    | Appoint
    | Cancel
    | Announce
    | Retract
    | Send
    | Buy
    | AttachGame
)
