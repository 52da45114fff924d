"""Everything that changes one game. Its row is locked meanwhile, so a move and a flag never both happen."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import reduce

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tiltyard.core.play import Play
from tiltyard.core.rated_results import RATED_RESULT, SCORES
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Result, lost_by, parse_result
from tiltyard.site.games.online import letters
from tiltyard.site.games.online.actions import HandIn, Overrule
from tiltyard.site.games.ratings import lists
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Game, Move, OnlineGame, Staff
from tiltyard.site.tournaments.possible_results import check_result
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write, write_as_site
from tiltyard.site.web.changes import announce_change
from tiltyard.site.web.user_text import prose
from tiltyard.words.refusals import sentence

State = OnlineGame.State


def games() -> QuerySet[OnlineGame]:
    return OnlineGame.objects.select_related("game__tournament", "title", "first", "second")


def find(id_: int, among: QuerySet[OnlineGame] | None = None) -> OnlineGame:
    if game := (games() if among is None else among).filter(pk=id_).first():
        return game
    raise Refusal("game.unknown")


def replay(game: OnlineGame) -> Play:
    moves = game.moves.values_list("text", flat=True)
    return reduce(lambda play, move: play.after(move), moves, letters.kit_of(game).play.start())


def is_arbiter(game: OnlineGame, account: Account | None) -> bool:
    """Whether an account may rule on a game.

    Its tournament's staff and the administrator may, unless they play in it.
    """
    if account is None or game.side_of(account) is not None:
        return False
    if account.is_administrator:
        return True
    return Staff.objects.filter(tournament=game.game.tournament_id or 0, account=account).exists()


def _locked(id_: int) -> OnlineGame:
    return find(id_, games().select_for_update(of=("self",), no_key=True))


def _save(game: OnlineGame) -> None:
    game.revision += 1
    game.save()
    announce_change()


def settle(id_: int, now: datetime) -> None:
    """Do whatever is due in a game: a loss on time, the last day's warning, or handing in its result."""
    with transaction.atomic():
        game = _locked(id_)
        if game.state == State.PLAYING and game.clocks.has_fallen(now):
            _finish(game, State.TIME, _loss(game, game.mover), game.clocks.deadline)
            _save(game)
        elif game.warn_at and game.warn_at <= now:
            letters.tell(Topic.MOVES, letters.last_day, [(game, game.mover)])
            game.warn_at = None
            _save(game)
    _hand_in(game, now)


def as_it_stands(id_: int, now: datetime) -> OnlineGame:
    """The game at this moment. A flag that has fallen is settled now, and not at the next tick."""
    game = find(id_)
    if game.deadline is None or game.deadline > now:
        return game
    settle(id_, now)
    return find(id_)


def _hand_in(game: OnlineGame, now: datetime) -> None:
    """Enter a finished game's result in its tournament.

    This comes after the game's own transaction, since a tournament's row is locked first. If it fails, the
    tick tries again.
    """
    if game.hand_at and game.hand_at <= now and game.game.tournament_id:
        write_as_site(game.game.tournament_id, HandIn(game.pk), now)


@contextmanager
def changing(id_: int, now: datetime) -> Iterator[OnlineGame]:
    """Lock a game for a change, and save it afterwards.

    A flag that has fallen by `now` is settled first, and stands even if the change is then refused.
    """
    if OnlineGame.objects.filter(pk=id_, deadline__lte=now).exists():
        settle(id_, now)
    with transaction.atomic():
        game = _locked(id_)
        yield game
        _save(game)
    _hand_in(game, now)


def _loss(game: OnlineGame, side: int) -> Result:
    return lost_by(side, played=game.moves.count() > side)


def _finish(game: OnlineGame, state: State, result: Result, at: datetime) -> None:
    game.stop(state, result, at)
    letters.tell(Topic.RESULTS, letters.outcome, letters.both([game]))
    row = game.game
    if row.tournament_id:
        game.hand_at = at
        return
    row.status, row.result, row.played_at = Game.Status.DECIDED, result, row.played_at or at
    row.scores = [float(score) for score in SCORES[result]] if result in SCORES else None
    row.rated_in = game.title if game.rated and row.scores else None
    row.save()
    lists.rerate(game.title_id, row.played_at)


def own_side(game: OnlineGame, account: Account) -> int:
    if (side := game.side_of(account)) is None:
        raise Refusal("access.game")
    return side


def _check_playing(game: OnlineGame) -> None:
    if game.state == State.TIME:
        raise Refusal("game.flag", name=game.players[game.mover].name)
    if game.state != State.PLAYING:
        raise Refusal("game.not_on")


def move(
    id_: int, account: Account, made: int, typed: str, message: str = "", now: datetime | None = None
) -> str:
    """Make a move, and return it in its full form. `made` is how many moves the sender saw."""
    now = now or timezone.now()
    with changing(id_, now) as game:
        side, play = own_side(game, account), replay(game)
        if made != len(play.moves):
            if own := game.moves.filter(number=made + 1, by=account).first():
                raise Refusal("game.sent", text=own.text)
            raise Refusal("game.stale")
        _check_playing(game)
        if side != play.mover:
            raise Refusal("game.turn")
        play, message = play.after(typed), prose(message)
        Move.objects.create(
            game=game,
            number=made + 1,
            text=play.moves[-1],
            at=now,
            by=account,
            to=game.players[1 - side],
            message=message,
        )
        game.run(game.clocks.after_move(game.control, now), now)
        letters.send_move(game, play, 1 - side, message)
        if play.scores:
            _finish(game, State.ENDED, RATED_RESULT[play.scores], now)
    return play.moves[-1]


def resign(id_: int, account: Account, now: datetime | None = None) -> None:
    now = now or timezone.now()
    with changing(id_, now) as game:
        side = own_side(game, account)
        _check_playing(game)
        _finish(game, State.RESIGNED, _loss(game, side), now)


def add_time(id_: int, account: Account, sides: tuple[int, ...], days: int, seen: int | None = None) -> None:
    """Add time to a game's clocks.

    `seen` is the revision that the arbiter saw, so that a second tap adds nothing.
    """
    now = timezone.now()
    with changing(id_, now) as game:
        if not is_arbiter(game, account):
            raise Refusal("access.game")
        _check_playing(game)
        if seen not in (None, game.revision):
            raise Refusal("game.stale")
        game.run(game.clocks.with_more(sides, days), now)
        letters.tell(Topic.MOVES, letters.more_time, letters.both([game]))


def decide(id_: int, account: Account, typed: str, seen: int | None = None) -> str:
    """Give a game its result as an arbiter, and return a sentence on what came of it.

    In a tournament it is a result like any other, which the game then follows.
    """
    game, now = find(id_), timezone.now()
    if not is_arbiter(game, account):
        raise Refusal("access.game")
    if seen not in (None, game.revision):
        raise Refusal("game.stale")
    check_result(game.title, typed)
    if game.game.tournament_id:
        with visiting(game.game.tournament_id, account) as visit:
            change, record = write(visit, Overrule(game.game.key, typed)).change, visit.live.record
            told = [visit.live.kit.describe(record, change.step)] if change.step else []
            return " ".join([*told, *(sentence(notice, record.roster) for notice in change.notices)])
    with changing(id_, now) as game:
        if (result := parse_result(typed)) is Result.ADJOURNED or game.state in (State.OFFERED, State.VOID):
            raise Refusal("game.not_on")
        if result != game.result:
            _finish(game, State.RULED, result, now)
    return letters.outcome(game)
