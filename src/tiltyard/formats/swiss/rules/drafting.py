"""The rules for pairing by hand: changing the draft of the next round, and publishing it."""

from collections.abc import Sequence
from enum import StrEnum

from tiltyard.core.format import Decision, Moment
from tiltyard.core.outcomes import LEAVES, Outcome
from tiltyard.core.progress import Progress
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.swiss.rules import facts, rounds
from tiltyard.formats.swiss.rules.attendance import check_entered
from tiltyard.formats.swiss.rules.draft import (
    Draft,
    basis_of,
    draft_in,
    drafted_round,
    fitted,
    is_stale,
    mark_of,
    objections,
    unpaired_in,
)
from tiltyard.formats.swiss.rules.position import Pairing, in_board_order
from tiltyard.formats.swiss.rules.state import SwissState


class Keep(StrEnum):
    """What stays of a draft when the system pairs it again."""

    BY_HAND = "by_hand"
    ALL = "all"
    NOTHING = "nothing"


class Drafting:
    """The next round of a Swiss while it is worked on. Each method changes `draft`, and never the state."""

    def __init__(self, state: SwissState, meant: int | None, text: str = "") -> None:
        self.state = state
        self.position = rounds.next_position(state, meant)
        stored = draft_in(state, text)
        self.draft = fitted(stored, self.position) if stored else Draft(self.position.round)

    @classmethod
    def resumed(cls, state: SwissState, meant: int | None, text: str) -> "Drafting":
        """Go on with the draft that there is. Somebody else may have published or discarded it."""
        if draft_in(state, text) is None:
            is_published = meant and meant <= len(state.rounds)
            raise Refusal("draft.published") if is_published else Refusal("draft.none")
        return cls(state, meant, text)

    @classmethod
    def around(
        cls,
        state: SwissState,
        meant: int | None,
        boards: Sequence[Sequence[int]],
        bye: int | None,
        allow_rematches: bool,
        progress: Progress,
    ) -> "Drafting":
        """A new draft with these boards and this bye, and the rest paired by the system."""
        drafting, named = cls(state, meant), set[int]()
        if any(len(board) != 2 for board in boards):
            raise Refusal("swap.same")
        for player in [*(player for board in boards for player in board), *([] if bye is None else [bye])]:
            drafting._check_present(player)
            if player in named:
                raise Refusal("draft.twice", player=player)
            named.add(player)
        drafting.draft = drafting.draft._replace(
            boards=tuple((a, b) for a, b in boards), by_hand=frozenset(named)
        )
        if bye is not None:
            drafting.give_bye(bye, None)
        drafting.pair(Keep.BY_HAND, allow_rematches, progress)
        return drafting

    def kept(self) -> Decision:
        """The decision to keep the draft as it is now."""
        shown = drafted_round(self.state, self.draft)
        return Decision([], [*shown.changes, *shown.objections], self.draft.text())

    def pair(self, keep: Keep, allow_rematches: bool, progress: Progress) -> None:
        """Have the system pair everybody whose place is not kept."""
        draft = Draft(self.draft.round) if keep is Keep.NOTHING else self.draft
        if keep is Keep.BY_HAND:
            draft = draft.without(draft.seated - draft.by_hand)
        # Who is left over between the system's own boards is the organiser's doing.
        patching = bool(draft.seated - draft.by_hand)
        if not patching:
            draft = draft._replace(basis=basis_of(self.state, self.position), rematches=False)
        if rest := unpaired_in(draft, self.position):
            (boards, bye), method, *_ = self._by_system(draft, rest, allow_rematches, progress)
            draft = draft._replace(
                boards=self._in_order([*draft.boards, *boards]) if draft.boards else tuple(boards),
                bye=draft.bye or bye,
                by_hand=draft.by_hand.union(rest if patching else ()),
                rematches=draft.rematches or method is facts.Method.REMATCHES,
            )
        self.draft = draft

    def _by_system(self, draft: Draft, rest: list[int], rematches: bool, progress: Progress) -> rounds.Paired:
        if len(rest) == 1:
            return rounds.Paired(Pairing([], rest[0]), rounds.usual_method(self.state))
        state = draft.state_with_byes(self.state)
        position = state.position()
        position = position._replace(absent={*position.absent, *draft.seated})
        try:
            return rounds.by_system(state, position, rematches, progress)
        except Refusal as cause:
            if not draft.seated:
                raise
            raise Refusal("draft.deadlock") from cause

    def _in_order(self, boards: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
        position = self.position
        return tuple(in_board_order(boards, position.pairing_scores(position.round), position.table.turns))

    def clear(self) -> None:
        self.draft = self.draft.without(self.draft.seated)._replace(rematches=False)

    def set_board(self, first: int, second: int) -> None:
        """Pair two players. While every board is set by hand, they stand in the order in which they were."""
        self._check_two(first, second)
        draft = self.draft.without({first, second})
        boards = [*draft.boards, (first, second)]
        all_by_hand = draft.seated <= draft.by_hand
        self.draft = draft._replace(
            boards=tuple(boards) if all_by_hand else self._in_order(boards),
            by_hand=draft.by_hand | {first, second},
        )

    def swap(self, player: int, other: int) -> None:
        """Let two players change places. The boards that this changes count as set by hand."""
        self._check_two(player, other)
        draft, places = self.draft, {player: other, other: player}
        for absent in places.keys() & dict(draft.granted).keys():
            raise Refusal("draft.has_bye", player=absent, round=draft.round)
        boards = tuple((places.get(a, a), places.get(b, b)) for a, b in draft.boards)
        draft = draft._replace(boards=boards, bye=places.get(draft.bye or 0, draft.bye))
        changed = {one for board in boards if not places.keys().isdisjoint(board) for one in board}
        self.draft = draft._replace(by_hand=draft.by_hand.union(changed, places) & draft.seated)

    def give_bye(self, player: int, worth: Outcome | None) -> None:
        """Give a player a requested bye of this worth, or without a worth the pairing's own."""
        self._check_present(player)
        draft = self.draft.without({player})
        if worth is not None:
            if worth not in LEAVES:
                raise Refusal("bye.worth")
            draft = draft._replace(granted=(*draft.granted, (player, worth)))
            if len(self.position.present()) - len(draft.granted) < 2:
                raise Refusal("pair.too_few", round=draft.round)
        elif (len(self.position.present()) - len(draft.granted)) % 2 == 0:
            raise Refusal("draft.no_bye", round=draft.round)
        else:
            draft = draft.without({draft.bye or player})
            draft = draft._replace(bye=player, by_hand=draft.by_hand | {player})
        self.draft = fitted(draft, self.position)

    def unpair(self, player: int) -> None:
        self._check_present(player)
        self.draft = fitted(self.draft.without({player}), self.position)

    def _check_two(self, player: int, other: int) -> None:
        if player == other:
            raise Refusal("swap.same")
        self._check_present(player)
        self._check_present(other)

    def _check_present(self, player: int) -> None:
        check_entered(self.state, player)
        if player in self.state.withdrawn:
            raise Refusal("player.withdrawn", player=player)
        if player in self.position.absent:
            raise Refusal("draft.has_bye", player=player, round=self.position.round)

    def publish(self, seen: str | None, anyway: bool, progress: Progress) -> Decision:
        """Make the draft the next round. With `seen`, only if its mark is still that one."""
        state, draft, position = self.state, self.draft, self.position
        if seen and seen != mark_of(state, draft, position):
            raise Refusal("draft.changed")
        if rest := unpaired_in(draft, position):
            raise Refusal("draft.unpaired", players=rest)
        if not draft.boards:
            raise Refusal("pair.too_few", round=draft.round)
        if (stale := is_stale(state, draft, position)) and not anyway:
            raise Refusal("draft.stale")
        by_hand = draft.by_hand | self._not_the_systems(progress) if stale else draft.by_hand
        own = [board for board in draft.boards if board[0] in draft.by_hand]
        broken = objections(state, position, own, draft.bye if draft.by_hand else None)
        if broken and not anyway:
            raise Refusal("draft.objections", notices=broken)
        byes = [
            facts.ByeGranted(
                draft.round, tuple(player for player, own in draft.granted if own is worth), worth
            )
            for worth in dict.fromkeys(worth for _player, worth in draft.granted)
        ]
        pairing = Pairing(list(draft.boards), draft.bye)
        paired = rounds.Paired(pairing, draft.method(state), by_hand=tuple(sorted(by_hand)))
        given = draft.state_with_byes(state)
        found = rounds.facts_of(given, given.position(), paired)
        return Decision([*byes, *found], objections(state, position, *pairing), "")

    def _not_the_systems(self, progress: Progress) -> set[int]:
        """The players of a stale draft whom the system would now place otherwise.

        They count as set by hand. A result could otherwise be changed and changed back to steer it unseen.
        """
        draft = self.draft
        own = draft.without(draft.seated - draft.by_hand)
        try:
            boards, bye = self._by_system(own, unpaired_in(own, self.position), False, progress).pairing
        except Refusal:
            return draft.seated
        same = {player for board in set(boards).intersection(draft.boards) for player in board}
        return draft.seated - same - {bye if bye == draft.bye else None}


def pair_at_once(
    state: SwissState,
    meant: int | None,
    boards: Sequence[Sequence[int]],
    bye: int | None,
    moment: Moment,
    *,
    allow_rematches: bool,
    anyway: bool,
) -> Decision:
    """Pair and publish the next round in one step, around any boards that are given. It ends any draft."""
    if boards or bye is not None:
        drafting = Drafting.around(state, meant, boards, bye, allow_rematches, moment.progress)
        decision = drafting.publish(None, anyway, moment.progress)
    else:
        decision = rounds.pair(state, allow_rematches, meant, moment.progress)
    draft = draft_in(state, moment.draft)
    lost = [notice("draft.dropped")] if draft and (draft.by_hand or draft.granted) else []
    return Decision(decision.facts, [*decision.notices, *lost], "")
