"""The draft of a Swiss round on the site: who sees it, and what publishing sets off."""

import pytest

from tests.site.club import Event, Person, names
from tiltyard.site.models import Game, Mail
from tiltyard.site.tournaments.live import forget_all


@pytest.fixture
def event(olga, anna, ben):
    return olga.creates(players=names(3), rounds=3).joined_by(anna, ben)


def draft_of(event, person):
    return person.api(f"/tournaments/{event.id}/draft")


def test_nobody_else_learns_anything_of_a_draft(event, olga, anna):
    visitor = Person()

    def public():
        pages = ("round/", "draft/", "players/", "history/", "projector/")
        answers = ("fixtures", "history", "record", "players")
        return [
            *(one.sees(event.home + page) for one in (visitor, anna) for page in pages),
            *(anna.api(f"/tournaments/{event.id}/{what}").content for what in answers),
            olga.api(f"/tournaments/{event.id}/record").content,
            Mail.objects.count(),
            Game.objects.count(),
        ]

    before = public()
    olga.does(event, "draft", round=1)
    olga.does(event, "draft_bye", round=1, player=event.player("Anna"), worth="half")
    assert "by hand" in olga.sees(event.home + "draft/")
    assert public() == before
    assert "Anna" not in visitor.sees(event.home + "draft/", player=event.player("Anna"))
    assert [draft_of(event, one).status_code for one in (visitor, anna)] == [401, 403]
    for form in ("draft", "draft_clear", "draft_discard", "publish"):
        assert anna.tries(event, form, round=1) == "access.denied"
    olga.does(event, "draft_discard", round=1)
    assert (public(), draft_of(event, olga).status_code) == (before, 404)


def test_two_arbiters_share_one_draft_and_publish_only_what_they_saw(event, olga, anna, ben):
    olga.does(event, "appoint", member="Ben", role="arbiter")
    olga.does(event, "draft", round=1)
    seen = draft_of(event, olga).json()["mark"]
    ben.does(event, "draft_board", round=1, player=event.player("Ben"), other=event.player("Anna"))
    ben.does(event, "draft", round=1)
    assert "Your own place is set by hand" in ben.sees(event.home + "draft/")
    forget_all()
    assert olga.tries(event, "publish", round=1, seen=seen, anyway=1) == "draft.changed"
    anna.mail()
    ben.does(event, "publish", round=1, seen=draft_of(event, ben).json()["mark"])
    assert olga.tries(event, "publish", round=1, seen=seen) == "draft.published"
    assert len(anna.mail()) == 1
    assert "set this game by hand" in Mail.objects.filter(to=anna.email).latest("id").body
    step = anna.api(f"/tournaments/{event.id}/history").json()["items"][0]
    assert (step["by"], "Set by hand: Ben – Anna." in step["text"]) == ("Ben", True)


def test_the_api_pairs_at_once_or_through_a_draft(event, olga):
    assert olga.asks(event, "pair", boards=[[1, 2]], bye=3).json()["step"]
    event.play_out_round()
    assert olga.asks(event, "pair", boards=[[1, 2, 3]]).status_code == 422
    assert olga.asks(event, "pair", boards=[[1, 2]]).json()["code"] == "draft.objections"
    assert olga.asks(event, "draft_clear").json()["step"] is None
    answer = olga.asks(event, "draft_board", player=2, other=1).json()
    assert (answer["changed"], [one["code"] for one in answer["notices"]]) == (True, ["pair.rematch"])
    olga.asks(event, "draft", keep="all")
    draft = draft_of(event, olga).json()
    assert (sorted(board["by_hand"] for board in draft["boards"]), draft["unpaired"]) == ([False, True], [])
    assert olga.asks(event, "publish").json()["code"] == "draft.objections"
    assert olga.asks(event, "publish", seen=draft["mark"], anyway=True).json()["step"]
    assert [f["players"] for f in olga.api(f"/tournaments/{event.id}/fixtures").json()] == [
        board["players"] for board in draft["boards"]
    ]


def test_the_way_out_of_a_draft_that_cannot_be_paired_publishes_nothing(olga):
    event = olga.creates(players=names(2), rounds=2).play_round()
    assert olga.tries(event, "draft", round=2) == "pair.deadlock"
    offers = olga.client.post(f"{event.home}do/draft/", {"round": 2}, headers={"Accept": "application/json"})
    assert "do/pair/" not in offers.json()["message"]
    olga.does(event, "draft", round=2, rematches=1)
    assert "already met in round 1" in olga.sees(event.home + "draft/")


def test_a_swiss_stage_has_a_draft_too(olga):
    players = [{"name": name} for name in "ABCDEF"]
    made = olga.api(
        "/tournaments",
        {"name": "Cut", "format": "stages", "settings": {"swiss": 2, "cut": 2}, "players": players},
    )
    event = Event(made.json()["id"], olga)
    olga.asks(event, "begin")
    assert "Draft first" in olga.sees(event.home + "round/")
    olga.does(event, "draft", round=1, part="1")
    olga.does(event, "draft_swap", round=1, part="1", player=1, other=2)
    assert "Publish round 1" in olga.sees(event.home + "draft/")
    assert "Swap places with" in olga.sees(event.home + "draft/", player=1)
    assert "by hand" not in Person().sees(event.home + "draft/")
    drafted = [
        tuple(one["player"] for one in board["players"]) for board in draft_of(event, olga).json()["boards"]
    ]
    olga.does(event, "publish", round=1, part="1")
    assert ([fixture.players for fixture in event.record.state.fixtures()], event.record.draft) == (
        drafted,
        "",
    )


def test_mail_and_screens_give_the_board_and_the_time(event, olga, anna):
    olga.does(event, "edit_event", name="Open", round_dates="2027-01-09 10:00\n14:30")
    olga.does(event, "hall", first_board=21, round_minutes="")
    olga.asks(event, "pair", bye=1)
    assert "Start of the round: 9 Jan 2027, 10:00." in Mail.objects.filter(to=anna.email).latest("id").body
    assert "board 21 · 9 Jan 2027, 10:00" in anna.sees(event.home + "slips/")
    olga.does(event, "fix_board", player=event.player("Anna"), board=5)
    moved = Mail.objects.filter(to=anna.email).latest("id")
    assert ("Your game has moved" in moved.subject, "board 5" in moved.body) == (True, True)
    assert "board 5" in anna.sees(event.home + "board/", fixture=event.game_of(anna).fixture.key)
    event.play_out_round()
    assert "Start of the next round: 9 Jan 2027, 14:30." in anna.sees(event.home + "round/")
