"""A key makes a request safe to send again, and fits no other request."""

from tests.site.club import names, title
from tiltyard.site.models import Receipt, Recorded, Tournament

REFUSED = (422, "request.key_reused")


def refusal(answer):
    return answer.status_code, answer.json().get("code")


def test_an_actions_key_fits_no_other_action(olga):
    event = olga.creates(players=names(4)).pair()
    assert olga.asks(event, "result", fixture="1", result="1-0", key="a").json()["changed"]
    assert refusal(olga.asks(event, "result", fixture="2", result="1-0", key="a")) == REFUSED
    assert refusal(olga.asks(event, "announce", text="Lunch", key="a")) == REFUSED
    assert olga.asks(event, "result", key="a", result="1-0", fixture="1").json()["changed"] is False
    assert len(event.record.state.fixtures()) == 1


def test_a_key_from_before_bodies_were_compared_still_does_nothing(olga):
    event = olga.creates()
    olga.asks(event, "announce", text="Lunch", key="a")
    Receipt.objects.update(digest="")
    assert olga.asks(event, "announce", text="Lunch", key="a").json()["changed"] is False


def test_a_new_tournaments_key_fits_no_other(olga):
    new = {"format": "swiss", "name": "Cup", "key": "a"}
    assert olga.api("/tournaments", new).json()["id"] == olga.api("/tournaments", new).json()["id"]
    assert refusal(olga.api("/tournaments", new | {"name": "Shield"})) == REFUSED
    assert Tournament.objects.count() == 1


def test_a_recorded_games_id_fits_no_other(anna, ben):
    sent = [anna.records(title(), {"Anna": score, "Ben": 2}, id="a") for score in (3, 3, 1)]
    assert [refusal(answer) for answer in sent] == [(201, None), (200, None), REFUSED]
    anna.changes(sent[0], "edit", players=[{"name": "Anna", "score": 5}, {"name": "Ben", "score": 2}])
    assert anna.records(title(), {"Anna": 3, "Ben": 2}, id="a").status_code == 200
    assert Recorded.objects.count() == 1
