"""The quick page in each language, on the screen and on paper."""

import pytest
from pypdf import PdfReader

from tests.browsing import PHONE, Organiser
from tiltyard.words.translation import _, speaking

pytestmark = pytest.mark.slow


def said(language, message, **params):
    with speaking(language):
        return _(message, **params)


def test_the_browsers_language_comes_first_and_a_switch_is_kept_offline(browser, address):
    with browser.new_context(viewport=PHONE, locale="it-CH") as device:
        user = Organiser(device.new_page()).open(address)
        user.fill(players="Anna\nBen").tap(said("it", "Start"))
        assert user.texts(".tabs a")[0] == said("it", "Rounds") != "Rounds"
        user.page.wait_for_selector("#offline:not([hidden])")
        device.set_offline(True)
        with user.page.expect_navigation():
            user.page.get_by_role("button", name="Deutsch").click()
        assert user.settled().texts(".tabs a")[0] == said("de", "Rounds")
        assert user.open(address).texts(".tabs a")[0] == said("de", "Rounds")
        assert (sorted(user.boards()[0]), user.errors) == (["Anna", "Ben"], [])


@pytest.mark.parametrize(
    ("language", "name", "font"), [("ru", "Лев Тихонов", ""), ("bn", "নুসরাত জাহান", "Bengali")]
)
def test_cyrillic_and_bengali_print(browser, address, tmp_path, language, name, font):
    with browser.new_context(viewport=PHONE) as device:
        user = Organiser(device.new_page()).open(f"{address}{language}.html")
        user.fill(players=f"{name}\nBen").tap(said(language, "Start"))
        user.page.pdf(path=tmp_path / "round.pdf")
    (page,) = PdfReader(tmp_path / "round.pdf").pages
    printed = page.extract_text()
    # A letter that no font has is drawn as a box, and comes back from the PDF as nothing.
    assert set(name) - set("াু ") <= set(printed)
    assert any(
        font in str(used.get_object().get("/BaseFont")) for used in page["/Resources"]["/Font"].values()
    )
