"""The standings of a sport other than chess, with the columns that its followers expect."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from tiltyard.core.players import Roster
from tiltyard.core.sports.sport import Sport
from tiltyard.core.standings.codes import Tiebreak, parse_tiebreak
from tiltyard.core.standings.ranking import Split, Standing, steps_of
from tiltyard.core.ties import BY_HAND, BY_LOT
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, PlayerName, Sheet, readable
from tiltyard.files.exports.sport_columns import figure_cell, key_of, totals_cells, totals_columns
from tiltyard.words.figures import names, score
from tiltyard.words.sport_tables import PERCENTAGES, short_name
from tiltyard.words.sports import entrant_heading
from tiltyard.words.tiebreaks import step_name
from tiltyard.words.translation import _, ngettext

_MOST_TOLD = 8
"""In a larger tie, the figures that the table shows anyway are not repeated."""


def sport_sheet(title: str, standings: Sequence[Standing], roster: Roster, sport: Sport) -> Sheet:
    """The table. Its annexes say how each tie was decided."""
    totals = totals_columns(sport, [row.totals for row in standings if row.totals])
    figured = _with_columns(standings, totals)
    columns = [
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("number", _("No."), CellKind.NUMBER),
        Column("name", _("Name")),
        Column("club", _("Club")),
        Column("rating", _("Rating"), CellKind.NUMBER),
        *totals,
        Column("points", _("Points"), CellKind.POINTS),
        *(Column(key_of(t), _heading(t, sport), CellKind.NUMBER, short_name(t)) for t in figured),
        Column("decided_by", _("Decided by")),
    ]
    rows: list[list[Cell]] = [
        [
            row.rank,
            row.number,
            PlayerName.of(roster, row.player),
            roster[row.player].club,
            roster[row.player].rating,
            *totals_cells(totals, row.totals),
            row.points,
            *(figure_cell(t, row.tiebreaks[t.code]) for t in figured),
            _decided_by(row, sport),
        ]
        for row in standings
    ]
    legend = [
        f"{short_name(t)}: {step_name(t, sport)}" for t in figured if _heading(t, sport) == short_name(t)
    ]
    notes = [" · ".join(legend)] if legend else []
    table = Sheet(_("Standings"), title, columns, rows, notes + sport_notes(standings, roster))
    empty = ("club", "rating", "decided_by")
    return table.without_empty(*empty)._replace(annexes=ties_told(standings, roster, sport))


def with_totals(table: Sheet, groups: Sequence[Sequence[Standing]], roster: Roster, sport: Sport) -> Sheet:
    """A sheet that lists these groups one below the other, with the sport's columns before the points."""
    rows = [row for standings in groups for row in standings]
    totals = totals_columns(sport, [row.totals for row in rows if row.totals])
    table = table.with_columns("points", totals, [totals_cells(totals, row.totals) for row in rows])
    ties = [tie for standings in groups for tie in ties_told(standings, roster, sport)]
    return table._replace(notes=[*table.notes, *sport_notes(rows, roster)], annexes=ties)


def _with_columns(standings: Sequence[Standing], totals: Sequence[Column]) -> list[Tiebreak]:
    """The tie-breaks that need a column of their own."""
    if not any(row.totals and row.totals.played for row in standings):
        return []
    taken = {"number", "points", "rating", *(column.key for column in totals)}
    deciding = {split.code for row in standings for split in row.splits}
    found: dict[str, Tiebreak] = {}
    for tiebreak in map(parse_tiebreak, standings[0].tiebreaks):
        known = any(row.tiebreaks[tiebreak.code] is not None for row in standings)
        # Unless somebody stayed away, it would only repeat the matches played.
        wanted = tiebreak.name != "PLD" or tiebreak.code in deciding
        if known and wanted and not tiebreak.among_level and key_of(tiebreak) not in taken:
            found.setdefault(key_of(tiebreak), tiebreak)
    return list(found.values())


def _heading(tiebreak: Tiebreak, sport: Sport) -> str:
    is_known_by_code = tiebreak.name in PERCENTAGES or not tiebreak.of_sports
    return short_name(tiebreak) if is_known_by_code else step_name(tiebreak, sport)


def _decided_by(row: Standing, sport: Sport) -> Cell:
    if not (code := row.decided_by):
        return None
    given = {BY_HAND: _("Set by hand"), BY_LOT: _("Drawn by lot")}
    return Phrase.of(given.get(code) or step_name(parse_tiebreak(code), sport), code)


def sport_notes(standings: Sequence[Standing], roster: Roster) -> list[str]:
    """What a reader must know about results that the table leaves out."""
    notes = []
    if annulled := [row.player for row in standings if row.annulled]:
        notes.append(
            _(
                "After a match left unplayed or unfinished, no result counts for or against: {players}.",
                players=names(annulled, roster),
            )
        )
    if any(row.totals and row.totals.scored is None for row in standings):
        notes.append(_("Some matches were entered by their sets alone. A step that needs more is skipped."))
    return notes


def ties_told(
    standings: Sequence[Standing], roster: Roster, sport: Sport, only: int | None = None
) -> list[Sheet]:
    """How each tie was decided, or `only` this player's. A sheet has rows where mutual matches counted."""
    if not any(row.totals is None or row.totals.played or row.annulled for row in standings):
        return []  # before the first game there is no tie to explain
    lead = steps_of([parse_tiebreak(code) for code in standings[0].tiebreaks])[0]
    told = []
    for value, level in groupby(standings, key=lambda row: row.tiebreaks.get(lead.code, row.points)):
        rows = [row for row in level if row.decided_by]
        if len(rows) > 1 and (only is None or any(row.player == only for row in rows)):
            title = _level_on(
                lead, Fraction(value or 0) if lead.name in ("PTS", "MWON") else None, rows, roster
            )
            told += _tie_sheets(title, rows, lead, roster, sport)
    return told


def _level_on(lead: Tiebreak, value: Fraction | None, rows: Sequence[Standing], roster: Roster) -> str:
    players = names([row.player for row in rows], roster)
    if value is None:
        return _("{players} are level.", players=players)
    if lead.name == "MWON":
        return ngettext(
            "{players} have {count} win each.",
            "{players} have {count} wins each.",
            int(value),
            players=players,
        )
    return _("{players} are level on points, with {points} each.", players=players, points=score(value))


def _tie_sheets(
    title: str, rows: Sequence[Standing], lead: Tiebreak, roster: Roster, sport: Sport
) -> list[Sheet]:
    """One tie, step by step. Each new table of mutual matches begins a sheet."""
    splits = {id(split): split for row in rows for split in row.splits if split.code != lead.code}.values()
    places = {row.player: place for place, row in enumerate(rows)}
    sheets = [Sheet("", title, (), ())]
    shown: set[int] = set()
    if len(rows) > _MOST_TOLD:
        steps = dict.fromkeys(step_name(parse_tiebreak(split.code), sport) for split in splits)
        used = [_("Decided by: {tiebreaks}.", tiebreaks=", ".join(steps))] if steps else []
        sheets[0] = sheets[0]._replace(notes=used)
    for split in splits:
        if split.mutual and split.mutual.keys() != shown:
            shown = set(split.mutual)
            order = sorted(shown, key=lambda player: places.get(player, len(places)))
            if sheets[-1].notes:
                then = _("Then the matches among {players}:", players=names(order, roster))
                sheets.append(Sheet("", then, (), ()))
            sheets[-1] = _mutual_sheet(sheets[-1].title, split, order, roster, sport)
        if split.mutual or len(rows) <= _MOST_TOLD:
            sheets[-1] = sheets[-1]._replace(notes=[*sheets[-1].notes, _split_told(split, roster, sport)])
    sheets[-1] = sheets[-1]._replace(notes=[*sheets[-1].notes, *_left_level(rows, roster)])
    return sheets if sheets[0].notes else []


def _mutual_sheet(title: str, split: Split, order: Sequence[int], roster: Roster, sport: Sport) -> Sheet:
    totals = totals_columns(sport, [line.totals for line in split.mutual.values()])
    columns = [Column("name", entrant_heading(sport)), *totals, Column("points", _("Pts"), CellKind.POINTS)]
    rows: list[list[Cell]] = [
        [PlayerName.of(roster, player), *totals_cells(totals, line.totals), line.points]
        for player in order
        for line in [split.mutual[player]]
    ]
    return Sheet("", title, columns, rows)


def _split_told(split: Split, roster: Roster, sport: Sport) -> str:
    """One step with its figures, such as “Goal difference: Ghana +2; Chile and Japan 0.”"""
    step = parse_tiebreak(split.code)
    if step.among_level and not step.mutual and len(split.figures) == 2:
        figures = _("in favour of {player}", player=names(split.parts[0], roster))
    else:
        figures = "; ".join(
            f"{names(part, roster)} {readable(figure_cell(step, split.figures[part[0]]))}".strip()
            for part in split.parts
        )
    return _("{tiebreak}: {figures}.", tiebreak=step_name(step, sport), figures=figures)


def _left_level(rows: Sequence[Standing], roster: Roster) -> list[str]:
    """A sentence for each set of players whom the steps did not part."""
    told = []
    for _last, same in groupby(rows, key=_last_part):
        level = list(same)
        players, how = names([row.player for row in level], roster), level[0].decided_by
        if how == BY_LOT:
            told.append(_("Lots were drawn for the order of {players}.", players=players))
        elif how == BY_HAND:
            told.append(_("The order of {players} was set by hand.", players=players))
        elif len(level) > 1 and len(rows) <= _MOST_TOLD:
            told.append(_("Nothing separates {players}.", players=players))
    return told


def _last_part(row: Standing) -> Sequence[int]:
    return next(part for part in row.splits[-1].parts if row.player in part) if row.splits else ()
