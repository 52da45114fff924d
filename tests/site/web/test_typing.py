"""What a member has typed is what counts: on a slow line, without the page's script, and after a reload."""

import pytest
from playwright.sync_api import expect

from tests.site.club import PASSWORD, names
from tests.site.games.test_online import offered
from tests.site.visitors import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture
def visitor(browser, live_server):
    live_server.address, made = live_server.url, []

    def visit(person):
        made.append(Visitor(browser, live_server).logs_in(person.email, PASSWORD))
        return made[-1]

    yield visit
    for one in made:
        one.page.context.close()


def test_the_stake_is_the_one_in_the_field_though_its_quote_has_not_come(olga, anna, visitor):
    event = olga.creates(players=names(4), market="on").pair()
    buyer, address = visitor(anna), f"{event.home}market/?player=1"
    buy = buyer.page.locator("#quote button.primary")
    buyer.page.route("**/market/?*stake=*", lambda route: None)  # never answered
    buyer.open(address).sees("Buy for 10").fill(stake=2)
    expect(buy).to_have_text("Buy", use_inner_text=True)
    expect(buyer.page.locator("#quote dd").first).to_be_hidden()
    buy.click()
    buyer.sees("Your wallet: 998")
    buyer.open(address).tap("5", "#quote .chips").tap("Buy").sees("Your wallet: 993")
    buyer.page.route("**/*.js*", lambda route: route.abort())
    buyer.open(address).fill(stake=3)
    buy.click()
    buyer.sees("Your wallet: 990")


def test_a_move_and_its_message_outlast_a_reload_until_they_are_sent(anna, ben, visitor):
    ben.does(board := offered(anna, ben), "accept")
    mover = visitor(anna).open(board.home).picks("A6<*").tap("Add a message").fill(message="Good luck")
    mover.page.reload()
    expect(mover.page.locator("[name=move]")).to_have_value("A6<*")
    expect(mover.page.locator("[data-hole=A6].is-picked")).to_be_visible()
    expect(mover.page.locator("[name=message]")).to_be_visible()
    mover.tap("Confirm").sees("Good luck", ".said")
    board.moves("a5<")
    mover.page.reload()
    assert [mover.page.input_value(f"[name={name}]") for name in ("move", "message")] == ["", ""]
