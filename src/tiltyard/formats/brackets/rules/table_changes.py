"""The changes that facts make to a table of several players, and the checks that refuse them."""

from collections.abc import Iterable

from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.scored import Scored, Title
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.live_bracket import Ruling, Sitting
from tiltyard.formats.brackets.rules.settings import TablesSettings
from tiltyard.formats.brackets.rules.table import OpenReason

MAX_GAMES = 200
MAX_MINIMUM = 100
"""The highest minimum that a table can have, in tenths of a point."""
MAX_REASON = 500

Table = Sitting[Scored]


def check_takes_game(sitting: Table, table: str, why: OpenReason | None) -> None:
    _check_filled(sitting, table)
    if sitting.outcome:
        raise Refusal("table.decided", table=table)
    if why is OpenReason.NEEDS_RULING:
        raise Refusal("table.needs_ruling", table=table)
    if why is OpenReason.TITLE_MISFITS:
        raise Refusal("table.title_misfits", name=sitting.title, count=len(sitting.players))
    if len(sitting.games) >= MAX_GAMES:
        raise Refusal("table.too_many_games", table=table, limit=MAX_GAMES)


def with_game(sitting: Table, fact: facts.GameAdded) -> Table:
    _check_scores(fact.game, sitting.players, fact.table)
    return _with_games(sitting, [*sitting.games, fact.game])


def with_edit(sitting: Table, fact: facts.GameEdited) -> Table:
    old = [game for game in sitting.games if game.id == fact.game.id]
    require(bool(old))
    _check_scores(fact.game, old[0].players, fact.table)
    return _with_games(sitting, (fact.game if game in old else game for game in sitting.games))


def without_game(sitting: Table, fact: facts.GameDetached) -> Table:
    require(fact.game in sitting.games)
    return _with_games(sitting, (game for game in sitting.games if game != fact.game))


def _with_games(sitting: Table, games: Iterable[Scored]) -> Table:
    return sitting._replace(games=tuple(sorted(games, key=lambda game: game.turn)))


def _check_scores(game: Scored, players: tuple[int, ...], table: str) -> None:
    game.check()
    _check_named(game.players, players, table)
    if missing := [player for player in players if player not in game.players]:
        raise Refusal("scores.missing", players=missing)


def _check_named(named: tuple[int, ...], players: tuple[int, ...], table: str) -> None:
    for place, player in enumerate(named):
        if player not in players:
            raise Refusal("table.stranger", player=player, table=table, players=list(players))
        if player in named[:place]:
            raise Refusal("table.named_twice", player=player)


def with_ruling(sitting: Table, fact: facts.Ruled, needed: int) -> Table:
    _check_filled(sitting, fact.table)
    require(set(fact.players) == set(sitting.players))
    _check_named(fact.order, sitting.players, fact.table)
    if len(fact.order) < min(needed, len(sitting.players) - 1):  # The last place need not be named.
        raise Refusal("ruling.short", count=min(needed, len(sitting.players)))
    check_text(fact.reason, MAX_REASON)
    if not fact.reason.strip():
        raise Refusal("ruling.no_reason")
    return sitting._replace(ruling=Ruling(fact.order, fact.reason))


def without_ruling(sitting: Table, fact: facts.RulingWithdrawn) -> Table:
    if not sitting.ruling:
        raise Refusal("ruling.none", table=fact.table)
    return sitting._replace(ruling=None)


def with_minimum(sitting: Table, fact: facts.MinimumSet) -> Table:
    if not 0 <= fact.minimum <= MAX_MINIMUM:
        raise Refusal("table.minimum", limit=MAX_MINIMUM // 10)
    _check_no_game(sitting, fact.table)
    return sitting._replace(minimum=fact.minimum)


def with_title(sitting: Table, fact: facts.TitleSet, settings: TablesSettings) -> Table:
    title, count = pool_title(settings, fact.title), sitting.expected
    _check_no_game(sitting, fact.table)
    if not title.fits(count):
        raise Refusal("table.title_misfits", name=title.name, count=count)
    return sitting._replace(title=title.name)


def pool_title(settings: TablesSettings, name: str) -> Title:
    if (title := settings.title(name)) is None:
        raise Refusal("pool.unknown", text=name, titles=[title.name for title in settings.pool])
    return title


def _check_filled(sitting: Table, table: str) -> None:
    if not sitting.filled:
        raise Refusal("table.waiting", table=table)


def _check_no_game(sitting: Table, table: str) -> None:
    if sitting.games:
        raise Refusal("table.has_game", table=table)
