"""The Swiss, as a front end takes it."""

from tiltyard.screens.kit import Kit
from tiltyard.screens.swiss import downloads, forms, messages, own_game, pages, setup
from tiltyard.words.history import describe_step
from tiltyard.words.translation import N_

SWISS = Kit(
    label=N_("Swiss"),
    table=2,
    setup=setup.format_choices,
    settings=setup.first_settings,
    listed=setup.listed_in,
    page=pages.page_for,
    main_screens=("round", "standings", "players"),
    forms=forms.ACTIONS,
    download=downloads.download,
    after_change=messages.after_change,
    after_refusal=messages.after_refusal,
    describe=lambda record, step: describe_step(step, record.roster),
    progress=lambda record: (len(record.state.rounds), record.state.planned_rounds),
    appointment=own_game.appointment,
    bulletins=own_game.bulletins,
    reports=own_game.reports,
    verdict=own_game.verdict,
)
