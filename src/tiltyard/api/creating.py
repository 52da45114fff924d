"""Opening the record of a new tournament, for each format's `new_` function."""

import os
from typing import Any

from tiltyard.api.entrants import Players, as_players
from tiltyard.api.tournament import now, organiser
from tiltyard.core.format import Enter, Format
from tiltyard.core.info import TournamentInfo
from tiltyard.core.record import Record


def chosen_seed(seed: int | None) -> int:
    """Return the seed that was given, or else a random one."""
    return int.from_bytes(os.urandom(4)) if seed is None else seed


def new_record(
    kind: type[Format], settings: object, players: Players, name: str, seed: int | None
) -> Record[Any]:
    """Return a record in which the players have entered, and nothing else has happened."""
    record = Record(kind, settings, chosen_seed(seed), TournamentInfo(name.strip()))
    record.act(Enter(as_players(players)), now(), organiser())
    return record
