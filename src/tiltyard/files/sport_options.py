"""The options that say what is played and how it is ranked, which all formats for two sides share.

A format's settings have a field `sport`. Where they have `scoring` and lists of tie-breaks too, a choice of
sport sets those, so the sport is declared before the options that overrule it.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from tiltyard.core.outcomes import Scoring, decimal_points
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports import changes
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.rules import RANKINGS
from tiltyard.core.standings.suitable import suits
from tiltyard.files.choices import Points, scoring_with
from tiltyard.files.common_options import POINTS, TIEBREAKS
from tiltyard.files.options import Option, Type
from tiltyard.words.sports import RANKING_NAMES, SPORT_NAMES, ranking_of
from tiltyard.words.translation import N_


class ScoreOptions(TypedDict, total=False):
    """`SCORE_OPTIONS` as typed Python keywords."""

    sport: str | None
    best_of: int | None
    target: int | None
    cap: int | None
    deciding_target: int | None
    walkover: int | None


class TableOptions(TypedDict, total=False):
    """`TABLE_OPTIONS` as typed Python keywords."""

    ranking: str | None
    points: str | Sequence[Points] | None
    tiebreaks: str | Sequence[str] | None
    floor: str | None


_FIBA_POINTS = Scoring.of(20, 10, 10)
_BADMINTON_CAPS = {21: 30, 15: 21, 11: 15}
_BOOKS_FLOOR, _A_THIRD = "0.33", "1/3"
_TO_A_THIRD = dict(zip(RANKINGS["magic"], RANKINGS["magic-third"], strict=True))
_TO_BOOKS_FLOOR = {third: code for code, third in _TO_A_THIRD.items()}


def applies(name: str, sport: Sport) -> bool:
    """Whether the option of this name means anything in the sport."""
    if name == "floor":
        return sport.counting is Counting.GAMES
    return name not in Sport._fields or name in changes.FIGURES[sport.counting]


def _tiebreak_fields(settings: Any) -> list[str]:
    """The names of the settings' lists of tie-breaks. A knockout has none, and a cup has two."""
    return [field for field in settings._fields if field.endswith("tiebreaks")]


def _with_points_of(settings: Any, scoring: Scoring) -> Any:
    if "scoring" not in settings._fields:
        return settings
    points = [decimal_points(tenths) for tenths in (scoring.win, scoring.draw, scoring.loss)]
    return settings._replace(scoring=scoring_with(settings.scoring, points, None))


def usual_tiebreaks(settings: Any, field: str = "tiebreaks") -> tuple[str, ...]:
    """The tie-breaks of the sport's own ranking rule, or else the format's."""
    ranking = PRESETS[settings.sport.name].ranking
    return RANKINGS[ranking] if ranking else settings._field_defaults.get(field) or settings.usual_tiebreaks


def _with_sport(settings: Any, name: str) -> Any:
    if name == settings.sport.name:
        return settings
    changed = _with_points_of(settings._replace(sport=PRESETS[name].sport), PRESETS[name].scoring)
    if "best_of" in settings._fields:
        changed = changed._replace(best_of=1)
    return changed._replace(**{field: usual_tiebreaks(changed, field) for field in _tiebreak_fields(changed)})


def _ranking_in(settings: Any) -> str | None:
    """The name of the rule that all the lists of tie-breaks follow, if there is one."""
    names = {ranking_of(getattr(settings, field)) for field in _tiebreak_fields(settings)}
    return names.pop() if len(names) == 1 else None


def _with_ranking(settings: Any, name: str) -> Any:
    """Set the tie-breaks. FIBA's rule also has its own points and no draws, which go again with it."""
    was, preset = _ranking_in(settings), PRESETS[settings.sport.name]
    if name == was:
        return settings
    if not all(suits(tiebreak, settings.sport) for tiebreak in parse_tiebreaks(RANKINGS[name])):
        raise Refusal("sport.ranking", text=name, sport=settings.sport)
    if "fiba" in (name, was):
        settings = _with_points_of(settings, _FIBA_POINTS if name == "fiba" else preset.scoring)
    if applies("draws", settings.sport):
        settings = settings._replace(sport=settings.sport._replace(draws=name != "fiba"))
    return settings._replace(**dict.fromkeys(_tiebreak_fields(settings), RANKINGS[name]))


def _floor_in(settings: Any) -> str | None:
    codes = {code for field in _tiebreak_fields(settings) for code in getattr(settings, field)}
    return (
        _A_THIRD if codes & _TO_BOOKS_FLOOR.keys() else _BOOKS_FLOOR if codes & _TO_A_THIRD.keys() else None
    )


def _with_floor(settings: Any, floor: str) -> Any:
    if _floor_in(settings) is None:
        raise Refusal("sport.floor")
    codes = _TO_A_THIRD if floor == _A_THIRD else _TO_BOOKS_FLOOR
    return settings._replace(
        **{
            field: tuple(codes.get(code, code) for code in getattr(settings, field))
            for field in _tiebreak_fields(settings)
        }
    )


def _get(name: str) -> Callable[[Any], object]:
    return lambda settings: getattr(settings.sport, name) if applies(name, settings.sport) else None


def _with_figure(settings: Any, name: str, value: int | None) -> Any:
    if not applies(name, settings.sport):
        raise Refusal("sport.no_option", setting=name, sport=settings.sport)
    return settings._replace(sport=settings.sport._replace(**{name: value}))


def _counts_games(settings: Any) -> bool:
    """Whether the best-of is a knockout's own, which counts whole games that each have a result."""
    return "best_of" in settings._fields and not applies("best_of", settings.sport)


def _with_best_of(settings: Any, best_of: int) -> Any:
    if _counts_games(settings):
        return settings._replace(best_of=best_of)
    return _with_figure(settings, "best_of", best_of)


def _with_target(settings: Any, target: int) -> Any:
    """Set the target, and move the cap and the deciding set's target to what usually goes with it."""
    if target == settings.sport.target:
        return settings
    sport: Sport = _with_figure(settings, "target", target).sport
    if sport.cap and sport.counting is Counting.TENNIS:
        sport = sport._replace(cap=target + 1)
    elif sport.cap and sport.name == "badminton" and target in _BADMINTON_CAPS:
        sport = sport._replace(cap=_BADMINTON_CAPS[target])
    elif sport.cap and sport.cap <= target:
        sport = sport._replace(cap=None)
    if sport.deciding_target and sport.deciding_target >= target:
        sport = sport._replace(deciding_target=None)
    return settings._replace(sport=sport)


SPORT = Option(
    "sport",
    Type.CHOICE,
    N_("What is played"),
    help=N_("What is played. It sets the kind of score, the points and the ranking rule."),
    choices=SPORT_NAMES,
    aliases={"soccer": "football", "ping-pong": "table-tennis", "card": "cards", "win/loss": "win-loss"},
    get=lambda settings: settings.sport.name,
    put=_with_sport,
)
BEST_OF = Option(
    "best_of",
    Type.NUMBER,
    N_("A match is the best of"),
    help=N_("Sets, legs or card games in a match. In a knockout of any other sport, whole games."),
    limits=changes.BEST_OF,
    get=lambda settings: settings.best_of if _counts_games(settings) else settings.sport.best_of,
    put=_with_best_of,
)
TARGET = Option(
    "target",
    Type.NUMBER,
    N_("A set is played to"),
    help=N_("The points, or in tennis the games, that win a set with a lead of two."),
    limits=changes.TARGETS,
    get=_get("target"),
    put=_with_target,
)
CAP = Option(
    "cap",
    Type.NUMBER,
    N_("A set ends at the latest at"),
    hint=N_("There, a lead of one is enough. 0 means no limit."),
    help=N_("The figure that wins a set even with a lead of one; 0 for none."),
    get=_get("cap"),
    put=lambda settings, cap: _with_figure(settings, "cap", cap or None),
)
DECIDING_TARGET = Option(
    "deciding_target",
    Type.NUMBER,
    N_("The deciding set is played to"),
    help=N_("The target of the deciding set; 0 for the same as the others."),
    get=_get("deciding_target"),
    put=lambda settings, target: _with_figure(settings, "deciding_target", target or None),
)
WALKOVER = Option(
    "walkover",
    Type.NUMBER,
    N_("A walkover is won by"),
    hint=N_("So many goals or points to none."),
    help=N_("The goals or points that a walkover gives its winner."),
    limits=changes.WALKOVERS,
    get=_get("walkover"),
    put=lambda settings, figure: _with_figure(settings, "walkover", figure),
)
RANKING = Option(
    "ranking",
    Type.CHOICE,
    N_("Ranking rule"),
    help=N_("A sport's rule for the order of the table. It sets the tie-breaks."),
    choices=RANKING_NAMES,
    aliases={"h2h": "head-to-head", "uefa": "head-to-head", "basketball": "fiba", "mtg": "magic"},
    get=_ranking_in,
    put=_with_ranking,
)
FLOOR = Option(
    "floor",
    Type.CHOICE,
    N_("The lowest win percentage"),
    help=N_("Magic's tie-breaks: the rule book's floor, or exactly a third."),
    choices={_BOOKS_FLOOR: N_("0.33, as in the rule book"), _A_THIRD: N_("exactly a third")},
    aliases={
        "0,33": _BOOKS_FLOOR,
        ".33": _BOOKS_FLOOR,
        "⅓": _A_THIRD,
        "third": _A_THIRD,
        str(1 / 3): _A_THIRD,
    },
    get=_floor_in,
    put=_with_floor,
)

SCORE_OPTIONS = (SPORT, BEST_OF, TARGET, CAP, DECIDING_TARGET, WALKOVER)
TABLE_OPTIONS = (RANKING, POINTS, TIEBREAKS, FLOOR)
