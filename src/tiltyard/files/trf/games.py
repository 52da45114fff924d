"""The round columns of the player records, and whether both players of each game tell the same story."""

from collections.abc import Mapping

from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.outcomes import FORFEITS, LEAVES, PLAYED, UNRATED, Colour, Outcome, Scoring
from tiltyard.core.results import RESULT_OF
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.trf.lines import TrfLine, quoted
from tiltyard.words.translation import _

FIRST_COLUMN = 92
WIDTH = 10

_WITH_OPPONENT = {o.value: o for o in (*PLAYED, *FORFEITS, Outcome.PENDING)} | {"X": Outcome.ADJOURNED}
_WITHOUT_OPPONENT = {
    **{outcome.value: outcome for outcome in (*LEAVES, Outcome.BYE)},
    "+": Outcome.BYE,
    **dict.fromkeys("1W", Outcome.FULL_BYE),
    **dict.fromkeys("=D", Outcome.HALF_BYE),
    **dict.fromkeys("-0L", Outcome.ABSENT),
}
_COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK, "-": None, " ": None}
_AS_UNRATED = {
    Outcome.WIN: Outcome.UNRATED_WIN,
    Outcome.DRAW: Outcome.UNRATED_DRAW,
    Outcome.LOSS: Outcome.UNRATED_LOSS,
}
_SOUND_GAMES = {(colour, colour.other, *outcomes) for colour in Colour for outcomes in RESULT_OF}
"""The two colours and the two outcomes of each game that needs no mending."""

Columns = dict[int, list[Turn | None]]
"""Each player's entries as far as the line goes, with None where one is blank."""


def column_of(number: int) -> int:
    return FIRST_COLUMN + WIDTH * (number - 1)


def read_columns(lines: Mapping[int, TrfLine], scoring: Scoring) -> Columns:
    worth = {colour: scoring.worth(colour) for colour in (*Colour, None)}
    # Nearly every entry is a start number and one of these endings, which saves taking it apart.
    numbers = {str(player).rjust(4): (player,) for player in lines}
    endings = {
        f" {colour} {letter}".ljust(WIDTH - 4): (colour, outcome, worth[colour][outcome])
        for colour in Colour
        for letter, outcome in _WITH_OPPONENT.items()
    }
    beyond = column_of(MAX_ROUNDS + 1)
    places = [
        (slice(start, start + 4), slice(start + 4, start + WIDTH))
        for start in range(FIRST_COLUMN - 1, beyond - 1, WIDTH)
    ]
    new = tuple.__new__  # three times as fast as calling Turn
    columns: Columns = {}
    for player, line in lines.items():
        text = line.text
        if len(text) >= beyond:
            raise TooLarge(_("There can be at most {limit} rounds.", limit=MAX_ROUNDS), line.number, beyond)
        if text[FIRST_COLUMN - 3 : FIRST_COLUMN - 1].strip():
            raise _misaligned(line, FIRST_COLUMN - 2)
        entries = columns[player] = []
        if len(text) < FIRST_COLUMN:
            continue
        count = (len(text) - FIRST_COLUMN) // WIDTH + 1
        text += " " * WIDTH
        for number, ending in places[:count]:
            try:
                entries.append(new(Turn, numbers[text[number]] + endings[text[ending]]))
            except KeyError:
                entries.append(_entry(line, number.start + 1, lines, worth))
    return columns


def _misaligned(line: TrfLine, column: int) -> FileError:
    return line.error(column, _("This column must be empty. Has the line been shifted?"))


def _entry(
    line: TrfLine, column: int, lines: Mapping[int, TrfLine], worth: dict[Colour | None, dict[Outcome, int]]
) -> Turn | None:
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


def reconcile(turns: dict[int, list[Turn]], lines: Mapping[int, TrfLine], scoring: Scoring) -> None:
    """Check each game against the opponent's line, and mend what is only spelled differently."""
    byes: dict[int, int] = {}
    seen: set[int] = set()
    for player, own in turns.items():
        for index, mine in enumerate(own):
            opponent = mine.opponent
            if opponent != NOBODY:
                theirs = turns[opponent][index]
                if theirs.opponent == player and (
                    opponent in seen  # the game was checked from the other side
                    or (mine.colour, theirs.colour, mine.outcome, theirs.outcome) in _SOUND_GAMES
                ):
                    continue
                _reconcile_game(turns, player, index, lines)
            elif mine.outcome is Outcome.BYE and byes.setdefault(index, player) != player:
                # Several U in a round stand, as Lichess writes them. A further + is a bye that was granted.
                column = column_of(index + 1) + 7
                if lines[player].field(column, column) == "+" and scoring.bye == scoring.full_bye:
                    own[index] = mine._replace(outcome=Outcome.FULL_BYE)
        seen.add(player)


def _reconcile_game(
    turns: dict[int, list[Turn]], player: int, index: int, lines: Mapping[int, TrfLine]
) -> None:
    mine = turns[player][index]
    theirs = turns[mine.opponent][index]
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
