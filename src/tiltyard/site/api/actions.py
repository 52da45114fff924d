"""The HTTP schema of an action, derived from the action's declared fields."""

import inspect
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from pydantic import AwareDatetime, Field, ValidationError, create_model

from tiltyard.core.action_fields import ActionField, fields_of, unwrapped
from tiltyard.core.format import Action, Format
from tiltyard.core.limits import MAX_ID, MAX_PLAYERS, MAX_TEXT
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.site.api.schemas import ActionRequest, Players, players_from
from tiltyard.site.tournaments.visit import Visit


class DerivedRequest(ActionRequest):
    """A request for one of the actions that share a name, such as a Swiss's and a knockout's `swap`."""

    for_all: ClassVar[type[Action] | None] = None
    """The action, if it is the same in every tournament. Otherwise each format is asked for its own."""
    narrower: ClassVar[Mapping[type[Action], type[ActionRequest]]] = MappingProxyType({})
    """Each action's own schema, where this one also lets through what only another format takes."""
    action: str

    def read(self, visit: Visit) -> Action:
        own = (one for one in visit.live.record.kind.action_types if one.name == self.action)
        if (action := self.for_all or next(own, None)) is None:
            raise Refusal("action.unknown")
        fields = fields_of(action)
        sent = {
            field.name: getattr(self, field.name) for field in fields if field.name in self.model_fields_set
        }
        checked = self._narrowed(self.narrower[action], sent) if self.narrower else self
        given = (field for field in fields if field.name in sent or field.required)
        return action(**{field.name: _value(field, getattr(checked, field.name), visit) for field in given})

    def _narrowed(self, schema: type[ActionRequest], sent: Mapping[str, object]) -> ActionRequest:
        try:
            return schema.model_validate({"action": self.action, **sent})
        except ValidationError as error:
            first = error.errors()[0]
            place = "/".join(map(str, ("body", self.action, *first["loc"])))
            raise Refusal("request.invalid", place=place, cause=first["msg"]) from None


def derived_requests(
    for_all: Iterable[type[Action]],
    of_formats: Iterable[type[Action]],
    by_hand: Iterable[type[ActionRequest]],
) -> list[type[ActionRequest]]:
    """A request class for each name of an action, unless a class that is written by hand has that name."""
    taken = {"", *names_of(by_hand)}
    shared = {action.name: action for action in for_all}
    named: dict[str, list[type[Action]]] = {name: [action] for name, action in shared.items()}
    for action in dict.fromkeys(of_formats):
        if action.name not in shared:
            named.setdefault(action.name, []).append(action)
    return [_schema(actions, shared.get(name)) for name, actions in named.items() if name not in taken]


def names_of(requests: Iterable[type[ActionRequest]]) -> set[str]:
    """The names of the actions that these request classes take."""
    return {name for one in requests for name in get_args(one.model_fields["action"].annotation)}


def check_names_free(kind: type[Format], taken: Collection[str]) -> None:
    """Fail at start-up if a request for one of the format's actions would be read as something else."""
    for action in kind.action_types:
        if action.name in taken:
            raise TypeError(
                f"{kind.name} cannot call an action {action.name!r}: the name has another meaning"
            )


def own_player(visit: Visit, given: int | None) -> int:
    """The player who was named, or else the sender's own."""
    if (player := given or visit.player) is None:
        raise Refusal("entry.none")
    return player


def _schema(actions: Sequence[type[Action]], for_all: type[Action] | None = None) -> type[DerivedRequest]:
    name = actions[0].name
    alike: dict[str, list[ActionField]] = {}
    for field in (field for action in actions for field in fields_of(action)):
        alike.setdefault(field.name, []).append(field)
    definitions: dict[str, Any] = {"action": (Literal[name], ...)}
    definitions |= {key: _definition(found, len(actions)) for key, found in alike.items()}
    described = (inspect.cleandoc(one.__doc__ or "") for one in actions if one.__doc__ != one.__name__)
    schema = create_model(
        f"{name.title().replace('_', '')}Action",
        __base__=DerivedRequest,
        __doc__="\n\n".join(dict.fromkeys(described)) or None,
        **definitions,
    )
    schema.for_all = for_all
    if len(actions) > 1:
        schema.narrower = {action: _schema([action]) for action in actions}
    return schema


def _definition(alike: Sequence[ActionField], actions: int) -> tuple[Any, Any]:
    """The type and the default of a field. It is required only if each action of that name requires it."""
    first = alike[0]
    kinds = [_annotation(field) for field in {(field.kind, field.spec): field for field in alike}.values()]
    default: Any = None
    if len(alike) == actions and all(field.required and not field.spec.own_player for field in alike):
        default = ...
    elif not first.required and not first.spec.parse:
        default = first.default
    if default is None or any(field.nullable for field in alike):
        kinds.append(None)
    examples = [first.spec.example] if first.spec.example else None
    described = Field(default, description=first.spec.description or None, examples=examples)
    return Union[tuple(kinds)], described  # noqa: UP007 - the members are only known now


def _annotation(field: ActionField) -> Any:
    """The field's type for pydantic. Every number, text and list has a limit, declared or not."""
    kind, least, most = field.kind, field.spec.least, field.spec.most
    if kind in (int, float):
        return Annotated[kind, Field(ge=least or 0, le=MAX_ID if most is None else most)]
    if kind is str:
        return Annotated[str, Field(min_length=least, max_length=most or MAX_TEXT)]
    if kind is datetime:
        return AwareDatetime
    if kind == tuple[Player, ...]:
        return Annotated[Players, Field(min_length=least, max_length=most or MAX_PLAYERS)]
    if get_origin(kind) is tuple:
        items: Any = _annotation(unwrapped(field.name, get_args(kind)[0]))
        return Annotated[list[items], Field(min_length=least, max_length=most or MAX_PLAYERS)]
    if kind in (bool, date) or get_origin(kind) is Literal:
        return kind
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return kind
    raise TypeError(f"HTTP cannot send the field {field.name!r}: give it a Spec with sent_as and parse")


def _value(field: ActionField, sent: Any, visit: Visit) -> object:
    if field.spec.own_player:
        return own_player(visit, sent)
    if sent is None:
        return None
    if field.spec.parse:
        return field.spec.parse(str(sent))
    if field.kind == tuple[Player, ...]:
        return players_from(sent)
    if get_origin(field.kind) is tuple:
        item = unwrapped(field.name, get_args(field.kind)[0])
        return tuple(_value(item, one, visit) for one in sent)
    return sent
