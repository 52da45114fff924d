"""An organiser who also plays can run the evening, but never has the last word on her own game."""

import pytest

from tests.site.club import Event, Person, ratings, title
from tiltyard.site.models import Game, Mail
from tiltyard.site.upkeep.checking import disagreements

OLGA_WON = {"Olga": (1816, 1), "Anna": (1784, 1)}
ANNA_WON = {"Olga": (1784, 1), "Anna": (1816, 1)}


@pytest.fixture
def evening(olga, anna, admin):
    """Olga is the only member of the staff, and plays Anna."""
    event = olga.creates().joined_by(olga, anna).pair()
    event.key = event.game_of(anna).fixture.key
    anna.mail()
    return event


def disputed(event, olga, anna):
    olga.does(event, "report", fixture=event.key, result=event.win_for(olga))
    anna.does(event, "dispute", fixture=event.key, result=event.win_for(olga), comment="She resigned.")
    return event


def confirmed_loss(event, olga, anna):
    anna.does(event, "report", fixture=event.key, result=event.win_for(anna))
    olga.does(event, "confirm", fixture=event.key, result=event.win_for(anna))
    return event


def test_her_own_result_counts_at_once_and_the_opponent_can_appeal(evening, olga, anna, admin):
    evening.won_by(olga)
    assert (ratings(), admin.mail()) == (OLGA_WON, [])
    assert "Club night: Round 1: your result" in anna.mail()
    assert "Round 1: Olga beat Anna. Is that wrong?" in anna.sees(evening.home)
    assert anna.tries(evening, "appeal", fixture=evening.key, result="=") == "appeal.changed"
    anna.does(evening, "appeal", fixture=evening.key, result=evening.win_for(olga), comment="She resigned.")
    assert (ratings(), admin.mail(), list(disagreements())) == ({}, ["Club night: Round 1: Anna appeals"], [])
    assert "1 disputed result to decide" in admin.sees("/waiting/")
    assert ["She resigned." in one.sees(f"{evening.home}reports/") for one in (admin, olga)] == [True, False]
    assert olga.tries(evening, "uphold", fixture=evening.key) == "access.appeal"
    assert olga.tries(evening, "withdraw_appeal", fixture=evening.key) == "access.denied"
    assert olga.tries(evening, "delete") == "tournament.appeal"
    admin.does(evening, "result", entry=f"{evening.key} {evening.win_for(anna)}")
    assert (ratings(), "to decide" in admin.sees("/waiting/")) == (ANNA_WON, False)
    assert olga.tries(evening, "result", entry=f"{evening.key} =") == "access.ruled"
    assert olga.tries(evening, "undo", step=evening.record.version) == "access.ruled"


@pytest.mark.parametrize("action", ["uphold", "withdraw_appeal"])
def test_an_appeal_that_fails_or_is_withdrawn_is_over(evening, olga, anna, admin, action):
    appeal = {"fixture": evening.won_by(olga).key, "result": evening.win_for(olga)}
    assert anna.asks(evening, "appeal", **appeal).status_code == 200
    fixtures = f"/tournaments/{evening.id}/fixtures?round=1"
    assert [one.api(fixtures).json()[0]["appealed"] for one in (anna, Person())] == [True, False]
    assert (
        (admin if action == "uphold" else anna).asks(evening, action, fixture=evening.key).json()["changed"]
    )
    assert (ratings(), anna.tries(evening, "appeal", **appeal)) == (OLGA_WON, "appeal.not_open")


def test_her_own_loss_and_her_own_slip_need_nobody(evening, olga, anna, admin):
    evening.won_by(olga).won_by(anna)
    assert (ratings(), admin.mail(), "Is that wrong?" in anna.sees(evening.home)) == (ANNA_WON, [], False)


def test_a_result_from_somebody_who_did_not_play_is_not_open_to_appeal(duel, anna, ben):
    key = duel.won_by(anna).game_of(anna).fixture.key
    assert ben.tries(duel, "appeal", fixture=key, result=duel.win_for(anna)) == "appeal.not_open"


WAYS = {
    "result": lambda event, olga: {"entry": f"{event.key} {event.win_for(olga)}"},
    "undo": lambda event, olga: {"step": event.record.version},
}


@pytest.mark.parametrize("way", ["result", "undo"])
@pytest.mark.parametrize("before", [disputed, confirmed_loss])
def test_with_an_arbiter_she_cannot_overrule_her_opponent(evening, olga, anna, ben, before, way):
    olga.does(evening, "appoint", member="Ben", role="arbiter")
    before(evening, olga, anna)
    was = evening.record.version, ratings()
    assert olga.tries(evening, way, **WAYS[way](evening, olga)) == "access.own_result"
    assert "Ask Ben to decide it." in olga.said
    assert (evening.record.version, ratings(), list(disagreements())) == (*was, [])
    ben.does(evening, "result", entry=f"{evening.key} =")


@pytest.mark.parametrize("way", ["result", "undo"])
@pytest.mark.parametrize("before", [disputed, confirmed_loss])
def test_alone_she_can_go_on_but_the_game_goes_to_the_administrator(evening, olga, anna, admin, before, way):
    before(evening, olga, anna)
    admin.mail()
    olga.does(evening, way, **WAYS[way](evening, olga))
    assert "not rated until they accept it or the site's administrator decides" in olga.said
    assert (ratings(), admin.mail()) == ({}, ["Club night: Round 1: a result is under appeal"])
    assert "your result is under appeal" in anna.sees(evening.home)
    assert ("under appeal" in admin.sees(f"{evening.home}reports/"), list(disagreements())) == (True, [])


def test_clearing_a_loss_first_or_declining_her_own_link_does_not_get_round_it(olga, anna, admin):
    event = olga.creates(players="Olga").joined_by(anna)
    olga.does(event, "link_namesakes")
    event.key = event.pair().game_of(anna).fixture.key
    confirmed_loss(event, olga, anna).result(event.key, "")
    olga.does(event, "decline_link")
    event.won_by(olga)
    olga.does(event, "accept_link")
    assert (ratings(), Game.objects.get().claimed) == ({}, event.win_for(anna))
    event.won_by(anna)  # she gives way
    assert ratings() == ANNA_WON


@pytest.fixture
def self_linked(olga, anna, admin):
    """As `evening`, but Olga has linked herself to a name on the list, and so can decline that."""
    event = olga.creates(players="Olga").joined_by(anna)
    olga.does(event, "link_namesakes")
    event.key = event.pair().game_of(anna).fixture.key
    return event


def test_she_cannot_decline_her_loss_and_then_delete_the_evidence(self_linked, olga, anna, admin):
    olga.does(confirmed_loss(self_linked, olga, anna), "decline_link")
    assert (ratings(), olga.tries(self_linked, "delete")) == ({}, "access.own_game")
    admin.does(self_linked, "link", player=1, member="Olga")
    assert ratings() == ANNA_WON


def test_declining_her_link_does_not_make_her_the_judge_of_her_game(self_linked, olga, anna, admin):
    report = {"fixture": self_linked.key, "result": self_linked.win_for(olga)}
    olga.does(self_linked, "report", **report)
    olga.does(self_linked, "decline_link")
    anna.does(self_linked, "dispute", **report, comment="She resigned.")
    assert [mail.to for mail in Mail.objects.filter(body__contains="She resigned.")] == [admin.email]
    pages = [one.sees(f"{self_linked.home}reports/") + one.sees("/waiting/") for one in (admin, olga)]
    assert [("She resigned." in page, "result to decide" in page) for page in pages] == [
        (True, True),
        (False, False),
    ]


def test_she_cannot_disqualify_the_administrator_by_offering_him_her_own_place(olga, anna, admin):
    event = olga.creates(players="Olga").joined_by(anna)
    olga.does(event, "link", player=1, member="Admin")
    admin.does(event, "decline_link")
    olga.does(event, "link", player=1, member="Olga")
    key = event.pair().won_by(olga).game_of(anna).fixture.key
    anna.does(event, "appeal", fixture=key, result=event.win_for(olga))
    assert "1 disputed result to decide" in admin.sees("/waiting/")
    admin.does(event, "result", entry=f"{key} =")
    assert ratings() == {"Olga": (1800, 1), "Anna": (1800, 1)}


@pytest.mark.parametrize("way", ["cancel", "delete"])
def test_she_cannot_bury_her_opponents_report_with_the_tournament(evening, olga, anna, way):
    anna.does(evening, "report", fixture=evening.key, result=evening.win_for(anna))
    assert olga.tries(evening, way) == "access.own_game"
    anna.does(evening, "report", fixture=evening.key)
    olga.does(evening, way)


def test_a_dispute_of_her_game_goes_to_the_administrator_with_its_comment(evening, olga, anna, admin):
    disputed(evening, olga, anna)
    assert list(Mail.objects.filter(body__contains="She resigned.").values_list("to", flat=True)) == [
        admin.email
    ]
    assert ["to decide" in one.sees("/waiting/") for one in (admin, olga)] == [True, False]
    assert "so Admin will decide" in anna.sees(evening.home)


def test_withdrawing_her_opponent_does_not_bury_a_report(olga, anna, ben):
    event = olga.creates(kind="round-robin", arbiter="Ben").joined_by(olga, anna)
    olga.asks(event, "begin")
    anna.does(event, "report", fixture=event.game_of(anna).fixture.key, result=event.win_for(anna))
    assert olga.tries(event, "withdraw", player=event.player("Anna")) == "access.own_result"


def test_linking_herself_to_the_winner_afterwards_opens_the_result_to_appeal(olga, anna, admin):
    event = olga.creates(players="Walter").joined_by(anna).pair()
    key = event.game_of(anna).fixture.key
    loss = {"1:0": "0:1", "0:1": "1:0"}[event.win_for(anna)]
    event.result(key, loss)
    olga.does(event, "link", player=1, member="Olga")
    assert anna.mail()[-1] == "Club night: An earlier game of yours is now rated"
    anna.does(event, "appeal", fixture=key, result=loss)
    assert ratings() == {}


@pytest.fixture
def ladder(olga, anna, admin):
    event = olga.creates(kind="pyramid", zone="berlin").joined_by(anna, olga)
    olga.does(event, "last_rank", player=2)
    return event


def test_a_warden_cannot_agree_to_rated_games_for_a_member(ladder, olga):
    answer = olga.asks(ladder, "challenge", player=2, defender=1, rated=True, accepted=True).json()
    assert [notice["code"] for notice in answer["notices"]] == ["terms.own_consent"]
    ladder.play_out_round()
    assert ratings() == {}


@pytest.mark.parametrize(
    ("form", "fields"),
    [
        ("rule_on_set", {"number": 1, "loser": 1}),
        ("decline", {"number": 1}),
        ("give_up", {"number": 1, "player": 1}),
        ("withdraw", {"player": 1}),
        ("rank", {"player": 2, "rank": 1}),
    ],
)
def test_a_warden_does_not_rule_for_herself_unseen(ladder, olga, ben, admin, form, fields):
    olga.does(ladder, "challenge", player=2, defender=1)
    olga.does(ladder, "appoint", member="Ben", role="arbiter")
    assert olga.tries(ladder, form, **fields) == "access.own_result"
    olga.does(ladder, "appoint", member="Ben")
    olga.does(ladder, form, **fields)
    assert admin.mail() == ["Club night: Olga has ruled in their own case"]


def test_a_warden_cannot_shut_out_a_member_who_could_appeal(ladder, olga, anna):
    olga.asks(ladder, "challenge", player=2, defender=1, rated=True)
    anna.asks(ladder, "accept", number=1)
    game = ladder.record.state.games()[0]
    appeal = {"fixture": game.fixture.key, "result": ladder.win_for(olga, game)}
    ladder.result(*appeal.values())
    olga.does(ladder, "withdraw", player=1)
    olga.does(ladder, "audience", audience="link")
    assert ratings() == OLGA_WON
    anna.does(ladder, "appeal", **appeal)
    assert ratings() == {}


def test_nor_does_an_organiser_at_her_own_table(olga, anna, ben):
    settings = {"pool": [title().pk]}
    made = olga.api(
        "/tournaments", {"format": "tables", "name": "C", "arbiters": ["Ben"], "settings": settings}
    )
    event = Event(made.json()["id"], olga).joined_by(olga, anna)
    olga.asks(event, "begin")
    ruling = {"table": event.record.state.fixtures()[0].key, "order": [1, 2], "reason": "Late"}
    assert olga.asks(event, "ruling", **ruling).json()["code"] == "access.own_result"
    assert ben.asks(event, "ruling", **ruling).json()["changed"]
