"""Pairs a round by the Dutch system: bracket after bracket from the top, then the colours."""

from tiltyard.core.matching.masks import lowest, mask_of, members, pairs_of
from tiltyard.core.outcomes import Colour
from tiltyard.core.progress import Progress, unwatched
from tiltyard.formats.swiss.rules.dutch.audit import faults
from tiltyard.formats.swiss.rules.dutch.bracket import PairingBracket
from tiltyard.formats.swiss.rules.dutch.colours import allocate
from tiltyard.formats.swiss.rules.dutch.field import DutchField
from tiltyard.formats.swiss.rules.position import Pairing, Position, in_board_order


def pair_dutch(
    position: Position, progress: Progress = unwatched, method: type[PairingBracket] = PairingBracket
) -> Pairing:
    """Pair the next round, or raise a `Refusal` if no legal pairing exists."""
    field = DutchField(position)
    boards: list[tuple[int, int]] = []
    floaters, white = 0, Colour.WHITE
    for group, residents in enumerate(field.groups):
        progress(2 * len(boards), field.size)
        mates = method(field, floaters, group).pair()
        floaters = mask_of([vertex for vertex in members(floaters | residents) if vertex not in mates])
        for a, b in pairs_of(mates):
            higher, lower = field.contenders[a], field.contenders[b]
            colour, _ = allocate(higher, lower, position.first_colour)
            boards.append((higher.player, lower.player) if colour is white else (lower.player, higher.player))
    scores = {contender.player: contender.score for contender in field.contenders}
    bye = field.contenders[lowest(floaters)].player if floaters else None
    pairing = Pairing(in_board_order(boards, scores, position.table.turns), bye)
    if found := faults(position, pairing):
        raise AssertionError(f"illegal pairing: {'; '.join(found)}")
    return pairing
