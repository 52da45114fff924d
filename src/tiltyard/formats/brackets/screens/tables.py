"""The screens of a table knockout."""

from typing import NamedTuple

from tiltyard.core.record import Record
from tiltyard.formats.brackets.exports import at_tables
from tiltyard.formats.brackets.exports import shared as brackets
from tiltyard.formats.brackets.rules.arena import arena
from tiltyard.formats.brackets.rules.rounds import byes_in, current_round, find_round
from tiltyard.formats.brackets.rules.table import STUCK
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.screens import pages
from tiltyard.formats.brackets.screens.chooser import chooser
from tiltyard.formats.brackets.screens.seats import points_at, seat_name
from tiltyard.formats.brackets.screens.setup import TABLES_SETTINGS, minute
from tiltyard.formats.brackets.words.settings import title_in_full
from tiltyard.formats.brackets.words.table_names import name_at
from tiltyard.formats.brackets.words.tables import game_points, going_on, medal_name, why_open
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.pages import Screen
from tiltyard.screens.seating import RoundProgress, Seating
from tiltyard.words.figures import scored
from tiltyard.words.translation import _, ngettext, pgettext


class SeatRow(NamedTuple):
    player: int | None
    name: str
    place: int | None = None
    games: tuple[tuple[str, str], ...] = ()
    """Each game's score and points."""
    total: str = ""
    fate: str = ""
    through: bool = False


class Card(NamedTuple):
    id: str
    name: str
    title: str
    rows: list[SeatRow]
    stands: str
    """A sentence that says how the table stands."""
    takes_game: bool


def page_for(record: Record[Tables], screen: str, params: Fields) -> Page:
    tabs = [
        ("bracket", pgettext("a tab", "Bracket"), ("bracket",)),
        ("round", _("Tables"), ("round", "table", "board", "by-name")),
        ("arena", _("Arena"), ("arena", "standings")),
    ]
    return pages.framed(
        record,
        _SCREENS,
        screen,
        params,
        label=_("Table knockout"),
        sides=None,
        own_tabs=[*tabs, ("players", _("Players"), ("players", "player"))],
    )


def _card(state: Tables, index: int) -> Card:
    live_bracket = state.live_bracket
    sitting, fates, total = (
        live_bracket.sittings[index],
        brackets.fates(state, index),
        points_at(state, index),
    )
    games = list(zip(sitting.games, state.tallies(sitting), strict=True))
    outcome, why = sitting.outcome, state.why_open(index)
    rows = [
        SeatRow(
            player,
            state.roster[player].name,
            outcome.places[player] if outcome else None,
            tuple(
                (scored(dict(game.scores)[player]), game_points(tally.points[player]))
                if player in tally.points
                else ("", "")
                for game, tally in games
            ),
            total.get(player, ""),
            fates.get(player, ""),
            outcome is not None and player in outcome.order[: live_bracket.bracket.tables[index].advance],
        )
        for player in state.in_order(index)
    ]
    rows += [
        SeatRow(None, seat_name(state, index, seat))
        for seat, held in enumerate(sitting.seats)
        if held is None
    ]
    if sitting.ruling:
        stands = _("Decided by a ruling: {reason}", reason=sitting.ruling.reason)
    else:
        stands = why_open(why, sitting.minimum) if why else "" if outcome else _("It waits for its players.")
    takes_game = state.running and sitting.playing and why not in STUCK
    return Card(
        live_bracket.labels[index],
        name_at(state, index),
        sitting.title,
        rows,
        stands,
        takes_game,
    )


def _bracket(record: Record[Tables], params: Fields) -> Page:
    state = record.state
    if state.started:
        return pages.bracket(record, params)
    context = {
        "chooser": chooser(len(state.entered), state.settings.sizes, state.formula.w, params),
        "pool": list(map(title_in_full, state.pool)),
    }
    return Page("brackets/plans.html", _("Before the draw"), context)


def _round(record: Record[Tables], params: Fields) -> Page:
    state = record.state
    if not state.started:
        return pages.unstarted(state)
    number, indexes = find_round(state, params.number("round"))
    context = {
        "number": number,
        "cards": [_card(state, index) for index in indexes],
        "byes": byes_in(state, number),
        "rule": _rule(state, indexes[0]),
    }
    return Page(
        "brackets/tables.html",
        brackets.round_at(state, indexes[0]),
        context | pages.onward(state, number, indexes),
    )


def _rule(state: Tables, index: int) -> str:
    return going_on(
        state.live_bracket.bracket.tables[index].advance, final=index in state.live_bracket.finals
    )


def _table(record: Record[Tables], params: Fields) -> Page:
    state = record.state
    index = state.live_bracket.find((params["table"] or params["fixture"]).partition("/")[0])
    sitting, card = state.live_bracket.sittings[index], _card(state, index)
    others = [fixture for fixture in state.fixtures() if fixture.id != card.id]
    context: dict[str, object] = {
        "card": card,
        "key": state.key(index),
        "sitting": sitting,
        "number": state.live_bracket.bracket.tables[index].round + 1,
        "no_scores": [(player, None) for player in sitting.players],
        "rule": _rule(state, index),
        "low_wins": state.title_of(sitting).low_wins,
        "minimum": game_points(sitting.minimum),
        "played": [minute(game.at) for game in sitting.games],
        "titles": [title.name for title in state.titles_for(index)],
        "to_rule_on": min(state.to_rule_on(index), max(1, len(sitting.players) - 1)),
        "needs_ruling": state.why_open(index) in STUCK,
    }
    if state.finished:
        context["onward"] = RoundProgress(0, 0, _("All results are in"), _("See the winner"), "bracket")
    elif others and not sitting.playing:
        note = ngettext("{count} table is playing", "{count} tables are playing", len(others))
        context |= {"next_table": others[0].id, "note": note}
    return Page("brackets/table.html", f"{card.name} · {card.title}", context)


def _arena(record: Record[Tables], params: Fields) -> Page:
    state = record.state
    rows = arena(state)
    context = {
        "rows": rows,
        "medals": {row.player: medal_name(row.medal) for row in rows},
        "reached": brackets.reached(state),
        "headings": at_tables.place_headings(),
    }
    return Page("brackets/arena.html", _("Arena"), context)


def _projector(record: Record[Tables], params: Fields) -> Page:
    state, number = record.state, current_round(record.state)
    page = pages.projector(record, params, lambda: Seating(number, [], pages.still_resting(state), ""))
    if "seating" not in page.context:
        return page
    return page.given(cards=[_card(state, index) for index in pages.now_playing(state)])


_SCREENS: dict[str, Screen] = {
    **pages.screens_with(TABLES_SETTINGS),
    "bracket": _bracket,
    "round": _round,
    "table": _table,
    "board": _table,
    "arena": _arena,
    "standings": _arena,
    "projector": _projector,
}
