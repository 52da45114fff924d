"""The form that starts a Swiss, and the settings that it shares with a running one."""

from tiltyard.core.record import Record
from tiltyard.core.standings.codes import parse_tiebreak
from tiltyard.files.lists.entries import PlayerList
from tiltyard.formats.swiss.options import swiss_settings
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
from tiltyard.screens.page import Page, Request
from tiltyard.words.figures import scoring_points
from tiltyard.words.refusals import sentence
from tiltyard.words.tiebreaks import NAMES, tiebreak_name


def settings_as_fields(settings: Settings) -> Fields:
    scoring = settings.scoring
    return Fields(
        {
            "system": settings.system,
            "points": scoring_points(settings.scoring),
            "bye": {0: "nothing", scoring.draw: "draw", scoring.win: "win"}.get(scoring.bye, ""),
            "tiebreaks": ", ".join(settings.tiebreaks),
            **{flag: "on" for flag in ("colours", "baku", "clubs_apart") if getattr(settings, flag)},
        }
    )


def settings_from(fields: Fields, settings: Settings) -> Settings:
    """Text left as it was changes nothing, and the other system's options, which are hidden, do not count."""
    before, fide = settings_as_fields(settings), fields["system"] == System.FIDE
    changed = {key: fields.text(key) for key in ("points", "tiebreaks") if fields[key] != before[key]}
    if "tiebreaks" in changed and not changed["tiebreaks"]:
        settings = settings._replace(tiebreaks=DEFAULT_TIEBREAKS[settings.system])
    return swiss_settings(
        settings,
        system=fields.text("system"),
        points=changed.get("points"),
        bye=fields.text("bye"),
        tiebreaks=changed.get("tiebreaks"),
        colours=fide or "colours" in fields,
        baku=fide and "baku" in fields,
        clubs_apart=not fide and "clubs_apart" in fields,
    )


def tiebreak_choices() -> dict[str, object]:
    return {
        "codes": {
            code: tiebreak_name(parse_tiebreak(code)) for code in ("BH", "BH/C1", *NAMES) if code != "PTS"
        },
        "default_tiebreaks": {str(system): ", ".join(codes) for system, codes in DEFAULT_TIEBREAKS.items()},
    }


def surname_first(fields: Fields) -> bool:
    """Whether a form's list joins two name columns as “Ito, Anna”. No other format's form has a system."""
    return fields["system"] == System.FIDE


def listed_in(fields: Fields) -> PlayerList:
    return lists.listed_in(fields, surname_first(fields))


def choices_at_once(fields: Fields, count: int) -> Page:
    context = {
        "values": _usual(),
        "suggested": suggested_rounds(count) if count > 1 else None,
        "most": most_rounds(count),
    }
    return Page("swiss/at_once.html", "", context | tiebreak_choices())


def first_settings(fields: Fields) -> Settings:
    return settings_from(fields, Settings.of(System.CLUB))._replace(rounds=fields.number("rounds"))


def format_choices(fields: Fields) -> Page:
    """For a host's own form. `fields` is what was typed into it, if it is shown again."""
    usual = _usual()
    unusual = bool(fields) and any(fields[key] != usual[key] for key in ("points", "tiebreaks", "seed"))
    return Page(
        "swiss/choices.html", "", {"values": fields or usual, "unusual": unusual} | tiebreak_choices()
    )


def _usual() -> Fields:
    return Fields(settings_as_fields(Settings.of(System.CLUB)) | {"tiebreaks": ""})


def begin(record: Record[Swiss]) -> Request:
    notes = [sentence(notice, {}) for notice in check_length(record.state, record.state.planned_rounds)]
    return Request(Pair(), ("round", {}), notes=notes)
