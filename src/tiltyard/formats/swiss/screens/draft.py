"""The screen of the next round's draft, and that of one player in it."""

from functools import cache, partial
from typing import NamedTuple

from tiltyard.core.drafts import DraftedRound
from tiltyard.core.players import alphabetical
from tiltyard.core.record import Record
from tiltyard.files.exports.turns import bye_text
from tiltyard.formats.swiss.rules.draft import draft_in
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.seating import Side
from tiltyard.words.refusals import sentence
from tiltyard.words.sports import venue_name
from tiltyard.words.translation import _


class DraftView(NamedTuple):
    """A draft as the template shows it."""

    round: DraftedRound
    sides: dict[int, Side]
    byes: dict[int, str]
    """What each bye brings."""
    places: dict[int, str]
    """The players who can be moved, each with where they are now: the unpaired first, and then by name."""
    opponents: dict[int, int]
    changes: list[str]
    objections: list[str]


def exists(record: Record[Swiss]) -> bool:
    return draft_in(record.state, record.draft) is not None


def page(record: Record[Swiss], params: Fields) -> Page:
    """The page holds no part of the draft. Its template asks for that once it knows who is looking."""
    number = min(len(record.state.rounds) + 1, record.state.planned_rounds)
    context = {"look": cache(partial(_view, record)), "chosen": params.number("player")}
    return Page("swiss/draft.html", _("Draft of round {round}", round=number), context)


def _view(record: Record[Swiss]) -> DraftView | None:
    state, roster = record.state, record.roster
    if (drafted := state.drafted(record.draft)) is None:
        return None
    points, worth = state.crosstable().points(), state.settings.scoring.worth(None)
    seated = {p: venue_name(state.sport, board.number) for board in drafted.boards for p in board.players}
    seated |= {p: _("bye") for p in drafted.byes if p not in state.granted.get(drafted.round, ())}
    by_name = sorted(seated, key=lambda player: alphabetical(roster[player].name))
    return DraftView(
        drafted,
        {p: Side(p, roster[p].name, roster[p].rating, own) for p, own in points.items()},
        {player: bye_text(how, worth[how]) for player, how in drafted.byes.items()},
        dict.fromkeys(drafted.unpaired, "") | {player: seated[player] for player in by_name},
        {one: other for _number, (a, b) in drafted.boards for one, other in ((a, b), (b, a))},
        [sentence(change, roster) for change in drafted.changes],
        [sentence(objection, roster) for objection in drafted.objections],
    )
