"""The actions of a knockout, besides those that every format takes.

The format decides them itself, in `InBracket.decide`, because they share its checks of the deadline and of
later tables. With `undo_too`, the later games and rulings that stand in a correction's way go with it.
"""

from datetime import datetime
from typing import Annotated

from tiltyard.core import entries
from tiltyard.core.action_fields import Id, LongText, Points, Spec, UndoToo
from tiltyard.core.format import ORGANISERS, STAFF, Action, RecordResult
from tiltyard.core.ties import OrderTie
from tiltyard.formats.brackets.rules.plan import MAX_TABLE, Plan, read_plan
from tiltyard.formats.brackets.rules.settings import Settings

MAX_PLAN_TEXT = 5000

PlanText = Annotated[Plan, Spec(most=MAX_PLAN_TEXT, sent_as=str, parse=read_plan)]
TableId = Annotated[str, Spec("Its id, or its fixture's key", example="U1.2")]


class Start(entries.Start):
    """Close the entries of a knockout, and make the draw."""

    plan: Annotated[PlanText | None, Spec("For tables. By default, the first in single elimination")] = None


class ChangeSettings(Action):
    """Replace the settings."""

    name = "settings"
    roles = ORGANISERS
    settings: Settings


class SetDeadline(Action):
    """Move a knockout's deadline.

    It also reinstates a tournament that its deadline cancelled. Null takes the deadline away.
    """

    name = "deadline"
    roles = ORGANISERS
    deadline: Annotated[datetime | None, Spec("Without a champion by then, it is cancelled")]


class Cancel(Action):
    """Cancel a knockout, for good."""

    name = "call_off"
    roles = ORGANISERS


class Swap(Action):
    """Two players change places in a knockout's draw."""

    name = "swap"
    player: Id
    other: Id


class CorrectResult(RecordResult):
    """A result in a knockout between two, undoing the later matches that are in its way."""

    name = "correct_result"
    roles = STAFF
    link: Annotated[str, Spec(internal=True)] = ""
    undo_too: Annotated[bool, Spec(internal=True)] = True


class Rule(Action):
    """Decide a table by a ruling.

    `order` is those who advance, or in double elimination everybody, from first place.
    Those who are left out share the next place.
    """

    name = "ruling"
    table: TableId
    order: Annotated[tuple[Id, ...], Spec(most=MAX_TABLE)]
    reason: LongText
    undo_too: UndoToo = False


class WithdrawRuling(Action):
    """Take back the ruling on a table."""

    name = "withdraw_ruling"
    table: TableId
    undo_too: UndoToo = False


class SetMinimum(Action):
    """The total that the table's leader must reach."""

    name = "minimum"
    table: TableId
    points: Annotated[Points, Spec(least=0, most=10)]


class SetTitle(Action):
    """Choose the game that a table plays."""

    name = "title"
    table: TableId
    title: Annotated[str, Spec("Its name in the pool")]


OF_BOTH = (Start, ChangeSettings, SetDeadline, Cancel, Swap, OrderTie)
