"""Creates the record of a new Swiss."""

from collections.abc import Sequence
from datetime import datetime

from tiltyard.core.format import Enter
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.core.refusal import Notice
from tiltyard.formats.swiss.rules.rounds import check_length
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.formats.swiss.rules.tournament import Swiss


def open_swiss(
    settings: Settings, event: TournamentInfo, players: Sequence[Player], seed: int, now: datetime, by: str
) -> tuple[Record[Swiss], list[Notice]]:
    record = Record(Swiss, settings, seed, event)
    record.act(Enter(tuple(players)), now, by)
    return record, check_length(record.state, record.state.planned_rounds)
