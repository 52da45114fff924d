"""The state of a Swiss, built from its facts. Facts come from files too, so each is checked."""

from collections.abc import Iterable
from dataclasses import replace

from tiltyard.core.crosstable import NOBODY, Adjustment, Crosstable, Turn
from tiltyard.core.format import DetailsChanged, Fact
from tiltyard.core.limits import MAX_PLAYERS, MAX_ROUND_MINUTES, MAX_ROUNDS
from tiltyard.core.outcomes import LEAVES, Colour, Outcome, check_points
from tiltyard.core.players import Roster
from tiltyard.core.refusal import require
from tiltyard.core.results import Result
from tiltyard.core.sports.changes import check_change, check_stored
from tiltyard.core.sports.sport import Counting
from tiltyard.core.standings.basis import Basis
from tiltyard.core.ties import TieOrdered, TieOrders
from tiltyard.formats.swiss.rules import baku, facts
from tiltyard.formats.swiss.rules.position import Position
from tiltyard.formats.swiss.rules.round import BYE_BOARD, Round
from tiltyard.formats.swiss.rules.settings import Settings, System, check_settings, suggested_rounds
from tiltyard.formats.swiss.rules.start_order import RENUMBER_UNTIL_ROUND, start_order


class SwissState:
    def __init__(self, settings: Settings, roster: Roster) -> None:
        check_settings(settings)
        self.settings = settings
        self.roster = roster
        self.lots: dict[int, int] = {}
        """Everybody who has entered, each with the lot that was drawn for them."""
        self.withdrawn: set[int] = set()
        self.rounds: list[Round] = []
        self.granted: dict[int, dict[int, Outcome]] = {}
        """The byes given outside the pairing, by round and player."""
        self.virtual: dict[int, dict[int, int]] = {}
        self.bans: list[facts.KeptApart] = []
        self.adjustments: list[Adjustment] = []
        self.fixed_boards: dict[int, int] = {}
        """The number of the board that a player has in every round."""
        self.fixed_rounds = settings.rounds
        self.drawn_colour: Colour | None = None
        self.last_of_group_a: int | None = None
        self.fixed_order: list[int] = []
        self.tie_orders = TieOrders()
        self.unplaced: set[int] = set()
        """Newcomers and corrected players, whose numbers the next pairing fixes."""

    @property
    def planned_rounds(self) -> int:
        return self.fixed_rounds or suggested_rounds(len(self.lots))

    @property
    def first_colour(self) -> Colour:
        return self.settings.first_colour or self.drawn_colour or Colour.WHITE

    @property
    def started(self) -> bool:
        return bool(self.rounds)

    @property
    def finished(self) -> bool:
        if len(self.rounds) < self.planned_rounds:
            return False
        return not any(None in r.results or Result.ADJOURNED in r.results for r in self.rounds[::-1])

    def entrants(self) -> list[int]:
        return start_order(self.fixed_order, self.unplaced, self.lots, self.roster, self.settings)

    def absent_in(self, number: int) -> set[int]:
        """The players who will be left out of a coming round."""
        return self.withdrawn.union(self.granted.get(number, ()))

    def byes_in(self, round_: Round) -> dict[int, Outcome]:
        """The byes of a round by player: first the pairing's own, then those that were granted."""
        return ({round_.bye: Outcome.BYE} if round_.bye else {}) | self.granted.get(round_.number, {})

    def apart_in(self, number: int) -> list[tuple[int, ...]]:
        return [ban.players for ban in self.bans if ban.first_round <= number <= (ban.last_round or number)]

    def group_a(self) -> list[int]:
        order = self.entrants()
        if not self.rounds or self.last_of_group_a is None:
            absent = set(order) - self.rounds[0].seats.keys() if self.rounds else self.absent_in(1)
            return baku.group_a(order, absent)
        last = self.last_of_group_a
        if last in self.unplaced and last in self.fixed_order:
            # If a corrected rating moves the last member, the group's edge does not follow them.
            was = [player for player in self.fixed_order if player == last or player not in self.unplaced]
            kept = set(was)
            if was != [player for player in order if player in kept] and was[0] != last:
                last = was[was.index(last) - 1]
        return order[: order.index(last) + 1]

    def virtual_points(self) -> dict[int, dict[int, int]]:
        """The virtual points by round and player, for past and coming rounds."""
        if not self.settings.baku:
            return self.virtual
        table = baku.virtual_points(self.group_a(), self.planned_rounds, self.settings.scoring)
        return self.virtual | {number: given for number, given in table.items() if number > len(self.rounds)}

    def crosstable(self) -> Crosstable:
        scoring = self.settings.scoring
        worth = scoring.worth(Colour.WHITE)
        alone = {outcome: Turn(NOBODY, None, outcome, worth[outcome]) for outcome in Outcome}
        turns = {player: [alone[Outcome.ABSENT]] * len(self.rounds) for player in self.entrants()}
        for index, round_ in enumerate(self.rounds):
            for player, turn in round_.turns(scoring).items():
                turns[player][index] = turn
            for player, outcome in self.byes_in(round_).items():
                turns[player][index] = alone[outcome]
        table = Crosstable(len(self.rounds), turns, scoring, tuple(self.adjustments))
        if self.settings.sport.counting is Counting.CHESS:
            return table
        from tiltyard.core.standings.matches import with_scores  # chess never needs it

        games = (
            (index, players, score)
            for index, round_ in enumerate(self.rounds)
            for players, score in zip(round_.boards, round_.results, strict=True)
        )
        return with_scores(table, self.settings.sport, games)

    def basis(self, table: Crosstable | None = None) -> Basis:
        table = table or self.crosstable()
        ratings = {player: self.roster[player].rating for player in table.turns}
        return Basis(table, ratings, self.settings.unplayed, final=table.rounds == self.planned_rounds)

    def position(self) -> Position:
        """The input for pairing the next round."""
        number = len(self.rounds) + 1
        absent, apart = self.absent_in(number), self.apart_in(number)
        return Position(
            self.crosstable(), self.planned_rounds, self.first_colour, absent, self.virtual_points(), apart
        )

    def check_change(self, settings: Settings) -> None:
        check_settings(settings)
        scores = (score for round_ in self.rounds for score in round_.results)
        check_change(self.settings.sport, settings.sport, scores)

    def apply(self, fact: Fact) -> None:
        if isinstance(fact, facts.ResultRecorded):
            require(0 < fact.round <= len(self.rounds))
            round_ = self.rounds[fact.round - 1]
            position = round_.position_of(fact.board) or 0
            require(position > 0 and round_.boards[position - 1] == fact.players)
            require(fact.result is not None or round_ is self.rounds[-1])
            check_stored(self.settings.sport, fact.result)
            round_.results[position - 1] = fact.result
        elif isinstance(fact, facts.Entered):
            self._enter(fact)
        elif isinstance(fact, DetailsChanged):
            self._renumber(fact)
        else:
            players = facts.players_in(fact)
            require(len(set(players)) == len(players) and self._entered(players))
            self._take_in(fact)

    def _entered(self, players: Iterable[int]) -> bool:
        return all(player in self.lots for player in players)

    def _enter(self, fact: facts.Entered) -> None:
        require(len(fact.lots) == len(fact.players) <= MAX_PLAYERS - len(self.lots))
        for player, lot in zip(fact.players, fact.lots, strict=True):
            require(player in self.roster and player not in self.lots and player != NOBODY)
            self.lots[player] = lot
        self.unplaced.update(fact.players)
        for round_ in self.rounds:
            round_.entered_later.update(fact.players)

    def _renumber(self, fact: DetailsChanged) -> None:
        ranked_by = {"rating", "title"} if self.settings.system is System.FIDE else {"rating"}
        if (
            fact.player in self.lots
            and len(self.rounds) < RENUMBER_UNTIL_ROUND
            and ranked_by & set(fact.fields)
        ):
            self.unplaced.add(fact.player)

    def _take_in(self, fact: Fact) -> None:
        match fact:
            case facts.RoundPaired():
                self._add_round(fact)
            case TieOrdered():
                self.tie_orders = self.tie_orders.with_order(fact, self.lots)
            case facts.RoundTakenBack():
                require(0 < fact.round == len(self.rounds))
                self._drop_round()
            case facts.Swapped(number, (a, b)):
                require(0 < number == len(self.rounds))
                round_ = self.rounds[-1]
                seats = [round_.seats[player] for player in (a, b) if player in round_.seats]
                require(tuple(map(round_.number_of, seats)) == fact.boards)
                require(all(seat == BYE_BOARD or not round_.results[seat - 1] for seat in seats))
                round_.swap(a, b)
            case facts.Renumbered(number, numbers):
                require(0 < number == len(self.rounds))
                self.rounds[-1].renumber(numbers)
            case facts.BoardFixed(player, None):
                self.fixed_boards.pop(player, None)
            case facts.BoardFixed(player, int(board)):
                require(0 < board <= MAX_PLAYERS and board not in self.fixed_boards.values())
                self.fixed_boards[player] = board
            case facts.ClockStarted(number, _, minutes):
                require(0 < number == len(self.rounds) and 0 < minutes <= MAX_ROUND_MINUTES)
                self.rounds[-1].clock = fact
            case facts.ClockStopped(number):
                require(0 < number == len(self.rounds))
                self.rounds[-1].clock = None
            case facts.BoardAdded():
                self._add_board(fact)
            case facts.ByeGranted():
                self._grant(fact)
            case facts.Withdrew(player):
                require(player not in self.withdrawn)
                self.withdrawn.add(player)
            case facts.Returned(player):
                require(player in self.withdrawn)
                self.withdrawn.remove(player)
            case facts.Removed(player):
                require(not any(player in round_.seats for round_ in self.rounds))
                self._remove(player)
            case facts.Numbered(order):
                require(len(order) == len(self.lots))
                self.fixed_order, self.unplaced = list(order), set()
            case facts.RoundsPlanned(rounds):
                require(max(1, len(self.rounds)) <= rounds <= MAX_ROUNDS)
                self.fixed_rounds = rounds
            case facts.SettingsChanged(settings):
                self.check_change(settings)
                self.settings = settings
            case facts.FirstColourDrawn(colour):
                self.drawn_colour = colour
            case facts.GroupAFixed(last):
                require(last in self.lots)
                self.last_of_group_a = last
            case facts.Accelerated(number, points, players):
                require(0 < number <= MAX_ROUNDS)
                check_points(points)
                self.virtual.setdefault(number, {}).update(dict.fromkeys(players, points))
            case facts.KeptApart(_, first, last):
                require(0 < first <= (MAX_ROUNDS + 1 if last is None else last))
                self.bans.append(fact)
            case facts.BanLifted(players, number):
                self._lift_ban(set(players), number)
            case facts.PointsAdjusted(player, number, points):
                require(0 <= number <= MAX_ROUNDS)
                check_points(points)
                self.adjustments.append(Adjustment(player, number, points))
            case _:
                require(False)

    def _add_round(self, fact: facts.RoundPaired) -> None:
        require(fact.round == len(self.rounds) + 1 <= (self.fixed_rounds or 0) and fact.bye != NOBODY)
        require(not self.rounds or None not in self.rounds[-1].results)
        round_ = Round(fact)
        require(self.absent_in(fact.round).isdisjoint(round_.seats))
        round_.known = {*self.bans, *self.adjustments}
        self.rounds.append(round_)
        self.tie_orders = TieOrders()

    def _add_board(self, fact: facts.BoardAdded) -> None:
        require(0 < fact.round == len(self.rounds) and self.withdrawn.isdisjoint(fact.players))
        round_ = self.rounds[-1]
        fixed = map(self.fixed_boards.get, fact.players)
        require(fact.board in (round_.free_number(self.settings.first_board), *fixed))
        require(all(round_.seats.get(player, BYE_BOARD) == BYE_BOARD for player in fact.players))
        require(fact.had_bye == (round_.bye if round_.bye in fact.players else None))
        round_.add_board(fact.players, fact.board)
        for player in fact.players:
            self.granted.get(fact.round, {}).pop(player, None)

    def _drop_round(self) -> None:
        """Take the latest round back. What was decided during it for later rounds now holds for it too."""
        round_ = self.rounds.pop()
        number = round_.number
        for player in round_.entered_later:
            self.granted.get(number, {}).pop(player, None)
        self.adjustments = [
            made if made in round_.known or made.round != number else made._replace(round=max(1, number - 1))
            for made in self.adjustments
        ]
        bans = [
            ban
            if ban in round_.known
            else facts.KeptApart(
                ban.players,
                min(ban.first_round, number),
                number - 1 if ban.last_round == number else ban.last_round,
            )
            for ban in self.bans
        ]
        self.bans = [ban for ban in bans if ban.last_round is None or ban.first_round <= ban.last_round]
        if self.settings.baku:
            self.virtual.pop(number, None)  # pairing the round again hands out its virtual points again

    def _grant(self, fact: facts.ByeGranted) -> None:
        require(0 < fact.round <= MAX_ROUNDS and (fact.worth is None or fact.worth in LEAVES))
        if fact.round <= len(self.rounds):
            require(self.rounds[fact.round - 1].seats.keys().isdisjoint(fact.players))
        granted = self.granted.setdefault(fact.round, {})
        for player in fact.players:
            if fact.worth is None:
                granted.pop(player, None)
            else:
                granted[player] = fact.worth

    def _lift_ban(self, players: set[int], number: int) -> None:
        """End a ban before round `number`, and keep its earlier rounds for the report."""
        self.bans = [
            replace(ban, last_round=min(ban.last_round or number, number - 1))
            if set(ban.players) == players
            else ban
            for ban in self.bans
            if set(ban.players) != players or ban.first_round < number
        ]

    def _remove(self, player: int) -> None:
        if player == self.last_of_group_a:
            order = self.entrants()
            self.last_of_group_a = order[order.index(player) - 1] if order[0] != player else None
        del self.lots[player]
        self.withdrawn.discard(player)
        self.unplaced.discard(player)
        self.fixed_boards.pop(player, None)
        self.fixed_order = [other for other in self.fixed_order if other != player]
        for granted in self.granted.values():
            granted.pop(player, None)
        for virtual in self.virtual.values():
            virtual.pop(player, None)
        self.bans = [replace(ban, players=tuple(p for p in ban.players if p != player)) for ban in self.bans]
        self.adjustments = [adjustment for adjustment in self.adjustments if adjustment.player != player]
