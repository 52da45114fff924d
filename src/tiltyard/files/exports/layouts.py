"""How each format is laid out in tables, by the name that a record gives the format."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.core.record import Record
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.card import Ranking
from tiltyard.files.exports.table import Table
from tiltyard.files.trf.exporting import export_report, round_robin_report
from tiltyard.files.trf.report import Report
from tiltyard.formats.brackets.exports import at_tables, matches
from tiltyard.formats.brackets.exports import shared as brackets
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.words import settings as bracket_words
from tiltyard.formats.groups.exports import cup, group_rounds, round_robin
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.words import settings as group_words
from tiltyard.formats.pyramid import exports as pyramid
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.words import settings as pyramid_words
from tiltyard.formats.swiss import exports as swiss
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.words import settings as swiss_words

_PUBLIC = ("rating", "site_rating", "club", "title", "category")


class Layout(NamedTuple):
    """All but `report` take the state first. A number is a round; None is the one being played."""

    standings: Callable[[Any, Sequence[Standing], int | None], Table]
    round: Callable[[Any, int | None], Table]
    by_name: Callable[[Any, int | None], Table]
    crosstable: Callable[[Any, int | None], Table]
    fixtures: Callable[[Any], Table]
    workbook: Callable[[Any], list[Table]]
    rankings: Callable[[Any, int], list[tuple[str, Ranking]]]
    """Those that a player has a place in, each with its heading."""
    summary: Callable[[Any], str]
    settings: Callable[[Any], dict[str, str]]
    report: Callable[[Record[Any]], Report] | None = None
    """If TRF can hold the format."""
    own: Mapping[str, Callable[[Any], Table]] = {}
    """The views that no other format has."""
    public: Sequence[str] = _PUBLIC
    """The details of a player, besides the name, that its screens show to anybody."""


LAYOUTS = {
    Swiss.name: Layout(
        swiss.ranked_table,
        swiss.round_table,
        swiss.by_name_table,
        swiss.crosstable,
        swiss.fixtures_table,
        swiss.every_table,
        lambda state, player: [("", swiss.ranking(state))] if state.started else [],
        swiss_words.summary,
        swiss_words.swiss_settings,
        export_report,
    ),
    RoundRobin.name: Layout(
        round_robin.ranked_table,
        group_rounds.round_table,
        group_rounds.by_name_table,
        round_robin.crosstable,
        group_rounds.fixtures_table,
        round_robin.every_table,
        round_robin.rankings,
        group_words.round_robin_summary,
        group_words.round_robin_settings,
        round_robin_report,
        public=(*_PUBLIC, "games"),
    ),
    Pyramid.name: Layout(
        pyramid.ranked_table,
        pyramid.no_rounds,
        pyramid.no_rounds,
        pyramid.no_rounds,
        pyramid.fixtures_table,
        pyramid.every_table,
        lambda state, player: [],
        pyramid_words.summary,
        pyramid_words.settings,
        own={"challenges": pyramid.challenges_table, "results": pyramid.results_table},
        public=("rating", "site_rating", "club"),
    ),
    Cup.name: Layout(
        cup.ranked_table,
        group_rounds.round_table,
        group_rounds.by_name_table,
        cup.crosstable,
        group_rounds.fixtures_table,
        cup.every_table,
        cup.rankings,
        group_words.cup_summary,
        group_words.cup_settings,
        public=(*_PUBLIC, "games"),
    ),
    Knockout.name: Layout(
        brackets.ranked_table,
        matches.ROUNDS.round,
        brackets.by_name_table,
        matches.ROUNDS.whole,
        matches.fixtures_table,
        matches.ROUNDS.workbook,
        lambda state, player: [],
        bracket_words.knockout_summary,
        bracket_words.knockout_settings,
    ),
    Tables.name: Layout(
        at_tables.ranked_table,
        at_tables.ROUNDS.round,
        brackets.by_name_table,
        at_tables.ROUNDS.whole,
        at_tables.fixtures_table,
        at_tables.every_table,
        lambda state, player: [],
        bracket_words.tables_summary,
        bracket_words.tables_settings,
        public=("rating", "site_rating", "club", "title"),
    ),
}


def layout_of(record: Record[Any]) -> Layout:
    return LAYOUTS[record.kind.name]
