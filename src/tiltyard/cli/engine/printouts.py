"""What -p, -c and -l write. Other programs parse the first two, so they are never translated."""

from itertools import groupby, zip_longest

from tiltyard.rules.crosstable import NOBODY
from tiltyard.rules.outcomes import PLAYED
from tiltyard.rules.swiss.dutch.contenders import Contender, Strength, contenders
from tiltyard.rules.swiss.position import Pairing, Position, in_board_order


def _boards(position: Position, pairing: Pairing) -> list[tuple[int, int]]:
    """By real points, as bbpPairings lists them even under acceleration; the bye comes last."""
    boards = pairing.boards
    if position.virtual:
        real = position._replace(virtual={}).pairing_scores(position.round)
        boards = in_board_order(boards, real, position.table.turns)
    return boards if pairing.bye is None else [*boards, (pairing.bye, NOBODY)]


def pairing_lines(position: Position, pairing: Pairing) -> str:
    boards = _boards(position, pairing)
    return "".join([f"{len(boards)}\n", *(f"{white} {black}\n" for white, black in boards)])


def differences(position: Position, checker: Pairing, tournament: Pairing, colourless: set[int]) -> str:
    """`colourless` are the players of forfeited games that the report gives no colours."""
    ours, theirs = _boards(position, checker), _boards(position, tournament)
    same = set(ours) & {*theirs, *((b, a) for a, b in theirs if a in colourless)}
    same |= {(b, a) for a, b in same}
    columns = [[f"{a:3} - {b:3}" for a, b in boards if (a, b) not in same] for boards in (ours, theirs)]
    if not any(columns):
        return ""
    lines = [f"    {left:25}{right}".rstrip() for left, right in zip_longest(*columns, fillvalue="")]
    return "\n".join(["  Checker pairings        Tournament pairings ", *lines, "", ""])


def checklist(position: Position, pairing: Pairing | None) -> str:
    new = {}
    if pairing:
        for white, black in pairing.boards:
            new[white], new[black] = f"({black}W)", f"({white}B)"
        new[pairing.bye or NOBODY] = "(bye)"
    rounds = [f"R{number}" for number in range(1, position.round)]
    lines = [
        f"Round {position.round}",
        "\t".join(["ID", "Pts", "Colours", "Pref", "C2", "C14", "C16", "Cur", *rounds]),
    ]
    for _score, group in groupby(contenders(position), key=lambda contender: contender.score):
        lines.append("")
        for contender in group:
            turns = position.table.turns[contender.player]
            opponents = [str(turn.opponent) if turn.outcome in PLAYED else "" for turn in turns]
            lines.append("\t".join([*_standing(contender), new.get(contender.player, ""), *opponents]))
    return "\n".join(lines) + "\n"


def _standing(contender: Contender) -> list[str]:
    colour, strength, *_rest = contender.preference
    letter = colour or ""
    preference = {
        Strength.NONE: "A",
        Strength.MILD: letter,
        Strength.STRONG: f"({letter.upper()})",
        Strength.ABSOLUTE: letter.upper(),
    }
    floats = zip(contender.floated_down, contender.floated_up, strict=True)
    return [
        str(contender.player),
        f"{contender.score / 10:.1f}",
        contender.colours.upper(),
        preference[strength],
        "Y" if contender.may_get_bye else "N",
        *("D" if down else "U" if up else "" for down, up in floats),
    ]
