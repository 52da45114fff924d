"""The options of a pyramid."""

from tiltyard.files.common_options import COLOURS
from tiltyard.files.lists.entries import tidy
from tiltyard.files.options import Option, Options, Type
from tiltyard.files.sport_options import SCORE_OPTIONS, ScoreOptions
from tiltyard.files.zones import typed_zone
from tiltyard.formats.pyramid.rules.actions import ChangeSettings
from tiltyard.formats.pyramid.rules.settings import INACTIVITY, PyramidSettings
from tiltyard.formats.pyramid.words.settings import RATINGS
from tiltyard.words.translation import N_, pgettext


class PyramidOptions(ScoreOptions, total=False):
    """The options as typed Python keywords. None leaves a setting as it is."""

    game: str | None
    zone: str | None
    ratings: str | None
    inactivity: int | None
    colours: bool | None


PYRAMID = Options(
    PyramidSettings(),
    ChangeSettings,
    [
        Option(
            "game",
            Type.TEXT,
            lambda: pgettext("which game", "Game"),
            help=N_("Pyramid: what is played."),
            read=tidy,
        ),
        Option(
            "zone",
            Type.TEXT,
            N_("Time zone"),
            hint=N_("Deadlines fall at midnight there. A name like Europe/Berlin."),
            help=N_("Pyramid: where its days begin, such as Europe/Berlin. By default this computer's."),
            read=typed_zone,
        ),
        Option(
            "ratings",
            Type.CHOICE,
            N_("Ratings for the bonus"),
            help=N_("Pyramid on a site: for the bonus."),
            choices=RATINGS,
        ),
        Option(
            "inactivity",
            Type.NUMBER,
            N_("Days until an inactive member is removed"),
            hint=N_("At least 15. They are warned 14 days before."),
            help=N_("Pyramid on a site: by default 90."),
            limits=INACTIVITY,
            metavar="DAYS",
        ),
        *SCORE_OPTIONS,
        COLOURS,
    ],
)
