"""The table that -l writes. It is laid out exactly as bbpPairings's is, since Sharly Chess parses it."""

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.outcomes import PLAYED
from tiltyard.formats.swiss.rules.dutch.contenders import Contender, Strength, contenders
from tiltyard.formats.swiss.rules.position import Pairing, Position


def checklist(position: Position, pairing: Pairing | None) -> str:
    """A row for each player of the round, in rank order, with an empty line before each scoregroup."""
    new = {}
    if pairing:
        for white, black in pairing.boards:
            new[white], new[black] = f"({black}W)", f"({white}B)"
        new[pairing.bye or NOBODY] = "(bye)"
    ranked = contenders(position)
    rounds = [f"R{number}" for number in range(1, position.round)]
    # The count of dashes above the colours is how a reader learns the round.
    rows = [["ID", "Pts", "-" * position.round, "Pref", "C2", "C14", "C16", "Cur", "", *rounds]]
    for contender in ranked:
        turns = position.table.turns[contender.player]
        opponents = [str(turn.opponent) if turn.outcome in PLAYED else "" for turn in turns]
        rows.append([*_standing(contender), new.get(contender.player, ""), "", *opponents])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *padded = (
        "".join(f"{cell:>{width}}\t" for cell, width in zip(row, widths, strict=True)) for row in rows
    )
    lines, score = ["", heading], None
    for contender, line in zip(ranked, padded, strict=True):
        lines += [line] if contender.score == score else ["", line]
        score = contender.score
    return "\n".join(lines) + "\n\n\n"


def _standing(contender: Contender) -> list[str]:
    colour, strength, *_rest = contender.preference
    letter = colour or ""
    preference = {
        Strength.NONE: "A ",
        Strength.MILD: f"{letter} ",
        Strength.STRONG: f"({letter.upper()})",
        Strength.ABSOLUTE: f"{letter.upper()} ",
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
