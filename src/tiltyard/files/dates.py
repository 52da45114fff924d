"""Reads dates as people and other programs write them."""

import re
from datetime import date, timedelta

_MONTHS = [
    "jan gen янв জানু",
    "feb фев ফেব",
    "mar mär mrz мар মার্চ",
    "apr апр এপ্রিল",
    "may mai mag май мая মে",
    "jun giu июн জুন",
    "jul lug июл জুলাই",
    "aug ago авг আগস্ট",
    "sep set сен সেপ্ট",
    "oct okt ott окт অক্টো",
    "nov ноя নভে",
    "dec dez dic дек ডিসে",
]
_DAY_ZERO, _LAST_SERIAL = date(1899, 12, 30), 60_000
"""A spreadsheet's date, in a cell that has lost its format, is a count of days."""
_TIME = re.compile(r"[T ]\s*\d{1,2}:\d\d.*")
_CLOCK_TIME = re.compile(r"(?:^|[T ])(\d{1,2}):(\d\d)(?!\d)(?::\d\d)?\s*(?:([ap])\.?m\b)?", re.IGNORECASE)


def readings(text: str, latest_year: int) -> list[str]:
    """The dates that a text could mean, each written as 2001-02-03, 2001-02 or 2001.

    There may be none, one, or two. Of two, the one that reads the day before the month comes first.

    A year of two digits is the latest such year up to `latest_year`.
    """
    text = _TIME.sub("", text.strip()).lower()
    if re.fullmatch(r"\d{8}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    if re.fullmatch(r"\d{5}", text) and int(text) < _LAST_SERIAL:
        return [(_DAY_ZERO + timedelta(int(text))).isoformat()]
    digits = re.findall(r"\d+", text)
    if len(digits) > 3 or any(len(part) > 4 for part in digits):
        return []
    numbers = [int(part) for part in digits]
    words = re.findall(r"[^\d\s,./-]+", text)
    named = [
        n for word in words for n, starts in enumerate(_MONTHS, 1) if word.startswith(tuple(starts.split()))
    ]
    orders: list[tuple[int, ...]]
    if digits and len(digits[0]) == 4:
        year, *rest = numbers
        orders = [(year, *named[-1:], *rest, 0, 0)[:3]]
    elif len(numbers) + len(named[-1:]) == 3:
        year = numbers[-1] if len(digits[-1]) == 4 else latest_year - (latest_year - numbers[-1]) % 100
        if named:
            orders = [(year, named[-1], numbers[0])]
        else:
            # Nobody who writes dates with dots puts the month first.
            orders = [(year, numbers[1], numbers[0])]
            orders += [] if "." in text else [(year, numbers[0], numbers[1])]
    else:
        return []
    return list(dict.fromkeys(filter(None, (_written(*order) for order in orders))))


def split_time(text: str) -> tuple[str, str | None]:
    """A text without its time of day, and that time as 14:30.

    The time is empty if there is none, and None if it is impossible.
    """
    if not (found := _CLOCK_TIME.search(text)):
        return text, ""
    hour, minute, half = int(found[1]), int(found[2]), (found[3] or "").lower()
    if minute > 59 or hour > (12 if half else 23):
        return text, None
    hour = hour % 12 + 12 * (half == "p") if half else hour
    return text[: found.start()].rstrip(" ,"), f"{hour:02}:{minute:02}"


def certain_part(days: list[str]) -> str:
    """The part of a date that is certain: its only reading, or else the year that its readings share."""
    return "" if not days else days[0] if len(days) == 1 else days[0][:4]


def _written(year: int, month: int, day: int) -> str | None:
    try:
        whole = date(year, month or 1, day or 1).isoformat()
    except ValueError:
        return None
    return None if year < 1000 else whole[: 4 if not month else 7 if not day else 10]
