"""The typed fields of an action, from which its HTTP schema and the reading of its form are derived.

A field is an ordinary annotation, such as `player: Id` or `on: date | None = None`. Where the type alone
says too little, `Annotated` adds a `Spec`.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from tiltyard.core.limits import MAX_EVENT_TEXT, MAX_ID
from tiltyard.core.outcomes import Tenths, parse_points


class Spec(NamedTuple):
    """What the front ends need to know about a field, beyond its type."""

    description: str = ""
    """For the HTTP API's documentation."""
    example: str = ""
    least: int | None = None
    most: int | None = None
    """The bounds of a number, or the greatest length of a text or a tuple.

    Only HTTP checks them. Python and forms leave that to the decision, which can give a better reason.
    """
    sent_as: Any = None
    """The type that people send, if it is not the field's own."""
    parse: Callable[[str], object] | None = None
    """Turns what they sent, as text, into the field's own type."""
    own_player: bool = False
    """Over HTTP it may be left out, and is then the sender's own player."""
    internal: bool = False
    """Neither HTTP nor a form sends it, so it keeps its default."""


Id = Annotated[int, Spec(least=1, most=MAX_ID)]
OwnPlayer = Annotated[Id, Spec("By default, you", own_player=True)]
LongText = Annotated[str, Spec(most=MAX_EVENT_TEXT)]
FixtureKey = Annotated[str, Spec("A fixture's key", example="1.2/2-6")]
ResultText = Annotated[str, Spec(example="1-0")]
GameLink = Annotated[LongText, Spec("Where the game can be seen, in a format that keeps that")]
UndoToo = Annotated[bool, Spec("For the staff: also undo the later tables that are in the way")]
Points = Annotated[Tenths, Spec(sent_as=float, parse=parse_points)]


class ActionField(NamedTuple):
    """One field of an action, with its annotation taken apart."""

    name: str
    kind: Any
    """The type that is sent, without `Annotated` and `| None`."""
    nullable: bool
    spec: Spec
    default: object = MISSING

    @property
    def required(self) -> bool:
        return self.default is MISSING


def fields_of(action: Any) -> list[ActionField]:
    """The fields of an action's class that people can send."""
    found = (unwrapped(field.name, field.type)._replace(default=field.default) for field in fields(action))
    return [field for field in found if not field.spec.internal]


def unwrapped(name: str, annotation: Any) -> ActionField:
    """An annotation as a field. Where two `Spec`s say the same thing differently, the outer one holds."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        field = unwrapped(name, parts[0])
        spec = field.spec
        for outer in parts[1:]:
            spec = Spec._make(
                new if new != unset else old for old, new, unset in zip(spec, outer, Spec(), strict=True)
            )
        return field._replace(kind=spec.sent_as or field.kind, spec=spec)
    if origin in (Union, UnionType) and len(parts) == 2 and parts[1] is NoneType:
        return unwrapped(name, parts[0])._replace(nullable=True)
    return ActionField(name, annotation, False, Spec())
