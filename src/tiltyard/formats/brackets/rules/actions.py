"""What can be asked of a knockout, besides what every format takes.

`table` is a table's id or its fixture's key. With `undo_too`, the later games and rulings that stand in a
correction's way go with it.
"""

from datetime import datetime

from tiltyard.core.format import Action, RecordResult
from tiltyard.formats.brackets.rules.plan import Plan
from tiltyard.formats.brackets.rules.settings import Settings


class Start(Action):
    """Close the entries and make the draw."""

    plan: Plan | None = None
    """For tables. By default, the first in single elimination."""


class ChangeSettings(Action):
    settings: Settings


class SetDeadline(Action):
    """It also reinstates a tournament that its deadline cancelled."""

    deadline: datetime | None


class Cancel(Action):
    """For good."""


class Swap(Action):
    """Two players change places in the draw."""

    one: int
    other: int


class CorrectResult(RecordResult):
    undo_too: bool = True


class Rule(Action):
    table: str
    order: tuple[int, ...]
    """From first place. Those left out share the next one."""
    reason: str
    undo_too: bool = False


class WithdrawRuling(Action):
    table: str
    undo_too: bool = False


class SetMinimum(Action):
    table: str
    tenths: int


class SetTitle(Action):
    table: str
    title: str
