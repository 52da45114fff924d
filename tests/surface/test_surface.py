"""The public surface may grow, but loses nothing."""

import pytest

from tests.crawling import ask
from tests.surface.listing import LISTINGS, promised, released_record, screens


@pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.__name__)
def test_nothing_that_was_promised_is_gone(listing):
    assert promised(listing)
    assert sorted(promised(listing) - set(listing())) == []


def test_every_screen_still_opens_at_its_address():
    routes = [line.split(" ") for line in sorted(promised(screens))]
    records = {name: released_record(name) for name in {name for name, _route in routes}}

    def opens(name, route):
        return "Nothing to show" not in ask(records[name], kind="show", route=route, stamp=name)["html"]

    assert not opens("swiss", "#/t/x/no-such-screen")
    assert [line for line in routes if not opens(*line)] == []
