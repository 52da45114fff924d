"""A game of Bao, as onlookers find it and print it."""

import pytest

from tests.crawling import Parsed
from tests.site.club import PASSWORD, Board, bao
from tests.site.visitors import Visitor
from tiltyard.site.models import OnlineGame


@pytest.fixture
def event(olga, anna, ben):
    clock = {"clock": "fischer", "days": 3, "added": 1, "most": 7}
    return olga.creates(title=bao().pk, **clock).joined_by(anna, ben).pair()


@pytest.fixture
def board(event, anna, ben):
    return Board(OnlineGame.objects.get().pk, anna, ben)


def test_a_round_links_to_a_game_while_it_is_being_played(event, board, olga, anna, stranger):
    def linked():
        pages = (person.get(f"{event.home}round/").content.decode() for person in (olga, stranger))
        return [board.home in Parsed(page).links for page in pages]

    assert linked() == [True, True]
    anna.does(board, "resign")
    assert linked() == [False, False]


@pytest.mark.slow
def test_a_game_prints_on_one_sheet_without_its_controls(board, browser, live_server):
    live_server.address = live_server.url
    mover = board.moves("A6<", "a5<").players[0]
    page = (
        Visitor(browser, live_server, color_scheme="dark")
        .logs_in(mover.email, PASSWORD)
        .open(board.home)
        .page
    )
    with page.context:
        page.emulate_media(media="print")
        shown = [
            page.locator(part).is_visible()
            for part in (".bao", "#clocks", "[name=move]", "summary >> nth=-1")
        ]
        assert shown == [True, True, False, False]
        assert page.locator(".moves").inner_text().split() == ["1:", "A6<", "a5<"]
        fills = page.locator(".bao-tag").evaluate_all("tags => tags.map(tag => getComputedStyle(tag).fill)")
        assert set(fills) == {"rgb(255, 255, 255)"}
        assert page.pdf().count(b"/Type /Page\n") == 1
