"""The history of a ladder: the challenges that are over, and the log from which its order follows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from tiltyard.core.format import Fact
from tiltyard.core.refusal import require
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import DECISIVE, Challenge, Ending
from tiltyard.formats.pyramid.rules.ladder import concluded, counted
from tiltyard.formats.pyramid.rules.periods import BETWEEN_ENTRIES, DAY, rematch_from


class SetCounts(NamedTuple):
    """The numbers of sets that a player has won, tied and lost, including forfeits."""

    won: int
    tied: int
    lost: int


def move_after(order: Sequence[int], challenge: Challenge) -> tuple[int, int] | None:
    """The player who moves after a decided challenge and their new rank, or None if nobody moves."""
    challenger, winner = challenge.challenger, challenge.winner
    if challenger not in order:
        return challenger, (order.index(challenge.defender) if winner == challenger else len(order)) + 1
    if winner is None or (losers := order.index(challenge.opponent(winner))) > order.index(winner):
        return None
    return winner, losers + 1


class Past:
    def __init__(self) -> None:
        self.ended: dict[int, Challenge] = {}
        """The challenges that are over, by number, in the order in which they ended."""
        self.of_player: defaultdict[int, list[int]] = defaultdict(list)
        self._of_pair: defaultdict[frozenset[int], list[int]] = defaultdict(list)
        self._entries: defaultdict[int, list[int]] = defaultdict(list)
        self._tallies: Counter[tuple[int, int | None]] = Counter()
        self._log: list[Fact] = []
        self._rank_changes: list[tuple[date, tuple[tuple[int, int | None, int | None], ...], bool]] = []
        """Each change of ranks: its day, each (player, old rank, new rank), and whether the others made room.
        """

    def tally(self, player: int) -> SetCounts:
        return SetCounts(*(self._tallies[player, sign] for sign in (1, 0, -1)))

    def results(self) -> Iterator[Challenge]:
        """The ended challenges, the latest first, without those that ended before they were ready."""
        return (challenge for challenge in reversed(self.ended.values()) if challenge.ready)

    def protected_until(self, player: int, against: int) -> date:
        """The first day on which the player must accept the other's challenge."""
        sets = (self.ended[number] for number in self._of_pair.get(frozenset((player, against)), ()))
        protecting = (c.ended for c in sets if c.ending is Ending.FINISHED or c.winner == player)
        return max((rematch_from(ended) for ended in protecting if ended), default=date.min)

    def next_entry(self, player: int) -> date:
        """The first day on which the player may issue an entry challenge."""
        entries = (self.ended[number] for number in self._entries.get(player, ()))
        return max(
            (c.issued + BETWEEN_ENTRIES * DAY for c in entries if c.ending in DECISIVE), default=date.min
        )

    def order_with(self, *corrected: Challenge) -> list[int]:
        """The order of the ladder with these challenges corrected, worked out again from the first day.

        Raises `ValueError` if the recorded moves did not follow the rules.
        """
        sets = self.ended | {challenge.number: challenge for challenge in corrected}
        order: list[int] = []
        for fact in self._log:
            move = None
            match fact:
                case facts.Ended(number):
                    move = move_after(order, sets[number])
                case facts.Placed(player, rank=rank):
                    move = player, rank
                case facts.Joined(players):
                    order += players
                case facts.TookLastRank(player):
                    order.append(player)
                case facts.Gone(player):
                    order.remove(player)
            if move:
                if move[0] in order:
                    order.remove(move[0])
                order.insert(move[1] - 1, move[0])
        return order

    def rank_history(self, player: int) -> Iterator[tuple[date, int | None]]:
        """Each change of the player's rank, as the day and the new rank. None means off the ladder."""
        rank: int | None = None
        for day, moves, pushes in self._rank_changes:
            before = rank
            for mover, was, now in moves:
                if mover == player:
                    rank = now
                elif rank and pushes:
                    rank -= bool(was and was < rank)
                    rank += bool(now and now <= rank)
            if rank != before:
                yield day, rank

    def add(self, challenge: Challenge, fact: Fact) -> None:
        number = challenge.number
        self._keep(challenge)
        for player in challenge.players:
            self.of_player[player].append(number)
        if challenge.ending in DECISIVE:
            self._log.append(fact)
            self._of_pair[frozenset(challenge.players)].append(number)
            if challenge.entry:
                self._entries[challenge.challenger].append(number)

    def amend(self, fact: facts.OfChallenge) -> None:
        challenge = self.ended[fact.number]
        require(challenge.players == (fact.challenger, fact.defender))
        if isinstance(fact, facts.Counted):
            require(fact.result is not None or challenge.ending is not Ending.FINISHED)
            self._keep(counted(challenge, fact))
        elif isinstance(fact, facts.Corrected):
            require(challenge.ending in DECISIVE and fact.how in (Ending.FINISHED, Ending.RULED, Ending.VOID))
            self._keep(concluded(challenge, fact))
        else:
            require(isinstance(fact, facts.Redated))
            self._keep(challenge._replace(ended=fact.on))

    def note(self, fact: Fact, order: Sequence[int]) -> None:
        """Log a fact that changes the order. `order` is the order before the fact."""
        match fact:
            case facts.Joined(players, on, True):
                arrivals = tuple((player, None, rank) for rank, player in enumerate(players, len(order) + 1))
                self._rank_changes.append((on, arrivals, False))
            case facts.TookLastRank(player, on):
                self._rank_changes.append((on, ((player, None, len(order) + 1),), False))
            case facts.Moved() | facts.Placed():
                self._rank_changes.append((fact.on, ((fact.player, fact.was, fact.rank),), True))
            case facts.Gone(player, on) if player in order:
                self._rank_changes.append((on, ((player, order.index(player) + 1, None),), True))
            case facts.Reordered(shifts, on):
                self._rank_changes.append((on, shifts, False))
            case _:
                return
        if not isinstance(fact, facts.Moved | facts.Reordered):
            self._log.append(fact)

    def _keep(self, challenge: Challenge) -> None:
        for counts, one in ((-1, self.ended.get(challenge.number)), (1, challenge)):
            for player in one.players if one and one.ending in DECISIVE else ():
                assert one
                self._tallies[player, (one.winner and (1 if one.winner == player else -1)) or 0] += counts
        self.ended[challenge.number] = challenge
