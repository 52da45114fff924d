"""Moving the deadlines that fell in an outage, so that it costs nobody a game, a rank or a tournament."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tiltyard.core.clocks import DAY
from tiltyard.core.format import PostponeDeadlines
from tiltyard.core.record import Change
from tiltyard.site.games.online import letters
from tiltyard.site.games.online.playing import games
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Community, Game, Seat, Tournament
from tiltyard.site.tournaments.mailing import mail_others
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.tournaments.writing import write_as_site
from tiltyard.site.web.local_time import local
from tiltyard.site.web.transient_errors import is_transient
from tiltyard.words.translation import _

LONGEST_SILENCE = timedelta(hours=1)

log = logging.getLogger(__name__)


def last_seen() -> datetime | None:
    """When the site was last known to be served."""
    return Community.objects.values_list("last_tick", flat=True).first()


def note_alive() -> None:
    """Note that the site is being served. It never closes a gap that is still to be made up for."""
    now = timezone.now()
    Community.objects.filter(Q(last_tick=None) | Q(last_tick__range=(now - LONGEST_SILENCE, now))).update(
        last_tick=now
    )


def make_up_for_outage(now: datetime) -> int:
    """Move the deadlines that fell in an outage, and return how many games and tournaments had one.

    The gap is closed last, and no part does anything twice, so a crash or a second process does no harm.
    """
    if (last := last_seen()) is None or abs(now - last) <= LONGEST_SILENCE:
        return 0
    moved = _games(last, now)
    due = list(Tournament.objects.filter(next_deadline__lte=now).order_by("id").values_list("id", flat=True))
    for tournament in due:
        try:
            write_as_site(tournament, MoveDeadlines(), now, settling=False)
        except Exception as error:
            if is_transient(error):
                raise
            log.exception("The deadlines of tournament %d could not be moved", tournament)
    Community.objects.filter(last_tick=last).update(last_tick=now)
    return moved + len(due)


@transaction.atomic
def _games(last: datetime, now: datetime) -> int:
    fallen = games().filter(deadline__range=(last, now)).order_by("id")
    saved = list(fallen.select_for_update(of=("self",), no_key=True))
    for game in saved:
        game.run(game.clocks.at(now).resumed(now), now)
        game.revision += 1
        game.save()
    letters.tell(Topic.MOVES, letters.after_outage, letters.both(saved))
    return len(saved)


class MoveDeadlines(SiteAction):
    """Move a tournament's overdue deadlines, both the format's and those of unanswered reports."""

    roles = ()

    def decision(self, visit: Visit, now: datetime) -> Decision:
        until, due = now + DAY, visit.live.record.state.next_deadline()
        change = visit.decide(PostponeDeadlines(until), now) if due and due <= now else Change(None)
        reports = Game.objects.filter(tournament=visit.live.id, counts_at__lte=now)
        if not reports.exists():
            return Decision(change)

        def words() -> str:
            return _(
                "The site was off, so there is more time to answer a reported result\n\n"
                "Unless it is disputed, it counts on {moment}.",
                moment=local(until),
            )

        def store() -> None:
            players = Seat.objects.filter(game__in=reports).values_list("entry__account", flat=True)
            mail_others(visit, Topic.RESULTS, filter(None, players), words)
            reports.update(counts_at=until)

        return Decision(change, store=store)
