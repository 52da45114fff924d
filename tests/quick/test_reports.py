"""Opening a TRF file on the quick page."""

import pytest

from tests.files.trf.lines import SAMPLES

pytestmark = pytest.mark.slow


def open_report(user, name):
    user.page.evaluate("location.hash = '#/saved'")
    user.settled().page.set_input_files("[data-open]", SAMPLES / name)
    user.page.locator(".tabs").wait_for()
    return user.settled()


def test_a_report_in_a_code_page_shows_its_accents(organiser):
    user = open_report(organiser, "windows-1250.trf")
    assert "“Dvořák, Jiří” and “Wałęsa, Łukasz”" in user.message()


def test_an_unfinished_round_robin_goes_on(organiser):
    user = open_report(organiser, "round-robin-resumed.trf")
    assert user.boards() == [
        ["Ben Ostrow", "Fay Dunn"],
        ["Cleo Tarn", "Ada Quill"],
        ["Dov Fenn", "Eli Brook"],
    ]
