"""The screens of a round, which has the games of all the groups or of both brackets, and those of a game."""

from typing import cast

from tiltyard.core.record import Record
from tiltyard.files.exports.layouts import LAYOUTS
from tiltyard.formats.stages.exports.games import round_title
from tiltyard.formats.stages.rules.part_record import part_record
from tiltyard.formats.stages.rules.rounds import current_round, drawn_in, find_round, parts_in, rounds_drawn
from tiltyard.formats.stages.rules.stage import Stage
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens.held import Held, held
from tiltyard.formats.stages.words.stages import label_title, part_title, stage_title
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.page import Page
from tiltyard.screens.seating import Board, RoundProgress, Seating
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import _


def _seating_of(screen: Held) -> Seating:
    return cast(Seating, screen.page.context["seating"])


def _boards(stage: Stage, screen: Held, first: bool, after: int) -> list[Board]:
    """A part's boards as those of the whole tournament. Their numbers come `after` this one."""
    part = screen.part
    heading = label_title(part.label)
    if part.consolation:
        heading = "" if first else round_title(stage, part, screen.page.title)
    before = max(after, stage.boards_before[part.label])
    return [
        board._replace(
            number=before + board.number,
            key=part.key(board.key),
            group=" · ".join(filter(None, (heading, board.group))),
        )
        for board in _seating_of(screen).boards
    ]


def whole_round(record: Record[Stages], number: int | None) -> tuple[str, Seating, Held]:
    """A round's title and boards, and the screen of the first part that plays in it."""
    stage, own = find_round(record.state, number)
    screens = [held(record, part, "round", round=own) for part in parts_in(stage, own)]
    first, boards = screens[0], list[Board]()
    for screen in screens:
        boards += _boards(stage, screen, screen is first, boards[-1].number if boards else 0)
    hints = {_seating_of(screen).hint for screen in screens}
    hint = hints.pop() if len(hints) == 1 else ""
    if stage is not record.state.current:
        hint = _("This stage is over. A tap corrects a result, which may change who goes on.")
    byes = [
        (side, " · ".join(filter(None, (label_title(screen.part.label), what))), by_pairing)
        for screen in screens
        for side, what, by_pairing in _seating_of(screen).byes
    ]
    seating = _seating_of(first)._replace(
        number=stage.rounds_before + own, boards=boards, byes=byes, hint=hint
    )
    return round_title(stage, first.part, first.page.title), seating, first


def of_its_stage(screen: Held) -> dict[str, object]:
    """What the shared templates need to know of the stage whose games they show."""
    return {name: screen.page.context[name] for name in ("entry", "sides")}


def _round_names(state: Stages) -> list[str]:
    names = []
    for stage in state.stages:
        for own in range(1, drawn_in(stage) + 1):
            part = parts_in(stage, own)[0]
            if stage.rules.format.eliminates and not part.consolation:
                names.append(LAYOUTS[part.kind].round(part.state, own).title)
            else:
                names.append(str(stage.rounds_before + own))
    return names


def _onward(state: Stages, seating: Seating) -> RoundProgress:
    boards, current = (
        [board for board in seating.boards if board.result or not board.waits],
        current_round(state),
    )
    done = sum(board.result is not None for board in boards)
    shown = RoundProgress(done, len(boards), _("All results are in") if boards else "", _("Next round"))
    stage, now = find_round(state, seating.number)[0], state.current
    if state.finished:
        return shown._replace(label=_("See the winner"), screen="standings")
    if stage is not now:
        label = _("{stage} ›", stage=stage_title(now.name))
        return shown._replace(label=label, screen="bracket" if now.rules.format.eliminates else "round")
    if current != seating.number:
        label = _("Next round") if current > seating.number else _("To the open games")
        return shown._replace(label=label, screen="round", round=current)
    if seating.number < stage.rounds_before + stage.rounds:
        return shown
    if state.in_last_stage:
        return shown._replace(label=_("See the winner"))
    following = stage_title(state.settings.name_of(stage.number + 1))
    return shown._replace(label=_("{stage} ›", stage=following))


def is_unpaired(stage: Stage) -> bool:
    """Whether the stage still has rounds that are paired on request."""
    return drawn_in(stage) < stage.rounds


def round_screen(record: Record[Stages], params: Fields) -> Page:
    state, asked = record.state, params.number("round")
    if not state.started:
        advice = _("Check who has entered, and then start.")
        return Page("unpaired.html", _("Before round 1"), {"advice": advice, "first_form": "begin"})
    if not drawn_in(state.current) and not 0 < (asked or 0) <= state.current.rounds_before:
        screen = held(record, state.current.main, "round")
        return Page("stages/held.html", screen.page.title, {"held": screen, "pairing": screen})
    # If the round was taken back while it was on the screen, show the latest instead.
    title, seating, first = whole_round(record, min(asked, rounds_drawn(state)) if asked else None)
    stage = state.stages[first.part.stage - 1]
    context = {
        "seating": seating,
        "held": first,
        "pairing": first if stage is state.current and is_unpaired(stage) else None,
        "leaders": first.page.context["leaders"] if len(stage.parts) == 1 and stage is state.current else [],
        "round_names": _round_names(state),
        "onward": _onward(state, seating),
        "hidden": {} if asked else {"follows": 1},
    }
    return Page("stages/round.html", title, context | of_its_stage(first))


def board_screen(record: Record[Stages], params: Fields) -> Page:
    """The screen of one game, or of a round's bye if no fixture is named."""
    state = record.state
    if params["fixture"]:
        part, own = state.locate(params["fixture"])
        asked = Fields({"fixture": own})
    else:
        stage, number = find_round(state, params.number("round"))
        part, asked = stage.main, Fields({"round": number})
    # A format may read its own steps to say why it paired a game.
    screen = Held(state, part, KITS[part.kind].page(part_record(record, part), "board", asked))
    title = screen.page.title
    if part.group:
        seating, board = _seating_of(screen), cast(Board, screen.page.context["board"])
        before = state.stages[part.stage - 1].boards_before[part.label]
        title = round_and_venue(part.state.sport, seating.number, before + board.number)
    title = f"{part_title(part)} · {title}" if part.label else title
    return Page("stages/held.html", title, {"held": screen.given(latest=None)})


def draft_screen(record: Record[Stages], params: Fields) -> Page:
    """The draft of the next round, in a stage whose rounds are paired on request."""
    if not record.state.started or not is_unpaired(record.state.current):
        return round_screen(record, Fields()).given(screen="round")
    screen = held(record, record.state.current.main, "draft", player=params.number("player"))
    return Page("stages/held.html", screen.page.title, {"held": screen, "pairing": screen})


def slips(record: Record[Stages], params: Fields) -> Page:
    _title, seating, first = whole_round(record, params.number("round"))
    boards = [board for board in seating.boards if board.first.id and board.second.id]
    return pages.slips(seating._replace(boards=boards)).given(**of_its_stage(first))


def by_name(record: Record[Stages], params: Fields) -> Page:
    stage, own = find_round(record.state, params.number("round"))
    return pages.by_name(record, stage.rounds_before + own).given(round_names=_round_names(record.state))
