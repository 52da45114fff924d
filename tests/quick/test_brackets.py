"""The two knockouts in a real browser."""

import pytest

import tiltyard
from tests.events import NAMES
from tests.widths import too_wide

pytestmark = pytest.mark.slow


def score(organiser, *scores):
    """In the order of the form. Returns the names in that order."""
    form = organiser.page.locator('form[data-action="scores"]')
    names = form.locator("bdi").all_text_contents()
    for field, typed in zip(form.locator(".score-fields input").all(), scores, strict=False):
        field.fill(str(typed))
    organiser.tap("Record the game")
    return names


def test_a_negative_score_needs_only_a_number_pad(organiser):
    organiser.tap("Table knockout").fill(players="\n".join(NAMES[:3]), titles="Azul 3-4").tap("Choose a plan")
    organiser.tap("Draw and start").tap("Enter results").tap("Enter scores")
    fields = organiser.page.locator(".score-fields input[inputmode=decimal]").all()
    for field, typed in zip(fields, ("7,5", "2", "1"), strict=True):
        field.fill(typed)
    organiser.tap("±").tap("Record the game")
    assert "-7.5" in organiser.message().replace("−", "-")


def test_a_table_knockout_from_names_by_way_of_a_plan_to_medals(organiser, tmp_path):
    organiser.tap("Table knockout").fill(players="\n".join(NAMES[:8]), titles="Azul 3-4").tap("Choose a plan")
    organiser.tap("Double elimination").tap("Single elimination").tap("Draw and start")
    organiser.tap("Enter results").tap("Enter scores")
    score(organiser, 10, "six", 4, 1)
    assert "is not a number" in organiser.message()
    assert organiser.page.locator(".score-fields input").first.input_value() == "10"
    first = score(organiser, 10, 10, "4,5", -1)
    assert organiser.texts(".stands") == ["The lead is shared, so another game is needed."]
    assert organiser.page.locator(".score-fields input").first.input_value() == ""
    score(organiser, 9, 5, 4, 0)
    score(organiser.tap("Next table"), 9, 5, 4, 0)
    champion = score(organiser.tap("Next table"), 9, 5, 4, 0)[0]
    assert organiser.tap("See the winner").texts(".verdict") == [f"{champion} wins"]
    assert champion in organiser.tap("Share").download("Picture (SVG)", tmp_path).read_text("utf-8")
    assert organiser.go("Arena").texts(".arena small")[:3] == ["gold", "silver", "bronze"]
    assert too_wide(organiser.page) == []
    assert tiltyard.load(organiser.record(tmp_path)).winners() == [champion]

    organiser.go("Tables").round("Semifinals").tap("Details").tap("Correct game 2")
    for name, corrected in zip(first, ("-50", "20", "50", "-49"), strict=True):
        organiser.page.get_by_label(name).filter(visible=True).fill(corrected)
    assert "would change who plays at Final" in organiser.tap("Save").message()
    assert (
        f"First place is open again. It had gone to {champion}." in organiser.tap("Undo these too").message()
    )
    organiser.tap("✕", "#messages").tap("Next table")
    assert first[2] in score(organiser, 9, 5, 4, 0)


def test_a_knockout_with_a_drawn_game_a_forfeit_and_a_correction(organiser, tmp_path):
    organiser.tap("Knockout").tap("Play for third place").start(NAMES[:4]).tap("Enter results")
    assert organiser.boards() == [[NAMES[0], NAMES[3]], [NAMES[1], NAMES[2]]]
    organiser.result(1, "½:½").result(2, "0:1")
    organiser.tap("⋯", "#board-3").tap(f"+:− {NAMES[2]} did not come")
    organiser.tap("Third place ›").result(1, "1:0").tap("Final ›").result(1, "0:1").tap("See the winner")
    assert (organiser.texts(".verdict"), too_wide(organiser.page)) == ([f"{NAMES[1]} wins"], [])
    organiser.go("Games").round("Semifinals").result(2, "1:0")
    assert "would change who plays at Third place and Final" in organiser.message()
    assert organiser.results()[1] == "0:1"
    organiser.tap("Undo these too")
    waiting = tiltyard.load(organiser.record(tmp_path)).fixtures()
    assert [game.players for game in waiting] == [(NAMES[0], NAMES[2]), (NAMES[3], NAMES[1])]


def test_a_file_from_the_command_line_is_played_on_and_printed(organiser, tmp_path):
    night = tiltyard.new_tables(NAMES[:6], titles=["Azul:3"], name="Game night")
    for table in night.fixtures():
        night.result(table, dict(zip(table.players, (3, 2, 0), strict=True)))
    night.save(tmp_path / "night.json")
    organiser.tap("Tournaments").page.set_input_files("[data-open]", tmp_path / "night.json")
    names = score(organiser.settled().tap("Enter results").tap("Enter scores"), 1, 5, 9)
    organiser.go("Bracket").page.emulate_media(media="print")
    shown = [organiser.page.locator(part).is_visible() for part in (".bracket-view > svg", ".bracket-tools")]
    assert shown == [True, False]
    organiser.page.emulate_media(media="screen")
    assert tiltyard.load(organiser.record(tmp_path)).games()[2].players == tuple(names)
