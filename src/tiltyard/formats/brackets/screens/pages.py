"""The screens that both kinds of knockout have."""

from collections.abc import Callable, Mapping
from typing import Any

from tiltyard.core.record import Record
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.brackets.exports import shared as brackets
from tiltyard.formats.brackets.rules.graph import Bracket
from tiltyard.formats.brackets.rules.rounds import byes_in, current_round, find_round
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.screens.seats import drawn, points_at
from tiltyard.formats.brackets.screens.setup import SettingsForm
from tiltyard.formats.brackets.screens.slides import slides
from tiltyard.formats.brackets.words.plans import is_double, round_names, short_round_name
from tiltyard.formats.brackets.words.table_names import name_at, naming_tables
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.finding import current_games
from tiltyard.screens.moments import with_moment
from tiltyard.screens.page import Page
from tiltyard.screens.seating import RoundProgress, Seating, Side
from tiltyard.words.translation import N_, _, ngettext, pgettext


def framed(
    record: Record[Any], screens: Mapping[str, pages.Screen], screen: str, params: Fields, **own: object
) -> Page:
    state = record.state
    names = _round_links(state.live_bracket.bracket) if state.started else []
    frame = {
        "frame": "brackets/frame.html",
        "status": _status(state),
        "paired": len(names),
        "round_names": names,
        "latest": None,
        "by_points": False,
    }
    with naming_tables(state):
        return pages.framed(record, screens, screen or "bracket", params, **frame, **own)


def _round_links(bracket: Bracket) -> list[str]:
    if is_double(bracket):
        return [short_round_name(track, number, double=True) for track, number, _byes in bracket.rounds]
    return round_names(bracket)


def _status(state: InBracket[Any]) -> str:
    if state.called_off:
        return _("cancelled")
    deadline = state.settings.deadline
    return with_moment(N_("final by {when}"), deadline) if deadline and not state.champion else ""


def placed(state: InBracket[Any]) -> list[Standing]:
    """The rows for the podium: none without a champion, and none of those who still play for a place."""
    final = state.final_places()
    return [row for row in state.standings() if row.player in final] if final else []


def bracket(record: Record[Any], params: Fields) -> Page:
    state = record.state
    context: dict[str, object] = {
        "drawing": drawn(state),
        "rows": placed(state),
    }
    if waiting := state.fixtures():
        note = ngettext("{count} game is waiting", "{count} games are waiting", len(waiting))
        context["onward"] = RoundProgress(0, 0, note, _("Enter results"), "round", waiting[0].round)
    return Page("brackets/bracket.html", _("Bracket"), context)


def unstarted(state: InBracket[Any]) -> Page:
    advice = (
        _("The tournament is cancelled") if state.called_off else _("Check who has entered, and then start.")
    )
    return Page(
        "unpaired.html",
        _("Before the draw"),
        {"advice": advice, "first_form": "begin"},
    )


def onward(state: InBracket[Any], number: int, indexes: list[int]) -> dict[str, RoundProgress]:
    """The progress and the next-step button for a round's screen. A cancelled tournament has none."""
    done = sum(state.live_bracket.sittings[index].outcome is not None for index in indexes)
    shown, current = (
        RoundProgress(done, len(indexes), _("All results are in"), pgettext("of a knockout", "Next round")),
        current_round(state),
    )
    if state.finished:
        shown = shown._replace(label=_("See the winner"), screen="bracket")
    elif current != number:
        name = brackets.round_at(state, find_round(state, current)[1][0])
        shown = shown._replace(label=_("{stage} ›", stage=name), screen="round", round=current)
    elif number == len(state.live_bracket.bracket.rounds):
        shown = shown._replace(label=_("See the winner"))
    return {} if state.called_off else {"onward": shown}


def byes(state: InBracket[Any], number: int) -> list[tuple[Side, str, bool]]:
    """A round's byes, as a `Seating` holds them."""
    return [(Side(p, state.roster[p].name, None), _("bye"), False) for p in byes_in(state, number)]


def now_playing(state: InBracket[Any]) -> list[int]:
    """The indexes of the tables in play, or if there are none, of those of the current round."""
    playing = [index for index, sitting in enumerate(state.live_bracket.sittings) if sitting.playing]
    return playing or find_round(state, None)[1]


def still_resting(state: InBracket[Any]) -> list[tuple[Side, str, bool]]:
    """The current round's byes, without the players whose next table is in play already."""
    busy = {player for index in now_playing(state) for player in state.live_bracket.sittings[index].seated}
    return [bye for bye in byes(state, current_round(state)) if bye[0].id not in busy]


def projector(record: Record[Any], params: Fields, playing: Callable[[], Seating]) -> Page:
    state = record.state
    page = pages.projector(
        record,
        params,
        state.running,
        lambda: (_("Now playing"), playing()),
        lambda: (brackets.standings_title(state), [("", state.standings())]),
    )._replace(template="brackets/projector.html")
    if state.started and params["show"] == "bracket":
        return page._replace(title=_("Bracket")).given(slides=slides(drawn(state)))
    return page


def _players(record: Record[Any], params: Fields) -> Page:
    state = record.state
    seated = state.live_bracket.last_tables() if state.started else {}
    out = {p for p, index in seated.items() if state.live_bracket.sittings[index].outcome} - set(
        state.still_in()
    )
    badges = dict.fromkeys(out, _("out")) | dict.fromkeys(state.winners(), _("champion"))
    return pages.players(record, "players.html", not state.started and not state.called_off, badges)


def _progress(state: InBracket[Any], index: int) -> str:
    sitting = state.live_bracket.sittings[index]
    if not sitting.playing:
        return "" if sitting.outcome else _("waiting")
    if any(game.stuck for game in state.games_at(index)):
        return _("waiting for the organiser")
    return _("playing again") if sitting.title and sitting.games else _("playing")


def _score_at(state: InBracket[Any], index: int, player: int) -> str:
    """A player's points at a table. In a sport the opponent's follow them."""
    points = dict(points_at(state, index))
    own = points.pop(player, "")
    return " – ".join([own, *points.values()]) if state.sport.has_numbers else own


def _player(record: Record[Any], params: Fields) -> Page:
    page, state, player = (
        pages.player_card(record, params, "brackets/player.html"),
        record.state,
        params.needed("player"),
    )
    if not state.started:
        return page.given(path=[], can_leave=not state.called_off, swaps=[])
    live_bracket = state.live_bracket
    seated = [index for index, sitting in enumerate(live_bracket.sittings) if player in sitting.seated]
    path = [
        (
            live_bracket.labels[index],
            " · ".join(filter(None, (name_at(state, index), sitting.title))),
            [state.roster[other].name for other in sitting.seated if other != player],
            _score_at(state, index, player),
            brackets.fates(state, index).get(player) or _progress(state, index),
        )
        for index in seated
        for sitting in [live_bracket.sittings[index]]
    ]
    movable = state.movable()
    return page.given(
        path=path,
        current=current_games(state.games([player]), where=lambda fixture: path[-1][1])[:1],
        can_leave=state.running and state.has_to_play(player),
        swaps=[p for p in movable if p != player] if state.running and player in movable else [],
    )


def _more(record: Record[Any], choices: SettingsForm) -> Page:
    deadline = record.state.settings.deadline
    context = {
        "deadline": deadline and with_moment(N_("The deadline is {when}."), deadline),
        "options": choices.template,
        "values": choices.values(record.state.settings),
        "has_report": False,
    }
    return Page("brackets/more.html", _("Settings and files"), context)


def _by_name(record: Record[Any], params: Fields) -> Page:
    return pages.by_name(record, find_round(record.state, params.number("round"))[0])


def screens_with(choices: SettingsForm) -> dict[str, pages.Screen]:
    return {
        "by-name": _by_name,
        "players": _players,
        "player": _player,
        "history": pages.history,
        "more": lambda record, params: _more(record, choices),
    }
