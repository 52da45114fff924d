"""Byes that players ask for by their tickets. The staff decide, since they know what a bye is worth."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.action_fields import Id
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import ByeRequest, Ticket
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit


class ByeStatus(StrEnum):
    """How a player's bye in a coming round stands."""

    OPEN = "open"
    ASKED = "asked"
    DECLINED = "declined"
    GRANTED = "granted"


class AskedBye(NamedTuple):
    """A request that waits for the staff."""

    player: int
    round: int


def own_byes(live: Live, player: int) -> dict[int, ByeStatus]:
    """The status of each round that a player could still miss."""
    rows = ByeRequest.objects.filter(entry=live.entries[Person(player)])
    asked = {row.round: ByeStatus.DECLINED if row.declined else ByeStatus.ASKED for row in rows}
    return {
        number: ByeStatus.GRANTED if granted else asked.get(number, ByeStatus.OPEN)
        for number, granted in live.record.state.coming_byes(player).items()
    }


def asked_byes(live: Live) -> list[AskedBye]:
    """The requests that can still be granted, the earliest round first."""
    rows = ByeRequest.objects.filter(entry__tournament=live.id, entry__listed=True, declined=False)
    asked = (AskedBye(*row) for row in rows.order_by("round", "id").values_list("entry__player", "round"))
    return [one for one in asked if live.record.state.coming_byes(one.player).get(one.round) is False]


class AskForBye(SiteAction):
    """Ask to miss a round, or with `retract` take the request back."""

    roles = ()
    tickets = (Ticket.Kind.PLAYER,)
    round: Id
    retract: bool = False

    def decision(self, visit: Visit, now: datetime) -> Decision:
        assert visit.player is not None
        status = own_byes(visit.live, visit.player).get(self.round)
        if status not in (ByeStatus.OPEN, ByeStatus.ASKED):
            if status:
                raise Refusal("bye.answered", round=self.round)
            raise Refusal("bye.too_late", round=self.round)
        request = {"entry_id": visit.live.entries[Person(visit.player)], "round": self.round}
        if self.retract == (status is ByeStatus.OPEN):
            return Decision()
        if self.retract:
            return Decision(store=ByeRequest.objects.filter(**request).delete)
        return Decision(store=lambda: ByeRequest.objects.create(**request))


class DeclineBye(SiteAction):
    """Turn down a player's request for a bye. To grant it, give the bye."""

    name = "decline_bye"
    roles = STAFF
    player: Id
    round: Id

    def decision(self, visit: Visit, now: datetime) -> Decision:
        if (self.player, self.round) not in asked_byes(visit.live):
            raise Refusal("bye.not_asked")
        row = ByeRequest.objects.filter(entry=visit.live.entries[Person(self.player)], round=self.round)
        return Decision(store=lambda: row.update(declined=True))
