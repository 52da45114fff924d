"""An action's HTTP schema derives from its declared fields."""

from types import SimpleNamespace

import pytest
from pydantic import ValidationError

from tiltyard.core.action_fields import Id, OwnPlayer
from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.site.api.actions import check_names_free, derived_requests


class Throw(Action):
    name = "throw"
    player: OwnPlayer
    pins: int
    remark: str = ""


class ThrowAt(Action):
    name = "throw"
    pins: str
    target: Id


def read(body, *action_types, player=None):
    (schema,) = derived_requests((), (Throw, ThrowAt), ())
    live = SimpleNamespace(record=SimpleNamespace(kind=SimpleNamespace(action_types=action_types)))
    return schema.model_validate({"action": "throw", **body}).read(SimpleNamespace(live=live, player=player))


def test_formats_that_share_a_name_each_get_their_own_action():
    assert read({"pins": 9, "player": 2}, Throw) == Throw(2, 9)
    assert read({"pins": 0}, Throw, player=5) == Throw(5, 0)
    assert read({"pins": "all", "target": 1}, ThrowAt) == ThrowAt("all", 1)


@pytest.mark.parametrize(
    ("body", "action_types", "code", "place"),
    [
        ({"pins": 9}, (), "action.unknown", None),
        ({"pins": 9}, (Throw,), "entry.none", None),
        ({"pins": "all", "player": 1}, (Throw,), "request.invalid", "body/throw/pins"),
        ({"pins": "all"}, (ThrowAt,), "request.invalid", "body/throw/target"),
    ],
)
def test_what_only_suits_another_format_is_refused(body, action_types, code, place):
    with pytest.raises(Refusal) as refused:
        read(body, *action_types)
    assert (refused.value.code, refused.value.params.get("place")) == (code, place)


@pytest.mark.parametrize(
    "body", [{}, {"pins": 10**9}, {"pins": 1, "remark": "x" * 201}, {"pins": 1, "pin": 1}]
)
def test_a_field_has_limits_even_if_it_declares_none(body):
    with pytest.raises(ValidationError):
        read(body, Throw, player=1)


def test_a_type_that_cannot_be_sent_is_named_at_once():
    class Wave(Action):
        name = "wave"
        hands: set[int]

    with pytest.raises(TypeError, match="'hands'"):
        derived_requests((), (Wave,), ())


def test_a_name_that_has_another_meaning_is_named_at_once():
    skittles = SimpleNamespace(name="skittles", action_types=(Throw,))
    check_names_free(skittles, {"join"})
    with pytest.raises(TypeError, match="skittles cannot call an action 'throw'"):
        check_names_free(skittles, {"join", "throw"})
