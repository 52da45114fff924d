"""The screens that formats share, and what every screen is given."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tiltyard.core.format import Format
from tiltyard.core.plannable import Plannable
from tiltyard.core.record import Record, Step
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.round_times import round_start
from tiltyard.core.standings.categories import by_club, categories_in
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.card import card_sheet
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import CellKind, Column, Sheet
from tiltyard.files.exports.standings import tiebreak_cell
from tiltyard.files.exports.views import View, ranked, sheet_of, standings_view
from tiltyard.screens.fields import Fields
from tiltyard.screens.finding import find, pinned
from tiltyard.screens.page import Page
from tiltyard.screens.score_entry import entry_for
from tiltyard.screens.seating import Seating
from tiltyard.words.history import describe_step
from tiltyard.words.round_times import start_words
from tiltyard.words.sports import entrants_heading
from tiltyard.words.tiebreaks import tiebreak_meaning, tiebreak_name
from tiltyard.words.translation import _

if TYPE_CHECKING:
    from tiltyard.screens.sport_table import SportTable
    from tiltyard.words.courts import CourtWords

Screen = Callable[[Record[Any], Fields], Page]

_STEPS_A_PAGE = 100
_MOST_RANKED_BESIDE = 200
"""Ranking a larger field after every result would slow down entering them."""


def framed(
    record: Record[Any], screens: Mapping[str, Screen], screen: str, params: Fields, **frame: object
) -> Page:
    """The screen of this name, with the context that every screen gets.

    `frame` has the format's own template of that name, and what the shared templates ask of a format:
    `sides`, their two names or None; `paired`, how many rounds can be shown; `latest`, the one that needs no
    number in an address; and `by_points`, whether points explain the standings.
    """
    screens = {"find": find, "pinned": partial(pinned, player_screen=screens.get("player")), **screens}
    if screen.startswith("timetable") and isinstance(record.state, Plannable):
        from tiltyard.screens.timetable.pages import SCREENS  # most tournaments never need them

        screens = SCREENS
    if screen not in screens:
        raise Refusal("screen.unknown")
    page = screens[screen](record, params)
    given = {
        "screen": screen,
        "title": page.title,
        "event": record.event,
        "state": record.state,
        "roster": record.roster,
        "entry": entry_for(record.state.sport, knockout=record.state.eliminates),
        "sport_table": partial(_sport_table, record),
        "places": None,
        "court_words": partial(_court_words, record),
        "round_start": partial(round_start, record.event),
    }
    if screen == "round" and isinstance(seating := page.context.get("seating"), Seating):
        given["leaders"] = _leaders(record, seating) if frame["by_points"] else []
    page = page._replace(context={**given, **frame, **page.context})
    if record.timetable:
        from tiltyard.screens.timetable.other_screens import with_places

        return with_places(record, page, params)
    return page


def _court_words(record: Record[Any]) -> "CourtWords | None":
    """The sport's words for courts and times, unless the format can have no timetable."""
    from tiltyard.words.courts import court_words

    sport = record.state.sport
    return court_words(sport) if isinstance(record.state, Plannable) else None


def _sport_table(record: Record[Any], rows: Sequence[Standing], codes: Sequence[str] = ()) -> "SportTable":
    from tiltyard.screens.sport_table import sport_table  # chess never needs it

    return sport_table(rows, record.roster, record.state.sport, codes)


def _leaders(record: Record[Any], seating: Seating) -> list[Standing]:
    """The top of the standings, to show beside a round: at least as many rows as that has."""
    if len(record.roster) > _MOST_RANKED_BESIDE:
        return []
    return list(record.state.standings()[: max(len(seating.boards) + len(seating.byes), 12)])


def slips(seating: Seating) -> Page:
    return Page(
        "slips.html",
        _("Result slips for round {round}", round=seating.number),
        {"seating": seating, "start_words": start_words},
    )


def by_name(record: Record[Any], number: int) -> Page:
    table = sheet_of(record, View.BY_NAME, number)
    if record.state.sport.has_numbers:
        table = _with_scores(record.state, table, number)
    return Page("by_name.html", table.title, {"table": table, "number": number})


def _with_scores(state: Format, table: Sheet, number: int) -> Sheet:
    """A round's list by name with each one's score, their own figure first."""
    from tiltyard.files.exports.sport_scores import brief_score  # chess never needs it

    scores = defaultdict[object, list[str]](list)
    for game in state.games():
        for side, player in enumerate(game.fixture.players):
            if game.result and game.fixture.round == number:
                scores[player].append(brief_score(state.sport, Score.of(game.result), side))
    rows = [[*row, " ".join(scores[getattr(row[0], "id", None)])] for row in table.rows]
    columns = [*table.columns, Column("result", _("Result"), CellKind.RESULT)]
    notes = [_("* A walkover or a retirement.")] if any("*" in str(row[-1]) for row in rows) else []
    return table._replace(columns=columns, rows=rows, notes=[*table.notes, *notes]).without_empty("result")


def chosen_standings(record: Record[Any], params: Fields) -> tuple[list[Standing], Sheet]:
    after, category = params.number("after"), params.text("category")
    rows = ranked(record, None, after, category)
    return rows, standings_view(record, rows, after, category, params.number("clubs") or None)


def standings(record: Record[Any], params: Fields, codes: Sequence[str], latest: int) -> Page:
    """The standings screen. It also offers the standings after each round before the `latest`."""
    state = record.state
    after, category, clubs = params.number("after"), params.text("category"), params.number("clubs")
    rows, table = chosen_standings(record, params)
    listed = {tiebreak.code: tiebreak for tiebreak in parse_tiebreaks(codes)}
    players = [record.roster[player] for player in state.entrants()]
    context = {
        "rows": rows,
        "table": table,
        "tiebreaks": [
            (code, tiebreak_name(t), tiebreak_meaning(t)) for code, t in listed.items() if code != "PTS"
        ],
        "codes": codes,
        "columns": [column.key for column in table.columns if column.key in listed],
        "figure": tiebreak_cell,
        "clubs": by_club(rows, record.roster, clubs) if clubs else [],
        "podium": state.finished and not after and not clubs,
        "chosen": {"after": after, "category": category, "clubs": clubs},
        "categories": categories_in(players, record.year),
        "earlier": range(1, latest),
        "beside": ("crosstable", _("Cross-table")),
        "reached": {},
        "has_clubs": any(player.club for player in players),
    }
    return Page("standings.html", table.title, context)


def crosstable(record: Record[Any], params: Fields) -> Page:
    table = sheet_of(record, View.CROSSTABLE)
    return Page("crosstable.html", table.title, {"table": table})


def _described(record: Record[Any], step: Step) -> str:
    return describe_step(step, record.roster, record.state.sport)


def history(
    record: Record[Any], params: Fields, describe: Callable[[Record[Any], Step], str] = _described
) -> Page:
    last = min(params.number("until") or record.version, record.version)
    first = max(0, last - _STEPS_A_PAGE)
    open_to_undo = set(record.open_to_undo())
    steps = [
        (
            step,
            describe(record, step),
            step.number in record.undone,
            step.number in open_to_undo,
        )
        for step in reversed(record.steps[first:last])
    ]
    return Page("history.html", _("History"), {"steps": steps, "earlier": first})


def players(record: Record[Any], template: str, takes_entries: bool, badges: Mapping[int, str]) -> Page:
    """The table of players. `badges` say how things stand for some of them."""
    order, public = record.state.entrants(), layout_of(record).public
    columns = [
        ("title", _("Title"), False),
        ("rating", _("Rating"), True),
        ("games", _("Games"), True),
        ("club", _("Club"), False),
        ("category", _("Category"), False),
    ]
    used = {key for key in public if any(getattr(record.roster[p], key) not in ("", None) for p in order)}
    context = {
        "order": order,
        "takes_entries": takes_entries,
        "badges": {**badges, **dict.fromkeys(record.state.withdrawn, _("withdrawn"))},
        "details": [column for column in columns if column[0] in used],
        "details_to_edit": [column for column in columns if column[0] in {*used, "rating", "club"}],
        "seeds": {},
    }
    return Page(template, entrants_heading(record.state.sport), context)


def player_card(record: Record[Any], params: Fields, template: str) -> Page:
    player, state = params.needed("player"), record.state
    standing = next((row for row in state.standings() if row.player == player), None)
    if standing is None:
        raise Refusal("player.unknown")
    cards = [
        (name, card_sheet(ranking, player)) for name, ranking in layout_of(record).rankings(state, player)
    ]
    context = {"id": player, "player": record.roster[player], "standing": standing, "cards": cards}
    return Page(template, record.roster[player].name, context)


def projector(
    record: Record[Any],
    params: Fields,
    playing: bool,
    boards: Callable[[], tuple[str, Seating]],
    ranks: Callable[[], tuple[str, Sequence[tuple[str, Sequence[Standing]]]]],
) -> Page:
    """The projector screen.

    By default it shows the boards during a round, and the standings between rounds.
    """
    show = (params["show"] or ("boards" if playing else "standings")) if record.state.started else "standings"
    context: dict[str, object] = {"show": show, "asked": params["show"]}
    if show == "clock" and (running := record.state.round_clock()):
        title = _("Round {round}", round=running.round)
    elif show == "names":
        table = sheet_of(record, View.BY_NAME)
        title, context["table"] = table.title, table
    elif show == "boards":
        title, context["seating"] = boards()
    else:
        title, context["sections"] = ranks()
    return Page("projector.html", title, context)
