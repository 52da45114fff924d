"""The demo's round robin over the board, Bao cup by correspondence, and game between friends."""

from datetime import timedelta

from tiltyard.core.clocks import Control
from tiltyard.formats.groups.rules.actions import Start
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.settings import CupSettings, RoundRobinSettings
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.notation import legal_moves
from tiltyard.site.demo.playing import Demo
from tiltyard.site.games.online import offers, playing
from tiltyard.site.models import OnlineGame, Title
from tiltyard.site.tournaments.management import Options

_CHAT = ("Good luck!", "I did not see that coming.", "Sorry for the wait: a busy week.")


def play(demo: Demo) -> None:
    chess, bao = Title.objects.get(name="Chess"), Title.objects.get(plays="bao")
    demo.days_ago(15)
    league = demo.open(
        RoundRobin.name, RoundRobinSettings(colours=True), "Winter League", Options(chess.pk), 7
    )
    demo.do(league, Start())
    for _round in range(4):
        demo.play_round(league)

    demo.days_ago(8)
    by_post = Options(
        bao.pk,
        description="Two games against each opponent, once as South and once as North.",
        clock=Control(),
    )
    cup = demo.open(Cup.name, CupSettings(), "Bao Championship", by_post, 8)
    demo.do(cup, Start())
    for moves, days in ((12, 7), (12, 4), (14, 1)):
        for game in list(
            OnlineGame.objects.filter(game__tournament=cup, state=OnlineGame.State.PLAYING).order_by("id")
        ):
            demo.days_ago(days)
            last = days == 1
            _move(
                demo,
                game,
                moves + (game.side_of(demo.player) == 1 if last else demo.rng.randrange(6)),
                resigns=not last,
            )

    start = (demo.today + timedelta(days=20)).replace(hour=0, minute=0, second=0)
    demo.days_ago(1)
    demo.open(
        Cup.name, CupSettings(start, 20), "Bao Spring Cup", by_post._replace(description=""), 5, days_ahead=21
    )
    friend = next(member for member in demo.strengths if member != demo.player)
    offers.offer(friend, demo.player, bao.pk, None, Control.per_move(), rated=True)


def _move(demo: Demo, game: OnlineGame, moves: int, *, resigns: bool) -> None:
    play, said = Bao.start(), set[str]()
    while not play.scores and len(play.moves) < moves:
        move, message = (
            demo.rng.choice(legal_moves(play.position)).written,
            demo.rng.choice(_CHAT) if demo.rng.random() < 0.1 else "",
        )
        message = "" if message in said else message
        said.add(message)
        demo.now += timedelta(minutes=demo.rng.randint(1, 20))
        playing.move(game.pk, game.players[play.mover], len(play.moves), move, message, demo.now)
        play = play.after(move)
    if resigns and not play.scores:
        playing.resign(game.pk, game.players[play.mover], demo.now)
