"""An outage costs nobody a game."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Community
from tiltyard.site.online import letters
from tiltyard.site.online.playing import games

LONGEST_SILENCE = timedelta(hours=1)


def note_alive() -> None:
    Community.objects.update(last_tick=timezone.now())


@transaction.atomic
def make_up_for_outage(now: datetime) -> int:
    """Before the site takes requests again. It gives the number of games whose deadlines it moved."""
    last = Community.objects.select_for_update().get().last_tick
    Community.objects.update(last_tick=now)
    if last is None or now - last <= LONGEST_SILENCE:
        return 0
    fallen = games().filter(deadline__range=(last, now)).order_by("id")
    saved = list(fallen.select_for_update(of=("self",), no_key=True))
    for game in saved:
        game.run(game.clocks.at(now).resumed(now), now)
        game.revision += 1
        game.save()
    letters.tell(Topic.MOVES, letters.after_outage, letters.both(saved))
    return len(saved)
