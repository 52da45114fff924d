"""The draft of the next round: what it holds, and how it stands against the tournament as that is now.

A draft is no fact. It is kept beside the record as a text, and `drafting` has the rules for changing it.
"""

import json
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple
from zlib import crc32

from tiltyard.core.drafts import DraftBoard, DraftedRound
from tiltyard.core.outcomes import PLAYED, Colour, Outcome
from tiltyard.core.refusal import Notice, notice
from tiltyard.formats.swiss.rules import numbering, rounds, streaks
from tiltyard.formats.swiss.rules.dutch.contenders import contenders
from tiltyard.formats.swiss.rules.facts import Method
from tiltyard.formats.swiss.rules.position import Pairing, Position
from tiltyard.formats.swiss.rules.settings import System
from tiltyard.formats.swiss.rules.state import SwissState

Board = tuple[int, int]
_WIDEST_COLOUR_GAP = 2


class Draft(NamedTuple):
    """The boards and byes that a round would have. Some players may have neither yet."""

    round: int
    boards: tuple[Board, ...] = ()
    bye: int | None = None
    granted: tuple[tuple[int, Outcome], ...] = ()
    """The requested byes that are given when it is published."""
    by_hand: frozenset[int] = frozenset()
    basis: int = 0
    """The `basis_of` the tournament when the system paired it."""
    rematches: bool = False
    """Whether the system had to allow rematches."""

    @classmethod
    def read(cls, text: str) -> "Draft":
        number, boards, bye, granted, by_hand, basis, rematches = json.loads(text)
        byes = tuple((player, Outcome(worth)) for player, worth in granted)
        return cls(number, tuple((a, b) for a, b in boards), bye, byes, frozenset(by_hand), basis, rematches)

    def text(self) -> str:
        return json.dumps(self, default=sorted, separators=(",", ":"))

    @property
    def seated(self) -> set[int]:
        """The players who have a board, or the pairing's bye."""
        return {player for board in self.boards for player in board} | ({self.bye} if self.bye else set())

    def without(self, players: set[int]) -> "Draft":
        """The draft with these players unpaired, and their opponents too."""
        rest = self._replace(
            boards=tuple(board for board in self.boards if players.isdisjoint(board)),
            bye=None if self.bye in players else self.bye,
            granted=tuple(bye for bye in self.granted if bye[0] not in players),
        )
        return rest._replace(by_hand=self.by_hand & rest.seated)

    def method(self, state: SwissState) -> Method:
        return Method.REMATCHES if self.rematches else rounds.usual_method(state)

    def state_with_byes(self, state: SwissState) -> SwissState:
        """The state as the pairing system is to see it: with the draft's requested byes given."""
        seen = copy(state)
        seen.granted = state.granted | {self.round: state.granted.get(self.round, {}) | dict(self.granted)}
        return seen


def basis_of(state: SwissState, position: Position) -> int:
    """A checksum of all that a pairing system reads."""
    settings = state.settings._replace(first_board=1, round_minutes=0)
    details = [(state.roster[p].rating, state.roster[p].club) for p in position.table.turns]
    scores = position.pairing_scores(position.round)
    read = position.table.turns, scores, sorted(position.absent), position.apart, position.planned_rounds
    return crc32(repr((read, details, settings)).encode())


def draft_in(state: SwissState, text: str) -> Draft | None:
    """The draft in a text, if it is one of the round that is to be paired next."""
    draft = Draft.read(text) if text else None
    return draft if draft and draft.round == len(state.rounds) + 1 <= state.planned_rounds else None


def gone_from(draft: Draft, position: Position) -> set[int]:
    """The draft's players who have since withdrawn, been given a bye, or left the list."""
    return draft.seated.union(dict(draft.granted)).difference(position.present())


def fitted(draft: Draft, position: Position) -> Draft:
    """The draft without those who are gone, and without the pairing's bye if an even number is left."""
    draft = draft.without(gone_from(draft, position))
    is_even = (len(position.present()) - len(draft.granted)) % 2 == 0
    return draft.without({draft.bye}) if draft.bye and is_even else draft


def unpaired_in(draft: Draft, position: Position) -> list[int]:
    placed = draft.seated.union(dict(draft.granted))
    return [player for player in position.present() if player not in placed]


def is_stale(state: SwissState, draft: Draft, position: Position) -> bool:
    """Whether the system made any of its boards from something that has changed since."""
    return bool(draft.seated - draft.by_hand) and draft.basis != basis_of(state, position)


def mark_of(state: SwissState, draft: Draft, position: Position) -> str:
    return f"{crc32(draft.text().encode(), basis_of(state, position)):08x}"


def objections(
    state: SwissState, position: Position, boards: Sequence[Board], bye: int | None
) -> list[Notice]:
    """The rules that these boards and this bye would break in the next round."""
    found = rounds.repeats(position, Pairing(list(boards), bye))
    groups = [set(group) for group in position.apart]
    found += [
        notice("swap.kept_apart", player=a, other=b)
        for a, b in boards
        if any(a in group and b in group for group in groups)
    ]
    found += streaks.notices(state, position.round, boards)
    if state.settings.system is not System.FIDE:
        return found
    if bye and all(turn.outcome is not Outcome.BYE for turn in position.table.turns[bye]):
        barred = any(one.player == bye and not one.may_get_bye for one in contenders(position))
        found += [notice("draft.bye_barred", player=bye)] if barred else []
    lopsided = [
        player
        for board in boards
        for player, colour in zip(board, (Colour.WHITE, Colour.BLACK), strict=True)
        if _lead(position, player, colour) >= _WIDEST_COLOUR_GAP
    ]
    return [*found, notice("draft.colour_gap", players=lopsided)] if lopsided else found


def _lead(position: Position, player: int, colour: Colour) -> int:
    """How many more games a player has had with this colour than with the other."""
    played = (turn for turn in position.table.turns[player] if turn.outcome in PLAYED)
    return sum(1 if turn.colour is colour else -1 for turn in played)


def drafted_round(state: SwissState, stored: Draft) -> DraftedRound:
    position = state.position()
    draft, gone = fitted(stored, position), gone_from(stored, position)
    changes = [notice("draft.gone", players=sorted(gone))] if gone else []
    changes += [notice("draft.stale")] if is_stale(state, draft, position) else []
    numbers = numbering.numbers_for(draft.boards, state.settings.first_board, state.fixed_boards)
    byes = {draft.bye: Outcome.BYE} if draft.bye else {}
    return DraftedRound(
        draft.round,
        sorted(map(DraftBoard, numbers, draft.boards)),
        byes | dict(draft.granted) | state.granted.get(draft.round, {}),
        unpaired_in(draft, position),
        draft.by_hand.union(dict(draft.granted)),
        objections(state, position, draft.boards, draft.bye),
        changes,
        mark_of(state, draft, position),
    )
