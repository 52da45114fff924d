"""The check that replays each online game, and compares it with its stored clock and result."""

from collections.abc import Iterator

from tiltyard.core.rated_results import RATED_RESULT, SCORES
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Result
from tiltyard.site.games.online.playing import games, replay
from tiltyard.site.models import Game, OnlineGame
from tiltyard.site.upkeep.differences import at, cause_of, differences
from tiltyard.words.translation import _

State = OnlineGame.State


def disagreements() -> Iterator[str]:
    for game in games().order_by("id").iterator(200):
        place = _("Game {number}", number=game.pk)
        try:
            yield from _moves(place, game)
            yield from differences(place, game.game, _outcome(game))
        except (Refusal, LookupError, ValueError) as error:
            yield at(place, _("it cannot be replayed. {cause}", cause=cause_of(error)))


def _moves(place: str, game: OnlineGame) -> Iterator[str]:
    numbers = list(game.moves.values_list("number", flat=True))
    if numbers != list(range(1, len(numbers) + 1)):
        yield at(place, _("a move is missing."))
        return
    play = replay(game)
    if game.state == State.ENDED and not play.scores:
        yield at(place, _("it is stored as played out, but its moves do not end it."))
    elif game.state == State.PLAYING and play.scores:
        yield at(place, _("it is stored as being played, but its moves end it."))
    elif game.state == State.PLAYING:
        right = {"mover": play.mover, "deadline": game.clocks.deadline, "result": None}
        yield from differences(place, game, right)
    else:
        ended = {"result": RATED_RESULT[play.scores]} if play.scores and game.state == State.ENDED else {}
        yield from differences(place, game, {"deadline": None, **ended})


def _outcome(game: OnlineGame) -> dict[str, object]:
    """What its row among the site's games must say."""
    row = game.game
    if game.state == State.PLAYING:
        return {"status": Game.Status.OPEN}
    if row.tournament_id:  # the record has the last word, and may have been corrected
        lost = game.result and row.status == Game.Status.OPEN and not game.hand_at
        return {"result": game.result} if lost and not (row.tournament and row.tournament.cancelled) else {}
    if game.result is None:
        return {"status": Game.Status.VOID, "rated_in_id": None}
    scores = SCORES.get(Result(game.result))
    return {
        "status": Game.Status.DECIDED,
        "result": game.result,
        "scores": scores and list(map(float, scores)),
        "rated_in_id": game.title_id if game.rated and scores else None,
    }
