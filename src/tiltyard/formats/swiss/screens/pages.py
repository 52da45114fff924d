"""The screens of a running Swiss."""

from functools import partial

from tiltyard.core.players import alphabetical
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.exports.layouts import has_report
from tiltyard.formats.swiss.exports import round_title, standings_title
from tiltyard.formats.swiss.options import SWISS
from tiltyard.formats.swiss.rules import latecomers
from tiltyard.formats.swiss.rules.attendance import was_paired
from tiltyard.formats.swiss.rules.boards import find_board, find_round
from tiltyard.formats.swiss.rules.reasons import reasons
from tiltyard.formats.swiss.rules.round import BYE_BOARD, Round
from tiltyard.formats.swiss.rules.settings import most_rounds
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens import boards, draft, late
from tiltyard.formats.swiss.screens.setup import tiebreak_choices
from tiltyard.formats.swiss.words.reasons import explain
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.finding import current_games
from tiltyard.screens.options import fields_of
from tiltyard.screens.page import Page
from tiltyard.screens.seating import sides_of
from tiltyard.words.round_times import start_sentence, start_words
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import _


def page_for(record: Record[Swiss], screen: str, params: Fields) -> Page:
    """The page of the named screen, or by default of the one that the organiser needs now."""
    state = record.state
    screen = screen or ("standings" if state.finished else "round" if state.started else "players")
    results = state.rounds[-1].results if state.rounds else []
    return pages.framed(
        record,
        _SCREENS,
        screen,
        params,
        frame="swiss/frame.html",
        sides=sides_of(state.sport, True) if state.settings.colours else None,
        paired=len(state.rounds),
        latest=len(state.rounds),
        by_points=True,
        games=len(results),
        waiting=results.count(None),
        has_draft=partial(draft.exists, record),
    )


def _round(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    if not state.rounds:
        advice = _("No round is paired. Check who is here, and then pair round 1.")
        return Page("unpaired.html", _("Before round 1"), {"advice": advice, "first_form": "pair"})
    # If the round was taken back while it was on the screen, show the latest instead.
    round_ = find_round(state, min(params.number("round") or len(state.rounds), len(state.rounds)))
    context = {"seating": boards.seating(state, round_), "hidden": {}}
    # Once the results are in, the next step is the next round, so a late game is offered only on the player's
    # screen.
    being_played = round_ is state.rounds[-1] and None in round_.results
    late_games = latecomers.offers(state)[: latecomers.OFFERS_SHOWN] if being_played else []
    page = Page("swiss/round.html", round_title(state, round_.number), context)
    return page.given(late_games=late_games, start=_start(record, round_))


def _start(record: Record[Swiss], round_: Round) -> str:
    """When a round starts; or, once its results are in and until the next is paired, when that does."""
    awaits_next = None not in round_.results and round_.number == len(record.state.rounds)
    if awaits_next and not record.state.closing and (when := start_words(record.event, round_.number + 1)):
        return _("Start of the next round: {when}.", when=when)
    return start_sentence(record.event, round_.number)


def _slips(record: Record[Swiss], params: Fields) -> Page:
    return pages.slips(boards.seating(record.state, find_round(record.state, params.number("round"))))


def _by_name(record: Record[Swiss], params: Fields) -> Page:
    return pages.by_name(record, find_round(record.state, params.number("round")).number)


def _board(record: Record[Swiss], params: Fields) -> Page:
    """The screen of one game, or of a round's bye if no fixture is named."""
    state = record.state
    if params["fixture"]:
        round_, number = find_board(state, params["fixture"])
        title = round_and_venue(state.sport, round_.number, round_.number_of(number))
    else:
        round_, number = find_round(state, params.number("round")), BYE_BOARD
        title = _("Round {round}: the bye", round=round_.number)
        if round_.bye is None:
            raise Refusal("board.stale")
    seating = boards.seating(state, round_)
    free = [p for p, seat in round_.seats.items() if seat == BYE_BOARD or not round_.results[seat - 1]]
    context = {
        "seating": seating,
        "board": next((board for board in seating.boards if board.number == round_.number_of(number)), None),
        "here": [player for player, seat in round_.seats.items() if seat == number],
        "free": _by_names(record, free) if not seating.fixed else [],
        "seats": {player: round_.number_of(seat) for player, seat in round_.seats.items()},
        "why": explain(reasons(record, round_, number), record.roster),
    }
    return Page("swiss/board.html", title, context)


def _by_names(record: Record[Swiss], players: list[int]) -> list[int]:
    return sorted(players, key=lambda player: alphabetical(record.roster[player].name))


def _standings(record: Record[Swiss], params: Fields) -> Page:
    return pages.standings(record, params, record.state.settings.tiebreaks, len(record.state.rounds))


def _players(record: Record[Swiss], params: Fields) -> Page:
    state, coming = record.state, len(record.state.rounds) + 1
    byes = dict.fromkeys(state.granted.get(coming, ()), _("bye in round {round}", round=coming))
    return pages.players(record, "swiss/players.html", not state.finished, byes | late.labels(state))


def _player(record: Record[Swiss], params: Fields) -> Page:
    state, player = record.state, params.needed("player")
    coming = range(len(state.rounds) + 1, state.planned_rounds + 1)
    return pages.player_card(record, params, "swiss/player.html").given(
        current=[]
        if state.finished
        else current_games(state.games([player]), len(state.rounds), sport=state.sport),
        idle=_why_idle(state, player),
        coming=coming,
        byes={n: state.granted[n][player] for n in coming if player in state.granted.get(n, ())},
        bans=[group for group in state.apart_in(coming.start) if player in group],
        others=_by_names(record, [other for other in state.entrants() if other != player]),
        was_paired=was_paired(state, player),
        plays_from=latecomers.first_round(state, player) if player in latecomers.latecomers(state) else None,
        late_opponents=latecomers.opponents(state, player),
    )


def _why_idle(state: Swiss, player: int) -> str:
    """Why a player has no game in the round that is being played; or nothing."""
    if state.finished or not state.rounds or state.rounds[-1].seats.get(player, BYE_BOARD) != BYE_BOARD:
        return ""
    if state.rounds[-1].bye == player:
        return _("Round {round}: the bye", round=len(state.rounds))
    return _("No game in round {round}", round=len(state.rounds))


def _more(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    context = {
        "values": fields_of(SWISS, state.settings),
        "most": most_rounds(len(state.lots)),
        "seed": record.seed,
        "has_report": has_report(record),
    }
    return Page("swiss/more.html", _("Settings and files"), context | tiebreak_choices())


def _projector(record: Record[Swiss], params: Fields) -> Page:
    state = record.state
    return pages.projector(
        record,
        params,
        bool(state.rounds) and None in state.rounds[-1].results,
        lambda: (round_title(state, len(state.rounds)), boards.seating(state, state.rounds[-1])),
        lambda: (standings_title(state), [("", state.standings())]),
    )


_SCREENS: dict[str, pages.Screen] = {
    "round": _round,
    "board": _board,
    "draft": draft.page,
    "by-name": _by_name,
    "slips": _slips,
    "standings": _standings,
    "crosstable": pages.crosstable,
    "players": _players,
    "player": _player,
    "history": pages.history,
    "more": _more,
    "projector": _projector,
}
