"""The settings of a round robin and of a cup as fields, for a new one and for one that runs."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.codes import NOT_IN_ROUND_ROBINS, Tiebreak, parse_tiebreak
from tiltyard.files.details import day
from tiltyard.files.zones import typed_zone
from tiltyard.formats.groups.options import cup_settings, round_robin_settings
from tiltyard.formats.groups.rules.draw import group_count
from tiltyard.formats.groups.rules.schedule import MAX_CYCLES, most_players, rounds_in_cycle
from tiltyard.formats.groups.rules.settings import (
    FEWEST_IN_CUP,
    MOST_IN_CUP,
    CupSettings,
    RoundRobinSettings,
    Settings,
)
from tiltyard.formats.groups.words.stages import cup_tiebreak_name
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.words.figures import scoring_points
from tiltyard.words.tiebreaks import NAMES, tiebreak_name
from tiltyard.words.translation import _, ngettext


class Choices(NamedTuple):
    template: str
    usual: Settings
    as_fields: Callable[[Any], dict[str, object]]
    read: Callable[[Fields, Any], Settings]
    """What the fields make of these settings."""
    outlook: Callable[[Fields, int], str]
    name_of: Callable[[Tiebreak], str]

    def values(self, settings: Settings) -> Fields:
        ticked = {flag: "on" for flag in ("together", "colours") if getattr(settings, flag)}
        return Fields(self.as_fields(settings) | ticked)

    def context(self, values: Fields) -> dict[str, object]:
        codes = [code for code in NAMES if code not in ("PTS", *NOT_IN_ROUND_ROBINS)]
        return {
            "options": self.template,
            "values": values,
            "usual": self.values(self.usual),
            "codes": {code: self.name_of(parse_tiebreak(code)) for code in codes},
        }

    def first_settings(self, fields: Fields) -> Settings:
        return self.read(fields, self.usual)

    def setup(self, fields: Fields) -> Page:
        """`fields` is what was typed into the form, if it is shown again."""
        usual = self.values(self.usual)
        folded = [key for key in (*usual, "together", "seed") if key not in ("cycles", "starts", "limit")]
        unusual = any(fields[key] not in ("", usual[key]) for key in folded)
        empty = {key: "" for key in usual if key.endswith("tiebreaks")}
        context = self.context(Fields({**usual, **empty, **fields})) | {"unusual": unusual}
        return Page("groups/choices.html", "", context)

    def setup_at_once(self, fields: Fields, count: int) -> Page:
        return self.setup(fields).given(outlook=self.outlook(fields, count))


def _tiebreaks(fields: Fields, key: str, usual: tuple[str, ...]) -> str | tuple[str, ...] | None:
    """An empty field means the usual ones."""
    return (fields.text(key) or usual) if key in fields else None


def _round_robin_fields(settings: RoundRobinSettings) -> dict[str, object]:
    return {
        "cycles": settings.cycles,
        "table": settings.table,
        "seeding": settings.seeding,
        "points": scoring_points(settings.scoring),
        "tiebreaks": ", ".join(settings.tiebreaks),
    }


def _round_robin_from(fields: Fields, settings: RoundRobinSettings) -> RoundRobinSettings:
    return round_robin_settings(
        settings,
        cycles=fields.number("cycles"),
        table=fields.text("table"),
        seeding=fields.text("seeding"),
        points=fields.text("points"),
        tiebreaks=_tiebreaks(fields, "tiebreaks", RoundRobinSettings().tiebreaks),
        together="together" in fields,
        colours="colours" in fields,
    )


def _round_robin_outlook(fields: Fields, count: int) -> str:
    cycles = next((n for n in range(1, MAX_CYCLES + 1) if fields["cycles"] == str(n)), 1)
    if not 2 <= count <= most_players(cycles):
        return _("It takes {least} to {most} players.", least=2, most=most_players(cycles))
    return _(
        "For {count} players that makes {games} in {rounds}.",
        count=count,
        games=ngettext("{count} game", "{count} games", count * (count - 1) // 2 * cycles),
        rounds=ngettext("{count} round", "{count} rounds", rounds_in_cycle(count) * cycles),
    )


def _cup_fields(settings: CupSettings) -> dict[str, object]:
    return {
        "starts": settings.start.date() if settings.start else "",
        "limit": settings.limit,
        "qualification_tiebreaks": ", ".join(settings.qualification_tiebreaks),
        "semifinal_tiebreaks": ", ".join(settings.semifinal_tiebreaks),
    }


def _cup_from(fields: Fields, settings: CupSettings) -> CupSettings:
    """A date left as it was keeps its time of day."""
    usual = CupSettings()
    if "starts" in fields and fields["starts"] != str(_cup_fields(settings)["starts"]):
        settings = settings._replace(start=_midnight(fields["starts"], fields.text("zone") or "UTC"))
    if "limit" in fields:
        settings = settings._replace(limit=fields.needed("limit") if fields.text("limit") else usual.limit)
    return cup_settings(
        settings,
        qualification_tiebreaks=_tiebreaks(fields, "qualification_tiebreaks", usual.qualification_tiebreaks),
        semifinal_tiebreaks=_tiebreaks(fields, "semifinal_tiebreaks", usual.semifinal_tiebreaks),
        together="together" in fields,
        colours="colours" in fields,
    )


def _midnight(text: str, zone: str) -> datetime | None:
    """It keeps the zone's offset, so that the form shows the same day again."""
    date = day(text, years_ahead=10)
    try:
        return datetime.fromisoformat(date).replace(tzinfo=typed_zone(zone)) if date else None
    except ValueError:  # a month or a year alone
        raise Refusal("date.unreadable", text=text) from None


def _cup_outlook(fields: Fields, count: int) -> str:
    if not FEWEST_IN_CUP <= count <= MOST_IN_CUP:
        return _("It takes {least} to {most} players.", least=FEWEST_IN_CUP, most=MOST_IN_CUP)
    return _(
        "{count} players make {groups} groups, seeded by rating.", count=count, groups=group_count(count)
    )


ROUND_ROBIN_CHOICES = Choices(
    "groups/round_robin_options.html",
    RoundRobinSettings(),
    _round_robin_fields,
    _round_robin_from,
    _round_robin_outlook,
    tiebreak_name,
)
CUP_CHOICES = Choices(
    "groups/cup_options.html", CupSettings(), _cup_fields, _cup_from, _cup_outlook, cup_tiebreak_name
)
