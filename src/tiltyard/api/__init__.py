"""The public API: tournaments by name and in plain values, with the clock and the files attached."""

from importlib import import_module
from typing import TYPE_CHECKING

from tiltyard.api.entrants import parse_players, read_players
from tiltyard.api.opening import editing, load
from tiltyard.api.rows import (
    ArenaStanding,
    Entrant,
    Fixture,
    GameResult,
    Group,
    Happening,
    ScoredGame,
    Standing,
    TimetableGame,
)
from tiltyard.api.tournament import Tournament
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import FileError
from tiltyard.files.lists.doubts import UnclearList
from tiltyard.formats.registry import REGISTRY

if TYPE_CHECKING:
    from tiltyard.api.importing import import_trf
    from tiltyard.formats.brackets.api import KnockoutTournament, TablesTournament, new_knockout, new_tables
    from tiltyard.formats.groups.api import (
        CupTournament,
        RoundRobinTournament,
        new_cup,
        new_round_robin,
        schedule,
    )
    from tiltyard.formats.pyramid.api import Challenge, PyramidTournament, Target, new_pyramid
    from tiltyard.formats.stages.api import StagesTournament, new_stages
    from tiltyard.formats.swiss.api import Draft, SwissTournament, new_swiss
else:

    def __getattr__(name: str) -> object:
        """Import a format's names on first use, so that a program loads only the formats that it needs."""
        if name == "import_trf":
            return import_module("tiltyard.api.importing").import_trf
        for kind in REGISTRY.parts("api").values() if name in __all__ else ():
            if found := getattr(import_module(kind.__module__), name, None):
                return found
        raise AttributeError(f"module 'tiltyard.api' has no attribute {name!r}")


__all__ = [
    "ArenaStanding",
    "Challenge",
    "CupTournament",
    "Draft",
    "Entrant",
    "FileError",
    "Fixture",
    "GameResult",
    "Group",
    "Happening",
    "KnockoutTournament",
    "Player",
    "PyramidTournament",
    "Refusal",
    "RoundRobinTournament",
    "ScoredGame",
    "StagesTournament",
    "Standing",
    "SwissTournament",
    "TablesTournament",
    "Target",
    "TiltyardError",
    "TimetableGame",
    "Tournament",
    "UnclearList",
    "editing",
    "import_trf",
    "load",
    "new_cup",
    "new_knockout",
    "new_pyramid",
    "new_round_robin",
    "new_stages",
    "new_swiss",
    "new_tables",
    "parse_players",
    "read_players",
    "schedule",
]
