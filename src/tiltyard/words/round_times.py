"""A round's start in words."""

from datetime import date

from tiltyard.core.info import TournamentInfo
from tiltyard.core.round_times import round_start
from tiltyard.words.figures import day
from tiltyard.words.translation import _, in_prose_digits, pgettext


def start_words(event: TournamentInfo, number: int) -> str:
    """A round's day and time, such as "9 Jan 2027, 10:00". It is empty for a round that has no time."""
    start = round_start(event, number)
    if not (time := in_prose_digits(start.time)):
        return ""
    try:
        return pgettext("date and time", "{date}, {time}", date=day(date.fromisoformat(start.day)), time=time)
    except ValueError:  # the day is unknown, or only its month or year is known
        return time


def start_sentence(event: TournamentInfo, number: int) -> str:
    when = start_words(event, number)
    return when and _("Start of the round: {when}.", when=when)
