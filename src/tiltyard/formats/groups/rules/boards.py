"""Finds the games of a round robin or a cup, and records their results."""

import re
from collections.abc import Collection
from random import Random

from tiltyard.core.format import Decision, Game, RecordResult
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import OPEN
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.consequences import with_consequences
from tiltyard.formats.groups.rules.stage import ScheduledGame, Stage
from tiltyard.formats.groups.rules.state import GroupsState


def games(state: GroupsState, players: Collection[int] | None) -> list[Game]:
    return [
        Game.between_two(stage.fixture(board), stage.results.get(board))
        for stage in state.stages
        for board in (
            stage.all_boards()
            if players is None
            else sorted({board for player in players for board in stage.boards_of.get(player, ())})
        )
        if stage.has_begun(board) or board in stage.results
    ]


def find_round(state: GroupsState, number: int | None) -> tuple[Stage, int]:
    """A round's stage and number. The default is the round being played."""
    if not state.started:
        raise Refusal("start.not_yet")
    number = state.current_round if number is None else number
    if (stage := state.stage_of(number)) is None:
        raise Refusal("round.not_paired", round=number, rounds=state.rounds_drawn)
    return stage, number


def find_board(state: GroupsState, text: str) -> tuple[Stage, ScheduledGame]:
    """The stage and the game for an id such as 2.3, or for a key.

    A board's number alone is not enough, since rounds begin automatically.
    """
    found = re.fullmatch(r"(\d{1,5})\.(\d{1,5})(/\d+-\d+(?:/\w+)?)?", text.strip())
    if not found:
        raise Refusal("game.unreadable", text=text, sport=state.settings.sport)
    number, place = int(found[1]), int(found[2])
    stage = state.stage_of(number) if found[3] else find_round(state, number)[0]
    boards = stage.boards[number] if stage else []
    if stage and 1 <= place <= len(boards):
        if not found[3] or stage.fixture(boards[place - 1]).key == found[0]:
            return stage, boards[place - 1]
    elif not found[3]:
        raise Refusal(
            "board.unknown", board=place, round=number, boards=len(boards), sport=state.settings.sport
        )
    raise Refusal("board.stale")


def record_result(state: GroupsState, action: RecordResult, rng: Random) -> Decision:
    stage, board = find_board(state, action.fixture)
    result, was = action.score(state.settings.sport, knockout=stage.needs_winner), stage.results.get(board)
    if not stage.takes_result(board):
        raise Refusal("round.not_begun", round=board.round)
    if result == was:
        return Decision()
    if result in OPEN and (gone := sorted(state.withdrawn.intersection(board.players))):
        raise Refusal("result.withdrawn", player=gone[0])
    fact = facts.ResultRecorded(board.round, board.number, board.players, result, was)
    return with_consequences(state, [fact], rng, [stage])


def as_reported(state: GroupsState, action: RecordResult) -> Game:
    record_result(state, action, Random(0))  # The decision is discarded: this call only raises the refusals.
    stage, board = find_board(state, action.fixture)
    score = action.score(state.settings.sport, knockout=stage.needs_winner)
    return Game.between_two(stage.fixture(board), score)
