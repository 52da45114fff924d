"""The layout of each format, by the name that a record gives the format."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.core.record import Record
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.card import Ranking
from tiltyard.files.exports.sheet import Sheet
from tiltyard.files.trf.report import TrfReport
from tiltyard.formats.registry import REGISTRY

PUBLIC = ("rating", "site_rating", "club", "title", "category")


class Layout(NamedTuple):
    """The functions that make one format's sheets and summaries.

    All but `report` take the state first. A number is a round, and None is the one being played.
    """

    standings: Callable[[Any, Sequence[Standing], int | None], Sheet]
    round: Callable[[Any, int | None], Sheet]
    by_name: Callable[[Any, int | None], Sheet]
    crosstable: Callable[[Any, int | None], Sheet]
    fixtures: Callable[[Any], Sheet]
    workbook: Callable[[Any], list[Sheet]]
    rankings: Callable[[Any, int], list[tuple[str, Ranking]]]
    """The rankings that a player has a place in, each with its heading."""
    summary: Callable[[Any], str]
    settings: Callable[[Any], dict[str, str]]
    report: Callable[[Record[Any]], TrfReport] | None = None
    """The tournament as a TRF report, if TRF can hold the format."""
    own: Mapping[str, Callable[[Any], Sheet]] = {}
    """The views that no other format has."""
    public: Sequence[str] = PUBLIC
    """The details of a player, besides the name, that its screens show to anybody."""
    latest_round: Callable[[Any], int] = lambda state: 0
    """The round that None stands for, if its sheets are to say when it starts."""


LAYOUTS: Mapping[str, Layout] = REGISTRY.parts("layout")


def has_report(record: Record[Any]) -> bool:
    """Whether TRF can hold the tournament. It has no place for goals, points or sets."""
    return layout_of(record).report is not None and not record.state.sport.has_numbers


def layout_of(record: Record[Any]) -> Layout:
    return LAYOUTS[record.kind.name]
