"""The event's details for the rating report. Like the roster, they stand beside the facts."""

from typing import NamedTuple

from tiltyard.core.limits import MAX_EVENT_TEXT


class TournamentInfo(NamedTuple):
    """A tournament's name, place, dates and officials."""

    name: str = ""
    place: str = ""
    federation: str = ""
    start_date: str = ""
    """The first day, such as 2026-03-28, or the text of an imported date that could mean two days."""
    end_date: str = ""
    round_dates: tuple[str, ...] = ()
    chief_arbiter: str = ""
    deputy_arbiters: tuple[str, ...] = ()
    time_control: str = ""
    clubs_are_teams: bool = False
    """Whether reports list the clubs as teams, as an imported report did."""
    kept_lines: tuple[str, ...] = ()
    """Lines of an imported report that Tiltyard has no use for, and passes on."""


def check_event(event: TournamentInfo) -> None:
    from tiltyard.core.players import check_text  # `tiltyard-pair` starts faster without it

    single = (event.name, event.place, event.federation, event.start_date, event.end_date)
    for text in (
        *single,
        event.chief_arbiter,
        event.time_control,
        *event.round_dates,
        *event.deputy_arbiters,
    ):
        check_text(text, MAX_EVENT_TEXT)
    for line in event.kept_lines:
        check_text(line, len(line))
