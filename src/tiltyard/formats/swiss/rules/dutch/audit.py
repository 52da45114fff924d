"""An independent check of a finished pairing against C1 to C3. It shares no code with the search."""

from tiltyard.core.outcomes import PLAYED, Outcome
from tiltyard.formats.swiss.rules.position import Pairing, Position

_AFTER_TWO = {"ww": "b", "bb": "w"}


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

    def needs(player: int) -> str:
        colours = ""
        for turn in turns[player]:
            if turn.outcome in PLAYED:
                colours += turn.colour or ""
        lead = colours.count("w") - colours.count("b")
        return "b" if lead > 1 else "w" if lead < -1 else _AFTER_TWO.get(colours[-2:], "")

    for a, b in pairing.boards:
        met = [turn for turn in turns[a] if turn.opponent == b and turn.outcome in PLAYED]
        if met or (a in groups and b in groups and groups[a] & groups[b]):
            found.append(f"C1: {a} may not meet {b}")
        topscorer = scores and 2 * max(scores[a], scores[b]) > position.table.rounds * win
        if not topscorer and (needs(a) == "b" or needs(b) == "w"):
            found.append(f"C3: {a} or {b} is denied an absolute colour")
    return found
