"""The actions by which online games go through their tournament's write path."""

from datetime import datetime
from typing import Annotated

from tiltyard.core.action_fields import Spec
from tiltyard.core.clocks import MAX_DAYS
from tiltyard.core.format import Action, Leave, RecordResult
from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal, notice
from tiltyard.site.games.online import letters
from tiltyard.site.games.online.own_games import own_games
from tiltyard.site.games.online.sync import CHANGING
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Game, OnlineGame
from tiltyard.site.tournaments.possible_results import check_result
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.words.authors import GAME


class HandIn(SiteAction):
    """Enter a finished game's result in its tournament, unless the staff have entered one first."""

    roles = ()
    game: int

    def decision(self, visit: Visit, now: datetime) -> Decision:
        waiting = OnlineGame.objects.filter(pk=self.game, hand_at__lte=now)
        if (online := waiting.select_related("game").first()) is None:
            return Decision()
        change = Change(None)
        if online.game.status == Game.Status.OPEN:
            change = visit.decide(RecordResult(online.game.key, online.result), now, GAME)
        return Decision(change, store=lambda: waiting.update(hand_at=None))


class Overrule(SiteAction):
    """Give a result to a game that may be in play. An arbiter asks for it on the game's own page."""

    roles = STAFF
    fixture: str
    result: str

    def decision(self, visit: Visit, now: datetime) -> Decision:
        return Decision(visit.decide(RecordResult(self.fixture, self.result), now))


def check_games_in_play(visit: Visit, action: Action) -> None:
    """Refuse a result for a game that is in play, and a player's leaving in the middle of one.

    A stray tap could otherwise end a game of weeks, and a player could keep a lost game from being rated.
    """
    tournament = visit.live.tournament
    if tournament.clock is None or tournament.title is None:
        return
    in_play = OnlineGame.objects.filter(game__tournament=visit.live.id, state=OnlineGame.State.PLAYING)
    if isinstance(action, RecordResult):
        if game := in_play.filter(game__key=visit.live.record.state.as_reported(action).fixture.key).first():
            raise Refusal("access.own_game") if visit.account in game.players else Refusal("result.in_play")
        check_result(tournament.title, action.result)
    elif (
        isinstance(action, Leave)
        and not visit.live.record.kind.endless  # there the games run on
        and action.player == visit.player
        and in_play.filter(moves__by=visit.member).exists()
    ):
        raise Refusal("entry.in_play")


class AddTimeToAll(SiteAction):
    """Add days to both clocks of every game in play, as for a holiday, except in your own games."""

    name = "add_time"
    roles = STAFF
    days: Annotated[int, Spec(most=MAX_DAYS)]

    def decision(self, visit: Visit, now: datetime) -> Decision:
        running = OnlineGame.objects.filter(game__tournament=visit.live.id, deadline__gt=now)
        own = own_games(visit).filter(deadline__gt=now)
        playing, plays = running.exclude(pk__in=own), own.exists()
        if not playing.exists():
            raise Refusal("access.own_game") if plays else Refusal("game.none")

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

        return Decision(Change(None, [notice("clock.own_left_out")] if plays else []), store=store)
