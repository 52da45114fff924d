"""Announcements to everybody, and messages between two. No address is ever shown to either."""

from datetime import datetime

from tiltyard.core.action_fields import Id
from tiltyard.core.format import Role
from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.limits import Prose
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Announcement, Message
from tiltyard.site.tournaments.mailing import accounts_of, mail_others
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.rate_limits import check_hourly
from tiltyard.site.web.user_text import prose
from tiltyard.words.translation import _


class Announce(SiteAction):
    """Post an announcement on the tournament's page."""

    name = "announce"
    roles = STAFF
    when_cancelled = True
    text: Prose

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, text = visit.live, prose(self.text, needed=True)
        check_hourly(Announcement.objects.filter(tournament=live.id), limits.HOURLY_ANNOUNCEMENTS, now)

        def words() -> str:
            return _("{name} announces", name=visit.name) + f"\n\n{text}"

        def store() -> None:
            Announcement.objects.create(tournament_id=live.id, author=visit.member, text=text, at=now)
            mail_others(visit, Topic.NEWS, [*live.players, *live.staff], words, "about")

        return Decision(store=store)


class Retract(SiteAction):
    """Take an announcement down."""

    name = "retract"
    roles = STAFF
    when_cancelled = True
    announcement: Id

    def decision(self, visit: Visit, now: datetime) -> Decision:
        found = Announcement.objects.filter(tournament=visit.live.id, pk=self.announcement)
        if not found.exists():
            raise Refusal("news.unknown")
        return Decision(store=found.delete)


def reachable(visit: Visit) -> set[int]:
    """The accounts that this member may write to. Anybody may ask the staff, such as to be let in."""
    live, member = visit.live, visit.member
    found = {*live.staff, *member.received.filter(tournament=live.id).values_list("sender", flat=True)}
    if visit.is_staff:
        found.update(live.players)
    elif visit.player:
        for game in live.record.state.games([visit.player]):
            found.update(accounts_of(live, game.fixture.players) if game.open else ())
    return found - {member.pk}


class Send(SiteAction):
    """Send a private message to an opponent or a member of the staff, or as the staff to a player."""

    name = "send"
    roles = tuple(Role)
    when_cancelled = True
    to: int
    text: str

    def decision(self, visit: Visit, now: datetime) -> Decision:
        if self.to not in reachable(visit) or not Account.objects.filter(pk=self.to, is_active=True).exists():
            raise Refusal("message.recipient")
        text = prose(self.text, needed=True)
        check_hourly(visit.member.sent.all(), limits.HOURLY_MESSAGES, now)

        def words() -> str:
            return _(
                "A message from {name}\n\n{text}\n\n"
                "Answer on the site: a reply to this mail does not reach them.",
                name=visit.name,
                text=text,
            )

        def store() -> None:
            Message.objects.create(
                tournament_id=visit.live.id, sender=visit.member, recipient_id=self.to, text=text, at=now
            )
            mail_others(visit, Topic.MESSAGES, [self.to], words, "messages")

        return Decision(store=store)
