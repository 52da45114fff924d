"""A TRF report seen as a Swiss: what each round was paired from, and how it was paired."""

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.outcomes import LEAVES, Colour, Outcome
from tiltyard.core.refusal import Refusal
from tiltyard.files.trf.report import TrfReport
from tiltyard.formats.swiss.rules.position import Pairing, Position, in_board_order

CLUB_SYSTEM = "CUSTOM_SWISS"


class SwissReport(TrfReport):
    """A report with the questions that a Swiss asks of it."""

    @classmethod
    def of(cls, report: TrfReport) -> "SwissReport":
        """The report, with Baku's virtual points worked out if it only names that method."""
        swiss = cls(*report)
        if not report.baku_line:
            return swiss
        from tiltyard.formats.swiss.rules import baku  # few events are accelerated

        table = report.table
        try:
            virtual = baku.whole_event(
                list(table.turns), swiss.likely_rounds(), table.scoring, swiss.absent_in(1)
            )
        except Refusal as refusal:
            raise report.baku_line.refused(5, refusal) from None
        return swiss._replace(virtual=virtual, baku_line=None)

    def likely_rounds(self) -> int:
        """The total of rounds. If it is not stated, those that were played, are dated or have byes."""
        if self.planned_rounds:
            return self.planned_rounds
        from tiltyard.formats.swiss.rules.settings import suggested_rounds  # pairing always has a total

        least = self.table.rounds or suggested_rounds(len(self.table.turns))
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
        """The pairing of a played round, with the boards in FIDE's order: the file has no board numbers."""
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
