"""The mail about an online game. Each reader's letters make one thread."""

from collections.abc import Callable, Iterable
from functools import partial

from django.urls import reverse
from django.utils import timezone

from tiltyard.core.play import Play
from tiltyard.core.rated_results import SCORES
from tiltyard.core.results import Result
from tiltyard.screens.board_kit import BOARD_KITS, BoardKit, Names
from tiltyard.site.mail.outbox import Letter, Topic, message_id, post
from tiltyard.site.models import OnlineGame
from tiltyard.site.web.local_time import local
from tiltyard.words import figures
from tiltyard.words.clocks import control_words, time_left
from tiltyard.words.translation import N_, _

State = OnlineGame.State
Words = Callable[[OnlineGame, int], str]
"""Writes a letter for the player on one side: a line for the subject, and after it any more of the body."""

_WINS: dict[str, str] = {
    State.RESIGNED: N_("{winner} wins: {loser} resigned."),
    State.TIME: N_("{winner} wins: {loser} ran out of time."),
    State.RULED: N_("{winner} wins against {loser}, by the arbiter's decision."),
}


def kit_of(game: OnlineGame) -> BoardKit:
    return BOARD_KITS[game.title.plays]


def names_of(game: OnlineGame) -> Names:
    return game.first.name, game.second.name


def _opponent(game: OnlineGame, side: int) -> str:
    return game.players[1 - side].name


def outcome(game: OnlineGame, side: int = 0) -> str:
    first, second = names_of(game)
    if game.result is None:
        return _("The game {first} – {second} is off.", first=first, second=second)
    result = Result(game.result)
    if (won := result.winner) is None:
        return _("{first} – {second}: {result}", first=first, second=second, result=figures.result(result))
    message = _WINS.get(game.state, N_("{winner} wins."))
    if game.state == State.RULED and result not in SCORES:
        message = N_("{winner} wins by forfeit against {loser}.")
    return _(message, winner=names_of(game)[won], loser=names_of(game)[1 - won])


def beginning(game: OnlineGame, side: int) -> str:
    start = _(
        "A game of {title} against {opponent} has begun",
        title=game.title.name,
        opponent=_opponent(game, side),
    )
    return f"{start}\n\n{_terms(game, side)}\n{_turn(game, side)}"


def _terms(game: OnlineGame, side: int) -> str:
    return _(
        "You are {side}. The clock gives {control}.",
        side=_(kit_of(game).sides[side]),
        control=control_words(game.control),
    )


def going_on(game: OnlineGame, side: int) -> str:
    return (
        _("Your game against {opponent} goes on", opponent=_opponent(game, side)) + f"\n\n{_turn(game, side)}"
    )


def more_time(game: OnlineGame, side: int) -> str:
    left = game.left_at(timezone.now())
    return (
        _(
            "The arbiter has added time in your game against {opponent}\n\n"
            "You now have {own}, and they have {other}.",
            opponent=_opponent(game, side),
            own=time_left(left[side]),
            other=time_left(left[1 - side]),
        )
        + f"\n{_turn(game, side)}"
    )


def taken_out(game: OnlineGame, side: int) -> str:
    return _(
        "The result of your game against {opponent} was taken out of the tournament\n\n"
        "The game stays over. Unless the staff enter another result, it goes back in after a day.",
        opponent=_opponent(game, side),
    )


def after_outage(game: OnlineGame, side: int) -> str:
    moved = _("The site was off, so a deadline against {opponent} has moved", opponent=_opponent(game, side))
    return f"{moved}\n\n{_turn(game, side)}"


def last_day(game: OnlineGame, side: int) -> str:
    return (
        _("A day is left for your move against {opponent}", opponent=_opponent(game, side))
        + f"\n\n{_turn(game, side)}"
    )


def offer(game: OnlineGame, side: int) -> str:
    asked = _(
        "{opponent} offers you a game of {title}", opponent=_opponent(game, side), title=game.title.name
    )
    return f"{asked}\n\n{_terms(game, side)}"


def declined(game: OnlineGame, side: int) -> str:
    return _("The game with {opponent} is off.", opponent=_opponent(game, side))


def _turn(game: OnlineGame, side: int) -> str:
    moment = local(game.clocks.deadline)
    if side == game.mover:
        return _("It is your move, until {moment}.", moment=moment)
    return _("It is your opponent's move, until {moment}.", moment=moment)


def tell(topic: Topic, words: Words, readers: Iterable[tuple[OnlineGame, int]]) -> None:
    def letter(game: OnlineGame, side: int) -> Letter:
        text, tournament = words(game, side), game.game.tournament
        subject = text.partition("\n")[0].removesuffix(".")
        if tournament:  # two players may have two games at once
            own = _(kit_of(game).sides[side])
            subject = _("{event}, as {side}: {news}", event=tournament.name[:80], side=own, news=subject)
        root = _thread(game, side, 0)
        headers = {"Message-ID": root} if words is beginning else {"In-Reply-To": root, "References": root}
        return Letter(subject, text, reverse("game", args=[game.pk]), headers)

    post(
        topic,
        [
            (game.players[side].pk, game.game.tournament_id, partial(letter, game, side))
            for game, side in readers
        ],
    )


def both(games: Iterable[OnlineGame]) -> list[tuple[OnlineGame, int]]:
    return [(game, side) for game in games for side in (0, 1)]


def send_move(game: OnlineGame, play: Play, to: int, message: str) -> None:
    """Mail a move to the opponent.

    The subject and the body are the game's own, with nothing of ours before the link.
    """
    kit, number = kit_of(game), len(play.moves)
    earlier = list(dict.fromkeys(_thread(game, to, n) for n in (0, max(0, number - 2))))
    headers = {
        "Message-ID": _thread(game, to, number),
        "In-Reply-To": earlier[-1],
        "References": " ".join(earlier),
    }
    body = "\n\n".join(filter(None, [kit.letter(play, names_of(game)).rstrip("\n"), message]))
    letter = Letter(kit.subject(play), body, reverse("game", args=[game.pk]), headers)
    reader, writer = game.players[to].pk, game.players[1 - to].pk
    post(Topic.MOVES, [(reader, game.game.tournament_id, lambda: letter)], writer)


def _thread(game: OnlineGame, side: int, move: int) -> str:
    return message_id(f"game-{game.pk}.{game.created_at:%Y%m%d%H%M%S}.{game.players[side].pk}.{move}")
