"""The kit through which a front end shows and runs the Swiss."""

from tiltyard.formats.swiss.screens import forms, late, own_game, pages, setup, ways_out
from tiltyard.screens.kit import Kit

SWISS = Kit(
    setup=setup.format_choices,
    setup_at_once=setup.choices_at_once,
    begin=setup.begin,
    start_notes=setup.start_notes,
    settings=setup.first_settings,
    listed=setup.listed_in,
    page=pages.page_for,
    main_screens=("round", "standings", "players", "draft"),
    forms=forms.FORMS,
    after_change=late.after_change,
    after_refusal=ways_out.after_refusal,
    progress=lambda record: (len(record.state.rounds), record.state.planned_rounds),
    appointment=own_game.appointment,
    pairing=own_game.pairing,
    bulletins=own_game.bulletins,
    outlook=own_game.outlook,
)
