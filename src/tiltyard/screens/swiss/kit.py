"""The Swiss, as a front end takes it."""

from tiltyard.screens import downloads, messages, verdicts
from tiltyard.screens.kit import Kit
from tiltyard.screens.swiss import forms, own_game, pages, setup, ways_out
from tiltyard.words.history import describe_step
from tiltyard.words.translation import N_

SWISS = Kit(
    label=N_("Swiss"),
    blurb=N_(
        "Everybody plays every round, against somebody with about the same points. "
        "A few rounds find a winner, however large the field."
    ),
    table=2,
    setup=setup.format_choices,
    setup_at_once=setup.choices_at_once,
    begin=setup.begin,
    settings=setup.first_settings,
    listed=setup.listed_in,
    page=pages.page_for,
    main_screens=("round", "standings", "players"),
    forms=forms.ACTIONS,
    download=downloads.download,
    after_change=messages.after_change,
    after_refusal=ways_out.after_refusal,
    describe=lambda record, step: describe_step(step, record.roster),
    progress=lambda record: (len(record.state.rounds), record.state.planned_rounds),
    appointment=own_game.appointment,
    bulletins=own_game.bulletins,
    reports=verdicts.reports,
    verdict=verdicts.verdict,
)
