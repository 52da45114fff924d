"""An organiser's choice of who may see a tournament."""

from datetime import datetime

from tiltyard.core.format import Role
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Audience, Tournament
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.web.audiences import new_secret


def read_audience(text: str) -> Audience:
    if text not in Audience.values:
        raise Refusal("audience.unreadable")
    return Audience(text)


class SetAudience(SiteAction):
    """A tournament keeps its secret meanwhile, so a printed link works again when it is next needed."""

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
    """The old link stops working, also in the browsers that have opened it."""

    roles = (Role.ORGANISER,)
    when_cancelled = True

    def decision(self, visit: Visit, now: datetime) -> Decision:
        if visit.live.tournament.audience != Audience.LINK:
            raise Refusal("audience.no_link")
        return Decision(store=lambda: Tournament.objects.filter(pk=visit.live.id).update(secret=new_secret()))
