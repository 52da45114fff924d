"""The site's side of Go live. The quick page's side is in tests/site/test_day_journey.py."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.site.club import PASSWORD, names, text_of
from tiltyard.files.record.document import write_record
from tiltyard.site.models import Account, Community, Tournament
from tiltyard.site.upkeep import starting

JSON = {"Accept": "application/json"}
BACK = "/quick/en.html#/t/abc/go-live?resume"


@pytest.fixture
def data(olga):
    made = write_record(olga.creates(players=names(4)).pair().record)
    Tournament.objects.update(name="The original")
    return made


def sends(person, data, **fields):
    file = SimpleUploadedFile("tournament.json", data)
    return person.client.post("/go-live/take/", {"file": file, **fields}, headers=JSON)


def test_sending_twice_makes_one_private_unrated_tournament(anna, data, stranger):
    first, second = sends(anna, data).json(), sends(anna, data, audience="anybody").json()
    made = Tournament.objects.get(creator=anna.account)
    assert first == second
    assert (first["tournament"], made.round, made.rated) == (f"/t/{made.pk}/", 1, False)
    assert stranger.get(first["tournament"]).status_code != 200
    links = anna.sees(first["go"])
    assert links.count("Scorer's link") == 1
    assert "no phone can open them" in links


@pytest.mark.parametrize("cut", [0, 100])
def test_a_damaged_file_is_refused_in_words(anna, data, cut):
    answer = sends(anna, data[:cut])
    assert (answer.status_code, answer.json()["code"]) == (422, "file.unreadable")
    assert Tournament.objects.count() == 1


def test_only_somebody_who_may_create_is_let_through(admin, anna, stranger, data):
    Community.objects.update(anyone_creates=False)
    permits = [one.client.get("/go-live/", headers=JSON).json() for one in (stranger, anna, admin)]
    assert [bool(permit) for permit in permits] == [False, False, True]
    assert [sends(one, data).status_code for one in (stranger, anna)] == [401, 403]
    told = text_of(anna.get("/go-live/", **{"from": "abc"}))
    assert "Ask Admin to allow you" in told
    Account.objects.filter(name="Anna").update(chosen_to_create=True)
    assert anna.get("/go-live/")["Location"] == BACK


@pytest.mark.parametrize(
    ("form", "fields"),
    [
        ("/account/login/", {"login": "admin@private.example", "password": PASSWORD}),
        ("/account/signup/", {"name": "Zoe", "email": "zoe@private.example", "password1": PASSWORD}),
    ],
)
def test_logging_in_or_signing_up_leads_back_once(admin, stranger, form, fields):
    assert stranger.get("/go-live/", **{"from": "abc"})["Location"] == "/account/login/"
    assert stranger.post(form, **fields)["Location"] == "/go-live/"
    assert stranger.get("/go-live/")["Location"] == BACK
    assert stranger.get("/go-live/")["Location"] == "/quick/en.html#/saved"


def test_a_new_site_asks_for_its_setup_link_and_never_shows_it(stranger):
    link = starting.setup_link(anyway=False)
    key = link.split("/")[-2]
    assert key not in stranger.get("/go-live/", **{"from": "abc"}).content.decode()
    assert "That is not the link" in text_of(stranger.post("/go-live/", link="/setup/é/"))
    setup = stranger.post("/go-live/", link=f" {link} ")["Location"]
    done = stranger.post(setup, community="Hall", name="Zoe", email="zoe@private.example", password=PASSWORD)
    assert (setup, done["Location"]) == (f"/setup/{key}/", "/go-live/")


def test_the_way_back_leads_only_to_the_quick_page(anna):
    assert anna.get("/go-live/", **{"from": "../../x"})["Location"] == "/quick/en.html#/saved"
