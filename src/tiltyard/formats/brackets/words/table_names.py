"""A table's name in words, such as "Upper round 1, table 3" for the id U1.3."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.formats.brackets.rules.graph import Bracket, table_labels
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.words.plans import round_names
from tiltyard.words.figures import listing
from tiltyard.words.sports import Venue, nouns
from tiltyard.words.translation import N_, _

_NAMED = {"F": N_("Final"), "F2": N_("Second final"), "3rd": N_("Third place")}
_NUMBERED = re.compile(r"([UL])(\d+)\.(\d+)")
_bracket: ContextVar[Bracket | None] = ContextVar("bracket", default=None)
_sport: ContextVar[Sport] = ContextVar("sport", default=CHESS)


def table_names(bracket: Bracket) -> list[str]:
    """The name of each table, by its index."""
    rounds = round_names(bracket)
    return [
        _in_round(rounds[table.round], id_)
        for table, id_ in zip(bracket.tables, table_labels(bracket), strict=True)
    ]


def table_numbers(bracket: Bracket) -> list[int | None]:
    """The number of each table in its round, by its index. A final or a match for third place has none."""
    return [int(found[3]) if found else None for found in map(_NUMBERED.fullmatch, table_labels(bracket))]


def name_at(state: InBracket[Any], index: int) -> str:
    bracket = state.live_bracket.bracket
    return _in_round(round_names(bracket)[bracket.tables[index].round], state.live_bracket.labels[index])


def name_in_round(id_: str) -> str:
    """A table's name where its round is named already: "Table 3"."""
    return _("Table {table}", table=int(found[3])) if (found := _NUMBERED.fullmatch(id_)) else table_name(id_)


def table_name(id_: str) -> str:
    """The name of a table in a fact or a refusal, which holds only the id.

    Outside `naming_tables` a numbered table keeps its id, which is what one types on the command line.
    """
    if (bracket := _bracket.get()) and id_ in (ids := table_labels(bracket)):
        return _in_round(round_names(bracket)[bracket.tables[ids.index(id_)].round], id_)
    return _(_NAMED[id_]) if id_ in _NAMED else id_


def table_list(ids: Iterable[str]) -> str:
    """Several tables by name. Names in words have commas in them, so they are parted by semicolons."""
    return listing([table_name(id_) for id_ in ids], between="; " if _bracket.get() else ", ")


@contextmanager
def naming_tables(state: InBracket[Any]) -> Iterator[None]:
    """Within the block, `table_name` gives the names of this tournament's tables in words."""
    before = _bracket.set(state.live_bracket.bracket if state.started else None)
    sport_before = _sport.set(state.sport)
    try:
        yield
    finally:
        _sport.reset(sport_before)
        _bracket.reset(before)


def _in_round(round_name: str, id_: str) -> str:
    found = _NUMBERED.fullmatch(id_)
    if not found:
        return round_name
    message = N_("{round}, match {number}") if are_matches() else N_("{round}, table {number}")
    return _(message, round=round_name, number=int(found[3]))


def are_matches() -> bool:
    """Whether the tables of `naming_tables` are called matches.

    They are in a sport that is played at no table, and in one where "table 1" is a place in the hall.
    """
    return nouns(_sport.get()).venue is not Venue.BOARD
