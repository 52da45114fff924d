"""Setting a Swiss up."""

from collections.abc import Sequence
from datetime import datetime

from tiltyard.formats.swiss.rules.rounds import check_length
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.rules.event import Event
from tiltyard.rules.format import Enter
from tiltyard.rules.players import Player
from tiltyard.rules.record import Record
from tiltyard.rules.refusal import Notice


def open_swiss(
    settings: Settings, event: Event, players: Sequence[Player], seed: int, now: datetime, by: str
) -> tuple[Record[Swiss], list[Notice]]:
    record = Record(Swiss, settings, seed, event)
    record.act(Enter(tuple(players)), now, by)
    return record, check_length(record.state, record.state.planned_rounds)
