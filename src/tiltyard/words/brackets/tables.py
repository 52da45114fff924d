"""A table of a knockout, and how it stands."""

from collections.abc import Iterable

from tiltyard.rules.brackets.table import Why
from tiltyard.rules.players import Roster
from tiltyard.rules.scored import Score
from tiltyard.rules.standings.medals import Medal
from tiltyard.words.translation import N_, _, isolated, ngettext

_NAMED = {"F": N_("Final"), "F2": N_("Second final"), "3rd": N_("Third place")}
_MEDALS = {Medal.GOLD: N_("gold"), Medal.SILVER: N_("silver"), Medal.BRONZE: N_("bronze")}
_WHY = {
    Why.NEEDS_RULING: N_("No more players are left than go on, so the organiser must give a ruling."),
    Why.TITLE_MISFITS: N_("This game cannot be played by those left. It needs another game, or a ruling."),
    Why.NO_GAME: N_("No game has been recorded yet."),
    Why.SHARED_TOP: N_("The lead is shared, so another game is needed."),
    Why.TIE_AT_CUT: N_("The last place that goes on is tied, so another game is needed."),
    Why.BELOW_MINIMUM: N_("The leader has not reached the minimum of {minimum}, so another game is needed."),
}


def table_name(id_: str) -> str:
    return _(_NAMED[id_]) if id_ in _NAMED else id_


def medal_name(medal: Medal | None) -> str:
    return _(_MEDALS[medal]) if medal else ""


def game_points(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}"


def why_open(why: Why, minimum: int) -> str:
    return _(_WHY[why], minimum=game_points(minimum))


def going_on(advance: int, *, final: bool) -> str:
    if final:
        return _("The winner is champion.")
    if advance == 1:
        return _("The winner goes on.")
    return ngettext("The best {count} goes on.", "The best {count} go on.", advance)


def score_list(scores: Iterable[Score], roster: Roster) -> str:
    return ", ".join(f"{isolated(roster[player].name)} {score:f}" for player, score in scores)
