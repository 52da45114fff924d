"""The options of a Swiss, and the kinds of bye that can be requested."""

from fractions import Fraction

from tiltyard.core.limits import MAX_PLAYERS, MAX_ROUND_MINUTES
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.core.standings.basis import Convention
from tiltyard.files.choices import Points, scoring_with
from tiltyard.files.common_options import COLOURS
from tiltyard.files.options import Option, Options, Place, Type
from tiltyard.files.sport_options import SCORE_OPTIONS, TABLE_OPTIONS, ScoreOptions, TableOptions
from tiltyard.formats.swiss.rules.actions import ChangeSettings
from tiltyard.formats.swiss.rules.attendance import bye_named
from tiltyard.formats.swiss.rules.settings import LastKey, Settings, System
from tiltyard.formats.swiss.words.settings import SETTING_NAMES
from tiltyard.words.translation import N_, pgettext

_COLOURS = {"white": Colour.WHITE, "black": Colour.BLACK}


class SwissOptions(ScoreOptions, TableOptions, total=False):
    """The options as typed Python keywords. None leaves a setting as it is."""

    system: str | None
    bye: Points | None
    colours: bool | None
    first_colour: str | None
    unplayed: str | None
    baku: bool | None
    clubs_apart: bool | None
    equal_ratings: str | None
    first_board: int | None
    round_minutes: int | None


def _with_system(settings: Settings, system: System) -> Settings:
    """Change the pairing system. What was left at the old system's default moves to the new one's."""
    old, new = Settings.of(settings.system), Settings.of(system)
    return settings._replace(
        system=system,
        colours=settings.colours or new.colours,
        tiebreaks=new.tiebreaks if settings.tiebreaks == old.tiebreaks else settings.tiebreaks,
        unplayed=new.unplayed if settings.unplayed is old.unplayed else settings.unplayed,
    )


def _bye_name(settings: Settings) -> str:
    scoring = settings.scoring
    return {0: "nothing", scoring.draw: "draw", scoring.win: "win"}.get(scoring.bye, "")


_NOT_IN_FORMS = Place.EVERYWHERE & ~Place.FORM

SWISS = Options(
    Settings.of(System.CLUB),
    ChangeSettings,
    [
        Option(
            "system",
            Type.CHOICE,
            N_("Pairing"),
            help=N_("club suits any game; fide is FIDE's Dutch system."),
            choices={System.CLUB: lambda: pgettext("a pairing system", "Club"), System.FIDE: N_("FIDE")},
            put=_with_system,
        ),
        *SCORE_OPTIONS,
        *TABLE_OPTIONS,
        Option(
            "bye",
            Type.TEXT,
            N_("A bye is worth"),
            help=N_("The points for the bye, or win, draw or nothing."),
            choices={"win": N_("a win"), "draw": N_("a draw"), "nothing": N_("nothing")},
            metavar="1|0.5|0",
            get=_bye_name,
            put=lambda settings, bye: settings._replace(scoring=scoring_with(settings.scoring, None, bye)),
        ),
        # It turns colours on, so it comes before the option that may turn them off.
        Option(
            "first_colour",
            Type.CHOICE,
            SETTING_NAMES["first_colour"],
            help=N_("The top seed's colour in round 1."),
            choices={"white": N_("White"), "black": N_("Black")},
            places=_NOT_IN_FORMS,
            put=lambda settings, name: settings._replace(first_colour=_COLOURS[name], colours=True),
        ),
        COLOURS._replace(label=N_("Chess: balance White and Black")),
        Option(
            "unplayed",
            Type.CHOICE,
            SETTING_NAMES["unplayed"],
            help=N_("How tie-breaks count byes and forfeits."),
            choices={
                Convention.CLUB: lambda: pgettext("a pairing system", "Club"),
                Convention.FIDE: N_("FIDE"),
                Convention.ROUND_ROBIN: N_("Round robin"),
            },
            places=_NOT_IN_FORMS,
        ),
        Option(
            "baku",
            Type.SWITCH,
            N_("Baku acceleration"),
            hint=N_("For a large field with few rounds."),
            help=N_("FIDE system: Baku acceleration."),
        ),
        Option(
            "clubs_apart",
            Type.SWITCH,
            N_("Keep club-mates apart"),
            hint=N_("Where the points allow it."),
            help=N_("Club system: club-mates avoid each other."),
        ),
        Option(
            "equal_ratings",
            Type.CHOICE,
            SETTING_NAMES["last_key"],
            help=N_("FIDE system: what orders players of equal rating and title."),
            choices={LastKey.NAME: N_("name"), LastKey.LIST: N_("as listed"), LastKey.LOT: N_("by lot")},
            places=_NOT_IN_FORMS,
            get=lambda settings: settings.last_key,
            put=lambda settings, key: settings._replace(last_key=key),
        ),
        Option(
            "first_board",
            Type.NUMBER,
            N_("Number the games from"),
            hint=N_("For a section that shares its hall with another."),
            help=N_("The number of the first board."),
            limits=range(1, MAX_PLAYERS + 1),
        ),
        Option(
            "round_minutes",
            Type.NUMBER,
            N_("Minutes a round"),
            hint=N_("For the clock on the projector. With 0 there is none."),
            help=N_("How long a round lasts, for its clock; 0 for no clock."),
            limits=range(MAX_ROUND_MINUTES + 1),
        ),
    ],
)


def requested_bye(worth: Points) -> Outcome:
    """Return the kind of bye that 1, ½ or 0 names, whatever the event's points are."""
    return bye_named(str(float(worth) if isinstance(worth, Fraction) else worth))
