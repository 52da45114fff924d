"""The form that starts a Swiss, and the settings that it shares with a running one."""

from collections.abc import Sequence
from datetime import datetime

from tiltyard.files.choices import swiss_settings
from tiltyard.files.errors import FileError
from tiltyard.files.exports.delimited import as_tabs
from tiltyard.files.exports.standings import players_table
from tiltyard.files.exports.table import Column, Kind, Table
from tiltyard.files.lists.entries import PlayerList
from tiltyard.files.lists.reading import read_list, read_text
from tiltyard.rules.event import Event
from tiltyard.rules.players import Player, folded
from tiltyard.rules.progress import Progress
from tiltyard.rules.record import Record
from tiltyard.rules.refusal import Notice
from tiltyard.rules.standings.codes import parse_tiebreak
from tiltyard.rules.swiss.actions import Pair
from tiltyard.rules.swiss.opening import open_swiss
from tiltyard.rules.swiss.settings import DEFAULT_TIEBREAKS, Settings, System, most_rounds, suggested_rounds
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.words.figures import listing, points
from tiltyard.words.tiebreaks import NAMES, tiebreak_name
from tiltyard.words.translation import _

_PREVIEWED = 300


def settings_as_fields(settings: Settings) -> Fields:
    scoring = settings.scoring
    return Fields(
        {
            "system": settings.system,
            "points": ", ".join(map(points, (scoring.win, scoring.draw, scoring.loss))),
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


def listed_in(fields: Fields) -> PlayerList:
    """Those in the attached file, if there is one, and any others who were typed."""
    surname_first = fields["system"] == System.FIDE
    if fields.attached is None:
        return read_text(fields["players"], surname_first=surname_first)
    listed = read_list(fields.attached, surname_first=surname_first)
    names = {folded(player.name) for player in listed.players}
    typed = listed_in(Fields(fields)).entries if fields.text("players") else []
    if kept := [entry for entry in typed if folded(entry.player.name) not in names]:
        listed.notes.append(
            _("Kept from before: {players}.", players=listing([entry.player.name for entry in kept]))
        )
    return listed._replace(entries=[*kept, *listed.entries])


def _as_table(players: Sequence[tuple[int, Player]]) -> Table:
    return players_table(_("How the list is read"), Column("line", _("Line"), Kind.NUMBER), players)


def list_as_text(players: Sequence[Player]) -> str:
    """A file's players for the paste box, where they can be corrected."""
    table = _as_table(list(enumerate(players)))
    rows = [row[1:] for row in table.rows]
    return as_tabs(table._replace(columns=table.columns[1:], rows=rows)).replace("\r\n", "\n")


def setup_page(fields: Fields) -> Page:
    """With a preview of the list in `fields`."""
    listed, problem = PlayerList([], []), None
    if fields.text("players"):
        try:
            listed = listed_in(fields)
        except FileError as error:
            problem = str(error)
    count = len(listed.entries)
    context = {
        "values": _usual(),
        "preview": _as_table([(entry.line, entry.player) for entry in listed.entries[:_PREVIEWED]]),
        "count": count,
        "notes": listed.notes,
        "problem": problem,
        "suggested": suggested_rounds(count) if count > 1 else None,
        "most": most_rounds(count),
    }
    return Page("swiss/setup.html", _("New tournament"), context | tiebreak_choices())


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


def start(
    fields: Fields, seed: int, now: datetime, by: str, key: str, progress: Progress
) -> tuple[Record[Swiss], list[Notice]]:
    """The Start button sets the tournament up, and pairs round 1."""
    settings, chosen = first_settings(fields), fields.number("seed")
    event, players = Event(fields["name"].strip()), listed_in(fields).players
    record, notices = open_swiss(settings, event, players, seed if chosen is None else chosen, now, by)
    return record, [*notices, *record.act(Pair(), now, by, key, progress).notices]
