"""The kits through which a front end shows and runs the round robin and the cup."""

from functools import partial

from tiltyard.formats.groups.screens import cup, forms, news, round_robin
from tiltyard.formats.groups.screens.setup import CUP_SETTINGS, ROUND_ROBIN_SETTINGS
from tiltyard.screens.kit import Kit
from tiltyard.words.translation import N_

ROUND_ROBIN = Kit(
    setup=ROUND_ROBIN_SETTINGS.setup,
    setup_at_once=ROUND_ROBIN_SETTINGS.setup_at_once,
    begin=lambda record: forms.BEGIN,
    settings=ROUND_ROBIN_SETTINGS.first_settings,
    page=round_robin.page_for,
    main_screens=("round", "standings", "players"),
    forms=forms.forms_for(ROUND_ROBIN_SETTINGS),
    progress=lambda record: (record.state.current_round, record.state.planned_rounds),
    appointment=news.appointment,
    pairing=partial(news.appointment, numbered=False),
    bulletins=lambda record, step: news.rests(record.state, step),
)

CUP = ROUND_ROBIN._replace(
    setup=CUP_SETTINGS.setup,
    setup_at_once=CUP_SETTINGS.setup_at_once,
    settings=CUP_SETTINGS.first_settings,
    page=cup.page_for,
    main_screens=("groups", "round", "standings", "players"),
    embeds={"groups": N_("Groups"), "round": N_("Round"), "standings": N_("Standings")},
    forms=forms.forms_for(CUP_SETTINGS),
    bulletins=news.cup_bulletins,
    asks_mail_address=True,
)
