"""A timetable's settings as people type them, and its sheets and calendars."""
