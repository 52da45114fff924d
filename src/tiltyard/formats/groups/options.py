"""The options of a round robin and of a cup."""

from collections.abc import Sequence

from tiltyard.files.choices import Points
from tiltyard.files.common_options import COLOURS, POINTS, SEEDING
from tiltyard.files.options import Option, Options, Place, Type
from tiltyard.files.sport_options import (
    FLOOR,
    RANKING,
    SCORE_OPTIONS,
    TABLE_OPTIONS,
    ScoreOptions,
    TableOptions,
)
from tiltyard.formats.groups.rules.actions import ChangeSettings
from tiltyard.formats.groups.rules.schedule import MAX_CYCLES, Schedule
from tiltyard.formats.groups.rules.settings import CupSettings, RoundRobinSettings
from tiltyard.words.translation import N_, pgettext


class RoundRobinOptions(ScoreOptions, TableOptions, total=False):
    """A round robin's options as typed Python keywords. None leaves a setting as it is."""

    cycles: int | None
    table: str | None
    seeding: str | None
    together: bool | None
    colours: bool | None


class CupOptions(ScoreOptions, total=False):
    """A cup's options as typed Python keywords. None leaves a setting as it is."""

    ranking: str | None
    points: str | Sequence[Points] | None
    floor: str | None
    qualification_tiebreaks: str | Sequence[str] | None
    semifinal_tiebreaks: str | Sequence[str] | None
    together: bool | None
    colours: bool | None


_TOGETHER = Option(
    "together",
    Type.SWITCH,
    N_("Begin all rounds at once"),
    hint=N_("Otherwise a round begins when the one before it has ended."),
    help=N_("Round robin and cup: all of a group's rounds begin at once."),
)

ROUND_ROBIN = Options(
    RoundRobinSettings(),
    ChangeSettings,
    [
        Option(
            "cycles",
            Type.NUMBER,
            N_("Each pair plays"),
            help=N_("Round robin: how often each pair plays, 1 to 4."),
            choices={1: N_("once"), 2: N_("twice"), 3: N_("3 times"), 4: N_("4 times")},
            limits=range(1, MAX_CYCLES + 1),
        ),
        Option(
            "table",
            Type.CHOICE,
            lambda: pgettext("of pairings", "Table"),
            help=N_("Round robin: FIDE's Berger table by default."),
            choices={Schedule.FIDE: N_("FIDE (Berger)"), Schedule.KIBA: N_("KIBA")},
        ),
        SEEDING,
        *SCORE_OPTIONS,
        *TABLE_OPTIONS,
        _TOGETHER,
        COLOURS,
    ],
)

CUP = Options(
    CupSettings(),
    ChangeSettings,
    [
        # A form has these two as `starts`, a day in the reader's time zone, and `limit`.
        Option(
            "start",
            Type.MOMENT,
            N_("Starts by itself on"),
            hint=N_("At 00:00, or after that with the sixth entry. Leave it empty to start by hand."),
            places=Place.HTTP,
        ),
        Option(
            "most_players",
            Type.NUMBER,
            N_("Most players"),
            hint=N_("From 6 to 34."),
            places=Place.HTTP,
            get=lambda settings: settings.limit,
            put=lambda settings, most: settings._replace(limit=most or settings.limit),
        ),
        *SCORE_OPTIONS,
        RANKING,
        POINTS,
        Option(
            "qualification_tiebreaks",
            Type.TIEBREAKS,
            N_("Tie-breaks in the qualification"),
            help=N_("Cup: by default TPN, the seeding list."),
        ),
        Option(
            "semifinal_tiebreaks",
            Type.TIEBREAKS,
            N_("Tie-breaks in the semifinal"),
            help=N_("Cup: by default DE,SB,TPN."),
        ),
        FLOOR,
        _TOGETHER,
        COLOURS,
    ],
)
