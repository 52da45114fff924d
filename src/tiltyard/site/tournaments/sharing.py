"""An organiser's choice of who may see a tournament."""

from datetime import datetime

from tiltyard.core.format import Role
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Audience, Invitation, Tournament
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.web.audiences import new_secret


def read_audience(text: str) -> Audience:
    if text not in Audience.values:
        raise Refusal("audience.unreadable")
    return Audience(text)


class SetAudience(SiteAction):
    """Choose who can see the tournament. For those with its link, its `url` then holds a secret.

    The secret is kept under another audience, so a printed link works again when it is next needed.
    """

    name = "audience"
    roles = (Role.ORGANISER,)
    when_cancelled = True
    audience: Audience

    def decision(self, visit: Visit, now: datetime) -> Decision:
        was = visit.live.tournament
        if was.audience == self.audience:
            return Decision()
        row = Tournament.objects.filter(pk=was.pk)
        return Decision(store=lambda: row.update(audience=self.audience, secret=was.secret or new_secret()))


class RenewLink(SiteAction):
    """Replace the secret in the tournament's `url`, so that the old link no longer works.

    That also holds in the browsers that have opened it.
    """

    name = "new_link"
    roles = (Role.ORGANISER,)
    when_cancelled = True

    def decision(self, visit: Visit, now: datetime) -> Decision:
        if visit.live.tournament.audience != Audience.LINK:
            raise Refusal("audience.no_link")

        def store() -> None:
            Tournament.objects.filter(pk=visit.live.id).update(secret=new_secret())
            # An invitation lets its reader in, as the link did that its sender had.
            Invitation.objects.filter(tournament=visit.live.id, declined=False).delete()

        return Decision(store=store)
