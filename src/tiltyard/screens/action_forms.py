"""The reading of a form as an action, derived from the action's declared fields."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any, NamedTuple, get_args, get_origin

from tiltyard.core.action_fields import ActionField, fields_of, unwrapped
from tiltyard.core.format import Action
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.choices import choice
from tiltyard.files.details import whole_day
from tiltyard.screens.fields import Fields, whole_number
from tiltyard.screens.lists import listed_in
from tiltyard.screens.page import Request


class ActionForm(NamedTuple):
    """A form on a tournament's screens: the action that it asks for, and how its fields are read."""

    action: type[Action]
    read: Callable[[Record[Any], Fields], Request]


def form_for(
    action: type[Action],
    then: tuple[str, Mapping[str, object]] | None = None,
    *,
    quiet: bool = False,
    **readers: Callable[[Record[Any], Fields], object],
) -> ActionForm:
    """The form of an action. `readers` read the fields that their type does not explain, by name."""

    def read(record: Record[Any], fields: Fields) -> Request:
        given = {name: reader(record, fields) for name, reader in readers.items()}
        return request_from(action, fields, **given)._replace(then=then, quiet=quiet)

    return ActionForm(action, read)


def request_from(action: type[Action], fields: Fields, /, **given: object) -> Request:
    """The action, with each of its fields that is not `given` read from the form's field of that name."""
    notes: list[str] = []
    for field in fields_of(action):
        if field.name in given:
            continue
        if field.kind == tuple[Player, ...]:
            listed = listed_in(fields)
            given[field.name], notes = tuple(listed.players), listed.notes
        elif field.kind is bool:  # a browser sends a checkbox only when it is ticked
            given[field.name] = field.name in fields
        elif fields.text(field.name) or (field.required and not field.nullable):
            given[field.name] = _value(field, fields[field.name])
        elif field.required:
            given[field.name] = None
    return Request(action(**given), notes=notes)


def _value(field: ActionField, text: str) -> object:
    kind = field.kind
    if field.spec.parse:
        return field.spec.parse(text)
    if kind is str:
        return text.strip() if field.nullable else text
    if kind is int:
        return whole_number(text)
    if kind is date:
        if (day := whole_day(text)) is None:
            raise Refusal("date.unreadable", text=text)
        return day
    if kind is datetime:
        return _instant(text)
    if get_origin(kind) is tuple:
        item = unwrapped(field.name, get_args(kind)[0])
        return tuple(_value(item, part.strip()) for part in text.split(",") if part.strip())
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return choice(kind, text, field.name)
    raise TypeError(f"a form cannot read the field {field.name!r}: give it a reader, or a Spec with parse")


def _instant(text: str) -> datetime:
    """A time in ISO form, which is in UTC unless it says otherwise."""
    try:
        instant = datetime.fromisoformat(text.strip())
    except ValueError:
        raise Refusal("date.unreadable", text=text) from None
    return instant if instant.tzinfo else instant.replace(tzinfo=UTC)
