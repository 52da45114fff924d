"""What was typed into a long form outlasts a session that has ended, and an error page."""

import pytest
from playwright.sync_api import expect

from tests.site.club import PASSWORD
from tests.site.visitors import Visitor

pytestmark = pytest.mark.slow


def test_a_typed_form_comes_back_once(browser, prepared, tmp_path):
    with prepared.site(tmp_path) as site:
        ada = Visitor(browser, site, "Ada").sets_up().open("/tournaments/new/?kind=swiss")
        page = ada.page

        def is_as_typed():
            expect(page.locator("[name=name]")).to_have_value("Spring Open")
            expect(page.locator("[name=players]")).to_be_visible()
            expect(page.locator("[name=players]")).to_have_value("Anna\nBoris")
            expect(page.locator("[value=fide]")).to_be_checked()

        ada.tap("FIDE Swiss").tap("Paste a list of players").fill(name="Spring Open", players="Anna\nBoris")
        page.context.clear_cookies(name="sessionid")
        ada.tap("Create").sees("New here?").fill(login=ada.email, password=PASSWORD).tap("Log in", "main")
        is_as_typed()
        page.context.clear_cookies(name="csrftoken")
        ada.tap("Create").sees("This form was too old").tap("Back to the form")
        is_as_typed()
        ada.tap("Create").sees("2 players").open("/tournaments/new/?kind=swiss")
        expect(page.locator("[name=name]")).to_have_value("")
        page.context.close()


def test_switching_format_keeps_what_was_typed(browser, prepared, tmp_path):
    with prepared.site(tmp_path) as site:
        ada = Visitor(browser, site, "Ada").sets_up().open("/tournaments/new/?kind=swiss")
        ada.tap("FIDE Swiss").tap("Paste a list of players").fill(
            name="Open", players="Anna\nBoris", rounds=7
        )
        ada.tap("Knockout", "main nav").sees("New tournament: Knockout")
        expect(ada.page.locator("[name=name]")).to_have_value("Open")
        expect(ada.page.locator("[name=players]")).to_have_value("Anna\nBoris")
        ada.tap("Swiss", "main nav").sees("New tournament: Swiss")
        expect(ada.page.locator("[name=rounds]")).to_have_value("7")
        expect(ada.page.locator("[value=fide]")).to_be_checked()
        ada.page.context.close()
