"""The Share menu, links' previews, and embeds."""

import html
import re

import pytest
from django.test import Client

from tests.site.club import names, text_of
from tests.site.front_ends import QuickPage, Site
from tests.site.tournaments.test_audiences import link_of
from tests.site.web.test_cost import queries
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.kit import KITS
from tiltyard.site.models import Community
from tiltyard.site.web.pictures import identify

MARKUP = '"><b>Tom & <a href=x>'


def share_menu(page):
    source = page if isinstance(page, str) else page.content.decode()
    return re.search(r"<span>Share</span></summary>(.*?)</details>", source, re.DOTALL)[1]


def copied(source):
    return [html.unescape(text) for text in re.findall(r'data-copy-text="([^"]*)"', source)]


def preview(address):
    """What a chat reads, which has no cookies."""
    page = Client().get(address, follow=True).content.decode()
    found = re.findall(r'<meta property="og:(\w+)"[^>]* content="([^"]*)">', page)
    return {name: html.unescape(content) for name, content in found}


def test_every_screen_has_share_and_it_starts_with_the_link(duel, olga):
    for screen in (
        "",
        "standings/",
        "player/?player=1",
        "history/",
        "more/",
        "about/",
        "messages/",
        "slips/",
    ):
        menu = share_menu(olga.client.get(duel.home + screen))
        assert copied(menu) == [link_of(duel)]
        assert re.search("Anybody can watch.*Copy the link.*Embed in a website.*Excel", text_of(menu))


def test_on_the_quick_page_share_starts_with_going_live_and_the_exports(db):
    quick = QuickPage()
    quick.create("swiss", names(4).splitlines())
    assert text_of(share_menu(quick.show("history"))).startswith("Go live Excel")


def test_share_gives_the_link_that_works_and_says_who_can_open_it(duel, olga, anna):
    olga.does(duel, "audience", audience="link")
    (old,) = copied(share_menu(anna.get(duel.home)))
    olga.does(duel, "new_link")
    menu = share_menu(anna.get(duel.home))
    (new,) = copied(menu)
    assert [Client().get(link).status_code for link in (old, new)] == [404, 200]
    assert f"<title>{new}</title>" in menu  # the QR code's title is what it holds
    assert "Only those with this link can watch" in menu
    assert "Embed" not in menu


def test_a_preview_follows_the_tournament(olga, anna, ben, settings):
    event = olga.creates(rounds=2, system="club").joined_by(anna, ben)
    olga.does(event, "enter", players="Walter\nXenia")

    def description():
        Client().get(event.home, headers={"X-Poll": "1"})  # a page that is open asks first
        return preview(event.home)["description"].removeprefix("Swiss · Chess · 4 players · ")

    assert description() == "Registration"
    event.pair()
    assert description() == "round 1 of 2"
    event.play_out_round("=").won_by(anna)
    assert description() == "round 1 of 2 · In the lead: Anna"
    event.play_round("=")
    assert description() == "Won by Anna"
    shown = preview(event.home)
    assert (shown["title"], shown["url"]) == ("Club night", link_of(event))
    assert shown["image"].startswith(f"{settings.PUBLIC_URL}/")
    assert identify(Client().get(shown["image"]).content) == ("image/png", 512, 512)


def test_a_preview_keeps_text_as_text_and_shows_the_clubs_logo(olga, settings):
    Community.objects.update(name=MARKUP, welcome=MARKUP, logo="abc")
    assert preview(olga.creates(MARKUP).home)["title"] == MARKUP
    shown = preview("/")
    assert [shown[name] for name in ("title", "site_name", "description")] == [MARKUP] * 3
    assert shown["image"] == f"{settings.PUBLIC_URL}/logo/abc"


@pytest.mark.parametrize("audience", ["members", "link"])
def test_a_preview_shows_nothing_that_its_reader_may_not_see(duel, olga, anna, audience):
    assert "Anna" in preview(duel.won_by(anna).home)["description"]
    olga.does(duel, "audience", audience=audience)
    assert not re.search("Club night|Anna|secret", str(preview(duel.home)))
    assert ("Anna" in str(preview(link_of(duel)))) == (audience == "link")


@pytest.mark.parametrize("kind", FORMATS)
def test_every_embed_is_read_only_and_its_links_open_a_new_tab(olga, kind):
    site = Site(olga)
    site.create(kind, names(12).splitlines())
    if kind == "swiss":
        site.event.pair()
    for screen in KITS[kind].embeds:
        page = olga.get(f"/embed/{site.event.id}/{screen}/").content.decode()
        links = re.findall(r"<a\b[^>]*>", page)
        has_names = (kind, screen) != ("stages", "bracket")  # whose seats are still empty
        assert ("Guest Aa" if has_names else "Winner of group A") in page
        assert not re.search('<form|csrf|Olga|class="tabs"', page)
        assert len(links) > has_names
        assert [link for link in links if 'target="_blank"' not in link] == []


def test_an_embed_is_the_same_for_everybody(duel, olga, anna, stranger):
    address = f"/embed/{duel.id}/round/"
    stranger.get("/", language="ru")
    answers = [one.client.get(address, headers={"Accept-Language": "bn"}) for one in (olga, anna, stranger)]
    assert len({(answer.content, answer["ETag"]) for answer in answers}) == 1
    russian = olga.get(address, language="ru")
    assert [b'lang="en"' in answers[0].content, b'lang="ru"' in russian.content] == [True, True]
    assert [(dict(one.cookies), one["Vary"]) for one in (*answers, russian)] == [({}, "Accept-Encoding")] * 4


def test_an_embed_costs_one_query_until_something_happens(duel, anna):
    address = f"/embed/{duel.id}/round/"
    poll = {"X-Poll": "1", "If-None-Match": anna.get(address)["ETag"]}
    assert queries(lambda: anna.get(address)) == 1
    assert anna.client.get(address, headers=poll).status_code == 304
    duel.won_by(anna)
    assert anna.client.get(address, headers=poll).status_code == 200


def test_only_the_screens_that_a_format_offers_can_be_embedded(duel, olga):
    for screen in ("more", "players", "history", "bracket"):
        assert olga.get(f"/embed/{duel.id}/{screen}/").status_code == 404


@pytest.mark.parametrize("audience", ["members", "link"])
def test_a_tournament_that_is_not_public_cannot_be_embedded(duel, olga, audience):
    address = f"/embed/{duel.id}/round/"
    stamp = olga.get(address)["ETag"]
    olga.does(duel, "audience", audience=audience)
    query = link_of(duel).partition("?")[2]
    answer = olga.client.get(f"{address}?{query}", headers={"If-None-Match": stamp})
    absent = olga.get(f"/embed/{duel.id + 1}/round/")
    assert (answer.status_code, answer.content, dict(answer.cookies)) == (404, absent.content, {})
    assert "Only a tournament that anybody can watch" in olga.sees(f"{duel.home}embed/")


def test_the_code_for_an_embed_is_safe_to_paste(olga, stranger, settings):
    event = olga.creates(MARKUP)
    page = stranger.get(f"{event.home}embed/", show="standings").content.decode()
    address, title = re.fullmatch(
        r'<iframe src="([^"]*)" title="([^"<>]*)"[^<>]*></iframe>', copied(page)[-1]
    ).groups()
    assert address == f"{settings.PUBLIC_URL}/embed/{event.id}/standings/?language=en"
    assert html.unescape(title) == f"Standings · {MARKUP}"
    assert MARKUP in stranger.sees(f"/embed/{event.id}/standings/")
