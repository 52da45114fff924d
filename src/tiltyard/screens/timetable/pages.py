"""The timetable's own screens: the plan or the queue, and one game of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tiltyard.core.record import Record
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.timetable import plan, setup
from tiltyard.screens.timetable.places import Card, Places, entry_of
from tiltyard.words import figures
from tiltyard.words.timetable import clock
from tiltyard.words.translation import _

_NEXT_SHOWN = 40
_RESULTS_SHOWN = 8


def _context(record: Record[Any], places: Places) -> dict[str, object]:
    games = [slot for slot in places.day.games if slot.done or not slot.optional]
    return {
        "day": places.day,
        "entry_of": partial(entry_of, record),
        "at_tables": record.kind.records_scores,
        "done": sum(slot.done for slot in games),
        "count": len(games),
        "clock": clock,
    }


def _timetable(record: Record[Any], params: Fields) -> Page:
    if record.timetable is None:  # it has been removed while it was on the screen
        return setup.setup(record, params)
    places = Places(record)
    page = _queue(places) if places.day.settings.queue else _plan(places, params)
    return page.given(**_context(record, places))


def _plan(places: Places, params: Fields) -> Page:
    by, number = params["by"], params.number("page")
    if by in ("court", "player"):
        lists, paging = (plan.by_court if by == "court" else plan.by_player)(places, number)
        return Page("timetable/lists.html", _("Timetable"), {"by": by, "lists": lists, "paging": paging})
    rows, paging = plan.by_time(places, number)
    courts = plan.columns(places)
    context = {
        "by": "",
        "rows": rows,
        "paging": paging,
        "columns": courts if len(courts) <= plan.MOST_COLUMNS else [],
        "unplanned": [places.card(slot) for slot in places.day.games if not (slot.at or slot.done)],
    }
    return Page("timetable/plan.html", _("Timetable"), context)


def _queue(places: Places) -> Page:
    day = places.day
    played = sorted((slot for slot in day.games if slot.done and slot.at), key=lambda slot: slot.at or 0)
    context = {
        "on_court": {card.slot.court: card for card in places.playing},
        "next": [places.card(slot) for slot in places.upcoming[:_NEXT_SHOWN]],
        "further": max(0, len(places.upcoming) - _NEXT_SHOWN),
        "skipped": [places.card(slot) for slot in day.skipped],
        "latest_results": [places.card(slot) for slot in played[::-1][:_RESULTS_SHOWN]],
        "free": day.free_courts(),
        "holdup": partial(_holdup, places),
    }
    return Page("timetable/queue.html", _("Queue"), context)


def _holdup(places: Places, card: Card) -> str:
    """Why a game of the queue cannot be called although a court is free; or nothing."""
    day, record = places.day, places.record
    players = [side.id for side in card.sides if side.id]
    busy = {side.id for other in places.playing for side in other.sides}
    if playing := [player for player in players if player in busy]:
        return _("Still playing: {names}", names=figures.names(playing, record.roster))
    resting = day.resting(record.steps[-1].at)
    if ends := [resting[player] for player in players if player in resting]:
        return _("Resting until {time}", time=clock(max(ends).astimezone(day.settings.zone)))
    return ""


def _game(record: Record[Any], params: Fields) -> Page:
    places = Places(record)
    card = places.named(params["game"])
    context = {"card": card, "free": places.day.free_courts()}
    return Page("timetable/game.html", card.heading, context | _context(record, places))


SCREENS: dict[str, Callable[[Record[Any], Fields], Page]] = {
    "timetable": _timetable,
    "timetable-game": _game,
    "timetable-setup": setup.setup,
    "timetable-preview": setup.preview,
}
