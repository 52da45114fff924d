"""What a member is told after changing a recorded game, which may be a result in a tournament."""

from django.contrib import messages
from django.http import HttpRequest

from tiltyard.screens.messages import tell_of
from tiltyard.site.models import Tournament
from tiltyard.site.pages.tournaments.host import SiteHost
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import flash


def tell_of_change(request: HttpRequest, said: str, before: Tournament | None) -> None:
    """Put `said` on the next page. If a result was corrected, add what changed, and Undo for the staff.

    `before` is the game's tournament as it was read before the change.
    """
    if before is not None:
        with visiting(before.pk, member_of(request)) as visit:
            step = visit.live.record.steps[-1]
            if step.number > before.version and step.by == visit.name and step.corrects:
                with visit.live.kit.in_words(visit.live.record):
                    told = tell_of(visit.live.record, step, opening=[said])
                flash(request, SiteHost(request, visit).render(told))
                return
    messages.success(request, said)
