"""The form for a game, read as a score sheet, and the questions that it may ask before saving."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import parse_score
from tiltyard.screens.fields import Fields
from tiltyard.site.games.recorded import storage
from tiltyard.site.games.recorded.scoresheets import Scoresheet, ScoresheetLine, members_among, title_of
from tiltyard.site.models import Account, Recorded, Seat, Title

MOST_LINES = 99
_SAME_EVENING = timedelta(hours=3)


class Preset(NamedTuple):
    """A title and players that the form shows, but does not ask for."""

    title: Title
    players: list[tuple[int | None, str]]
    """Each one's account and name."""
    event: str
    tournament: int
    table: str
    """The table's name."""


def as_fields(sheet: Scoresheet, *, scores: bool) -> dict[str, object]:
    fields: dict[str, object] = {"title": sheet.title.pk}
    for seat, line in enumerate(sheet.lines):
        fields |= {f"name-{seat}": line.name, f"score-{seat}": f"{line.score:f}" if scores else ""}
    return fields


def sheet_from(
    fields: Fields,
    member: Account,
    at: datetime,
    preset: Preset | None,
    known: tuple[ScoresheetLine, ...] = (),
) -> Scoresheet:
    """Read a form as a score sheet, dated `at` unless a date is typed.

    A name that is no member's is a guest's, and a name among the `known` lines stays what it was.
    """
    at = _moment(fields, member) or at
    if preset:
        scores = [
            parse_score(fields[f"score-{n}"], name) for n, (_account, name) in enumerate(preset.players)
        ]
        lines = [ScoresheetLine(*player, score) for player, score in zip(preset.players, scores, strict=True)]
        return Scoresheet(preset.title, tuple(lines), at)
    typed = [(" ".join(fields[f"name-{n}"].split()), fields[f"score-{n}"].strip()) for n in range(MOST_LINES)]
    members = members_among([name for name, _score in typed if name])
    who = {key: (one.pk, one.name) for key, one in members.items()}
    lines = []
    for name, score in typed:
        if score and not name:
            raise Refusal("played.no_name", text=score)
        if name:
            was = next((line[:2] for line in known if folded(line.name) == folded(name)), None)
            lines.append(
                ScoresheetLine(*(was or who.get(folded(name), (None, name))), parse_score(score, name))
            )
    sheet = Scoresheet(title_of(fields.number("title")), tuple(lines), at)
    sheet.check_players()
    return sheet


def _moment(fields: Fields, member: Account) -> datetime | None:
    if (typed := fields.text("at")) is None:
        return None
    name = member.time_zone or fields["zone"]
    zone: tzinfo = ZoneInfo(name) if name in available_timezones() else UTC
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(typed)
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    raise Refusal("played.unreadable", text=typed)


def new_guests(member: Account, sheet: Scoresheet) -> list[str]:
    """The guests whom this member has not recorded before. They may be members' names, mistyped."""
    guests = [line.name for line in sheet.lines if not line.account]
    before = Seat.objects.filter(game__recorded__by=member, game__recorded__hidden=False, guest__in=guests)
    known = set(before.values_list("guest", flat=True))
    return [name for name in guests if name not in known]


def duplicate(sheet: Scoresheet) -> Recorded | None:
    """A game of the same evening with the same scores, since two at a table may both record it."""
    near = storage.shown(next(iter(sheet.accounts), None), sheet.title.pk).filter(
        game__played_at__range=(sheet.at - _SAME_EVENING, sheet.at + _SAME_EVENING)
    )
    scores = {line.who: line.score for line in sheet.lines}
    return next(
        (row for row in near[:50] if {x.who: x.score for x in Scoresheet.of(row).lines} == scores), None
    )
