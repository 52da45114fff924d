"""One Swiss on the quick page and one on the site, in WebKit and in Firefox."""

import pytest

from tests.browsing import serving
from tests.other_browsers import firefox, webkit
from tests.site.club import PASSWORD
from tiltyard.quick.bundle import page_files

pytestmark = pytest.mark.slow

PLAYERS = "Anna 1900\nBen 1800\nCarla 1700\nDev 1600"


@pytest.fixture(scope="module", params=[webkit, firefox], ids=["webkit", "firefox"])
def user(request):
    with request.param() as found:
        yield found


def plays_two_rounds(user):
    """The first on a laptop and the second in a narrow window, with a reload between them."""
    winner = user.sees("0 of 2 results in").text_of("#board-1 .first bdi")
    user.tap("1:0", board=1).tap("½:½", board=2).sees("All results are in")
    user.tap("Pair round 2").sees("Round 2 of 2").at_width(520).browser.refresh()
    user.sees("0 of 2 results in").tap("½:½", board=1).tap("½:½", board=2).sees("All results are in")
    user.tap("See the winner").sees(f"{winner} wins")


def test_a_swiss_on_the_quick_page(user):
    with serving(page_files()) as address:
        user.at_width(900).open(address).fill(players=PLAYERS, rounds="2").sees("4 players").tap("Start")
        plays_two_rounds(user)


def test_a_swiss_on_the_site(user, prepared, tmp_path):
    with prepared.site(tmp_path) as site:
        user.at_width(900).open(site.setup_link).fill(
            name="Olga", email="olga@private.example", password=PASSWORD
        )
        user.tap("Create my account").sees("Administration").open(
            f"{site.address}/tournaments/new/?kind=swiss"
        )
        user.tap("Paste a list of players").fill(name="Club night", players=PLAYERS, rounds="2").tap("Create")
        plays_two_rounds(user.sees("4 players").tap("Pair round 1"))
        user.open("about:blank")
