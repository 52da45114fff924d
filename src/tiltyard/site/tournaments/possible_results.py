"""Which results a game that is played on the site can have. Bao, for one, has no draw."""

from tiltyard.core.play import can_end_in
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import parse_result
from tiltyard.screens.board_kit import BOARD_KITS
from tiltyard.site.models import Title, Tournament


def is_possible(tournament: Tournament, result: str) -> bool:
    """Whether a tournament's game can have this result, if it is one whose games are played on the site."""
    return tournament.clock is None or tournament.title is None or _has_result(tournament.title, result)


def _has_result(title: Title, result: str) -> bool:
    return can_end_in(BOARD_KITS[title.plays].play, parse_result(result))


def check_result(title: Title, result: str | None) -> None:
    if result is not None and not _has_result(title, result):
        raise Refusal("result.no_draw", name=title.name)
