"""When each member was last here. A ladder removes those who stay away."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tiltyard.core.format import RecordVisits
from tiltyard.formats.registry import FORMATS
from tiltyard.site.models import Account, Entry
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.tournaments.writing import write_as_site
from tiltyard.site.web.members import account_of
from tiltyard.words.translation import _

_QUARTER = 15 * 60
"""How often a visit is noted. Every zone's midnight falls on a quarter of an hour, so the day is right."""
_SHORT_ABSENCE = timedelta(hours=12)
"""An absence that is too short for any ladder to have warned the member."""

log = logging.getLogger(__name__)


class Reappear(SiteAction):
    """Tell a ladder that one of its players has visited the site again."""

    roles = ()
    player: int

    def decision(self, visit: Visit, now: datetime) -> Decision:
        return Decision(visit.decide(RecordVisits((self.player,)), now, _("the site")))


def ladders_of(account: Account) -> list[tuple[int, int]]:
    """Each tournament without an end that they are in, and who they are there."""
    endless = [name for name, kind in FORMATS.items() if kind.endless]
    entries = Entry.objects.filter(account=account, listed=True, rank=None, tournament__kind__in=endless)
    return list(
        entries.filter(tournament__cancelled=False).order_by("id").values_list("tournament", "player")
    )


def note_visit(account: Account) -> None:
    now, before = timezone.now(), account.seen_at
    if now.timestamp() // _QUARTER <= before.timestamp() // _QUARTER:
        return
    account.seen_at = now
    try:
        Account.objects.filter(pk=account.pk).update(seen_at=now)
    except OperationalError:  # with a full disk they can still read
        log.exception("A visit could not be noted")
        return
    for tournament, player in ladders_of(account) if now - before > _SHORT_ABSENCE else ():
        try:
            write_as_site(tournament, Reappear(player), now)
        except Exception:  # it is not what they came for, and no removal happens without another look
            log.exception("Tournament %d could not be told of a visit", tournament)


def last_seen_middleware(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Note each member's visit. A page that was left open and asks for news is no visit."""

    def handle(request: HttpRequest) -> HttpResponse:
        if "HTTP_X_POLL" not in request.META and (account := account_of(request)):
            note_visit(account)
        return respond(request)

    return handle
