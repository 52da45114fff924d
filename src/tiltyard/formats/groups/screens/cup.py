"""The screens of a cup."""

from tiltyard.core.record import Record
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.groups.exports.cup import group_sheet, reached, standings_title
from tiltyard.formats.groups.exports.meetings import legend
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.screens.pages import frame_of, screens_with
from tiltyard.formats.groups.screens.rounds import being_played
from tiltyard.formats.groups.screens.setup import CUP_SETTINGS
from tiltyard.formats.groups.screens.tree import cup_tree
from tiltyard.formats.groups.words.stages import cup_tiebreak_names, stage_name
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.moments import with_moment
from tiltyard.screens.page import Page
from tiltyard.words.translation import N_, _

_RULES = {
    StageName.QUALIFICATION: N_("The first two of each group go on. Ties are broken by: {tiebreaks}."),
    StageName.SEMIFINAL: N_("The winner of each group goes on. Ties are broken by: {tiebreaks}."),
    StageName.FINAL: N_("Two games. If they end level, one more decides."),
    StageName.DECIDER: N_("If it is drawn, it is played again with the sides swapped."),
}


def page_for(record: Record[Cup], screen: str, params: Fields) -> Page:
    state = record.state
    frame = frame_of(state) | {
        "label": _("Cup"),
        "status": _status(state),
        "by_points": False,
        "table_tab": ("groups", _("Groups"), ("groups", "standings")),
    }
    return pages.framed(
        record, _SCREENS, screen or ("groups" if state.started else "players"), params, **frame
    )


def _status(state: Cup) -> str:
    if state.started:
        return "" if state.finished else stage_name(state.stages[-1].name)
    if state.delayed:
        return _("starts once {count} have entered", count=state.fewest)
    return with_moment(N_("starts {when}"), state.settings.start) if state.settings.start else ""


def _rule(state: Cup, stage: Stage) -> str:
    return _(_RULES[stage.name], tiebreaks=cup_tiebreak_names(state.tiebreaks_in(stage), state.sport))


def _groups(record: Record[Cup], params: Fields) -> Page:
    """The screen of all the groups, with the latest stage first."""
    state = record.state
    sheets = [[group_sheet(state, stage, g) for g in range(len(stage.groups))] for stage in state.stages]
    stages = [(stage_name(s.name), _rule(state, s), own) for s, own in zip(state.stages, sheets, strict=True)]
    context = {"tree": cup_tree(state, sheets), "stages": stages[::-1], "legend": legend(state.sport)}
    return Page("groups/cup.html", _("Groups"), context)


def _standings(record: Record[Cup], params: Fields) -> Page:
    page = pages.standings(record, params, (), 0)
    return page.given(beside=("groups", _("Groups")), reached=reached(record.state))


def _ranks(state: Cup) -> tuple[str, list[tuple[str, list[Standing]]]]:
    if state.finished or not state.started:
        return standings_title(state), [("", state.standings())]
    stage = state.stages[-1]
    sheets = [group_sheet(state, stage, group) for group in range(len(stage.groups))]
    return stage_name(stage.name), [(sheet.name, sheet.standings) for sheet in sheets]


def _projector(record: Record[Cup], params: Fields) -> Page:
    state = record.state
    return pages.projector(
        record, params, not state.finished, lambda: being_played(state), lambda: _ranks(state)
    )


_SCREENS: dict[str, pages.Screen] = {
    **screens_with(CUP_SETTINGS, "groups"),
    "groups": _groups,
    "standings": _standings,
    "projector": _projector,
}
