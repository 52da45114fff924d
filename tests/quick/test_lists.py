import pytest

import tiltyard
from tests.widths import too_wide

FORM = """Timestamp,Parent Name,Child,Strength
9/3/2026 18:02,Ruth Quill,Ada Quill,850
9/3/2026 18:12,Sam Ostrow,Ben Ostrw,400
9/3/2026 18:20,Jo Tarn,Cleo Tarn,620
9/3/2026 18:31,Al Fenn,Dov Fenn,510"""


@pytest.mark.slow
def test_a_list_is_answered_corrected_and_started(organiser, tmp_path):
    user, page = organiser, organiser.page
    user.fill(players=FORM).tap("Start")
    assert "Which column holds the players' names?" in user.message()
    user.tap("Child, as in “Ada Quill”").tap("No, ignore them")
    page.get_by_label("What Strength holds").select_option("rating")
    user.settled().page.get_by_label("Read line 5").uncheck()
    user.settled().page.get_by_label("Edit line 3").click()
    user.settled().page.get_by_label("Child", exact=True).fill("Ben Ostrow")
    page.keyboard.press("Enter")
    user.settled().page.reload()
    assert user.settled().texts("#preview td.is-name") == ["Ada Quill", "Ben Ostrow", "Cleo Tarn"]
    assert user.texts("#preview td.is-rating") == ["850", "400", "620"]
    assert too_wide(page) == []

    (late := tmp_path / "late.txt").write_bytes("Łukasz Wałęsa 1850\nDvořák 1700".encode("cp1250"))
    user.tap("Start").go("Players").tap("Add a late entry").page.set_input_files("[data-list]", late)
    assert user.settled().texts("#preview td.is-name") == ["Łukasz Wałęsa", "Dvořák"]
    page.select_option("[name=encoding]", "cp1252")
    assert user.settled().texts("#preview td.is-name")[1] == "Dvoøák"
    assert len(user.tap("Add").texts(".roster bdi")) == 5

    tiltyard.new_swiss("Anna 1850\nBen 1700").export(tmp_path / "cup.xlsx")
    user.tap("Tournaments").page.set_input_files("[data-open]", tmp_path / "cup.xlsx")
    assert user.settled().texts("#preview td.is-name") == ["Anna", "Ben"]
