"""The screens of a round robin."""

from tiltyard.core.record import Record
from tiltyard.formats.groups.exports.round_robin import standings_title
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.screens.pages import frame_of, screens_with
from tiltyard.formats.groups.screens.rounds import being_played
from tiltyard.formats.groups.screens.setup import ROUND_ROBIN_SETTINGS
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.words.translation import _, ngettext


def page_for(record: Record[RoundRobin], screen: str, params: Fields) -> Page:
    """The page of the named screen, or by default of the one that the organiser needs now."""
    state = record.state
    screen = screen or ("standings" if state.finished else "round" if state.started else "players")
    rounds = ngettext("{count} round", "{count} rounds", state.planned_rounds) if state.planned_rounds else ""
    frame = frame_of(state) | {"label": _("Round robin"), "status": rounds, "by_points": True}
    return pages.framed(record, _SCREENS, screen, params, **frame)


def _standings(record: Record[RoundRobin], params: Fields) -> Page:
    return pages.standings(record, params, record.state.settings.tiebreaks, record.state.current_round)


def _projector(record: Record[RoundRobin], params: Fields) -> Page:
    state = record.state
    return pages.projector(
        record,
        params,
        not state.finished,
        lambda: being_played(state),
        lambda: (standings_title(state), [("", state.standings())]),
    )


_SCREENS: dict[str, pages.Screen] = {
    **screens_with(ROUND_ROBIN_SETTINGS, "standings"),
    "standings": _standings,
    "crosstable": pages.crosstable,
    "projector": _projector,
}
