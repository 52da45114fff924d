"""Why a pairing came about, worked out from the record as it stood when the round was paired."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.format import DetailsChanged
from tiltyard.core.outcomes import PLAYED, Colour
from tiltyard.core.record import Record
from tiltyard.core.refusal import Notice
from tiltyard.formats.swiss.rules import facts, streaks
from tiltyard.formats.swiss.rules.club import colours as club_colours
from tiltyard.formats.swiss.rules.club.field import ClubField
from tiltyard.formats.swiss.rules.dutch import colours as dutch_colours
from tiltyard.formats.swiss.rules.dutch.contenders import Strength, contenders, preference_after
from tiltyard.formats.swiss.rules.position import Position
from tiltyard.formats.swiss.rules.round import BYE_BOARD, Round
from tiltyard.formats.swiss.rules.rounds import club_round
from tiltyard.formats.swiss.rules.settings import System
from tiltyard.formats.swiss.rules.tournament import Swiss


class PlayerReasons(NamedTuple):
    player: int
    score: int
    """The pairing score in tenths, including any virtual points."""
    virtual: int
    place_in_group: int
    group_size: int
    level: int
    """The number of players on this score, including the one with the bye."""
    met_in_group: list[int]
    taken: list[int]
    """Those of the group who met somebody from above, or had the bye."""
    colours: str
    due: Colour | None
    strength: Strength


class Reasons(NamedTuple):
    round: int
    board: int
    method: facts.Method
    fide: bool
    """Whether the Dutch system's rules explain the pairing. If not, the club system's do."""
    by_hand: bool
    sides: list[PlayerReasons]
    """The players, first side first.

    The bye has one, and a board that the pairing system did not make has none.
    """
    colour_rule: str | None
    """The rule that decided the colours. It is None without colours, or if they are not what the rules give.
    """
    passed_over: list[tuple[int, bool]]
    """The players with a better claim to the bye, each with whether they were barred from it."""
    added: bool = False
    """Whether the board was added for a latecomer."""
    streaks: Sequence[Notice] = ()
    """The notices about players who have one colour for the third time running, or longer."""
    drafted: bool = False
    """Whether it was set by hand before the round was published."""
    around_others: bool = False
    """Whether the system paired it around other boards that were."""


def reasons(record: Record[Swiss], round_: Round, board: int) -> Reasons:
    step, paired = next(
        (step, fact)
        for step in reversed(record.standing_steps())
        for fact in step.facts
        if isinstance(fact, facts.RoundPaired) and fact.round == round_.number
    )
    then = record.before(step, paired)
    fide = then.settings.system is System.FIDE and round_.method is not facts.Method.REMATCHES
    seated = [] if board == BYE_BOARD else [round_.boards[board - 1]]
    running = streaks.notices(record.state, round_.number, seated)
    by_hand, added = board in round_.swapped, board in round_.added
    if by_hand or added:
        return Reasons(round_.number, board, round_.method, fide, by_hand, [], None, [], added, running)
    if board in round_.by_hand:
        return Reasons(round_.number, board, round_.method, fide, False, [], None, [], False, running, True)
    round_ = Round(paired)  # without the players who have joined it since
    position = then.position()
    position = position._replace(
        absent=position.table.turns.keys() - (round_.seats.keys() - set(paired.by_hand))
    )
    players = list(filter(None, [round_.bye] if board == BYE_BOARD else round_.boards[board - 1]))
    if fide:
        rule, passed_over = _dutch(position, players)
    else:
        rule, passed_over = _club(ClubField(club_round(then, position)), players, board)
    rule = None if record.state.sport.has_numbers else rule  # such a sport has no White and Black
    # The club system takes the bye out first; FIDE's leaves it in its score group.
    sides = [_side(position, player, round_, with_bye=fide) for player in players]
    edits = (s.facts[0] for s in record.steps[step.number :])
    if not fide and any(isinstance(fact, DetailsChanged) and "rating" in fact.fields for fact in edits):
        passed_over = []  # the standings of that time can no longer be worked out
    return Reasons(
        round_.number,
        board,
        round_.method,
        fide,
        False,
        sides,
        rule,
        passed_over,
        streaks=running,
        around_others=bool(paired.by_hand),
    )


def _side(position: Position, player: int, round_: Round, *, with_bye: bool) -> PlayerReasons:
    scores = position.pairing_scores(position.round)
    level = [p for p in position.present() if scores[p] == scores[player]]
    group = [p for p in level if with_bye or p != round_.bye or p == player]

    def is_taken(other: int) -> bool:
        return (
            other == round_.bye
            or max(scores[p] for p in round_.boards[round_.seats[other] - 1]) > scores[other]
        )

    games = [turn for turn in position.table.turns[player] if turn.outcome in PLAYED]
    colours = "".join(turn.colour or "" for turn in games)
    return PlayerReasons(
        player,
        scores[player],
        position.virtual.get(position.round, {}).get(player, 0),
        group.index(player) + 1,
        len(group),
        len(level),
        [turn.opponent for turn in games if turn.opponent in group],
        list(filter(is_taken, level)),
        colours,
        *preference_after(colours)[:2],
    )


def _dutch(position: Position, players: list[int]) -> tuple[str | None, list[tuple[int, bool]]]:
    ranked = contenders(position)
    own = [contender for contender in ranked if contender.player in players]
    if len(own) == 1:
        return None, [(c.player, not c.may_get_bye) for c in ranked if c.score < own[0].score]
    colour, rule = dutch_colours.allocate(own[0], own[1], position.first_colour)
    return rule if (colour is Colour.WHITE) == (own[0].player == players[0]) else None, []


def _club(field: ClubField, players: list[int], board: int) -> tuple[str | None, list[tuple[int, bool]]]:
    own = sorted(map(field.players.index, players), key=field.places.__getitem__)
    if len(own) == 1:
        lower = [vertex for vertex in range(field.size) if field.places[vertex] > field.places[own[0]]]
        return None, [(field.players[vertex], field.byes[vertex] > 0) for vertex in lower]
    fresh = club_colours.board_colour(field.round.position.first_colour, board)
    colour, rule = club_colours.allocate(field.records[own[0]], field.records[own[1]], fresh)
    agrees = (colour is Colour.WHITE) == (field.players[own[0]] == players[0])
    return rule if agrees and field.round.colours else None, []
