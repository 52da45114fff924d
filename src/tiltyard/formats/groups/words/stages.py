"""The names of stages, groups and their tie-breaks."""

from collections.abc import Collection, Sequence
from itertools import groupby

from tiltyard.core.players import Roster
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.standings.codes import Tiebreak, parse_tiebreak
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.settings import SEEDING
from tiltyard.formats.groups.rules.stage import group_label
from tiltyard.words.figures import names, score
from tiltyard.words.tiebreaks import tiebreak_name
from tiltyard.words.translation import N_, _

_STAGES = {
    StageName.ROUND_ROBIN: N_("Round robin"),
    StageName.QUALIFICATION: N_("Qualification"),
    StageName.SEMIFINAL: N_("Semifinal"),
    StageName.FINAL: N_("Final"),
    StageName.DECIDER: N_("Deciding game"),
}
_GROUPS = {StageName.QUALIFICATION: N_("Group {label}"), StageName.SEMIFINAL: N_("Semifinal {label}")}


def stage_name(stage: StageName) -> str:
    return _(_STAGES[stage])


def group_name(stage: StageName, group: int) -> str:
    return _(_GROUPS[stage], label=group_label(stage, group)) if stage in _GROUPS else stage_name(stage)


def cup_tiebreak_name(tiebreak: Tiebreak, sport: Sport = CHESS) -> str:
    return _("Seeding list") if tiebreak.code == SEEDING else tiebreak_name(tiebreak, sport)


def cup_tiebreak_names(codes: Sequence[str], sport: Sport = CHESS) -> str:
    return ", ".join(cup_tiebreak_name(parse_tiebreak(code), sport) for code in codes)


def ties_decided(standings: Sequence[Standing], codes: Sequence[str], roster: Roster) -> list[str]:
    """A sentence for each set of players who are level on points."""
    told = []
    for points, level in groupby((row for row in standings if row.decided_by), key=lambda row: row.points):
        rows = list(level)
        used: Collection[str | None] = {row.decided_by for row in rows}
        told.append(
            _(
                "{players} are level on {points}. Decided by: {tiebreaks}.",
                players=names([row.player for row in rows], roster),
                points=score(points),
                tiebreaks=cup_tiebreak_names([code for code in dict.fromkeys(codes) if code in used]),
            )
        )
    return told
