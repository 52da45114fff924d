"""The kit through which a front end shows and runs a tournament of stages."""

from functools import partial

from tiltyard.core.record import Record
from tiltyard.formats.stages.rules.part_record import part_record
from tiltyard.formats.stages.rules.rounds import current_round
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens import forms, messages, news, pages, setup
from tiltyard.formats.stages.screens.held import as_record, part_named
from tiltyard.screens import downloads
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS, Kit
from tiltyard.screens.page import Download
from tiltyard.screens.score_entry import ScoreEntry
from tiltyard.words.translation import N_


def _progress(record: Record[Stages]) -> tuple[int, int]:
    """The round being played, and the last round of its stage. Later stages are not yet certain."""
    state = record.state
    return current_round(state), state.current.rounds_before + state.current.rounds if state.started else 0


def _entry(record: Record[Stages], key: str) -> ScoreEntry:
    part, own = record.state.locate(key)
    return KITS[part.kind].entry(as_record(record, part), own)


def _download(record: Record[Stages], params: Fields, for_staff: bool) -> Download:
    """A file of the whole tournament, or of one part. A picture is by default that of the latest bracket."""
    state = record.state
    if params["as"] == "json" or not (params["part"] or params["as"] == "svg"):
        return downloads.download(record, params, for_staff)
    part = part_named(state, params["part"]) if params["part"] else state.current.main
    return KITS[part.kind].download(part_record(record, part), params, for_staff)


STAGES = Kit(
    setup=setup.choices,
    setup_at_once=setup.choices_at_once,
    begin=forms.begin,
    after_begin=forms.first_pairing,
    settings=setup.first_settings,
    page=pages.page_for,
    main_screens=("overview", "standings", "round", "draft", "groups", "table", "bracket", "players"),
    embeds={
        "standings": N_("Standings"),
        "round": N_("Round"),
        "groups": N_("Groups"),
        "bracket": N_("Bracket"),
    },
    forms=forms.FORMS,
    download=_download,
    after_change=messages.after_change,
    after_refusal=messages.after_refusal,
    describe=messages.describe,
    in_words=messages.in_words,
    entry=_entry,
    progress=_progress,
    appointment=news.appointment,
    pairing=partial(news.appointment, numbered=False),
    bulletins=news.bulletins,
    staff_duties=news.staff_duties,
    outlook=news.outlook,
)
