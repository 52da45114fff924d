"""A form is read as its action's declared fields say."""

from datetime import UTC, date, datetime
from typing import Annotated

import pytest

from tiltyard.core.action_fields import Id, Points, Spec
from tiltyard.core.entries import Seeding
from tiltyard.core.format import Action, Enter
from tiltyard.core.refusal import Refusal
from tiltyard.screens.action_forms import form_for, request_from
from tiltyard.screens.fields import Fields


class Sample(Action):
    player: Id
    rival: Id | None
    note: str = "none"
    loud: bool = True
    points: Points = 0
    day: date | None = None
    at: datetime | None = None
    group: tuple[Id, ...] = ()
    seeding: Seeding = Seeding.LOT
    secret: Annotated[int, Spec(internal=True)] = 7


def test_each_field_is_read_by_its_type():
    typed = {"player": " 3", "rival": "4", "note": "Hi", "loud": "on", "points": "1½", "day": "3 Feb 2001"}
    typed |= {"at": "2030-01-02T10:00", "group": "1, 2", "seeding": "hand", "secret": "8"}
    at = datetime(2030, 1, 2, 10, tzinfo=UTC)
    assert request_from(Sample, Fields(typed)).action == Sample(
        3, 4, "Hi", True, 15, date(2001, 2, 3), at, (1, 2), Seeding.HAND, 7
    )


def test_an_empty_field_has_its_default_and_an_absent_checkbox_is_off():
    assert request_from(Sample, Fields({"player": 3, "note": " "})).action == Sample(3, None, loud=False)


@pytest.mark.parametrize(
    ("field", "text", "code"),
    [
        ("player", "", "number.unreadable"),
        ("group", "1,x", "number.unreadable"),
        ("points", "many", "points.unreadable"),
        ("day", "soon", "date.unreadable"),
        ("at", "soon", "date.unreadable"),
        ("seeding", "height", "settings.choice"),
    ],
)
def test_what_cannot_be_read_is_refused(field, text, code):
    with pytest.raises(Refusal) as refused:
        request_from(Sample, Fields({"player": 3, field: text}))
    assert refused.value.code == code


def test_players_come_from_a_pasted_list():
    players = request_from(Enter, Fields({"players": "Anna 1500\nBen 1400"})).action.players
    assert [(player.name, player.rating) for player in players] == [("Anna", 1500), ("Ben", 1400)]


def test_a_form_can_read_a_field_in_its_own_way_and_lead_to_another_screen():
    form = form_for(Sample, ("players", {}), player=lambda record, fields: len(fields["who"]))
    request = form.read(None, Fields({"who": "Anna"}))
    assert (request.action.player, request.then) == (4, ("players", {}))
