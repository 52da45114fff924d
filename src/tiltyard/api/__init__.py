"""The public API: tournaments by name and in plain values, with the clock and the files attached."""

from tiltyard.api.creating import (
    import_trf,
    new_cup,
    new_knockout,
    new_pyramid,
    new_round_robin,
    new_swiss,
    new_tables,
)
from tiltyard.api.entrants import parse_players, read_players
from tiltyard.api.opening import editing, load
from tiltyard.api.rows import ArenaStanding, Entrant, Fixture, Group, Happening, ScoredGame, Standing
from tiltyard.api.tournament import Tournament
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import FileError
from tiltyard.files.lists.doubts import UnclearList
from tiltyard.formats.brackets.api import KnockoutTournament, TablesTournament
from tiltyard.formats.groups.api import CupTournament, RoundRobinTournament, schedule
from tiltyard.formats.pyramid.api import Challenge, PyramidTournament, Target
from tiltyard.formats.swiss.api import SwissTournament

__all__ = [
    "ArenaStanding",
    "Challenge",
    "CupTournament",
    "Entrant",
    "FileError",
    "Fixture",
    "Group",
    "Happening",
    "KnockoutTournament",
    "Player",
    "PyramidTournament",
    "Refusal",
    "RoundRobinTournament",
    "ScoredGame",
    "Standing",
    "SwissTournament",
    "TablesTournament",
    "Target",
    "TiltyardError",
    "Tournament",
    "UnclearList",
    "editing",
    "import_trf",
    "load",
    "new_cup",
    "new_knockout",
    "new_pyramid",
    "new_round_robin",
    "new_swiss",
    "new_tables",
    "parse_players",
    "read_players",
    "schedule",
]
