"""Where games on the site go through their tournament's write path."""

from datetime import datetime

from tiltyard.rules.format import RecordResult
from tiltyard.rules.record import Change
from tiltyard.rules.refusal import Refusal
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Game, OnlineGame
from tiltyard.site.online import letters
from tiltyard.site.online.following import CHANGING
from tiltyard.site.tournaments.visit import STAFF, Deed, Plan, Visit
from tiltyard.words.translation import _


class HandIn(Deed):
    """A finished game's result, unless the staff got there first."""

    roles = ()
    game: int

    def plan(self, visit: Visit, now: datetime) -> Plan:
        waiting = OnlineGame.objects.filter(pk=self.game, to_hand=True)
        if (online := waiting.select_related("game").first()) is None:
            return Plan()
        change = Change(None)
        if online.game.status == Game.Status.OPEN:
            change = visit.decide(RecordResult(online.game.key, online.result), now, _("the game"))
        return Plan(change, store=lambda: waiting.update(to_hand=False))


class AddTimeToAll(Deed):
    """To both clocks of every game that is being played, as for a holiday."""

    roles = STAFF
    days: int

    def plan(self, visit: Visit, now: datetime) -> Plan:
        playing = OnlineGame.objects.filter(game__tournament=visit.live.id, deadline__gt=now)
        if not playing.exists():
            raise Refusal("game.none")

        def store() -> None:
            locked = playing.select_related("game__tournament", "title", "first", "second").order_by("id")
            games = list(locked.select_for_update(of=("self",), no_key=True))
            for game in games:
                game.run(game.clocks.with_more((0, 1), self.days), now)
                game.revision += 1
            OnlineGame.objects.bulk_create(
                games, update_conflicts=True, unique_fields=["id"], update_fields=CHANGING
            )
            letters.tell(Topic.MOVES, letters.more_time, letters.both(games))

        return Plan(store=store)
