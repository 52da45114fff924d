"""The screens of a running Swiss, by name."""

from collections.abc import Callable

from tiltyard.files.exports.card import card_table
from tiltyard.files.exports.swiss import round_title, standings_title
from tiltyard.files.exports.table import Table
from tiltyard.files.exports.views import View, ranked, standings_view, table_of
from tiltyard.rules.format import DetailsChanged
from tiltyard.rules.players import alphabetical
from tiltyard.rules.record import OPENING, Record
from tiltyard.rules.refusal import Refusal
from tiltyard.rules.standings.categories import categories_in
from tiltyard.rules.standings.codes import parse_tiebreaks
from tiltyard.rules.standings.ranking import Standing
from tiltyard.rules.swiss.attendance import check_entered, was_paired
from tiltyard.rules.swiss.boards import find_board, find_round
from tiltyard.rules.swiss.reasons import reasons
from tiltyard.rules.swiss.round import BYE_BOARD
from tiltyard.rules.swiss.settings import most_rounds
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.swiss import boards
from tiltyard.screens.swiss.setup import settings_as_fields, tiebreak_choices
from tiltyard.words.history import describe_step
from tiltyard.words.reasons import explain
from tiltyard.words.tiebreaks import tiebreak_meaning, tiebreak_name
from tiltyard.words.translation import _

_STEPS_A_PAGE = 100


def page_for(record: Record[Swiss], screen: str, params: Fields) -> Page:
    """With no screen named, the one that the organiser needs now."""
    state = record.state
    screen = screen or ("standings" if state.finished else "round" if state.started else "players")
    if screen not in _SCREENS:
        raise Refusal("screen.unknown")
    page = _SCREENS[screen](record, params)
    results = state.rounds[-1].results if state.rounds else []
    frame = {
        "screen": screen,
        "title": page.title,
        "event": record.event,
        "state": state,
        "roster": record.roster,
        "paired": len(state.rounds),
        "games": len(results),
        "waiting": results.count(None),
    }
    return page._replace(context=frame | dict(page.context))


def _round(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    if not state.rounds:
        return Page("swiss/unpaired.html", _("Before round 1"), {})
    # A round that was taken back while it was on the screen gives way to the latest.
    round_ = find_round(state, min(params.number("round") or len(state.rounds), len(state.rounds)))
    context = {"seating": boards.seating(state, round_), "one_tap": boards.ONE_TAP}
    return Page("swiss/round.html", round_title(state, round_.number), context)


def _slips(record: Record[Swiss], params: Fields) -> Page:
    seating = boards.seating(record.state, find_round(record.state, params.number("round")))
    title = _("Result slips for round {round}", round=seating.number)
    return Page("swiss/slips.html", title, {"seating": seating, "one_tap": boards.ONE_TAP})


def _by_name(record: Record[Swiss], params: Fields) -> Page:
    number = find_round(record.state, params.number("round")).number
    table = table_of(record, View.BY_NAME, number)
    return Page("swiss/by_name.html", table.title, {"table": table, "number": number})


def _board(record: Record[Swiss], params: Fields) -> Page:
    """One game, or with no fixture named, a round's bye."""
    state = record.state
    if params["fixture"]:
        round_, number = find_board(state, params["fixture"])
        title = _("Round {round}, board {board}", round=round_.number, board=number)
    else:
        round_, number = find_round(state, params.number("round")), BYE_BOARD
        title = _("Round {round}: the bye", round=round_.number)
        if round_.bye is None:
            raise Refusal("board.stale")
    seating = boards.seating(state, round_)
    free = [p for p, seat in round_.seats.items() if seat == BYE_BOARD or not round_.results[seat - 1]]
    context = {
        "seating": seating,
        "board": seating.boards[number - 1] if number != BYE_BOARD else None,
        "here": [player for player, seat in round_.seats.items() if seat == number],
        "free": _by_names(record, free) if seating.latest else [],
        "seats": round_.seats,
        "why": explain(reasons(record, round_, number), record.roster),
        "one_tap": boards.ONE_TAP,
        "forfeits": boards.FORFEITS,
        "rarer": boards.RARER,
    }
    return Page("swiss/board.html", title, context)


def _by_names(record: Record[Swiss], players: list[int]) -> list[int]:
    return sorted(players, key=lambda player: alphabetical(record.roster[player].name))


def chosen_standings(record: Record[Swiss], params: Fields) -> tuple[list[Standing], Table]:
    after, category = params.number("after"), params.text("category")
    rows = ranked(record, None, after, category)
    return rows, standings_view(record, rows, after, category, params.number("clubs") or None)


def _standings(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    after, category, clubs = params.number("after"), params.text("category"), params.number("clubs")
    rows, table = chosen_standings(record, params)
    listed = {tiebreak.code: tiebreak for tiebreak in parse_tiebreaks(state.settings.tiebreaks)}
    players = [record.roster[player] for player in state.entrants()]
    context = {
        "rows": rows,
        "table": table,
        "tiebreaks": [
            (code, tiebreak_name(t), tiebreak_meaning(t)) for code, t in listed.items() if code != "PTS"
        ],
        "columns": [column.key for column in table.columns if column.key in listed],
        "podium": state.finished and not after and not clubs,
        "chosen": {"after": after, "category": category, "clubs": clubs},
        "categories": categories_in(players, record.year),
        "has_clubs": any(player.club for player in players),
    }
    return Page("swiss/standings.html", table.title, context)


def _crosstable(record: Record[Swiss], params: Fields) -> Page:
    table = table_of(record, View.CROSSTABLE)
    return Page("swiss/crosstable.html", table.title, {"table": table})


def _players(record: Record[Swiss], params: Fields) -> Page:
    return Page("swiss/players.html", _("Players"), {"order": record.state.entrants()})


def _player(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    check_entered(state, player := params.needed("player"))
    standings = state.standings()
    coming = range(len(state.rounds) + 1, state.planned_rounds + 1)
    context = {
        "id": player,
        "player": record.roster[player],
        "standing": next(row for row in standings if row.player == player),
        "card": card_table(state, standings, player),
        "coming": coming,
        "byes": {n: state.granted[n][player] for n in coming if player in state.granted.get(n, ())},
        "bans": [group for group in state.apart_in(coming.start) if player in group],
        "others": _by_names(record, [other for other in state.entrants() if other != player]),
        "was_paired": was_paired(state, player),
    }
    return Page("swiss/player.html", record.roster[player].name, context)


def _history(record: Record[Swiss], params: Fields) -> Page:
    last = min(params.number("until") or record.version, record.version)
    first = max(0, last - _STEPS_A_PAGE)
    open_to_undo = {
        s.number for s in record.standing_steps() if not isinstance(s.facts[0], DetailsChanged)
    } - {OPENING}
    steps = [
        (step, describe_step(step, record.roster), step.number in record.undone, step.number in open_to_undo)
        for step in reversed(record.steps[first:last])
    ]
    return Page("swiss/history.html", _("History"), {"steps": steps, "earlier": first})


def _more(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    context = {
        "values": settings_as_fields(state.settings),
        "most": most_rounds(len(state.lots)),
        "seed": record.seed,
    }
    return Page("swiss/more.html", _("Settings and files"), context | tiebreak_choices())


def _projector(record: Record[Swiss], params: Fields) -> Page:
    """The boards while a round is being played, and the standings between rounds."""
    state = record.state
    playing = bool(state.rounds) and None in state.rounds[-1].results
    show = params["show"] or ("boards" if playing else "standings")
    context: dict[str, object] = {"show": show if state.rounds else "standings", "asked": params["show"]}
    if context["show"] == "names":
        table = table_of(record, View.BY_NAME)
        return Page("swiss/projector.html", table.title, context | {"table": table})
    if context["show"] == "boards":
        seating = boards.seating(state, state.rounds[-1])
        return Page(
            "swiss/projector.html", round_title(state, seating.number), context | {"seating": seating}
        )
    return Page("swiss/projector.html", standings_title(state), context | {"rows": state.standings()})


_SCREENS: dict[str, Callable[[Record[Swiss], Fields], Page]] = {
    "round": _round,
    "board": _board,
    "by-name": _by_name,
    "slips": _slips,
    "standings": _standings,
    "crosstable": _crosstable,
    "players": _players,
    "player": _player,
    "history": _history,
    "more": _more,
    "projector": _projector,
}
