"""The screens that show a round of a round robin or a cup."""

from tiltyard.core.record import Record
from tiltyard.formats.groups.exports.group_rounds import group_heading, resting_in, round_title
from tiltyard.formats.groups.rules.boards import find_board, find_round
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.tournament import InGroups
from tiltyard.formats.groups.words.stages import stage_name
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.seating import Board, RoundProgress, Seating, Side
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import _


def seating(state: InGroups, stage: Stage, number: int) -> Seating:
    def side(player: int) -> Side:
        return Side(player, state.roster[player].name, state.seeds[player].rating)

    waits = _("Waits for round {round}", round=number - 1)
    boards = [
        Board(
            board.number,
            stage.fixture(board).key,
            side(board.players[0]),
            side(board.players[1]),
            stage.results.get(board),
            group_heading(stage, board.group),
            "" if stage.takes_result(board) else waits,
        )
        for board in stage.boards[number]
    ]
    resting = [(side(player), _("rests"), False) for player in resting_in(stage, number).values()]
    return Seating(number, boards, resting, _("More about this game"), _hint(state, stage, number))


def _hint(state: InGroups, stage: Stage, number: int) -> str:
    if stage is not state.stages[-1]:
        return _("This stage is over. A tap corrects a result, which may change who goes on.")
    if stage.name is StageName.ROUND_ROBIN and number > stage.begun[0]:
        return _("This round has not begun. A tap enters a game that was played ahead.")
    return ""


def _onward(state: InGroups, stage: Stage, number: int, table: str) -> RoundProgress:
    boards, current = stage.boards[number], state.current_round
    shown = RoundProgress(sum(b in stage.results for b in boards), len(boards), _("All results are in"), "")
    if state.finished:
        return shown._replace(label=_("See the winner"), screen=table)
    if current == number:
        if shown.done == shown.games:
            shown = shown._replace(
                note=_("An adjourned game in round {round} needs its result", round=number)
            )
        ends = number == state.planned_rounds
        return shown._replace(label=_("See the winner") if ends else _("Next round"))
    label = _("Next round") if current == number + 1 else _("To round {round}", round=current)
    if stage is not state.stages[-1]:
        label = _("{stage} ›", stage=stage_name(state.stages[-1].name))
    return shown._replace(label=label, screen="round", round=current)


def round_screen(record: Record[InGroups], params: Fields, table: str) -> Page:
    """The screen of one round. `table` names the screen that shows the winner."""
    state, asked = record.state, params.number("round")
    if not state.started:
        advice = _("Check who has entered, and then start.")
        return Page("unpaired.html", _("Before round 1"), {"advice": advice, "first_form": "begin"})
    # If the round was taken back while it was on the screen, show the latest instead.
    stage, number = find_round(state, min(asked, state.rounds_drawn) if asked else None)
    context = {
        "seating": seating(state, stage, number),
        "onward": _onward(state, stage, number, table),
        "hidden": {} if asked else {"follows": 1},
    }
    return Page("round.html", round_title(state, stage, number), context)


def board_screen(record: Record[InGroups], params: Fields) -> Page:
    stage, board = find_board(record.state, params["fixture"])
    seated = seating(record.state, stage, board.round)
    title = round_and_venue(record.state.sport, board.round, board.number)
    if stage.name is not StageName.ROUND_ROBIN:
        title = f"{group_heading(stage, board.group) or stage_name(stage.name)} · {title}"
    seated = seated._replace(fixed=not record.state.withdrawn.isdisjoint(board.players))
    return Page("board.html", title, {"seating": seated, "board": seated.boards[board.number - 1]})


def slips(record: Record[InGroups], params: Fields) -> Page:
    return pages.slips(seating(record.state, *find_round(record.state, params.number("round"))))


def by_name(record: Record[InGroups], params: Fields) -> Page:
    return pages.by_name(record, find_round(record.state, params.number("round"))[1])


def being_played(state: InGroups) -> tuple[str, Seating]:
    stage, number = find_round(state, None)
    return round_title(state, stage, number), seating(state, stage, number)
