"""A pyramid's ranks, challenges and results as sheets."""

from collections.abc import Sequence
from typing import NoReturn

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.layouts import Layout
from tiltyard.files.exports.message import labelled
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Row, Sheet, plain
from tiltyard.formats.pyramid.rules.challenge import Challenge
from tiltyard.formats.pyramid.rules.prospects import Prospect
from tiltyard.formats.pyramid.rules.settings import Ratings
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.words import settings as pyramid_words
from tiltyard.formats.pyramid.words.challenges import (
    ACTIVITIES,
    STATUSES,
    activities,
    honour,
    outlook,
    set_score,
)
from tiltyard.words import figures, sports
from tiltyard.words.translation import _, ngettext, pgettext


def no_rounds(state: Pyramid, number: int | None) -> NoReturn:
    raise Refusal("rounds.none")


def ranked_sheet(state: Pyramid, standings: Sequence[Standing], after: int | None = None) -> Sheet:
    columns = [
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("name", _("Name")),
        Column("honour", _("Office")),
        Column("club", _("Club")),
        Column("rating", _("Rating"), CellKind.NUMBER),
        Column("won", _("Sets won"), CellKind.NUMBER),
        Column("tied", _("Tied"), CellKind.NUMBER),
        Column("lost", _("Lost"), CellKind.NUMBER),
        Column("status", _("Status")),
    ]
    activity, rows = activities(state.ladder), list[list[Cell]]()
    for row in standings:
        player = state.roster[row.player]
        # A site's list is not in the record, and the figure that a member came with is out of date.
        on_a_list = state.settings.ratings is Ratings.SITE and state.ladder.members[row.player].has_account
        status = _(ACTIVITIES[activity[row.player]]) if row.player in activity else ""
        rating, tally = None if on_a_list else player.rating, state.past.tally(row.player)
        rows.append([row.rank, player.name, honour(row.number), player.club, rating, *tally, status])
    table = Sheet(_("Ranks"), _("Ranks"), columns, rows).without_empty("honour", "club", "rating", "status")
    newcomers = figures.names(state.ladder.newcomers(), state.roster)
    return table._replace(
        notes=[_("Newcomers without a rank: {players}.", players=newcomers)] if newcomers else []
    )


def _sets_sheet(title: str, state: Pyramid, challenges: Sequence[Challenge]) -> Sheet:
    columns = [
        Column("set", _("Set"), CellKind.NUMBER),
        Column("day", _("Date")),
        Column("challenger", _("Challenger")),
        Column("defender", _("Defender")),
        Column("score", pgettext("of a set", "Score"), CellKind.RESULT),
        Column("games", _("Games")),
        Column("status", _("Status")),
        Column("note", _("How it stands")),
    ]
    rows: list[list[Cell]] = [
        [
            c.number,
            (c.ended or c.issued).isoformat(),
            *(state.roster[player].name for player in c.players),
            set_score(c),
            _game_scores(state, c),
            _(STATUSES[c.status]),
            outlook(state.ladder, c, state.roster),
        ]
        for c in challenges
    ]
    sheet = Sheet(title, title, columns, rows, line=_set_line)
    return sheet if state.sport.has_numbers else sheet.without("games")


def _game_scores(state: Pyramid, challenge: Challenge) -> str:
    """The scores of a set's games, both from the challenger's view."""
    scores = [game.result.seen_by(side) for side, game in enumerate(challenge.games) if game]
    return " · ".join(figures.result(score, state.sport) for score in scores)


def _set_line(table: Sheet, row: Row) -> str:
    """A set in a message."""
    meeting = f"{row['challenger']} {row['score'] or '–'} {row['defender']}"
    remarks = [plain(row[key]) for key in ("games", "status", "note") if row.get(key)]
    return f"{labelled(table, row, 'set')} ({row['day']}): " + " · ".join([meeting, *remarks])


def challenges_sheet(state: Pyramid) -> Sheet:
    return _sets_sheet(_("Challenges"), state, list(state.ladder.open.values()))


def results_sheet(state: Pyramid) -> Sheet:
    return _sets_sheet(_("Results"), state, list(state.past.results())).without("status")


def fixtures_sheet(state: Pyramid) -> Sheet:
    first, second = sports.side_names(state.sport, state.settings.colours)
    columns = [
        Column("id", _("Game"), CellKind.RESULT),
        Column("first_side", first),
        Column("second_side", second),
    ]
    rows: list[list[Cell]] = [[f.id, *(state.roster[p].name for p in f.players)] for f in state.fixtures()]
    return Sheet(_("Games"), _("Games to play"), columns, rows)


def remarks(prospect: Prospect) -> str:
    """The remarks on somebody who can be challenged."""
    until, ahead = prospect.protected_until, prospect.ahead
    said = {
        _("a good first opponent"): prospect.advised,
        _("by the rating bonus"): prospect.by_bonus,
        ngettext("{count} challenge goes first", "{count} challenges go first", ahead): ahead,
        _("may decline before {day}", day=figures.day(until)) if until else "": until,
    }
    return " · ".join(words for words, holds in said.items() if holds)


def targets_sheet(state: Pyramid, challenger: int, prospects: Sequence[Prospect]) -> Sheet:
    columns = [
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("name", _("Name")),
        Column("rating", _("Rating"), CellKind.NUMBER),
        Column("note", _("Note")),
    ]
    rows: list[list[Cell]] = [[p.rank, state.roster[p.player].name, p.rating, remarks(p)] for p in prospects]
    title = _("Whom {name} may challenge", name=state.roster[challenger].name)
    return Sheet(_("Targets"), title, columns, rows).without_empty("rating", "note")


def every_sheet(state: Pyramid) -> list[Sheet]:
    return [ranked_sheet(state, state.standings()), challenges_sheet(state), results_sheet(state)]


LAYOUT = Layout(
    ranked_sheet,
    no_rounds,
    no_rounds,
    no_rounds,
    fixtures_sheet,
    every_sheet,
    lambda state, player: [],
    pyramid_words.summary,
    pyramid_words.settings,
    own={"challenges": challenges_sheet, "results": results_sheet},
    public=("rating", "site_rating", "club"),
)
