"""What a TRF file says. Players go by their start numbers."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from tiltyard.core.crosstable import Crosstable
from tiltyard.core.info import TournamentInfo
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.files.trf.lines import TrfLine

if TYPE_CHECKING:  # `tiltyard-pair` starts faster without it
    from tiltyard.core.players import Player

ROUND_ROBIN = "FIDE_ROUNDROBIN"
CUSTOM_ROUND_ROBIN = "CUSTOM_ROUNDROBIN"


class Ban(NamedTuple):
    """Players of whom no two may meet in these rounds."""

    first_round: int
    last_round: int
    players: tuple[int, ...]


class TrfReport(NamedTuple):
    """The contents of a TRF file."""

    event: TournamentInfo
    players: Mapping[int, "Player"]
    table: Crosstable
    planned_rounds: int | None
    first_colour: Colour | None
    granted: Mapping[int, Mapping[int, Outcome]] = MappingProxyType({})
    """Byes announced for coming rounds, by round and player. A pairing's bye may be among them."""
    virtual: Mapping[int, Mapping[int, int]] = MappingProxyType({})
    bans: Sequence[Ban] = ()
    tiebreaks: Sequence[str] = ()
    system: str = ""
    places: Mapping[int, int] = MappingProxyType({})
    baku_line: TrfLine | None = None
    """The line that asks for Baku acceleration, if the file does not state the virtual points itself."""

    @property
    def is_round_robin(self) -> bool:
        return "ROUNDROBIN" in self.system
