"""The kits through which a front end shows and runs the two knockouts."""

from typing import Any

from tiltyard.core.record import Record
from tiltyard.formats.brackets.rules.rounds import current_round, planned_rounds
from tiltyard.formats.brackets.screens import forms, knockout, messages, news, tables
from tiltyard.formats.brackets.screens.picture import picture
from tiltyard.formats.brackets.screens.seats import drawn
from tiltyard.formats.brackets.screens.setup import KNOCKOUT_SETTINGS, TABLES_SETTINGS
from tiltyard.formats.brackets.words.plans import numbered_round
from tiltyard.formats.brackets.words.table_names import naming_tables
from tiltyard.screens import downloads
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import Kit
from tiltyard.screens.page import Download, file_name
from tiltyard.words.translation import N_, _


def _download(record: Record[Any], params: Fields, for_staff: bool) -> Download:
    if params["as"] != "svg":
        return downloads.download(record, params, for_staff)
    name = record.event.name
    data = picture(drawn(record.state), name)
    return Download(f"{file_name(name or _('Tournament'), _('Bracket'))}.svg", "image/svg+xml", data, [])


KNOCKOUT = Kit(
    setup=KNOCKOUT_SETTINGS.setup,
    setup_at_once=KNOCKOUT_SETTINGS.setup_at_once,
    begin=lambda record: forms.BEGIN,
    settings=KNOCKOUT_SETTINGS.first_settings,
    page=knockout.page_for,
    main_screens=("bracket", "round", "standings", "players"),
    embeds={"bracket": N_("Bracket"), "round": N_("Round"), "standings": N_("Standings")},
    forms=forms.OF_KNOCKOUT,
    preview=knockout.preview,
    download=_download,
    after_change=messages.after_change,
    after_refusal=messages.after_refusal,
    progress=lambda record: (current_round(record.state), planned_rounds(record.state)),
    appointment=news.match_appointment,
    bulletins=news.bulletins,
    outlook=news.outlook,
    name_of=numbered_round,
    name_of_table=news.name_of_table,
    describe=messages.describe,
    in_words=lambda record: naming_tables(record.state),
)

TABLES = KNOCKOUT._replace(
    setup=TABLES_SETTINGS.setup,
    setup_at_once=TABLES_SETTINGS.setup_at_once,
    begin=forms.before_the_plans,
    settings=TABLES_SETTINGS.first_settings,
    page=tables.page_for,
    main_screens=("bracket", "round", "arena", "standings", "players"),
    forms=forms.OF_TABLES,
    preview=None,
    appointment=news.table_appointment,
    reports=lambda game, player: {},
    verdict=news.table_verdict,
    bulletins=news.table_bulletins,
    staff_duties=news.staff_duties,
)
