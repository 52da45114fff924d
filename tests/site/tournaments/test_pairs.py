"""Pairs on the site: each of the two has an account, and together they speak as one."""

import pytest

from tests.site.club import Person, bao, chess, ratings
from tiltyard.site.games.ratings import lists
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Entry, Game, Seat
from tiltyard.site.people.deleting import delete_account
from tiltyard.site.upkeep.checking import disagreements

WIN, LOSS = "6-4 6-3", "4-6 3-6"


@pytest.fixture
def four(olga, anna, ben):
    return anna, ben, Person("Cleo"), Person("Dov")


def entered(event, *people):
    for one, other in zip(people[::2], people[1::2], strict=True):
        one.does(event, "join", partner=other.name)
        other.does(event, "join", partner=one.name)
    return event


def doubles(olga, *people, **fields):
    """A padel match that has begun, with the first pair as its first side."""
    event = entered(olga.creates(kind="round-robin", sport="padel", seeding="hand", **fields), *people)
    olga.does(event, "begin")
    (fixture,) = event.record.state.fixtures()
    assert fixture.players == (1, 2)
    return event, fixture.key


def listed(event):
    players = Person().api(f"/tournaments/{event.id}/players").json()
    players.sort(key=lambda pair: pair["player"])
    return [[(one["name"], bool(one["member"])) for one in pair["people"]] for pair in players]


def test_a_pair_is_in_once_the_partner_accepts(olga, four):
    anna, ben, cleo, _dov = four
    event = olga.creates(pairs="on", audience="link")
    anna.get(olga.api(f"/tournaments/{event.id}").json()["url"])
    assert [anna.tries(event, "join", partner=name) for name in ("", "Anna", "Nobody")] == [
        "partner.needed",
        "partner.needed",
        "member.unknown",
    ]
    for _twice in range(2):
        anna.does(event, "join", partner="Ben")
    assert anna.said.startswith("“Ben” has been asked")
    assert (event.record.state.entrants(), ben.mail()) == (
        [],
        ["Club night: Anna asks you to be their partner"],
    )
    assert "Anna asks you to be their partner" in ben.sees("/waiting/")
    assert "Enter together" in ben.sees(event.home)
    assert cleo.get(event.home).status_code == 404

    assert ben.asks(event, "join", partner="anna").json()["changed"]
    assert (event.record.roster[1].people, anna.mail()) == (
        ("Anna", "Ben"),
        ["Club night: Ben is your partner"],
    )
    assert "You are in, as Anna / Ben" in anna.sees(event.home)
    assert (
        olga.tries(event, "join", partner="Ben") == anna.tries(event, "join", partner="Cleo") == "entry.twice"
    )
    assert olga.tries(event, "enter", players="Ben / Walter") == "player.twice"
    ben.does(event, "leave")
    assert (anna.mail(), list(disagreements())) == (["Club night: Ben has taken Anna / Ben off the list"], [])


def test_an_invitation_is_declined_or_taken_back(olga, four):
    anna, ben, cleo, _dov = four
    event = olga.creates(pairs="on")
    anna.does(event, "join", partner="Ben")
    ben.does(event, "decline_partner", partner="Anna")
    assert anna.tries(event, "join", partner="Ben") == "partner.declined"
    anna.does(event, "join", partner="Cleo")
    anna.does(event, "decline_partner", partner="Cleo")
    assert cleo.tries(event, "decline_partner", partner="Anna") == "partner.none"
    for late in (ben, cleo):  # neither invitation stands, so each of them only asks
        late.does(event, "join", partner="Anna")
    assert listed(event) == []
    anna.does(event, "join", partner="Ben")
    assert (listed(event), "Take it back" in cleo.sees(event.home)) == (
        [[("Ben", True), ("Anna", True)]],
        False,
    )
    assert anna.tries(olga.creates(), "join", partner="Ben") == "partner.not_here"


def test_each_of_a_pair_is_linked_with_their_own_consent(olga, anna, ben):
    event = olga.creates(players="Anna / Benjamin\nCleo / Dov")
    olga.does(event, "link_namesakes")
    olga.does(event, "link", player=1, member="Ben")
    assert "Asked to accept the link: Benjamin" in olga.said
    assert "Are you Benjamin in this tournament?" in ben.sees(event.home)
    ben.does(event, "accept_link")
    assert listed(event)[0] == [("Anna", False), ("Benjamin", True)]
    assert olga.tries(event, "link", player=1, person=1, member="Ben") == "entry.twice"
    assert olga.tries(event, "link", player=1, person=3, member="Anna") == "link.no_partner"
    anna.does(event, "accept_link")
    assert olga.asks(event, "edit_player", player=1, details={"people": []}).json()["code"] == "pair.linked"
    ben.does(event, "decline_link")
    assert listed(event)[0] == [("Anna", True), ("Benjamin", False)]
    assert "Link Benjamin to an account" in olga.sees(f"{event.home}player/", player=1)
    assert list(disagreements()) == []


def test_a_player_gains_and_loses_a_partner_after_the_start(olga):
    event = olga.creates(players="Eli\nFay").play_round()
    olga.does(event, "edit_player", player=1, partner="Gus")
    assert (listed(event)[0], Seat.objects.count(), list(disagreements())) == (
        [("Eli", False), ("Gus", False)],
        3,
        [],
    )
    olga.does(event, "edit_player", player=1, name="Eli / Gus", **{"person-1": "", "person-2": "Gus"})
    assert (event.record.roster[1].names, Seat.objects.count(), list(disagreements())) == (("Gus",), 2, [])


def test_doubles_from_the_report_to_the_medals(post_office, olga, four):
    anna, ben, cleo, dov = four
    lists.bring(chess(), [(anna.account, 2000, 0), (ben.account, 1800, 0), (dov.account, 1600, 0)])
    event, key = doubles(olga, *four)
    assert event.record.roster[1].rating == 1900
    assert all("Anna / Ben" in one.sees("/waiting/") for one in (cleo, dov))

    anna.does(event, "report", fixture=key, result=WIN)
    assert ben.tries(event, "confirm", fixture=key, result=WIN) == "report.none"
    ben.does(event, "report", fixture=key, result=WIN)
    assert Game.objects.get().result is None
    dov.does(event, "confirm", fixture=key, result=WIN)

    # Means of 1900 and 1700 expect 0.76, so each moves by 32 × 0.24.
    assert ratings() == {"Anna": (2007.69, 1), "Ben": (1807.69, 1), "Cleo": (1792.31, 1), "Dov": (1592.31, 1)}
    assert list(disagreements()) == []
    with post_office:
        send_due()
    post_office.awaits(cleo.email, "please confirm")
    assert "6–4, 6–3" in post_office.awaits(dov.email, "please confirm").get_content()
    assert "reported for you both" in post_office.awaits(ben.email, "your result").get_content()
    for one, place in zip(four, "1122", strict=True):
        post_office.awaits(one.email, f"place {place} of 2")
    profile = anna.sees(f"/members/{dov.account.pk}/")
    assert all(words in profile for words in ("1 silver medal", "Lost to Anna / Ben", "with Cleo · 4–6 3–6"))
    assert "You won 1" in profile
    assert "not played each other" in anna.sees(f"/members/{ben.account.pk}/")
    page = anna.sees("/tournaments/")
    assert ("2 pairs" in page, page.count("Anna / Ben")) == (True, 1)

    olga.does(event, "result", entry=f"{key} {LOSS}")
    assert (ratings()["Dov"], list(disagreements())) == ((1624.31, 1), [])
    Entry.objects.filter(account=dov.account).update(person=5)
    assert list(disagreements())


def test_doubles_with_a_guest_are_not_rated_until_they_are_linked(admin, four):
    event = admin.creates(players="Anna / Ben\nCleo / Walter").play_round()
    admin.does(event, "link_namesakes")
    assert ratings() == {}
    admin.does(event, "link", player=2, member="Dov")
    assert (len(ratings()), list(disagreements())) == (4, [])


def test_the_staff_who_play_count_as_their_pair(olga, four):
    anna, ben, cleo, dov = four
    event, key = doubles(olga, ben, anna, cleo, dov, arbiter="Anna")
    cleo.does(event, "report", fixture=key, result=LOSS)
    assert anna.tries(event, "result", entry=f"{key} {WIN}") == "access.own_result"
    dov.does(event, "report", fixture=key)
    anna.does(event, "result", entry=f"{key} {WIN}")
    assert ben.tries(event, "appeal", fixture=key, result=WIN) == "appeal.not_open"
    dov.does(event, "appeal", fixture=key, result=WIN)
    assert (ben.tries(event, "withdraw_appeal", fixture=key), ratings()) == ("access.denied", {})
    assert "Accept it after all" not in ben.sees(event.home)
    assert "Ben / Anna – Cleo / Dov" in olga.sees(f"{event.home}reports/")
    cleo.does(event, "withdraw_appeal", fixture=key)
    assert len(ratings()) == 4


def test_both_of_a_pair_can_back_only_themselves(olga, four):
    event = entered(
        olga.creates(pairs="on", market="on", players="Eli / Fay\nGus / Hal", rounds=3), *four
    ).pair()
    for one in four[:2]:
        assert one.tries(event, "buy", **one.purchase(event, "Cleo / Dov", 5)) == "market.rival"
        one.buys(event, "Anna / Ben", 5)


def test_deleting_an_account_erases_one_of_the_pair(admin, olga, four):
    anna, ben, *_others = four
    event, _key = doubles(olga, *four)
    delete_account(anna.account)
    assert event.record.roster[1].people == (f"Former member {anna.account.pk}", "Ben")
    assert "Anna" not in olga.get(f"{event.home}record/").content.decode() + str(ben.mail())
    assert (len(event.record.state.fixtures()), list(disagreements())) == (1, [])
    delete_account(ben.account)
    assert event.record.state.fixtures() == []


def test_a_pair_comes_back_to_a_pyramid_as_it_was(olga, four):
    anna, ben, cleo, _dov = four
    event = entered(olga.creates(kind="pyramid", sport="padel"), *four)
    assert "Anna / Ben" in cleo.sees(event.home)
    anna.does(event, "leave")
    entered(event, ben, anna)
    assert (len(event.record.roster), event.record.roster[1].people) == (2, ("Anna", "Ben"))
    assert list(disagreements()) == []


def test_games_on_the_site_refuse_pairs(olga):
    event = olga.creates(title=bao().pk, clock="per_move", per_move=3)
    assert olga.tries(event, "enter", players="Eli / Fay") == "pair.online"
    assert olga.asks(event, "options", options={"pairs": True}).json()["code"] == "pair.online"
    assert event.record.roster == {}


def test_a_pair_at_a_table_is_a_guest(admin, anna):
    event = admin.creates(kind="tables", players="Anna / Ben\nCleo / Dov\nEli / Fay")
    assert admin.tries(event, "link", player=1, member="Anna") == "pair.tables"
    assert listed(event)[0] == [("Anna", False), ("Ben", False)]
