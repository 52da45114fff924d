"""A member's invitation to another, to enter a tournament as a pair. Neither is in until it is accepted."""

from datetime import datetime
from typing import Annotated

from django.db.models import Exists, OuterRef, Q, QuerySet

from tiltyard.core.action_fields import Spec
from tiltyard.core.format import Role
from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.registry import FORMATS
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Entry, Invitation, Phase
from tiltyard.site.tournaments.mailing import mail_others
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.web.members import member_named
from tiltyard.words.translation import _


def waiting_invitations(member: Account) -> QuerySet[Invitation]:
    """The invitations from or to this member that could still be accepted, in any tournament."""
    endless = Q(tournament__kind__in=[name for name, kind in FORMATS.items() if kind.endless])
    is_open = Q(tournament__phase=Phase.REGISTRATION) | (endless & Q(tournament__phase=Phase.RUNNING))
    either = Q(account=OuterRef("sender")) | Q(account=OuterRef("partner"))
    entered = Exists(Entry.objects.filter(either, tournament=OuterRef("tournament"), listed=True))
    own = Invitation.objects.filter(Q(sender=member) | Q(partner=member), declined=False)
    found = own.filter(is_open, ~entered, tournament__open_entry=True)
    return found.select_related("sender", "partner", "tournament").order_by("id")


def invite(visit: Visit, partner: Account) -> Decision:
    """The decision to ask a partner. A member asks one at a time, so it replaces any other of theirs."""
    own = Invitation.objects.filter(tournament=visit.live.id, sender=visit.member)
    change = Change(None, [notice("partner.asked", name=partner.name)])
    if earlier := own.filter(partner=partner).first():
        if earlier.declined:
            raise Refusal("partner.declined", name=partner.name)
        return Decision(change)

    def words() -> str:
        return _(
            "{name} asks you to be their partner\n\n"
            "Accept or decline on the tournament's page. Until you accept, neither of you is in it.",
            name=visit.name,
        )

    def store() -> None:
        own.filter(declined=False).delete()
        Invitation.objects.create(tournament_id=visit.live.id, sender=visit.member, partner=partner)
        mail_others(visit, Topic.NEWS, [partner.pk], words)

    return Decision(change, store=store)


class DeclinePartner(SiteAction):
    """Decline a member's invitation to enter as a pair, or take back your own to them."""

    name = "decline_partner"
    roles = tuple(Role)
    partner: Annotated[str, Spec("The other member's name")]

    def decision(self, visit: Visit, now: datetime) -> Decision:
        other = member_named(self.partner)
        waiting = Invitation.objects.filter(tournament=visit.live.id, declined=False)
        if (own := waiting.filter(sender=visit.member, partner=other)).exists():
            return Decision(store=own.delete)
        if not (theirs := waiting.filter(sender=other, partner=visit.member)).exists():
            raise Refusal("partner.none")

        def words() -> str:
            return _("{name} will not be your partner\n\nYou can ask another member.", name=visit.name)

        def store() -> None:
            theirs.update(declined=True)
            mail_others(visit, Topic.NEWS, [other.pk], words)

        return Decision(store=store)
