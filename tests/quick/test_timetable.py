"""A day with a timetable and then a queue, and a round's clock, in a real browser."""

from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.events import NAMES
from tests.widths import too_wide

pytestmark = pytest.mark.slow


def test_a_day_is_planned_runs_late_and_goes_on_as_a_queue(organiser, tmp_path):
    page, tomorrow = organiser.page, datetime.now(UTC).date() + timedelta(days=2)
    organiser.start(NAMES[:6], rounds=2).go("Settings").tap("Boards and times")
    organiser.fill(courts=2, start=f"{tomorrow}T10:00")
    expect(page.locator("#day-preview")).to_contain_text("6 games. Play ends at 11:20.", timeout=60_000)
    organiser.tap("Plan the day")
    assert organiser.texts(".on-courts h3") == ["Up next"]
    organiser.tap("Running late").tap("+15")
    assert organiser.texts(".time-grid tbody th") == ["10:15", "10:35", "10:55", "11:15"]
    page.locator(".tile").last.click()
    organiser.settled().fill(at=f"{tomorrow}T14:00").tap("Move")
    assert organiser.texts(".time-grid tbody th")[-1] == "14:00"
    assert not too_wide(page)
    calendar = Calendar.from_ical(organiser.tap("Share").download("Calendar (.ics)", tmp_path).read_bytes())
    assert len(calendar.walk("VEVENT")) == 6

    organiser.tap("Change the timetable").tap("A queue").tap("Save")
    projector = page.context.new_page()
    projector.goto(page.url.replace("/timetable", "/projector"))
    waiting = organiser.texts(".game-list .who > span")[0].split(" – ")[0]
    expect(projector.locator(".coming").first).to_contain_text(waiting, timeout=60_000)
    organiser.tap("1:0", ".court-card:nth-child(2)")
    assert waiting in organiser.message()
    expect(projector.locator(".playing").last).to_contain_text(waiting)

    projector.clock.install()
    projector.get_by_role("link", name="Clock").dispatch_event("click")
    projector.fill("[name=minutes]", "50")
    projector.get_by_text("Start the clock").click()
    expect(projector.locator(".round-clock")).to_have_attribute("data-phase", "running")
    projector.clock.fast_forward("51:00")
    expect(projector.get_by_text("Time is up")).to_be_visible()
