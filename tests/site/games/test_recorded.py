"""Game nights: games that are recorded with their scores, outside any tournament."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from tests.site.club import Person, ratings, text_of, title
from tests.site.tournaments.test_writing import simultaneous
from tiltyard.site.games.recorded.checking import disagreements
from tiltyard.site.models import Recorded
from tiltyard.site.people.deleting import delete_account


@pytest.fixture(autouse=True)
def _sound(olga):
    yield
    assert list(disagreements()) == []


@pytest.fixture
def azul(olga):
    return title()


def sheet(game, *lines, **more):
    fields = {"title": game.pk, "key": "k", "counts": "on"} | more
    for seat, (name, score) in enumerate(lines):
        fields |= {f"name-{seat}": name, f"score-{seat}": score}
    return fields


def rated(**values):
    return {name: (value, 1) for name, value in values.items()}


def test_a_game_is_rated_told_and_shown(azul, olga, anna, ben, stranger):
    saved = anna.post("/played/new/", **sheet(azul, (" anna", "4"), ("", ""), ("BEN", "10"), ("Olga", "1,0")))
    # Shares of 1/4, 3/4 and 0, where each was due 1/3.
    assert ratings() == rated(Anna=1797.33, Ben=1813.33, Olga=1789.33)
    assert (anna.mail(), ben.mail()) == ([], ["Anna has recorded your game of Azul"])
    assert "1 Ben 10 +13.3 2 Anna 4 −2.7 3 Olga 1.0 −10.7" in stranger.sees(saved["Location"])
    assert "Place 2 against Ben and Olga Azul −2.7" in stranger.sees(f"/members/{anna.account.pk}/")
    assert "Ben 10 · Anna 4 · Olga 1.0" in stranger.sees("/played/", member=ben.account.pk)


def test_w_and_low_wins_are_the_administrators(azul, admin, olga, anna, ben):
    anna.records(azul, {"Anna": 4, "Ben": 10, "Olga": 1})
    for typed in ("0", "5.1", "0.25", "two"):
        assert "from 0.1 to 5, in steps" in text_of(admin.post("/admin/ratings/", k=32, d=400, w=typed))
    admin.post("/admin/ratings/", k=32, d=400, w="2,0")
    assert ratings()["Ben"] == (1813.33, 1)
    admin.post("/admin/ratings/", k=32, d=400, w="2", past="on")
    assert ratings() == rated(Anna=1792.53, Ben=1818.13, Olga=1789.33)  # 9, 81 and 0 of 90
    admin.post(f"/admin/titles/{azul.pk}/", name="Azul", fewest=2, most=4, low_wins="on")
    assert ratings() == rated(Anna=1799.18, Ben=1789.33, Olga=1811.49)  # 36, 0 and 81 of 117
    assert "Delete" not in admin.sees(f"/admin/titles/{azul.pk}/")


def test_guests_are_asked_about_once_and_left_out_of_the_rating(azul, anna, ben):
    fields = sheet(azul, ("Anna", 5), ("Bne", 9), ("Ben", 3))
    assert "No member is called Bne" in text_of(anna.post("/played/new/", **fields))
    assert not Recorded.objects.exists()
    anna.post("/played/new/", **fields, answered="Bne 0")
    assert ratings() == rated(Anna=1816, Ben=1784)
    alone = anna.post("/played/new/", **sheet(azul, ("Anna", 5), ("Bne", 9)))
    assert "It moves no rating" in anna.sees(alone["Location"])


@pytest.mark.parametrize(
    ("lines", "more", "words"),
    [
        ([("Anna", 1), ("Ben", "")], {}, "Ben"),
        ([("Anna", 1), ("Ben", "ten")], {}, "“ten”"),
        ([("Anna", 1), ("Ben", "NaN")], {}, "“NaN”"),
        ([("Anna", 1), ("Ben", "1" * 16)], {}, "15 digits"),
        ([("Anna", 1), ("Ben", 2), ("", 3)], {}, "The score “3” has no player"),
        ([("Anna", 1), ("anna", 2)], {}, "“Anna” is in this game twice"),
        ([("Anna", 1)], {}, "“Azul” is not played by 1"),
        ([("Ben", 1), ("Olga", 2)], {}, "recorded by one of its players"),
        ([("Anna", 1), ("ben@private.example", 2)], {}, "holds an e-mail address"),
        ([("Anna", 1), ("B\0", 2)], {}, "control character"),
        ([("Anna", 1), ("Ben", 2)], {"title": ""}, "no such game"),
        ([("Anna", 1), ("Ben", 2)], {"at": "2999-01-01T10:00"}, "cannot be in the future"),
        ([("Anna", 1), ("Ben", 2)], {"at": "0001-01-01", "zone": "Asia/Tokyo"}, "is not a date"),
        ([("Anna", 1), ("Ben", 2)], {"tournament": 99}, "no such tournament"),
    ],
    ids=range(14),
)
def test_what_is_wrong_is_named_and_what_was_typed_is_kept(azul, anna, ben, lines, more, words):
    page = anna.post("/played/new/", **sheet(azul, *lines, **more))
    reason = text_of(page.content.decode().split('role="alert">')[1].split("</div>")[0])
    assert (400 < page.status_code < 500, words in reason, Recorded.objects.count()) == (True, True, 0), (
        reason
    )
    assert f'name="name-0" value="{lines[0][0]}"' in page.content.decode()


def test_the_api_refuses_with_a_code(azul, anna, ben):
    given = [{"Ben": ""}, {"Ben": "x"}, {"Ben": True}, {"Ben": None}, {"Ben": 1e300}, {"Bne": 1}, {"?": 1}]
    assert [anna.records(azul, {"Anna": 1} | one).json()["code"] for one in given] == [
        "score.missing",
        "score.unreadable",
        "request.invalid",
        "request.invalid",
        "score.unreadable",
        "member.unknown",
        "player.no_name",
    ]


def test_a_game_sent_twice_counts_once(azul, anna, ben):
    fields = sheet(azul, ("Anna", 5), ("Ben", 3))
    assert len({anna.post("/played/new/", **fields)["Location"] for _tap in range(2)}) == 1
    assert "recorded already" in text_of(ben.post("/played/new/", **sheet(azul, ("Ben", 3), ("Anna", 5))))
    first, again = (anna.records(azul, {"Anna": 1, "Ben": 2}, id="one") for _try in range(2))
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    anna.changes(first, "delete")
    assert anna.records(azul, {"Anna": 1, "Ben": 2}, id="one").json()["deleted"]
    assert ratings() == rated(Anna=1816, Ben=1784)


@simultaneous
def test_a_game_sent_twice_at_once_counts_once(azul, anna, ben):
    gate = Barrier(4)

    def send(_try):
        gate.wait()
        try:
            return anna.records(azul, {"Anna": 2, "Ben": 1}, id="one").json()["id"]
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(send, range(4)))) == 1
    assert (ratings(), len(ben.mail())) == (rated(Anna=1816, Ben=1784), 1)


def test_games_are_rated_by_date_through_edits_and_deletions(azul, olga, anna, ben):
    late = anna.records(azul, {"Anna": 1, "Ben": 0})
    anna.post(
        "/played/new/", **sheet(azul, ("Anna", 0), ("Ben", 7), at="2024-03-01 20:00", zone="Asia/Tokyo")
    )
    assert Recorded.objects.latest("id").at == datetime(2024, 3, 1, 11, tzinfo=UTC)
    assert ratings()["Anna"] == (1801.47, 2)  # lost, then won
    anna.changes(late, "edit", at="2020-01-01T00:00:00Z")
    assert ratings()["Anna"] == (1798.53, 2)
    address = f"/played/{late.json()['id']}/edit/"
    moved = sheet(title("Hearts", low_wins=True), ("Anna", 1), ("Olga", 0))
    assert "in the meantime" in text_of(anna.post(address, **moved, revision=1))
    ben.mail()
    anna.post(address, **moved, revision=2)
    assert (ben.mail(), ratings()["Ben"], ratings()["Olga"]) == (
        ["Anna has changed your game of Hearts"],
        (1816, 1),
        (1816, 1),
    )
    assert [one.changes(late, "delete").status_code for one in (olga, anna, anna)] == [403, 200, 404]
    assert "Olga" not in ratings()
    future = (timezone.now() + timedelta(days=1)).isoformat()
    assert anna.records(azul, {"Anna": 1, "Ben": 0}, at=future).json()["code"] == "played.date"


def test_a_dispute_calls_the_administrator_who_has_the_last_word(azul, admin, olga, anna, ben, stranger):
    game = anna.records(azul, {"Anna": 5, "Ben": 3})
    address = f"/played/{game.json()['id']}/"
    assert olga.changes(game, "dispute").status_code == 403
    ben.post(f"{address}do/dispute/", comment="I had 8.")
    assert admin.mail() == anna.mail() == ["Ben disputes a game of Azul"]
    assert "A disputed game of Azul to decide" in admin.sees("/waiting/")
    assert ["I had 8." in one.sees(address) for one in (admin, ben, anna, stranger)] == [
        True,
        True,
        False,
        False,
    ]
    scores = [{"name": "Anna", "score": 5}, {"name": "Ben", "score": 4}]
    assert anna.changes(game, "edit", players=scores).json()["disputed"]
    assert not ben.changes(game, "withdraw").json()["disputed"]
    ben.changes(game, "dispute")
    assert anna.changes(game, "uphold").status_code == 403
    assert not admin.changes(game, "uphold").json()["disputed"]
    assert ben.mail()[-1] == "Admin has decided that your game of Azul stands"
    assert anna.changes(game, "delete").status_code == 403
    assert "disputed" not in admin.sees("/waiting/")


def test_a_deleted_account_keeps_its_seat_but_not_its_name_or_words(azul, admin, anna, ben):
    game = anna.records(azul, {"Anna": 5, "Ben": 3, Person("Mia").name: 1})
    before = ratings()["Anna"]
    ben.changes(game, "dispute", comment="Ben here")
    delete_account(ben.account)
    assert "Ben" not in admin.sees(f"/played/{game.json()['id']}/")
    admin.changes(game, "uphold")
    admin.post("/admin/ratings/", k=32, d=400, past="on")
    assert ratings()["Anna"] == before
