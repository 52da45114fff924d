"""Opening a TRF file on the quick page."""

import pytest

from tests.files.trf.lines import SAMPLES

pytestmark = pytest.mark.slow


def open_report(user, name):
    user.page.evaluate("location.hash = '#/saved'")
    user.settled().page.set_input_files("[data-open]", SAMPLES / name)
    user.page.locator(".tabs").wait_for()
    return user.settled()


def test_a_report_in_a_code_page_shows_its_accents_and_can_be_read_again_in_another(organiser):
    user = open_report(organiser, "windows-1250.trf")
    assert "“Dvořák, Jiří” and “Wałęsa, Łukasz”" in user.message()
    user.page.select_option("[data-encoding]", label="Western European (Windows-1252)")
    assert "Dvoøák, Jiøí" in user.settled().message()
    assert ["Ito, Anna", "Dvoøák, Jiøí"] in user.boards()
    assert user.tap("Tournaments").page.locator("main a[href^='#/t/']").count() == 1


def test_an_unfinished_round_robin_goes_on(organiser):
    user = open_report(organiser, "round-robin-resumed.trf")
    assert user.boards() == [
        ["Ben Ostrow", "Fay Dunn"],
        ["Cleo Tarn", "Ada Quill"],
        ["Dov Fenn", "Eli Brook"],
    ]
