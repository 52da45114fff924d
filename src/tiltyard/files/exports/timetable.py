"""A timetable as sheets: in the order of play, by court, and by player."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from tiltyard.core.planned_games import Status
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.timetable.overview import Overview, Slot
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, PlayerName, Row, Sheet, readable
from tiltyard.words import figures
from tiltyard.words.sports import entrant_heading, venue_heading
from tiltyard.words.timetable import clock, court_name, game_name, round_name, seat_name
from tiltyard.words.translation import _


def overview_of(record: Record[Any]) -> Overview:
    if (day := record.overview()) is None:
        raise Refusal("timetable.none")
    return day


def by_time(record: Record[Any], player: int | None = None) -> Sheet:
    """All games, or one player's, in the order of play."""
    day = overview_of(record)
    slots = day.games if player is None else day.of_player(player)
    title = (
        _("Timetable") if player is None else _("Timetable of {player}", player=record.roster[player].name)
    )
    return _games(record, day, slots, _("Timetable"), title)


def by_court(record: Record[Any]) -> Sheet:
    day = overview_of(record)
    order = {court: index for index, court in enumerate(day.settings.courts)}
    slots = sorted(day.games, key=lambda slot: (not slot.court, order.get(slot.court or "", len(order))))
    sheet = _games(record, day, slots, _("Courts"), _("Timetable by court"))
    return sheet._replace(section=lambda row: readable(row["court"]), line=_line_without("court"))


def by_player(record: Record[Any]) -> Sheet:
    """Each player's games, the players in alphabetical order."""
    day, roster = overview_of(record), record.roster
    when, sport = _when(day), record.state.sport
    columns = [
        Column("player", entrant_heading(sport)),
        *_place_columns(record, day),
        Column("round", _("Round")),
        Column("opponent", _("Opponent")),
    ]
    rows = [
        [
            PlayerName.of(roster, player),
            when(slot),
            _court(record, slot),
            round_name(slot),
            ", ".join(seat_name(seat, roster) for seat in slot.seats if seat.player != player),
        ]
        for player in sorted(record.state.entrants(), key=lambda player: roster[player].name.casefold())
        for slot in day.of_player(player)
    ]
    sheet = Sheet(_("Times by player"), _("Timetable by player"), columns, rows)
    return sheet._replace(section=lambda row: readable(row["player"]), line=_line_without("player"))


def now_and_next(record: Record[Any], now: datetime) -> Sheet:
    """A queue as it stands: the games on the courts, and then those to come."""
    day = overview_of(record)
    slots = [*day.playing(now), *day.upcoming(now), *day.skipped]
    return _games(record, day, slots, _("Queue"), _("Now playing, and next"))


def with_places(sheet: Sheet, record: Record[Any], number: int | None) -> Sheet:
    """A round's sheet, followed by where and when its open games are played.

    The sheet's own board numbers only name the games. Without a number, it is the first open round.
    """
    day = overview_of(record)
    placed = [slot for slot in day.games if slot.status is Status.READY and slot.court]
    number = number or min((slot.fixture.round for slot in placed), default=0)
    if not (slots := [slot for slot in placed if slot.fixture.round == number]):
        return sheet
    title = _("Now playing") if day.settings.queue else _("Timetable")
    places = _games(record, day, slots, title, title)._replace(notes=())
    return sheet._replace(annexes=[places, *sheet.annexes])


def _games(record: Record[Any], day: Overview, slots: Sequence[Slot], name: str, title: str) -> Sheet:
    when = _when(day)
    columns = [
        *_place_columns(record, day),
        Column("id", _("ID")),
        Column("round", _("Round")),
        Column("game", _("Game")),
        Column("result", _("Result"), CellKind.RESULT),
        Column("note", _("Note")),
    ]
    rows = [
        [
            when(slot),
            _court(record, slot),
            slot.fixture.id,
            round_name(slot),
            game_name(slot, record.roster),
            _result(record, slot),
            _note(slot),
        ]
        for slot in slots
    ]
    sheet = Sheet(name, title, columns, rows, _notes(record, day), _line_without("id"))
    return sheet.without_empty("result", "note")


def _place_columns(record: Record[Any], day: Overview) -> list[Column]:
    time = _("Called") if day.settings.queue else _("Time")
    return [Column("at", time), Column("court", venue_heading(record.state.sport))]


def _when(day: Overview) -> Callable[[Slot], Cell]:
    """The function that writes a game's time, with its date if play takes several days."""
    several = len({slot.at.date() for slot in day.games if slot.at}) > 1
    words = figures.day_and_time if several else clock
    return lambda slot: Phrase.of(words(slot.at), slot.at.isoformat()) if slot.at else None


def _court(record: Record[Any], slot: Slot) -> Cell:
    return slot.court and Phrase.of(court_name(slot.court, record.state.sport), slot.court)


def _result(record: Record[Any], slot: Slot) -> str | None:
    if slot.result is None or record.state.records_scores:
        return slot.result
    return figures.result(Score.of(slot.result), record.state.sport)


def _note(slot: Slot) -> str:
    if slot.done:
        return ""
    notes = {_("pinned"): slot.pinned, _("skipped"): slot.skipped, _("if needed"): slot.optional}
    return ", ".join(note for note, holds in notes.items() if holds)


def _notes(record: Record[Any], day: Overview) -> list[str]:
    notes = (
        [_("The last game ends on {time}.", time=figures.instant(day.ends, day.settings.zone))]
        if day.ends
        else []
    )
    if closed := [
        court_name(court, record.state.sport) for court in day.settings.courts if court in day.closed
    ]:
        notes.append(_("Closed: {courts}.", courts=figures.listing(closed)))
    return notes


def _line_without(key: str) -> Callable[[Sheet, Row], str]:
    return lambda _sheet, row: " · ".join(
        readable(cell) for name, cell in row.items() if cell and name not in (key, "id")
    )
