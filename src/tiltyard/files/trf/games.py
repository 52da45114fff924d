"""The round columns of the player records, and whether both players of each game tell the same story."""

from collections.abc import Mapping

from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.outcomes import FORFEITS, LEAVES, PLAYED, UNRATED, Colour, Outcome, Scoring
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.trf.lines import TrfLine, quoted
from tiltyard.words.translation import _

FIRST_COLUMN = 92
WIDTH = 10
_BEYOND = FIRST_COLUMN + WIDTH * MAX_ROUNDS

_WITH_OPPONENT = {o.value: o for o in (*PLAYED, *FORFEITS, Outcome.PENDING)} | {"X": Outcome.ADJOURNED}
_WITHOUT_OPPONENT = {
    **{outcome.value: outcome for outcome in (*LEAVES, Outcome.BYE)},
    "+": Outcome.BYE,
    **dict.fromkeys("1W", Outcome.FULL_BYE),
    **dict.fromkeys("=D", Outcome.HALF_BYE),
    **dict.fromkeys("-0L", Outcome.ABSENT),
}
_COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK, "-": None, " ": None}
_BOTH_COLOURS = set(Colour)
_AS_UNRATED = {
    Outcome.WIN: Outcome.UNRATED_WIN,
    Outcome.DRAW: Outcome.UNRATED_DRAW,
    Outcome.LOSS: Outcome.UNRATED_LOSS,
}
_USUAL_OUTCOMES = [(Outcome(a), Outcome(b)) for a, b in ("10", "==", "01", "WL", "DD", "LW", "+-", "-+")]

Columns = dict[int, list[Turn | None]]
"""Each player's entries as far as the line goes, with None where one is blank."""
Cell = tuple[int, int]
"""The place of an entry: the player, and the index of the round."""
_Side = tuple[Colour, Outcome, int]
_Worth = dict[Colour | None, dict[Outcome, int]]


def column_of(number: int) -> int:
    return FIRST_COLUMN + WIDTH * (number - 1)


def read_columns(lines: Mapping[int, TrfLine], scoring: Scoring) -> tuple[Columns, list[Cell]]:
    """Everybody's entries, and the cells that are still to be checked by `reconcile`.

    Nearly every entry is a finished game that both lines spell in the usual way. It is read from the first
    of them, and the other need only be compared with the text that it should have.
    """
    worth = {colour: scoring.worth(colour) for colour in (*Colour, None)}
    usual_games = _usual_games(worth)
    numbers = {str(player).rjust(4): player for player in lines}
    texts = {player: line.text + "  " for player, line in lines.items()}
    columns: Columns = {
        player: [None] * ((len(line.text) - FIRST_COLUMN) // WIDTH + 1) for player, line in lines.items()
    }
    parts = [  # of each round: its whole cell, the opponent's number, and the rest
        (slice(start, start + WIDTH), slice(start, start + 4), slice(start + 4, start + WIDTH))
        for start in range(FIRST_COLUMN - 1, _BEYOND - 1, WIDTH)
    ]
    new = tuple.__new__  # three times as fast as calling Turn
    unchecked = []
    for own_number, player in numbers.items():
        line, text, entries = lines[player], texts[player], columns[player]
        if len(line.text) >= _BEYOND:
            raise TooLarge(_("There can be at most {limit} rounds.", limit=MAX_ROUNDS), line.number, _BEYOND)
        if text[FIRST_COLUMN - 3 : FIRST_COLUMN - 1].strip():
            raise _misaligned(line, FIRST_COLUMN - 2)
        for index, read_already in enumerate(entries):
            if read_already:
                continue
            cell, number, ending = parts[index]
            try:
                opponent = numbers[text[number]]
                mine, theirs, their_ending = usual_games[text[ending]]
                usual = texts[opponent][cell] == own_number + their_ending
            except KeyError:
                usual = False
            if usual:
                colour, outcome, points = mine
                entries[index] = new(Turn, (opponent, colour, outcome, points))
                colour, outcome, points = theirs
                columns[opponent][index] = new(Turn, (player, colour, outcome, points))
            else:
                entries[index] = _entry(line, column_of(index + 1), lines, worth)
                unchecked.append((player, index))
    return columns, unchecked


def _usual_games(worth: _Worth) -> dict[str, tuple[_Side, _Side, str]]:
    """The usual games, by what follows the opponent's number: both sides, and the other side's text."""
    return {
        f" {colour} {mine}  ": (
            (colour, mine, worth[colour][mine]),
            (colour.other, theirs, worth[colour.other][theirs]),
            f" {colour.other} {theirs}  ",
        )
        for colour in Colour
        for mine, theirs in _USUAL_OUTCOMES
    }


def _misaligned(line: TrfLine, column: int) -> FileError:
    return line.error(column, _("This column must be empty. Has the line been shifted?"))


def _entry(line: TrfLine, column: int, lines: Mapping[int, TrfLine], worth: _Worth) -> Turn | None:
    text = line.text[column - 1 : column - 1 + WIDTH].ljust(WIDTH)
    for gap in (4, 6, 8, 9):
        if text[gap] != " ":
            raise _misaligned(line, column + gap)
    if text[5].lower() not in _COLOURS:
        raise line.error(column + 5, _("The colour must be w, b or -, not {text}.", text=quoted(text[5])))
    colour, letter = _COLOURS[text[5].lower()], text[7].upper()
    if line.whole(column, column + 3) == NOBODY:
        if letter == " ":
            return None if text.isspace() else Turn(NOBODY, None, Outcome.ABSENT, worth[None][Outcome.ABSENT])
        if letter not in _WITHOUT_OPPONENT or (colour and Outcome(letter) in PLAYED):
            raise line.error(
                column + 7, _("{text} is not a bye, and there is no opponent.", text=quoted(letter))
            )
        return Turn(NOBODY, None, _WITHOUT_OPPONENT[letter], worth[None][_WITHOUT_OPPONENT[letter]])
    opponent = line.player(column, column + 3, lines)
    if letter not in _WITH_OPPONENT:
        raise line.error(column + 7, _("{text} is not the result of a game.", text=quoted(text[7])))
    outcome = _WITH_OPPONENT[letter]
    if colour is None and outcome not in FORFEITS:
        raise line.error(column + 5, _("A game needs a colour, w or b."))
    return Turn(opponent, colour, outcome, worth[colour][outcome])


def rounds_played(columns: Columns) -> int:
    """The number of rounds: up to the last column with a game, and any after it that leave nobody to pair.

    A bye alone makes no round, even the pairing's own: arbiters enter that ahead too.
    """
    played = 0
    for entries in columns.values():
        for index in range(played, len(entries)):
            if (turn := entries[index]) and turn.opponent != NOBODY:
                played = index + 1
    while all(len(entries) > played and entries[played] for entries in columns.values()):
        played += 1
    return played


def reconcile(
    turns: dict[int, list[Turn]], cells: list[Cell], lines: Mapping[int, TrfLine], scoring: Scoring
) -> None:
    """Check these cells against the opponent's line, and mend what is only spelled differently."""
    byes: dict[int, int] = {}
    for player, index in cells:
        mine = turns[player][index]
        if mine.opponent != NOBODY:
            _reconcile_game(turns, player, index, lines)
        elif mine.outcome is Outcome.BYE and byes.setdefault(index, player) != player:
            # Several U in a round stand, as Lichess writes them. A further + is a bye that was granted.
            column = column_of(index + 1) + 7
            if lines[player].field(column, column) == "+" and scoring.bye == scoring.full_bye:
                turns[player][index] = mine._replace(outcome=Outcome.FULL_BYE)


def _reconcile_game(
    turns: dict[int, list[Turn]], player: int, index: int, lines: Mapping[int, TrfLine]
) -> None:
    from tiltyard.core.results import RESULT_OF  # a file of usual games never needs it

    mine = turns[player][index]
    theirs = turns[mine.opponent][index]
    facing = theirs.opponent == player and {mine.colour, theirs.colour} == _BOTH_COLOURS
    if facing and (mine.outcome, theirs.outcome) in RESULT_OF:
        return
    line, column = lines[player], column_of(index + 1)
    place = {"round": index + 1, "number": mine.opponent, "line": lines[mine.opponent].number}
    if mine.opponent == player:
        raise line.error(column, _("A player cannot be their own opponent."))
    if theirs.opponent != player:
        cause = _("In round {round}, player {number} (line {line}) does not name this player back.", **place)
        raise line.error(column, cause)
    if mine.colour and mine.colour is theirs.colour:
        raise line.error(
            column + 5, _("In round {round}, player {number} (line {line}) has this colour too.", **place)
        )
    if UNRATED.intersection((mine.outcome, theirs.outcome)):
        mine, theirs = (t._replace(outcome=_AS_UNRATED.get(t.outcome, t.outcome)) for t in (mine, theirs))
    if (mine.outcome, theirs.outcome) not in RESULT_OF:
        cause = _("In round {round}, this result contradicts that of player {number} (line {line}).", **place)
        raise line.error(column + 7, cause)
    turns[player][index] = mine._replace(colour=mine.colour or (theirs.colour and theirs.colour.other))
    turns[mine.opponent][index] = theirs._replace(colour=theirs.colour or (mine.colour and mine.colour.other))
