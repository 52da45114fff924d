"""Puts courts and times into a format's own screens, where they take the place of board numbers."""

from typing import Any, cast

from tiltyard.core.record import Record
from tiltyard.files.exports.sheet import CellKind, Column, Sheet
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.timetable.places import Places
from tiltyard.words.translation import _

_FEWEST_NEXT = 4
"""The projector lists a next game for each court, and at least so many."""


def with_places(record: Record[Any], page: Page, params: Fields) -> Page:
    """A screen of a tournament that has a timetable."""
    places, screen = Places(record), page.context["screen"]
    page = page.given(places=places)
    if screen == "board" and (card := places.of(params["fixture"])):
        return _titled(page, card.heading)
    if screen == "by-name":
        return page.given(table=_by_name(places, page, cast(int, page.context["number"])))
    if screen == "projector" and params["show"] == "names" and "table" in page.context:
        number = min((fixture.round for fixture in record.state.fixtures()), default=0)
        return page.given(table=_by_name(places, page, number))
    if screen == "projector" and _shows_courts(places, params["show"]):
        count = max(_FEWEST_NEXT, len(places.day.settings.courts))
        return _titled(page._replace(template="timetable/projector.html"), _("Now playing")).given(
            own_projector=page.template, next=[places.card(slot) for slot in places.upcoming[:count]]
        )
    return page


def _titled(page: Page, title: str) -> Page:
    return page._replace(title=title).given(title=title)


def _shows_courts(places: Places, asked: str) -> bool:
    """Following along, the projector shows the standings whenever there is no game to play."""
    return asked == "courts" or (not asked and bool(places.record.state.fixtures()))


def _by_name(places: Places, page: Page, number: int) -> Sheet:
    """A round's list by name, with the court and the time of each one's game."""
    table = cast(Sheet, page.context["table"])
    if "board" not in (keys := [column.key for column in table.columns]):
        return table
    # Where somebody has two games in a round, their rows are in the order of the games.
    slots = {
        player: [slot for slot in places.day.of_player(player) if slot.fixture.round == number]
        for player in places.record.state.entrants()
    }
    cells = []
    for row in table.rows:
        own = slots.get(getattr(row[0], "id", 0))
        card = places.card(own.pop(0)) if own and row[keys.index("board")] else None
        cells.append([card.court, card.time] if card else ["", ""])
    heading = table.columns[keys.index("board")].heading
    columns = [Column("court", heading), Column("at", _("Time"), CellKind.RESULT)]
    return table.with_columns("board", columns, cells).without("board").without_empty("at")
