"""The screens that show how a stage stands: its groups, the table of one part, or a bracket."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.layouts import LAYOUTS
from tiltyard.files.exports.sheet import Sheet
from tiltyard.formats.stages.exports.tables import compared_sheets, fates
from tiltyard.formats.stages.rules.onward import Qualification, qualification
from tiltyard.formats.stages.rules.outline import Seat, preview
from tiltyard.formats.stages.rules.regrouping import unplayed_groups
from tiltyard.formats.stages.rules.settings import StageSettings
from tiltyard.formats.stages.rules.stage import CONSOLATION, Part, Stage
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens.held import as_record, held, holding, name_of, part_named
from tiltyard.formats.stages.screens.rounds import is_unpaired
from tiltyard.formats.stages.words.going_on import who_goes_on
from tiltyard.formats.stages.words.stages import label_title, part_title, seat_name, stage_title
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.page import Page
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

Choice = tuple[str, str, bool]
"""A link to another stage or bracket on the same screen: its part's name, its words, and if it is shown."""


def screen_of(plan: StageSettings) -> str:
    """The name of the screen that shows a stage."""
    return "groups" if plan.kind.in_groups else "bracket" if plan.kind.format.eliminates else "table"


class GroupTable(NamedTuple):
    """One group on the screen of all groups."""

    name: str
    title: str
    rows: list[Standing]
    sheet: Callable[[], Sheet]
    """Its table in a game that has no columns of its own, such as chess."""


class Tie(NamedTuple):
    """Players whom the organiser can put in order, with the rows that rank them."""

    players: tuple[int, ...]
    rows: Collection[object]
    title: str


def _chosen(state: Stages, screen: str, params: Fields) -> tuple[int, list[Choice]]:
    """The number of the stage to show, by default the latest of its kind that has begun; and the others."""
    numbers = [n for n, plan in enumerate(state.settings.stages, 1) if screen_of(plan) == screen]
    if not numbers:
        raise Refusal("screen.unknown")
    asked = (n for n in numbers if params["part"].startswith(str(n)))
    number = next(asked, max((n for n in numbers if n <= len(state.stages)), default=numbers[0]))
    return number, [(str(n), stage_title(state.settings.name_of(n)), n == number) for n in numbers]


def _qualification(state: Stages, stage: Stage) -> Qualification | None:
    return qualification(state, stage) if stage.number < len(state.settings.stages) else None


def _sure_places(state: Stages, stage: Stage, found: Qualification) -> dict[tuple[str, int], int]:
    """The holders of the places in the parts that are over and have no tie, by label and place."""
    level = {tie.part for tie in found.ties}
    return {
        (part.label, place): player
        for part, table in zip(stage.parts, found.tables, strict=True)
        if part.finished and part not in level
        for place, player in enumerate(table, 1)
    }


def _going_on(state: Stages, stage: Stage, found: Qualification | None) -> dict[str, object]:
    """What a screen says of who goes on from a stage: as things stand, or for certain."""
    if found is None:
        return {"rule": "", "through": (), "marks": fates(state, stage), "level": [], "blocking": False}
    sure = [p for (_label, place), p in _sure_places(state, stage, found).items() if place <= found.advance]
    begun = {part.label for part in stage.parts if any(row.points for row in part.standings)}
    return {
        "rule": who_goes_on(stage.rules.in_groups, found.advance, state.plan_of(stage).best_next),
        "through": {player for player in found.going_on if stage.labels[player] in begun},
        "marks": dict.fromkeys(sure, _("goes on")) | fates(state, stage),
        "level": _ties(state, stage, found) if stage is state.current else [],
        "blocking": bool(found.ties),
    }


def _ties(state: Stages, stage: Stage, found: Qualification) -> list[Tie]:
    ties = []
    for players in state.ties():
        if len(parts := stage.parts_of(players)) == 1:
            ties.append(Tie(players, parts[0].standings, part_title(parts[0])))
        else:
            rows = next(rows for rows in found.compared.values() if players[0] in [r.player for r in rows])
            ties.append(Tie(players, rows, _("Across the groups")))
    return ties


def _foreseen(state: Stages, number: int) -> list[Part]:
    """The parts of a stage that has not begun. A seat whose player is certain has their name."""
    sure = {}
    if number == len(state.stages) + 1 > 1:
        sure = _sure_places(state, state.current, qualification(state, state.current))

    def name(seat: Seat) -> str:
        player = sure.get((seat.group, seat.place)) if seat.group is not None else None
        return state.roster[player].name if player else seat_name(seat)

    return preview(state, number, name)


def _to_come(state: Stages, number: int, cause: Refusal | None = None) -> Page:
    """The screen of a stage of which nothing can be shown yet."""
    note = sentence(cause, state.roster) if cause else _("This stage has not begun.")
    return Page("stages/to_come.html", stage_title(state.settings.name_of(number)), {"note": note})


def groups(record: Record[Stages], params: Fields) -> Page:
    state = record.state
    number, choices = _chosen(state, "groups", params)
    title, plan = stage_title(state.settings.name_of(number)), state.settings.stages[number - 1]
    if number > len(state.stages):
        try:
            parts = _foreseen(state, number)
        except Refusal as cause:
            return _to_come(state, number, cause).given(choices=choices)
        movable = [part for part in parts if part.group and number == 1 and plan.dealing != "lot"]
        context = {"dealt": parts, "movable": movable, "by_lot": plan.dealing == "lot", "choices": choices}
        return Page("stages/dealt.html", title, context).given(title_of=part_title)
    stage = state.stages[number - 1]
    found = _qualification(state, stage)
    context = {
        "choices": choices,
        "groups": [_group_table(part) for part in stage.parts],
        "compared": compared_sheets(state, stage, found),
        "movable": unplayed_groups(state) if stage is state.current else [],
        "title_of": part_title,
    }
    return Page("stages/groups.html", title, context | _going_on(state, stage, found))


def _group_table(part: Part) -> GroupTable:
    def sheet() -> Sheet:
        whole = LAYOUTS[part.kind].standings(part.state, part.standings, None)
        return whole.without("number", "title", "club", "rating")._replace(title=part_title(part))

    return GroupTable(name_of(part), part_title(part), part.standings, sheet)


def table(record: Record[Stages], params: Fields, screen: str = "standings") -> Page:
    """The standings or the cross-table of one group, or of a stage without groups, as its format has them."""
    state, choices = record.state, list[Choice]()
    if params["part"][1:] or screen != "standings":
        part = part_named(state, params["part"])
    else:
        number, choices = _chosen(state, "table", params)
        if number > len(state.stages):
            return _to_come(state, number).given(choices=choices)
        part = state.stages[number - 1].main
    if part.rules.format.eliminates:
        raise Refusal("screen.unknown")
    stage = state.stages[part.stage - 1]
    own = held(record, part, screen, **{key: params.text(key) for key in ("after", "category", "clubs")})
    going = _going_on(state, stage, _qualification(state, stage))
    own = own.given(podium=False, through=() if params["after"] else going["through"])
    title = own.page.title
    if (
        part.finished
        and screen == "standings"
        and not any(params[key] for key in ("after", "category", "clubs"))
    ):
        title = _("Standings")  # only the whole tournament has final ones
    pairing = own if stage is state.current and is_unpaired(stage) else None
    context = {"held": own, "pairing": pairing, "choices": choices, "screen": screen_of(state.plan_of(stage))}
    title = f"{label_title(part.label)} · {title}" if part.label else title
    return Page("stages/table.html", title, going | context | ({"level": []} if part.label else {}))


def bracket(record: Record[Stages], params: Fields) -> Page:
    state = record.state
    number, choices = _chosen(state, "bracket", params)
    begun = number <= len(state.stages)
    try:
        parts = state.stages[number - 1].parts if begun else _foreseen(state, number)
    except Refusal as cause:
        return _to_come(state, number, cause).given(choices=choices)
    part = parts[-1] if params["part"].endswith(CONSOLATION) else parts[0]
    if parts[1:]:
        choices = [(name, words, shown and not part.consolation) for name, words, shown in choices]
        choices.append((name_of(parts[1]), _("Consolation"), part.consolation))
    if begun:
        own = held(record, part, "bracket").given(rows=[])
    elif foreseen := KITS[part.kind].preview:
        own = holding(record, part, foreseen(as_record(record, part)))
    else:
        return _to_come(state, number).given(choices=choices)
    placed = {} if part.consolation else state.final_places()
    context = {
        "held": own,
        "choices": choices,
        "begun": begun,
        "rows": [row for row in state.standings() if row.player in placed] if placed else [],
    }
    return Page("stages/bracket.html", label_title(part.label) or own.page.title, context)
