"""The kit through which a front end shows and runs the pyramid."""

from tiltyard.core.format import Settle
from tiltyard.formats.pyramid import options
from tiltyard.formats.pyramid.screens import forms, news, pages, setup
from tiltyard.screens.kit import Kit
from tiltyard.screens.options import settings_in
from tiltyard.screens.page import Request
from tiltyard.words.translation import N_, _

PYRAMID = Kit(
    setup=setup.setup,
    setup_at_once=lambda fields, count: setup.setup(fields).given(count=count),
    begin=lambda record: Request(Settle(), forms.HOME, quiet=True),  # a pyramid needs no start
    settings=lambda fields: settings_in(options.PYRAMID, fields),
    page=pages.page_for,
    main_screens=("pyramid",),
    embeds={"pyramid": N_("Pyramid")},
    forms=forms.FORMS,
    progress=lambda record: (0, 0),
    appointment=news.appointment,
    bulletins=news.bulletins,
    reports=news.reports,
    name_of=lambda number: _("Set {round}", round=number),
    name_of_game=news.name_of_game,
    duties=news.duties,
    screens_per_player=True,
)
