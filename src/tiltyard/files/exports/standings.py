"""The standings, and who plays, as sheets."""

from collections.abc import Callable, Collection, Sequence

from tiltyard.core.players import Player, Roster, alphabetical
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.standings.basis import Basis
from tiltyard.core.standings.categories import ClubStanding
from tiltyard.core.standings.codes import parse_tiebreak
from tiltyard.core.standings.ranking import Standing, lacks_ratings
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, PlayerName, Sheet
from tiltyard.files.exports.standing_fields import for_programs
from tiltyard.words.figures import listing
from tiltyard.words.sports import venue_heading
from tiltyard.words.tiebreaks import encounter_result, tiebreak_name
from tiltyard.words.translation import _


def standings_sheet(title: str, standings: Sequence[Standing], roster: Roster, sport: Sport = CHESS) -> Sheet:
    if standings and standings[0].totals:
        from tiltyard.files.exports.sport_standings import sport_sheet  # chess never needs it

        return sport_sheet(title, standings, roster, sport)
    # Points and the rating have their columns already.
    codes = [code for row in standings[:1] for code in row.tiebreaks if code not in ("PTS", "RTNG")]
    tiebreaks = [parse_tiebreak(code) for code in codes]
    columns = [
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("number", _("No."), CellKind.NUMBER),
        Column("title", _("Title")),
        Column("name", _("Name")),
        Column("club", _("Club")),
        Column("rating", _("Rating"), CellKind.NUMBER),
        Column("points", _("Points"), CellKind.POINTS),
        *(Column(t.code, t.code, CellKind.RESULT if t.name == "DE" else CellKind.NUMBER) for t in tiebreaks),
    ]
    rows: list[list[Cell]] = []
    for row in standings:
        player = roster[row.player]
        about: list[Cell] = [player.title, PlayerName.of(roster, row.player), player.club, player.rating]
        rows.append([row.rank, row.number, *about, row.points, *(tiebreak_cell(row, code) for code in codes)])
    unused = [t.code for t in tiebreaks if t.name == "DE"]
    table = Sheet(_("Standings"), title, columns, rows).without_empty("title", "club", "rating", *unused)
    legend = [f"{t.code}: {tiebreak_name(t)}" for t in tiebreaks if t.code in [c.key for c in table.columns]]
    return table._replace(notes=[" · ".join(legend)] if legend else [])


def tiebreak_cell(row: Standing, code: str) -> Cell:
    """A player's figure in a tie-break. A direct encounter has none, so it says how they fared."""
    if encounter := row.encounters.get(code):
        return Phrase.of(encounter_result(encounter), "✓" if row.decided_by == code else None)
    if not row.totals:
        return for_programs(row.tiebreaks[code])
    from tiltyard.files.exports.sport_columns import figure_cell  # chess never needs it

    return figure_cell(parse_tiebreak(code), row.tiebreaks[code])


def crosstable_sheet(
    standings: Sequence[Standing],
    roster: Roster,
    sport: Sport,
    columns: Sequence[Column],
    cells: Sequence[Sequence[Cell]],
    legend: str,
) -> Sheet:
    """The standings with each player's results, which take the place of the matches won and lost."""
    title = _("Cross-table")
    table = standings_sheet(title, standings, roster, sport)
    table = table.without("played", "won", "drawn", "lost", "decided_by")
    figures = next(column.key for column in table.columns if column.key in ("sets_for", "for", "points"))
    notes = [legend, *table.notes]
    return table.with_columns(figures, columns, cells)._replace(name=title, notes=notes, annexes=())


def with_unrated_note(table: Sheet, standings: Sequence[Standing], basis: Callable[[], Basis]) -> Sheet:
    empty = [
        code
        for code in (standings[0].tiebreaks if standings else ())
        if standings[0].tiebreaks[code] is None
        and code != "DE"
        and lacks_ratings(basis(), parse_tiebreak(code))
    ]
    if not empty:
        return table
    note = _(
        "Left out, because somebody is unrated: {codes}. To count the unrated as 1400, "
        "give that rating in the tie-break's options, or add /U1400 to its code.",
        codes=listing(empty),
    )
    return table._replace(notes=[*table.notes, note])


def names_sheet(number: int, rows: Sequence[Sequence[Cell]], side: str, sport: Sport) -> Sheet:
    """A round for players to find their board. Each row is a name, a board, a side and an opponent."""
    columns = [
        Column("name", _("Name")),
        Column("board", venue_heading(sport), CellKind.NUMBER),
        Column("colour", side),
        Column("opponent", _("Opponent")),
    ]
    title = _("Round {round} by name", round=number)
    return Sheet(title, title, columns, by_first_cell(rows)).without_empty("colour")


def by_first_cell(rows: Sequence[Sequence[Cell]]) -> list[Sequence[Cell]]:
    return sorted(rows, key=lambda row: alphabetical(str(row[0])))


def clubs_sheet(title: str, clubs: Sequence[ClubStanding], roster: Roster) -> Sheet:
    columns = [
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("club", _("Club")),
        Column("points", _("Points"), CellKind.POINTS),
        Column("players", _("Players who count")),
    ]
    rows: list[list[Cell]] = [
        [
            club.rank,
            club.club,
            club.points,
            listing([roster[p].name for p in club.players], len(club.players)),
        ]
        for club in clubs
    ]
    return Sheet(_("Clubs"), title, columns, rows)


def players_sheet(
    title: str, first: Column, players: Sequence[tuple[int, Player]], withdrawn: Collection[int] = ()
) -> Sheet:
    """The players with their details. `first` is the column of their start numbers or line numbers."""
    details = [
        Column("name", _("Name")),
        Column("rating", _("Rating"), CellKind.NUMBER),
        Column("games", _("Games"), CellKind.NUMBER),
        Column("club", _("Club")),
        Column("category", _("Category")),
        Column("title", _("Title")),
        Column("federation", _("Fed")),
        Column("fide_id", _("FIDE id")),
        Column("birth_date", _("Born")),
        Column("sex", _("Sex")),
        Column("group", _("Group")),
    ]
    rows: list[list[Cell]] = [
        [number, *(getattr(player, c.key) for c in details), _("withdrawn") if number in withdrawn else ""]
        for number, player in players
    ]
    columns = [first, *details, Column("status", _("Status"))]
    if any(player.people for _number, player in players):
        # Under these headers, the list is read back as the same pairs.
        columns[1:2] = [Column("pair", _("Pair's name")), details[0], Column("partner", _("Partner"))]
        for row, (_number, player) in zip(rows, players, strict=True):
            row[1:2] = [player.name if player.has_own_name else "", *(player.people or (player.name, ""))]
    table = Sheet(_("Players"), title, columns, rows)
    return table.without_empty("status", "pair", *(column.key for column in details[2:]))
