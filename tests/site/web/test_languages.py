"""Each reader gets pages, refusals, exports and mail in their own language."""

import pytest
from django.test import Client

from tests.site.club import PASSWORD, Board, bao, text_of
from tiltyard.site.models import Account, Mail
from tiltyard.words.refusals import SENTENCES
from tiltyard.words.translation import _, languages, speaking

each_language = pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))


def said(language, message, **params):
    with speaking(language):
        translated = _(message, **params)
    assert translated != message.format(**params)
    return translated


def language_of(page):
    return page.content.decode().partition('<html lang="')[2].partition('"')[0]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-CH, en;q=0.5", "de"),
        ("sw, bn-BD;q=0.8", "bn"),
        ("en-GB, ru;q=0.9", "en"),
        ("fr", "en"),
        ("", "en"),
    ],
)
def test_the_browser_says_which(duel, asked, given):
    Client().get(duel.home, headers={"Accept-Language": "it"})  # so that the cache holds another
    assert language_of(Client().get(duel.home, headers={"Accept-Language": asked})) == given


def test_a_visitor_switches_and_stays_on_the_page(duel):
    browser, here = Client(headers={"Accept-Language": "de"}), f"{duel.home}round/?round=1"
    assert 'href="?round=1&amp;language=ru"' in browser.get(here).content.decode()
    assert browser.get(f"{here}&language=ru")["Location"] == here
    assert [language_of(browser.get(address)) for address in (here, "/nowhere/")] == ["ru", "ru"]
    assert language_of(browser.get("/?language=xx")) == "ru"
    assert browser.get("/", {"language": "it"}, PATH_INFO="//other.example/")["Location"][:2] != "//"


def test_a_members_switch_is_kept_with_the_account(duel, anna):
    back = anna.client.post(
        "/account/", {"switch": "it"}, headers={"Referer": f"http://testserver{duel.home}"}
    )
    assert back["Location"].endswith(duel.home)
    anna.get("/", language="de")  # a link that somebody sent
    assert (language_of(anna.get("/")), Account.objects.get(name="Anna").language) == ("it", "it")


@each_language
def test_mail_is_in_its_readers_language_whoever_caused_it(olga, anna, ben, language):
    for person in (olga, anna):
        person.post("/account/", switch=language)
    olga.creates().joined_by(anna, ben).pair()
    paired = said(
        language, "Round {round}, board {board}: you play {opponent}.", round=1, board=1, opponent="Ben"
    )
    assert paired in Mail.objects.get(to=anna.email).body
    assert ben.mail() == ["Club night: Round 1, board 1: you play Anna"]


@each_language
def test_a_moves_mail_keeps_its_line_and_board(olga, anna, ben, language):
    bodies = []
    for own in ("en", language):
        ben.post("/account/", switch=own)
        game = anna.api("/games", {"title": bao().pk, "opponent": "Ben", "side": "first"}).json()["id"]
        board = Board(game, anna, ben)
        ben.does(board, "accept")
        board.moves("A6<")
        assert ben.mail()[-1] == "1: A6<"
        bodies.append(Mail.objects.filter(to=ben.email).latest("id").body.partition("http")[0])
    assert bodies[0] == bodies[1]


@each_language
def test_refusals_and_exports(duel, anna, language):
    anna.post("/account/", switch=language)
    refusal = anna.tries(duel, "pair", round=2)
    assert anna.said.startswith(said(language, SENTENCES[refusal]))
    sheet = anna.get(f"{duel.home}export/", table="standings", **{"as": "csv"}).content.decode("utf-8-sig")
    assert said(language, "Points") in sheet.splitlines()[0].split("," if language in ("en", "bn") else ";")


@each_language
def test_signing_up_and_its_faults(olga, language):
    browser = Client(headers={"Accept-Language": language})
    typed = {"name": "Nur", "email": "nur", "password1": "password"}
    page = text_of(browser.post("/account/signup/", typed))
    assert said(language, "This cannot be read. Check how it is written.") in page
    assert said(language, "This password is too common. Choose another.") in page
    browser.post("/account/signup/", typed | {"email": "nur@private.example", "password1": PASSWORD})
    assert Account.objects.get(name="Nur").language == language
    twice = {"oldpassword": PASSWORD, "password1": "one way round", "password2": "another way"}
    page = text_of(browser.post("/account/password/", twice))
    assert said(language, "The two passwords are not the same.") in page
    Client().post("/account/reset/", {"email": "nur@private.example"})
    assert said(language, "Choose a new password") in Mail.objects.latest("id").subject


def test_a_time_in_mail_is_in_its_readers_zone(olga, anna, ben):
    anna.post("/account/", name="Anna", time_zone="Asia/Dhaka", wanted=["news", "pairings"])
    olga.creates(kind="cup", starts="2031-03-01").joined_by(anna, ben)
    bodies = [Mail.objects.filter(to=person.email).latest("id").body for person in (anna, ben)]
    assert ("1 Mar 2031, 06:00 +06" in bodies[0], "1 Mar 2031, 00:00 UTC" in bodies[1]) == (True, True)
