"""An independent check of a finished pairing against C1 to C3. It shares no code with the search."""

from tiltyard.core.outcomes import PLAYED, Colour, Outcome
from tiltyard.formats.swiss.rules.position import Pairing, Position


def faults(position: Position, pairing: Pairing) -> list[str]:
    """The rules that a pairing breaks, for a bug report. Any is Tiltyard's fault, not the organiser's."""
    turns, win = position.table.turns, position.table.scoring.win
    seated = [player for board in pairing.boards for player in board]
    found = []
    if pairing.bye is not None:
        seated.append(pairing.bye)
        for turn in turns[pairing.bye]:
            if turn.outcome is Outcome.BYE or (turn.outcome not in PLAYED and turn.points >= win):
                found.append(f"C2: {pairing.bye} may not get the bye")
    if sorted(seated) != sorted(position.present()):
        found.append("not everybody is seated exactly once")
    groups: dict[int, set[int]] = {}
    for index, group in enumerate(position.apart):
        for player in group:
            groups.setdefault(player, set()).add(index)
    scores = position.pairing_scores(position.round) if position.round == position.planned_rounds else {}

    def denied(player: int, colour: Colour) -> bool:
        """Whether this colour goes against the player's absolute preference."""
        lead = streak = 0
        for turn in turns[player]:
            if turn.outcome in PLAYED:
                if turn.colour is colour:
                    lead, streak = lead + 1, streak + 1
                elif turn.colour:
                    lead, streak = lead - 1, 0
        return lead > 1 or (streak > 1 and lead >= -1)

    white, black = Colour
    for a, b in pairing.boards:
        met = [turn for turn in turns[a] if turn.opponent == b and turn.outcome in PLAYED]
        if met or (a in groups and b in groups and groups[a] & groups[b]):
            found.append(f"C1: {a} may not meet {b}")
        topscorer = scores and 2 * max(scores[a], scores[b]) > position.table.rounds * win
        if not topscorer and (denied(a, white) or denied(b, black)):
            found.append(f"C3: {a} or {b} is denied an absolute colour")
    return found
