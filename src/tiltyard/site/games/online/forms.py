"""The forms on an online game's page, by their names."""

from collections.abc import Callable

from tiltyard.screens.fields import Fields
from tiltyard.site.games.online import offers, playing
from tiltyard.site.models import Account
from tiltyard.words.translation import _

_CLOCKS = {"first": (0,), "second": (1,)}


def _move(game: int, member: Account, fields: Fields) -> str:
    return _(
        "You played {move}.",
        move=playing.move(game, member, fields.needed("made"), fields["move"], fields["message"]),
    )


def _add_time(game: int, member: Account, fields: Fields) -> str:
    playing.add_time(
        game, member, _CLOCKS.get(fields["to"], (0, 1)), fields.needed("days"), fields.number("seen")
    )
    return _("The players have been told.")


ACTIONS: dict[str, Callable[[int, Account, Fields], str | None]] = {
    "move": _move,
    "resign": lambda game, member, f: playing.resign(game, member),
    "accept": lambda game, member, f: offers.accept(game, member),
    "decline": lambda game, member, f: offers.decline(game, member),
    "add_time": _add_time,
    "decide": lambda game, member, f: playing.decide(game, member, f["result"], f.number("seen")),
}
