"""What a TRF file says. Players go by their start numbers."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable
from tiltyard.core.info import TournamentInfo
from tiltyard.core.outcomes import LEAVES, Colour, Outcome
from tiltyard.core.players import Player
from tiltyard.formats.swiss.rules.position import Pairing, Position, in_board_order

CLUB_SYSTEM = "CUSTOM_SWISS"
CUSTOM_ROUND_ROBIN = "CUSTOM_ROUNDROBIN"


class Ban(NamedTuple):
    first_round: int
    last_round: int
    players: tuple[int, ...]


class Report(NamedTuple):
    event: TournamentInfo
    players: Mapping[int, Player]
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

    @property
    def is_round_robin(self) -> bool:
        return "ROUNDROBIN" in self.system

    def likely_rounds(self) -> int:
        """The total of rounds. If it is not stated, those that were played, are dated or have byes."""
        if self.planned_rounds:
            return self.planned_rounds
        from tiltyard.formats.swiss.rules.settings import suggested_rounds  # pairing always has a total

        least = self.table.rounds or suggested_rounds(len(self.players))
        return max(least, len(self.event.round_dates), *self.granted)

    def absent_in(self, number: int) -> set[int]:
        """Who was left out of the pairing of a played round, or will be of a coming one."""
        if number > self.table.rounds:
            return set(self.granted.get(number, ()))
        return {player for player, turns in self.table.turns.items() if turns[number - 1].outcome in LEAVES}

    def position(self, number: int) -> Position:
        """What a played round was paired from, or the next round will be."""
        return Position(
            self.table.after(number - 1) if number <= self.table.rounds else self.table,
            self.planned_rounds or self.table.rounds,
            self.first_colour or Colour.WHITE,
            self.absent_in(number),
            self.virtual,
            [ban.players for ban in self.bans if ban.first_round <= number <= ban.last_round],
        )

    def pairing(self, number: int) -> Pairing:
        """A played round. The file has no board numbers, so the boards come in FIDE's order."""
        boards, bye = [], None
        for player, turns in self.table.turns.items():
            opponent, colour, outcome, _ = turns[number - 1]
            if outcome is Outcome.BYE:
                bye = player
            elif opponent != NOBODY and (colour is Colour.WHITE or (colour is None and player < opponent)):
                boards.append((player, opponent))
        return Pairing(
            in_board_order(boards, self.position(number).pairing_scores(number), self.table.turns), bye
        )
