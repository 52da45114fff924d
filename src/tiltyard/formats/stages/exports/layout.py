"""The layout of a tournament of stages, for the registry."""

from tiltyard.core.entries import Seeding
from tiltyard.files.exports.card import Ranking
from tiltyard.files.exports.layouts import LAYOUTS, PUBLIC, Layout
from tiltyard.files.exports.sheet import Sheet
from tiltyard.files.exports.views import View
from tiltyard.formats.stages.exports import games, tables
from tiltyard.formats.stages.rules.rounds import current_round, rounds_drawn
from tiltyard.formats.stages.rules.settings import Dealing
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.words.history import SETTING_NAMES
from tiltyard.formats.stages.words.settings import stage_titles, summary
from tiltyard.formats.stages.words.stages import part_title
from tiltyard.words.figures import yes_or_no
from tiltyard.words.seeding import SEEDINGS
from tiltyard.words.translation import _


def _workbook(state: Stages) -> list[Sheet]:
    sheets = []
    if state.in_last_stage or not state.started:
        sheets.append(tables.ranked_sheet(state, state.standings()))
    for stage in state.stages:
        own = [] if stage.rules.format.eliminates else [tables.stage_sheet(state, stage)]
        own += tables.compared_sheets(state, stage)
        name = _("Bracket") if stage.rules.format.eliminates else _("Cross-table")
        own.append(tables.whole_stage(state, stage)._replace(name=name))
        # The stage's number keeps the names of the tabs apart.
        sheets += (sheet._replace(name=f"{stage.number} {sheet.name}") for sheet in own)
    return sheets + [games.round_sheet(state, number) for number in range(1, rounds_drawn(state) + 1)]


def _rankings(state: Stages, player: int) -> list[tuple[str, Ranking]]:
    return [
        (part_title(part), ranking)
        for stage in state.stages
        if (part := stage.part_of(player))
        for _heading, ranking in LAYOUTS[part.kind].rankings(part.state, player)
    ]


def _settings(state: Stages) -> dict[str, str]:
    """The settings of the whole, and then each stage's under its title."""
    settings, seeding = state.settings, _(SETTING_NAMES["seeding"])
    listed = {seeding: _(SEEDINGS[settings.seeding])}
    listed |= {_(SETTING_NAMES[key]): yes_or_no(getattr(settings, key)) for key in ("by_hand", "by_record")}
    for title, plan in zip(stage_titles(state), settings.stages, strict=True):
        own: dict[str, object] = {
            key: getattr(plan, key) for key in ("groups", "advance", "best_next", "bracket")
        }
        own["compared"] = plan.compared and yes_or_no(True)
        own["consolation"] = plan.consolation is not None and (plan.consolation or yes_or_no(True))
        own["dealing"] = plan.dealing is Dealing.LOT and _(SEEDINGS[Seeding.LOT])
        told = {_(SETTING_NAMES[key]): str(value) for key, value in own.items() if value}
        told |= LAYOUTS[plan.rules.kind].settings(plan.kind.format(plan.rules.settings, {}))
        listed |= {f"{title} · {name}": value for name, value in told.items() if name != seeding}
    return listed


LAYOUT = Layout(
    tables.ranked_sheet,
    games.round_sheet,
    games.by_name_sheet,
    tables.crosstable,
    games.fixtures_sheet,
    _workbook,
    _rankings,
    summary,
    _settings,
    own={View.GROUPS: tables.groups_sheet},
    public=(*PUBLIC, "group"),
    latest_round=current_round,
)
