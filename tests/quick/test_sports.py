"""Choosing a sport and entering its scores, on a phone."""

import pytest

from tests.events import NAMES
from tests.looks.axe import findings


@pytest.mark.slow
def test_table_tennis_by_its_sets_and_then_a_football_knockout_with_a_shoot_out(organiser):
    page, keyboard = organiser.page, organiser.page.keyboard

    def boxes(board):
        return page.locator(f"#board-{board} .score-boxes input:visible").evaluate_all(
            "boxes => boxes.map(box => box.value)"
        )

    page.select_option("[name=sport]", "table-tennis")
    organiser.settled()
    assert page.input_value("[name=target]") == "11"
    assert not page.is_visible("[name=colours]")
    assert findings(page) == []
    organiser.start(NAMES[:4], best_of=3)

    # Something half typed on one table outlasts the results of another.
    page.click("#board-2 summary")
    keyboard.type("5 ")
    page.click("#board-1 summary")
    keyboard.type("7")
    page.click("#board-1 [data-set-winner='1']")
    keyboard.type("11-10 12 ")
    organiser.tap("Save", "#board-1")
    assert organiser.texts("#board-1 .refusal")[0].startswith("Set 2 cannot end 11")
    assert boxes(1) == ["7–11", "11–10", "14–12"]
    assert organiser.message() == ""
    assert findings(page) == []
    page.fill("#board-1 [name=set_2]", "9")
    keyboard.press("Enter")
    organiser.settled()
    assert organiser.texts("#board-1 summary")[0].endswith("2–1 7–11 11–9 14–12")
    assert boxes(1) == []
    assert boxes(2) == ["11–5", "", ""]
    keyboard.type("-3 -0\n")  # the focus has gone on to this table's first set
    organiser.settled()
    assert organiser.texts("#board-2 summary")[0].endswith("0–2 3–11 0–11")

    organiser.tap("New").tap("Knockout")
    page.select_option("[name=sport]", "football")
    organiser.settled().start(NAMES[:4]).go("Games")
    page.click("#board-1 [name=first]")
    keyboard.type("2-0\n1-1\n")
    organiser.settled()
    assert "needs a winner" in organiser.texts("#board-2 .refusal")[0]
    assert findings(page) == []
    page.fill("#board-2 [name=shoot_out_first]", "3")
    page.fill("#board-2 [name=shoot_out_second]", "4")
    page.click("#board-2 [data-save]")
    organiser.settled().go("Bracket")
    figures = page.locator(".bracket .seat .note").all_text_contents()
    assert figures == ["2", "0", "1 (3)", "1 (4)"]
