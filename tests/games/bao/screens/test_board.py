from functools import reduce

from tests.browsing import PHONE, Organiser, serving
from tests.games.bao.screens.pages import KIT, board, files, html
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.screens.playback import scene

GAME = reduce(Bao.after, "A7> a7> A6< a6<".split(), Bao.start())
SEEDS = "places => Object.fromEntries(places.map(({dataset}) => [dataset.place, +dataset.seeds]))"


def test_names_stay_text_and_only_the_latest_position_offers_moves():
    assert "<bdi>&lt;b&gt;</bdi>" in board(GAME, names=("<b>", "Chowo"))
    offered = ["data-hole=" in board(GAME, **sight) for sight in ({}, {"shown": 2}, {"moving": False})]
    assert offered == [True, False, False]
    assert "a3 is now blocked." in html(KIT.how_to_play())


def test_a_move_is_picked_by_touch_keyboard_or_typing(browser):
    pages = files(house=board(GAME), start=board(Bao.start()))
    with serving(pages) as address, browser.new_page(viewport=PHONE) as page:
        user = Organiser(page)

        def shown():
            return page.input_value("[name=move]"), page.locator("[data-place]").evaluate_all(SEEDS)

        page.goto(f"{address}house.html")
        for control in ("hole=A8", "do=skip", "do=safari", "do=skip"):
            page.click(f"[data-{control}]")
        assert shown() == ("A8>+", scene(GAME.after("A8>+").position)["seeds"])
        page.click("[data-do=again]")
        assert shown() == ("", scene(GAME.position)["seeds"])

        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{address}start.html")
        for key in ("Tab", "ArrowRight", "Enter", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        assert shown() == ("A7>*", scene(GAME.until(1).position)["seeds"])
        page.fill("[name=move]", "A6<")
        assert shown() == ("A6<", scene(Bao.start().after("A6<").position)["seeds"])
        assert user.errors == []
