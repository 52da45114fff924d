"""The two games of a set: finding one, counting its result, and correcting what is over."""

import re
from datetime import date

from tiltyard.core.clocks import Control
from tiltyard.core.format import Fixture, Game, RecordResult
from tiltyard.core.rated_results import SCORES
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.results import Result
from tiltyard.core.sports.reading import read_score
from tiltyard.formats.pyramid.rules import challenging, facts
from tiltyard.formats.pyramid.rules.challenge import DECISIVE, GAMES, Challenge, Ending, PlayedGame, Status
from tiltyard.formats.pyramid.rules.state import PyramidState, check_link
from tiltyard.formats.pyramid.rules.transaction import Transaction


def game_of(challenge: Challenge, game: int) -> Game:
    """One game of a set.

    On the site a game stays open after its set was called off. A game played elsewhere does not.
    """
    terms, played = challenge.terms, challenge.games[game - 1]
    return Game(
        Fixture(
            f"{challenge.number}.{game}", challenge.key(game), challenge.number, game, challenge.sides(game)
        ),
        str(played.result) if played else None,
        not played and (challenge.status is Status.PLAYING or not terms.elsewhere),
        SCORES.get(played.result.result) if played and terms.rated else None,
        terms.elsewhere,
        Control.per_move(terms.days),
    )


def games_of(challenge: Challenge) -> list[Game]:
    return [game_of(challenge, game) for game in GAMES] if challenge.accepted else []


def find_game(state: PyramidState, text: str) -> tuple[Challenge, int]:
    """The challenge and the game's number, from an id such as 7.2 or from a key."""
    found = re.fullmatch(r"(\d{1,9})\.([12])(/\d+-\d+)?", text.strip())
    if not found:
        raise Refusal("set.unreadable", text=text)
    number, game = int(found[1]), int(found[2])
    if found[3] and not ((known := state.find(number)) and known.accepted and known.key(game) == found[0]):
        raise Refusal("set.stale")
    if not (challenge := state.challenge(number)).accepted:
        raise Refusal("set.not_begun", number=number)
    return challenge, game


def as_it_would_be(state: PyramidState, action: RecordResult, day: date) -> tuple[Challenge, int]:
    challenge, game = find_game(state, action.fixture)
    check_link(action.link)
    if action.result is None:
        if challenge.ending is Ending.FINISHED:
            raise Refusal("set.finished", number=challenge.number)
        return challenge.with_game(game, None), game
    if (result := read_score(state.settings.sport, action.result)) is Result.ADJOURNED:
        raise Refusal("set.adjourned")
    before = challenge.games[game - 1]
    return challenge.with_game(
        game, PlayedGame(result, day, action.link or (before.link if before else ""))
    ), game


def record(transaction: Transaction, action: RecordResult, given: date | None = None) -> None:
    """Enter a game's result, with the day on which it was played if that is `given`."""
    was, game = find_game(transaction.state, action.fixture)
    before = was.games[game - 1]
    day = before.on if before and not given else transaction.earlier(given)
    challenge, game = as_it_would_be(transaction.state, action, day)
    if challenge == was:
        return
    result, _day, link = challenge.games[game - 1] or (None, day, "")
    transaction.tell(
        facts.Counted, challenge, day, game=game, result=result, was=before and before.result, link=link
    )
    if not all(challenge.games):
        return
    last = max(played.on for played in challenge.games if played)
    if challenge.status is Status.PLAYING:
        transaction.end(challenge, Ending.FINISHED, challenge.ahead(), last)
    elif challenge.ending is Ending.FINISHED:
        if challenge.ahead() != challenge.winner:
            _correct(transaction, challenge, Ending.FINISHED, challenge.ahead())
        if given and last != challenge.ended:
            transaction.tell(facts.Redated, challenge, last)


def rule(transaction: Transaction, number: int, loser: int | None) -> None:
    challenge = transaction.state.challenge(number)
    if challenge.status is not Status.ENDED:
        if loser is None:
            transaction.end(challenge, Ending.VOID)
        else:
            challenging.forfeit(transaction, challenge.number, loser, Ending.RULED)
    elif challenge.ending not in DECISIVE:
        raise Refusal("challenge.over", number=challenge.number)
    elif loser is None:
        _correct(transaction, challenge, Ending.VOID, None)
    elif loser not in challenge.players:
        raise Refusal("challenge.not_in", number=challenge.number)
    elif challenge.winner != challenge.opponent(loser):
        _correct(transaction, challenge, Ending.RULED, challenge.opponent(loser))


def _correct(transaction: Transaction, challenge: Challenge, how: Ending, winner: int | None) -> None:
    transaction.tell(facts.Corrected, challenge, challenge.ended, how=how, winner=winner)
    ranks = transaction.ladder.ranks()
    try:
        order = transaction.state.past.order_with(challenge._replace(winner=winner))
    except ValueError:
        raise Refusal("record.fact") from None
    require(sorted(order) == sorted(ranks))
    if shifts := [facts.Shift(p, ranks[p], rank) for rank, p in enumerate(order, 1) if ranks[p] != rank]:
        transaction.add(facts.Reordered(tuple(shifts), transaction.today))
