"""A link counts only with its member's consent, and the member can always decline it."""

import pytest

from tests.site.club import Event, Person, chess, ratings, title
from tiltyard.site.models import Entry, LinkRequest, Mail
from tiltyard.site.upkeep.checking import disagreements

WON = {"Olga": (1816, 1), "Anna": (1784, 1)}


def beaten(organiser, loser, **fields):
    """A round robin in which the organiser has linked the namesakes, and entered a win over the other."""
    players = f"{organiser.name}\n{loser.name}"
    event = organiser.creates(kind="round-robin", players=players, **fields)
    organiser.does(event, "link_namesakes")
    assert organiser.asks(event, "begin").status_code == 200
    return event.won_by(organiser)


def profile(person):
    return Person().sees(f"/members/{person.account.pk}/")


def test_a_link_counts_for_nothing_until_it_is_accepted(olga, anna, stranger):
    event = beaten(olga, anna)
    assert (ratings(), anna.mail(), "Club night" in profile(anna)) == (
        {},
        ["Club night: Is this you?"],
        False,
    )
    assert "Are you Anna? Accept or decline the link" in anna.sees("/waiting/")
    assert "Are you Anna in this tournament?" in anna.sees(event.home)
    assert "Are you" not in stranger.sees(event.home)
    assert "with no answer yet: Anna." in olga.sees(f"{event.home}players/")
    olga.mail()
    anna.does(event, "accept_link", player=event.player("Anna"))
    assert (ratings(), "Club night" in profile(anna), "Are you" in anna.sees("/waiting/")) == (
        WON,
        True,
        False,
    )
    assert olga.mail() == ["Club night: An earlier game of yours is now rated"]
    assert (Entry.objects.get(account=anna.account).rank, list(disagreements())) == (2, [])


def test_nobody_accepts_for_somebody_else_or_a_link_they_were_not_shown(olga, anna, ben):
    event = olga.creates(players="Walter\nXenia")
    olga.does(event, "link", player=1, member="Anna")
    assert "Asked to accept the link: Walter. Until they do, they play as guests." in olga.said
    olga.does(event, "link", player=2, member="Anna")
    assert {person.tries(event, "accept_link", player=1) for person in (olga, anna, ben)} == {"link.none"}
    olga.does(event, "link", player=2)
    assert (anna.tries(event, "accept_link"), LinkRequest.objects.count()) == ("link.none", 0)


def test_a_member_who_declined_is_not_asked_again_but_can_change_her_mind(olga, anna):
    event = beaten(olga, anna)
    anna.mail(), olga.mail()
    for _tap in range(2):
        anna.does(event, "decline_link")
    assert olga.mail() == ["Club night: Anna has declined a link"]
    assert olga.tries(event, "link", player=event.player("Anna"), member="Anna") == "link.declined"
    olga.does(event, "link_namesakes")
    assert (anna.mail(), ratings(), "Are you" in anna.sees("/waiting/")) == ([], {}, False)
    assert "Accept it after all" in anna.sees(f"{event.home}about/")
    anna.does(event, "accept_link")
    assert ratings() == WON


@pytest.mark.parametrize("rights", ["is_administrator", "chosen_to_create"])
def test_the_administrator_and_named_organisers_need_no_consent_but_can_be_declined(anna, rights):
    event = beaten(Person("Nina", **{rights: True}), anna)
    assert ratings()["Anna"] == (1784, 1)
    assert "Decline the link to my account" in anna.sees(f"{event.home}about/")
    anna.does(event, "decline_link")
    assert (ratings(), "Club night" in profile(anna), list(disagreements())) == ({}, False, [])


def test_declining_to_be_rid_of_a_loss_goes_to_the_administrator_who_alone_can_restore_it(admin, anna):
    nina = Person("Nina", chosen_to_create=True)
    event = beaten(nina, anna)
    anna.does(event, "decline_link")
    assert "no longer rated because of this: 1." in Mail.objects.get(to=admin.email).body
    assert nina.tries(event, "link", player=event.player("Anna"), member="Anna") == "link.declined"
    admin.does(event, "link", player=event.player("Anna"), member="Anna")
    assert ratings()["Anna"] == (1784, 1)


def test_a_member_who_entered_by_herself_has_no_link_to_decline(duel, anna, ben, admin):
    assert anna.tries(duel.won_by(ben), "decline_link") == "link.joined"
    carla = Person("Carla")
    admin.does(duel, "link", player=duel.player("Anna"), member="Carla")
    carla.does(duel, "decline_link")
    assert ratings() == {}


def test_a_link_can_be_declined_after_a_removal_and_in_a_cancelled_tournament(admin, anna):
    ladder = admin.creates(kind="pyramid", players="Admin\nAnna", zone="berlin")
    admin.does(ladder, "link_namesakes")
    admin.does(ladder, "challenge", player=2, defender=1, rated="on", accepted="on")
    admin.does(ladder, "result", entry="1.1 0:1")
    admin.does(ladder, "withdraw", player=2)
    admin.does(ladder, "cancel")
    assert ratings()["Anna"] == (1784, 1)
    anna.does(ladder, "decline_link")
    assert (ratings(), list(disagreements())) == ({}, [])


def test_an_organiser_cannot_unlink_or_swap_a_member_whose_games_count(olga, anna, ben):
    event = beaten(olga, anna)
    anna.does(event, "accept_link")
    for player in (1, 2):
        for member in ("", "Ben"):
            assert olga.tries(event, "link", player=player, member=member) == "access.unlink"
    assert ratings() == WON


def test_a_named_organiser_cannot_unlink_her_own_opponent(anna):
    nina = Person("Nina", chosen_to_create=True)
    event = beaten(nina, anna)
    assert nina.tries(event, "link", player=event.player("Anna")) == "access.unlink"


def test_a_swap_before_any_game_ends_the_old_link_and_asks_for_the_new(olga, anna, ben):
    event = olga.creates(players="Walter")
    olga.does(event, "link", player=1, member="Anna")
    anna.does(event, "join")  # which accepts, since she is on the list already
    olga.does(event, "link", player=1, member="Ben")
    assert (anna.mail()[-1], ben.mail()) == (
        "Club night: You are no longer in this tournament",
        ["Club night: Is this you?"],
    )
    assert list(Entry.objects.values_list("account", flat=True)) == [None]


def test_undoing_a_members_leaving_asks_her_again(olga, anna):
    event = olga.creates().joined_by(olga, anna)
    anna.does(event, "leave")
    olga.does(event, "undo", step=event.record.version)
    event.pair().won_by(olga)
    assert (ratings(), anna.mail()) == ({}, ["Club night: Is this you?"])
    anna.does(event, "accept_link")
    assert ratings() == WON


def test_scores_on_a_tables_screen_count_only_with_consent(olga, anna):
    new = {"format": "tables", "name": "Cup", "players": [{"name": n} for n in ("Olga", "Anna", "Walter")]}
    made = olga.api("/tournaments", new | {"settings": {"pool": [title().pk]}})
    event = Event(made.json()["id"], olga)
    for action in ("link_namesakes", "begin"):
        olga.asks(event, action)
    scores = [{"player": player, "score": score} for player, score in ((1, 9), (2, 1), (3, 5))]
    assert olga.asks(event, "scores", table=event.record.state.fixtures()[0].key, scores=scores).json()[
        "changed"
    ]
    assert ratings() == {}
    anna.does(event, "accept_link")
    assert ratings() == WON
    anna.does(event, "decline_link")
    assert (ratings(), list(disagreements())) == ({}, [])


def test_links_through_the_api(olga, anna, ben):
    event = olga.creates(players="Walter")
    asked = olga.asks(event, "link", player=1, member="Anna").json()
    assert [notice["code"] for notice in asked["notices"]] == ["link.asked"]
    member = {"id": anna.account.pk, "name": "Anna"}
    waiting = [{"tournament": event.id, "player": 1, "name": "Walter", "member": member, "declined": False}]
    assert anna.api("/me/links").json() == olga.api(f"/tournaments/{event.id}/links").json() == waiting
    assert ben.api(f"/tournaments/{event.id}/links").status_code == 403
    for action, linked in (("accept_link", anna.account.pk), ("decline_link", None)):
        assert anna.asks(event, action).json()["changed"]
        assert ben.api(f"/tournaments/{event.id}/players").json()[0]["member"] == linked


def test_the_check_finds_a_link_that_was_never_accepted(olga, anna):
    beaten(olga, anna)
    Entry.objects.filter(account=None).update(account=anna.account)
    assert any("still waits for an answer" in line for line in disagreements())


@pytest.mark.parametrize("own_club", ["Riverside", ""])
def test_a_members_name_is_not_entered_a_second_time(olga, anna, own_club):
    anna.post("/account/", name="Anna", club=own_club)
    event = olga.creates(players="Walter\nYara\nZoe").joined_by(anna)
    for pasted in ("anna 1500", "Name,Club\nXenia,Ostwick\nAnna,Riverside"):
        assert olga.tries(event, "enter", players=pasted) == "player.twice"
    event.pair()
    assert (
        olga.asks(event, "enter_late", players=[{"name": "Anna"}], missed="zero").json()["code"]
        == "player.twice"
    )
    assert len(event.record.state.entrants()) == 4


def test_a_namesake_from_another_club_can_be_entered(olga, anna):
    anna.post("/account/", name="Anna", club="Riverside")
    event = olga.creates().joined_by(anna)
    olga.does(event, "enter", players="Name,Club\nAnna,Ostwick")
    assert len(event.record.state.entrants()) == 2


def test_those_who_entered_are_told_when_a_tournament_becomes_rated(olga, anna):
    event = olga.creates(rated=None).joined_by(anna)
    for description in ("Rated after all", "Bring a pencil"):
        olga.does(event, "options", title=chess().pk, rated="on", description=description)
    assert anna.mail() == ["Club night: Its games now count for a rating"]
