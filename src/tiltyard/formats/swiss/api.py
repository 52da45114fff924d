"""The Swiss in the Python API."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from tiltyard.api.creating import chosen_seed
from tiltyard.api.entrants import Players, Who, as_players
from tiltyard.api.rows import Fixture, key_of
from tiltyard.api.tournament import Tournament, now, organiser
from tiltyard.api.wording import worded
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import Record
from tiltyard.files.choices import Points, tenths, whole
from tiltyard.formats.swiss.options import SWISS, SwissOptions, requested_bye
from tiltyard.formats.swiss.rules import actions, latecomers
from tiltyard.formats.swiss.rules.boards import find_board
from tiltyard.formats.swiss.rules.draft import drafted_round
from tiltyard.formats.swiss.rules.drafting import Drafting
from tiltyard.formats.swiss.rules.opening import open_swiss
from tiltyard.formats.swiss.rules.reasons import reasons
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.words.reasons import explain
from tiltyard.words.refusals import sentence


@dataclass(frozen=True)
class Draft:
    """A round as it would be paired."""

    round: int
    boards: dict[int, tuple[str, str]]
    """The players' names by the board's number, with the first side, or White, first."""
    bye: str | None
    objections: list[str]
    """The rules that it breaks."""


class SwissTournament(Tournament):
    """A Swiss, under the club system or FIDE's."""

    record: Record[Swiss]

    @property
    def round(self) -> int:
        """The latest round that has been paired; 0 before the first."""
        return len(self.record.state.rounds)

    @property
    def rounds(self) -> int:
        return self.record.state.planned_rounds

    def pair(
        self,
        *,
        allow_rematches: bool = False,
        progress: Progress = unwatched,
        boards: Iterable[tuple[Who, Who]] = (),
        bye: Who | None = None,
        anyway: bool = False,
    ) -> list[Fixture]:
        """Pair the next round, and return its games. `progress(done, total)` may raise, to cancel.

        `boards`, each with White first, and `bye` are set by hand, and the rest is paired around them. One
        that breaks a rule is refused, unless `anyway`.
        """
        self._act(actions.Pair(allow_rematches, None, *self._by_hand(boards, bye), anyway), progress)
        return [fixture for fixture in self.fixtures() if fixture.round == self.round]

    @worded
    def draft(
        self,
        *,
        allow_rematches: bool = False,
        progress: Progress = unwatched,
        boards: Iterable[tuple[Who, Who]] = (),
        bye: Who | None = None,
    ) -> Draft:
        """Return the round that `pair` would make from the same arguments. It changes nothing."""
        state, roster = self.record.state, self.record.roster
        made = Drafting.around(state, None, *self._by_hand(boards, bye), allow_rematches, progress).draft
        shown = drafted_round(state, made)
        return Draft(
            shown.round,
            {number: (roster[a].name, roster[b].name) for number, (a, b) in shown.boards},
            roster[made.bye].name if made.bye else None,
            [sentence(objection, roster) for objection in shown.objections],
        )

    def _by_hand(
        self, boards: Iterable[tuple[Who, Who]], bye: Who | None
    ) -> tuple[tuple[tuple[int, ...], ...], int | None]:
        given = list(boards)
        if any(not isinstance(board, tuple | list) or len(board) != 2 for board in given):
            raise TypeError('boards is a list of pairs, such as [("Anna", "Ben")]')
        found = tuple(tuple(map(self._find, board)) for board in given)
        return found, None if bye is None else self._find(bye)

    def fix_board(self, player: Who, board: int | None) -> None:
        """Give a player the same board in every round. None ends that."""
        self._act(actions.FixBoard(self._find(player), whole(board)))

    def start_clock(self, minutes: int | None = None) -> None:
        """Start the clock of the round that is being played, by default with `round_minutes`."""
        self._act(actions.StartClock(whole(minutes)))

    def stop_clock(self) -> None:
        self._act(actions.StopClock())

    @worded
    def why(self, fixture: Fixture | str | int) -> list[str]:
        """Explain how a pairing came about."""
        key = key_of(fixture)
        return explain(reasons(self.record, *find_board(self.record.state, key)), self.record.roster)

    @worded
    def enter(self, *players: str | Player, missed: Points = 0) -> None:
        """Enter players. `missed` is the bye that each round already paired brings them: 0, 0.5 or 1."""
        if players:
            self._act(actions.EnterLate(as_players(players), requested_bye(missed)))

    def withdraw(self, player: Who) -> None:
        self._act(actions.Withdraw(self._find(player)))

    def bring_back(self, player: Who) -> None:
        self._act(actions.Return(self._find(player)))

    def remove(self, player: Who) -> None:
        """Take somebody off the list who was never paired."""
        self._act(actions.Remove(self._find(player)))

    @worded
    def bye(self, player: Who, worth: Points | None = 0.5, *, round: int | None = None) -> None:
        """Leave a player out of a round, by default the next. None cancels the bye."""
        self._act(
            actions.GrantBye(
                self._find(player), None if worth is None else requested_bye(worth), whole(round)
            )
        )

    def swap(self, player: Who, other: Who) -> None:
        self._act(actions.Swap(self._find(player), self._find(other)))

    def late_pairings(self) -> list[tuple[str, str]]:
        """The games that could still be added to the latest round, each as a latecomer and an opponent."""
        roster = self.record.roster
        return [(roster[one].name, roster[other].name) for one, other in latecomers.offers(self.record.state)]

    def pair_late(self, player: Who, other: Who | None = None) -> Fixture:
        """Add a game to the latest round: by default against another latecomer, or whoever has the bye."""
        latecomer = self._find(player)
        self._act(actions.PairLate(latecomer, None if other is None else self._find(other)))
        return self._named([self.record.state.games([latecomer])[-1].fixture])[0]

    def take_back(self, *, with_results: bool = False) -> None:
        """Unpair the latest round."""
        self._act(actions.TakeBack(with_results))

    @worded
    def penalise(self, player: Who, points: Points) -> None:
        """Take points from a player. A negative number is a bonus."""
        self._act(actions.Penalise(self._find(player), tenths(points)))

    def keep_apart(self, *players: Who, apart: bool = True) -> None:
        """Keep these players from meeting, from the next round on. `apart=False` lifts that again."""
        self._act(actions.KeepApart(tuple(map(self._find, players)), lift=not apart))

    def plan_rounds(self, rounds: int) -> None:
        self._act(actions.PlanRounds(whole(rounds) or 0))

    def finish(self) -> None:
        """Drop the rounds that have not been paired."""
        self._act(actions.Finish())

    @worded
    def change_settings(self, **options: Unpack[SwissOptions]) -> None:
        self._change_settings(options)


@worded
def new_swiss(
    players: Players,
    *,
    rounds: int | None = None,
    name: str = "",
    seed: int | None = None,
    **options: Unpack[SwissOptions],
) -> SwissTournament:
    """Start a Swiss, by default with the number of rounds that is suggested for the field.

    The same seed and actions give the same pairings.
    """
    settings = SWISS.apply(options)._replace(rounds=whole(rounds))
    record, notices = open_swiss(
        settings, TournamentInfo(name.strip()), as_players(players), chosen_seed(seed), now(), organiser()
    )
    tournament = SwissTournament(record)
    tournament.notices = [sentence(notice, {}) for notice in notices]
    return tournament
