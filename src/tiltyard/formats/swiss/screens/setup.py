"""The form that starts a Swiss, and the settings that it shares with a running one."""

from tiltyard.core.record import Record
from tiltyard.core.sports.sport import CHESS
from tiltyard.files.lists.entries import PlayerList
from tiltyard.formats.swiss.options import SWISS
from tiltyard.formats.swiss.rules.actions import Pair
from tiltyard.formats.swiss.rules.rounds import check_length
from tiltyard.formats.swiss.rules.settings import (
    DEFAULT_TIEBREAKS,
    Settings,
    System,
    most_rounds,
    suggested_rounds,
)
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.screens import lists
from tiltyard.screens.fields import Fields
from tiltyard.screens.options import OptionFields, fields_of, settings_in
from tiltyard.screens.page import Page, Request
from tiltyard.screens.sport_fields import SHOWN, is_chess
from tiltyard.screens.tiebreak_list import offers
from tiltyard.words.refusals import sentence


def settings_from(fields: Fields, settings: Settings) -> Settings:
    """Return what a sent form makes of the settings.

    Text left as it was changes nothing, and the other system's options, which are hidden, do not count.
    """
    if not is_chess(fields, settings):
        return settings_in(SWISS, fields, settings, system=System.CLUB, baku=False)
    before, fide = fields_of(SWISS, settings), fields["system"] == System.FIDE
    instead = {
        "colours": fide or "colours" in fields,
        "baku": fide and "baku" in fields,
        "clubs_apart": not fide and "clubs_apart" in fields,
    }
    if settings.sport != CHESS or fields[SHOWN] not in ("", CHESS.name):
        return settings_in(SWISS, fields, settings, **instead)
    changed = {key: fields.text(key) for key in ("points", "tiebreaks") if fields[key] != before[key]}
    if "tiebreaks" in changed and not changed["tiebreaks"]:
        settings = settings._replace(tiebreaks=DEFAULT_TIEBREAKS[settings.system])
    return settings_in(
        SWISS,
        fields,
        settings,
        points=changed.get("points"),
        tiebreaks=changed.get("tiebreaks"),
        **instead,
    )


def tiebreak_choices() -> dict[str, object]:
    return {
        "codes": offers(),
        "default_tiebreaks": {str(system): ", ".join(codes) for system, codes in DEFAULT_TIEBREAKS.items()},
    }


def listed_in(fields: Fields) -> PlayerList:
    return lists.listed_in(fields, lists.surname_first_in(fields))


def choices_at_once(fields: Fields, count: int) -> Page:
    context = {
        "values": _usual(),
        "suggested": suggested_rounds(count) if count > 1 else None,
        "most": most_rounds(count),
    }
    return Page("swiss/at_once.html", "", context | tiebreak_choices())


def first_settings(fields: Fields) -> Settings:
    return settings_from(fields, SWISS.defaults)._replace(rounds=fields.number("rounds"))


def format_choices(fields: Fields) -> Page:
    """Return the Swiss's part of a host's own form. `fields` is what was typed, if it is shown again."""
    usual = _usual()
    unusual = bool(fields) and any(fields[key] != usual[key] for key in ("points", "tiebreaks", "seed"))
    values = OptionFields(SWISS, fields or usual)
    return Page("swiss/choices.html", "", {"values": values, "unusual": unusual} | tiebreak_choices())


def _usual() -> OptionFields:
    return fields_of(SWISS).overlaid({"tiebreaks": ""})


def begin(record: Record[Swiss]) -> Request | None:
    """The pairing of round 1. A FIDE event stops short of it, since byes are asked for beforehand."""
    return None if record.state.settings.system is System.FIDE else Request(Pair(), ("round", {}))


def start_notes(record: Record[Swiss]) -> list[str]:
    return [sentence(notice, {}) for notice in check_length(record.state, record.state.planned_rounds)]
