"""The text that describes a knockout's table and how it stands."""

from collections.abc import Iterable
from typing import Any, cast

from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import PlayerScore, Scored
from tiltyard.core.standings.medals import Medal
from tiltyard.formats.brackets.rules.match import Bout
from tiltyard.formats.brackets.rules.table import OpenReason
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.words.table_names import table_list, table_name
from tiltyard.words.figures import number, result, scored
from tiltyard.words.translation import N_, _, isolated, ngettext

_PREVIEWED = 12
_MEDALS = {Medal.GOLD: N_("gold"), Medal.SILVER: N_("silver"), Medal.BRONZE: N_("bronze")}
_WHY = {
    OpenReason.NEEDS_RULING: N_("No more players are left than go on, so the organiser must give a ruling."),
    OpenReason.TITLE_MISFITS: N_(
        "This game cannot be played by those left. It needs another game, or a ruling."
    ),
    OpenReason.NO_GAME: N_("No game has been recorded yet."),
    OpenReason.SHARED_TOP: N_("The lead is shared, so another game is needed."),
    OpenReason.TIE_AT_CUT: N_("The last place that goes on is tied, so another game is needed."),
    OpenReason.BELOW_MINIMUM: N_(
        "The leader has not reached the minimum of {minimum}, so another game is needed."
    ),
}


def medal_name(medal: Medal | None) -> str:
    return _(_MEDALS[medal]) if medal else ""


def game_points(tenths: int) -> str:
    return number(f"{tenths / 10:.1f}")


def why_open(why: OpenReason, minimum: int) -> str:
    return _(_WHY[why], minimum=game_points(minimum))


def going_on(advance: int, *, final: bool) -> str:
    if final:
        return _("The winner is champion.")
    if advance == 1:
        return _("The winner goes on.")
    return ngettext("The best {count} goes on.", "The best {count} go on.", advance)


def score_list(scores: Iterable[PlayerScore], roster: Roster) -> str:
    return ", ".join(f"{isolated(roster[player].name)} {scored(score)}" for player, score in scores)


def in_places(placed: Iterable[tuple[int, int]], roster: Roster) -> str:
    return ", ".join(f"{place}. {isolated(roster[player].name)}" for place, player in placed)


def to_be_undone(state: InBracket[Any], refusal: Refusal) -> list[str]:
    """The preview of "undo these too" for a blocked correction, with a line for each table."""
    undone = cast("list[str]", refusal.params["undone"])
    lines = [_("To do it all the same, these must be undone too:")]
    for label in undone[:_PREVIEWED]:
        sitting = state.live_bracket.sittings[state.live_bracket.indexes[label]]
        lost = [_game(game, state) for game in sitting.games] + [_("its ruling")] * bool(sitting.ruling)
        lines.append(_("{place}: {cause}", place=table_name(label), cause="; ".join(lost)))
    more = undone[_PREVIEWED:]
    return [*lines, _("And also {tables}.", tables=table_list(more))] if more else lines


def _game(game: Scored | Bout, state: InBracket[Any]) -> str:
    roster = state.roster
    if isinstance(game, Scored):
        return score_list(game.scores, roster)
    first, second = (roster[player].name for player in game.players)
    return _(
        "{first} – {second}, {result}", first=first, second=second, result=result(game.result, state.sport)
    )
