"""Who leads each running tournament, kept in its row so that the home page opens no record.

The tick works it out. A write does not, since standings cost more than a result does in a large field.
"""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, Q

from tiltyard.formats.registry import FORMATS
from tiltyard.site.models import Entry, Phase, Tournament
from tiltyard.site.tournaments.live import Live, opened
from tiltyard.site.web.locks import Busy
from tiltyard.site.web.transient_errors import is_transient

_NAMED = 2

log = logging.getLogger(__name__)


class Lead(NamedTuple):
    """Those who lead a tournament."""

    names: list[str]
    """Their names, or none if they are too many to name."""
    players: int
    eliminates: bool
    """Whether they are those who are still in, and not the top of a table."""


def lead_of(live: Live) -> Lead | None:
    """Who leads an open tournament now, or has won it. The stored leaders can be a tick behind."""
    state = live.record.state
    leaders = state.winners() if state.finished else state.leaders() if state.started else []
    names = [live.record.roster[player].name for player in leaders] if len(leaders) <= _NAMED else []
    return Lead(names, len(leaders), state.eliminates) if leaders else None


def update_leaders() -> None:
    """Store the leaders of each running tournament that has moved on since they were stored."""
    stale = Tournament.objects.filter(phase=Phase.RUNNING).exclude(leaders_version=F("version"))
    for id_, version in list(stale.values_list("id", "version")):
        try:
            with opened(id_) as live:
                leaders, version = live.record.state.leaders(), live.record.version
        except Busy:
            continue
        except Exception as error:
            if is_transient(error):
                raise
            if Tournament.objects.filter(pk=id_).exists():  # or else it has just been deleted
                log.exception("The leaders of tournament %d could not be worked out", id_)
            leaders = []  # stored, so that a damaged record is not read again at every tick
        Tournament.objects.filter(pk=id_).update(leaders=leaders, leaders_version=version)


def leads_in(tournaments: Sequence[Tournament]) -> dict[int, Lead]:
    """The stored leads by tournament, in one query. Names come from the entries, where they can be erased."""
    led = [tournament for tournament in tournaments if tournament.leaders]
    wanted = Q(pk__in=[])
    for tournament in led:
        if len(tournament.leaders) <= _NAMED:
            wanted |= Q(tournament=tournament, player__in=tournament.leaders)
    entries = list(Entry.objects.filter(wanted, person=0).order_by("player"))
    return {
        tournament.pk: Lead(
            [entry.details["name"] for entry in entries if entry.tournament_id == tournament.pk],
            len(tournament.leaders),
            FORMATS[tournament.kind].eliminates,
        )
        for tournament in led
    }
