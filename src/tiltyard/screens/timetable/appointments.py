"""The sentences that tell a player where and when they play."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from tiltyard.core.format import Game
from tiltyard.core.plannable import TimetableFact
from tiltyard.core.record import Record, Step, Undone
from tiltyard.core.timetable.overview import Slot
from tiltyard.words import figures
from tiltyard.words.courts import court_words
from tiltyard.words.timetable import clock, court_name, game_name, round_name
from tiltyard.words.translation import _

_SOON = timedelta(hours=2)


def with_place(record: Record[Any], game: Game, pairing: str) -> str:
    """The words for a game, with its court and time in the first line, which is a mail's subject."""
    day = record.overview()
    slot = day.of_fixture(game.fixture.key) if day else None
    if slot is None or game.stuck:
        return pairing
    first, newline, rest = pairing.partition("\n")
    return f"{first} {place_of(record, slot)}".strip() + newline + rest


def next_place(record: Record[Any], player: int) -> str:
    """Where and when a player is next planned to play, if they are."""
    day = record.overview()
    if day is None or day.settings.queue or (slot := day.next_for(player)) is None or slot.at is None:
        return ""
    return _("Next: {round}.", round=round_name(slot)) + f" {place_of(record, slot)}"


def moves(record: Record[Any], step: Step) -> dict[int, Callable[[], str]]:
    """The news for the players whose next game, or a pinned one, the staff have just given a new place.

    Those who play soon are in the hall and see its screens, so running late sends nobody mail.
    """
    day, news = record.overview(), dict[int, Callable[[], str]]()
    if day is None or not isinstance(step.facts[0], TimetableFact | Undone):
        return news
    for slot in sorted(record.moved_by(step), key=lambda slot: slot.at or step.at):
        for player in slot.fixture.players if slot.at and slot.at > step.at + _SOON else ():
            if slot.pinned or slot == day.next_for(player):
                news.setdefault(player, partial(_moved, record, slot))
    return news


def _moved(record: Record[Any], slot: Slot) -> str:
    news = _("{round}: {place}", round=round_name(slot), place=place_of(record, slot))
    return "\n".join([news, game_name(slot, record.roster), _("The timetable has all your games.")])


def place_of(record: Record[Any], slot: Slot) -> str:
    day, sport = record.overview(), record.state.sport
    assert day
    if slot.court is None or slot.at is None:
        return court_words(sport).unplaced if day.settings.queue else ""
    court = court_name(slot.court, sport)
    if day.settings.queue:
        return _("{court}, now.", court=court)
    # The day of the latest step stands for today, so that the words change only with the tournament.
    is_today = slot.at.date() == record.steps[-1].at.astimezone(day.settings.zone).date()
    when = clock(slot.at) if is_today else figures.day_and_time(slot.at)
    return _("{court}, {when}.", court=court, when=when)
