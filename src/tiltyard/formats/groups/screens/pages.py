"""The screens that a round robin and a cup both have."""

from functools import partial

from tiltyard.core.record import Record
from tiltyard.files.exports.layouts import has_report
from tiltyard.formats.groups.exports.group_rounds import coming_sheet
from tiltyard.formats.groups.rules.tournament import InGroups
from tiltyard.formats.groups.screens import rounds
from tiltyard.formats.groups.screens.setup import SettingsForm
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.finding import current_games
from tiltyard.screens.page import Page
from tiltyard.screens.seating import sides_of
from tiltyard.words.translation import _


def screens_with(choices: SettingsForm, table: str) -> dict[str, pages.Screen]:
    """The shared screens by name. `table` names the format's own screen that shows how things stand."""
    return {
        "round": partial(rounds.round_screen, table=table),
        "board": rounds.board_screen,
        "by-name": rounds.by_name,
        "slips": rounds.slips,
        "players": _players,
        "player": _player,
        "history": pages.history,
        "more": partial(_more, choices=choices),
    }


def frame_of(state: InGroups) -> dict[str, object]:
    return {
        "frame": "groups/frame.html",
        "sides": sides_of(state.sport, state.settings.colours),
        "paired": state.rounds_drawn,
        "latest": None,
    }


def _players(record: Record[InGroups], params: Fields) -> Page:
    state = record.state
    playing = state.stages[-1].boards_of if state.started else state.entered
    takes_entries = not state.started and len(state.entered) < state.limit
    badges = {player: _("out") for player in state.entered if player not in playing}
    return pages.players(record, "groups/players.html", takes_entries, badges).given(seeds=state.seeds or {})


def _player(record: Record[InGroups], params: Fields) -> Page:
    state, player = record.state, params.needed("player")
    return pages.player_card(record, params, "groups/player.html").given(
        current=[]
        if state.finished
        else current_games(state.games([player]), state.current_round, sport=state.sport),
        coming=coming_sheet(state, player),
        can_leave=not state.finished and player in state.still_in(),
    )


def _more(record: Record[InGroups], params: Fields, choices: SettingsForm) -> Page:
    page = Page(
        "groups/more.html", _("Settings and files"), choices.context(choices.values(record.state.settings))
    )
    return page.given(has_report=record.state.started and has_report(record))
