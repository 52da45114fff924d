"""The rules for the boards of a Swiss: results, corrections and swaps."""

import re
from collections.abc import Collection

from tiltyard.core.format import Decision, Fixture, Game, RecordResult
from tiltyard.core.outcomes import PLAYED, Outcome
from tiltyard.core.refusal import Notice, Refusal, notice
from tiltyard.core.results import OPEN, Result, Score
from tiltyard.formats.swiss.rules import facts, numbering, streaks
from tiltyard.formats.swiss.rules.attendance import check_entered
from tiltyard.formats.swiss.rules.round import BYE_BOARD, Round
from tiltyard.formats.swiss.rules.state import SwissState


def fixture(state: SwissState, round_: Round, board: int) -> Fixture:
    """The game at a position. Its key names the position, so it outlasts a change of the numbers."""
    first, second = players = round_.boards[board - 1]
    number = round_.numbers[board - 1]
    short = str(number) if round_ is state.rounds[-1] else f"{round_.number}.{number}"
    return Fixture(short, f"{round_.number}.{board}/{first}-{second}", round_.number, number, players)


def fixtures(state: SwissState) -> list[Fixture]:
    return [
        fixture(state, round_, board)
        for round_ in state.rounds
        if None in round_.results or Result.ADJOURNED in round_.results
        for _number, board in round_.in_number_order()
        if round_.results[board - 1] in OPEN
    ]


def _game(state: SwissState, round_: Round, board: int, result: Score | None) -> Game:
    return Game.between_two(fixture(state, round_, board), result)


def games(state: SwissState, players: Collection[int] | None) -> list[Game]:
    return [
        _game(state, round_, board, round_.results[board - 1])
        for round_ in state.rounds
        for board in sorted(
            {round_.seats.get(p, BYE_BOARD) for p in (state.lots if players is None else players)},
            key=round_.number_of,
        )
        if board != BYE_BOARD
    ]


def as_reported(state: SwissState, action: RecordResult) -> Game:
    round_, board = find_board(state, action.fixture)
    return _game(state, round_, board, action.score(state.settings.sport))


def find_round(state: SwissState, number: int | None) -> Round:
    """The round with this number, or by default the latest."""
    if not state.rounds:
        raise Refusal("round.none_paired")
    if number is not None and not 1 <= number <= len(state.rounds):
        raise Refusal("round.not_paired", round=number, rounds=len(state.rounds))
    return state.rounds[-1 if number is None else number - 1]


def check_meant(number: int, meant: int | None) -> None:
    if meant not in (None, number):
        raise Refusal("round.stale")


def find_board(state: SwissState, text: str) -> tuple[Round, int]:
    """The round and the position for 3 (board 3 of the latest round), 2.3 (of round 2) or a fixture's key."""
    found = re.fullmatch(r"(?:(\d{1,5})\.)?(\d{1,5})(/\d+-\d+)?", text.strip())
    if not found:
        raise Refusal("board.unreadable", text=text, sport=state.settings.sport)
    board = int(found[2])
    try:
        round_ = find_round(state, int(found[1]) if found[1] else None)
        if not found[3] and round_.numbers != list(range(1, len(round_.boards) + 1)):
            if (position := round_.position_of(board)) is None:
                raise Refusal("board.unused", board=board, round=round_.number)
            return round_, position
        if not 1 <= board <= len(round_.boards):
            raise Refusal(
                "board.unknown",
                board=board,
                round=round_.number,
                boards=len(round_.boards),
                sport=state.settings.sport,
            )
    except Refusal:
        if found[3]:
            raise Refusal("board.stale") from None
        raise
    if found[3] and fixture(state, round_, board).key != found[0]:
        raise Refusal("board.stale")
    return round_, board


def record_result(state: SwissState, action: RecordResult) -> Decision:
    round_, board = find_board(state, action.fixture)
    result = action.score(state.settings.sport)
    was = round_.results[board - 1]
    if result == was:
        return Decision()
    notices = []
    if round_ is not state.rounds[-1]:
        if result is None:
            raise Refusal("result.needed", round=round_.number)
        notices.append(notice("result.pairings_stay"))
    number, players = round_.number_of(board), round_.boards[board - 1]
    return Decision([facts.ResultRecorded(round_.number, number, players, result, was)], notices)


def swap(state: SwissState, players: tuple[int, int], meant: int | None) -> Decision:
    round_ = find_round(state, None)
    check_meant(round_.number, meant)
    first, second = players
    if first == second:
        raise Refusal("swap.same")
    for player in players:
        check_entered(state, player)
        if player not in round_.seats:
            raise Refusal("player.not_paired", player=player, round=round_.number)
        if (board := round_.seats[player]) != BYE_BOARD and round_.results[board - 1]:
            raise Refusal("swap.has_result", board=round_.number_of(board), sport=state.settings.sport)
    boards = round_.seats[first], round_.seats[second]
    notices = []
    if boards[0] != boards[1]:
        for player, replaced in (players, players[::-1]):
            notices += _objections(state, round_, player, replaced)
    other = {first: second, second: first}
    changed = {board: round_.boards[board - 1] for board in sorted(set(boards) - {BYE_BOARD})}
    after = {board: (other.get(a, a), other.get(b, b)) for board, (a, b) in changed.items()}
    notices += streaks.notices(state, round_.number, list(after.values()))
    swapped = facts.Swapped(
        round_.number, players, (round_.number_of(boards[0]), round_.number_of(boards[1]))
    )
    return Decision([swapped, *numbering.after_swap(state, round_, after)], notices)


def _objections(state: SwissState, round_: Round, player: int, replaced: int) -> list[Notice]:
    earlier = list(enumerate(state.crosstable().turns[player][:-1], 1))
    board = round_.seats[replaced]
    if board == BYE_BOARD:
        had = [number for number, turn in earlier if turn.outcome is Outcome.BYE]
        return [notice("pair.second_bye", player=player, round=had[-1])] if had else []
    opponent = sum(round_.boards[board - 1]) - replaced
    found = [
        notice("pair.rematch", player=player, other=opponent, round=number)
        for number, turn in earlier
        if turn.opponent == opponent and turn.outcome in PLAYED
    ]
    if any(player in group and opponent in group for group in state.apart_in(round_.number)):
        found.append(notice("swap.kept_apart", player=player, other=opponent))
    return found
