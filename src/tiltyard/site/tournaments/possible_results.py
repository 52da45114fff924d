"""Which results a game can have, and which are offered. Bao, for one, has no draw."""

from collections.abc import Iterable

from tiltyard.core.play import can_end_in
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Result, parse_result
from tiltyard.screens.board_kit import BOARD_KITS
from tiltyard.site.models import Title, Tournament
from tiltyard.site.tournaments.live import Live


def is_possible(tournament: Tournament, result: str) -> bool:
    """Whether a tournament's game can have this result, if it is one whose games are played on the site."""
    return tournament.clock is None or tournament.title is None or _has_result(tournament.title, result)


def rulings(live: Live, said: Iterable[str | None]) -> list[str]:
    """The results that the staff can give a contested game with one tap, with those that its sides `said`."""
    sport = live.record.state.sport
    plain = [Result.FIRST_WINS, *([Result.DRAW] if sport.draws else []), Result.SECOND_WINS]
    usual = [] if sport.has_numbers else [one for one in plain if is_possible(live.tournament, one)]
    return list(dict.fromkeys([*usual, *filter(None, said)]))


def _has_result(title: Title, result: str) -> bool:
    return can_end_in(BOARD_KITS[title.plays].play, parse_result(result))


def check_result(title: Title, result: str | None) -> None:
    if result is not None and not _has_result(title, result):
        raise Refusal("result.no_draw", name=title.name)
