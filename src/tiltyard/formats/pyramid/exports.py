"""A pyramid's ranks, challenges and results as tables."""

from collections.abc import Sequence
from typing import NoReturn

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.layouts import Layout
from tiltyard.files.exports.table import Cell, Column, Kind, Table
from tiltyard.formats.pyramid.rules.challenge import Challenge
from tiltyard.formats.pyramid.rules.prospects import Prospect
from tiltyard.formats.pyramid.rules.settings import Ratings
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.words import settings as pyramid_words
from tiltyard.formats.pyramid.words.challenges import DOINGS, STATUSES, doings, honour, outlook, set_score
from tiltyard.words import figures
from tiltyard.words.translation import _, ngettext, pgettext


def no_rounds(state: Pyramid, number: int | None) -> NoReturn:
    raise Refusal("rounds.none")


def ranked_table(state: Pyramid, standings: Sequence[Standing], after: int | None = None) -> Table:
    columns = [
        Column("rank", _("Rank"), Kind.NUMBER),
        Column("name", _("Name")),
        Column("honour", _("Office")),
        Column("club", _("Club")),
        Column("rating", _("Rating"), Kind.NUMBER),
        Column("won", _("Sets won"), Kind.NUMBER),
        Column("tied", _("Tied"), Kind.NUMBER),
        Column("lost", _("Lost"), Kind.NUMBER),
        Column("status", _("Status")),
    ]
    doing, rows = doings(state.ladder), list[list[Cell]]()
    for row in standings:
        player = state.roster[row.player]
        # A site's list is not in the record, and the figure that a member came with is out of date.
        on_a_list = state.settings.ratings is Ratings.SITE and state.ladder.members[row.player].has_account
        status = _(DOINGS[doing[row.player]]) if row.player in doing else ""
        rating, tally = None if on_a_list else player.rating, state.past.tally(row.player)
        rows.append([row.rank, player.name, honour(row.number), player.club, rating, *tally, status])
    table = Table(_("Ranks"), _("Ranks"), columns, rows).without_empty("honour", "club", "rating", "status")
    newcomers = figures.names(state.ladder.newcomers(), state.roster)
    return table._replace(
        notes=[_("Newcomers without a rank: {players}.", players=newcomers)] if newcomers else []
    )


def _sets_table(title: str, state: Pyramid, challenges: Sequence[Challenge]) -> Table:
    columns = [
        Column("set", _("Set"), Kind.NUMBER),
        Column("day", _("Date")),
        Column("challenger", _("Challenger")),
        Column("defender", _("Defender")),
        Column("score", pgettext("of a set", "Score"), Kind.RESULT),
        Column("status", _("Status")),
        Column("note", _("How it stands")),
    ]
    rows: list[list[Cell]] = [
        [
            c.number,
            (c.ended or c.issued).isoformat(),
            *(state.roster[player].name for player in c.players),
            set_score(c),
            _(STATUSES[c.status]),
            outlook(state.ladder, c, state.roster),
        ]
        for c in challenges
    ]
    return Table(title, title, columns, rows)


def challenges_table(state: Pyramid) -> Table:
    return _sets_table(_("Challenges"), state, list(state.ladder.open.values()))


def results_table(state: Pyramid) -> Table:
    return _sets_table(_("Results"), state, list(state.past.results())).without("status")


def fixtures_table(state: Pyramid) -> Table:
    first, second = figures.side_names(state.settings.colours)
    columns = [
        Column("id", _("Game"), Kind.RESULT),
        Column("first_side", first),
        Column("second_side", second),
    ]
    rows: list[list[Cell]] = [[f.id, *(state.roster[p].name for p in f.players)] for f in state.fixtures()]
    return Table(_("Games"), _("Games to play"), columns, rows)


def remarks(prospect: Prospect) -> str:
    """On somebody who can be challenged."""
    until, ahead = prospect.protected_until, prospect.ahead
    said = {
        _("a good first opponent"): prospect.advised,
        _("by the rating bonus"): prospect.by_bonus,
        ngettext("{count} challenge goes first", "{count} challenges go first", ahead): ahead,
        _("may decline before {day}", day=figures.day(until)) if until else "": until,
    }
    return " · ".join(words for words, holds in said.items() if holds)


def targets_table(state: Pyramid, challenger: int, prospects: Sequence[Prospect]) -> Table:
    columns = [
        Column("rank", _("Rank"), Kind.NUMBER),
        Column("name", _("Name")),
        Column("rating", _("Rating"), Kind.NUMBER),
        Column("note", _("Note")),
    ]
    rows: list[list[Cell]] = [[p.rank, state.roster[p.player].name, p.rating, remarks(p)] for p in prospects]
    title = _("Whom {name} may challenge", name=state.roster[challenger].name)
    return Table(_("Targets"), title, columns, rows).without_empty("rating", "note")


def every_table(state: Pyramid) -> list[Table]:
    return [ranked_table(state, state.standings()), challenges_table(state), results_table(state)]


LAYOUT = Layout(
    ranked_table,
    no_rounds,
    no_rounds,
    no_rounds,
    fixtures_table,
    every_table,
    lambda state, player: [],
    pyramid_words.summary,
    pyramid_words.settings,
    own={"challenges": challenges_table, "results": results_table},
    public=("rating", "site_rating", "club"),
)
