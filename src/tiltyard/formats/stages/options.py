"""The options of a tournament of stages: those of one stage, and the short forms that set up the whole."""

from collections.abc import Mapping, Sequence
from typing import Any

from tiltyard.core.refusal import Refusal
from tiltyard.core.stage import HeldSettings
from tiltyard.files.choices import whole
from tiltyard.files.common_options import COLOURS, SEEDING
from tiltyard.files.options import OPTIONS, Option, Options, Place, Type
from tiltyard.files.sport_options import SCORE_OPTIONS, SPORT, TABLE_OPTIONS, ScoreOptions, TableOptions
from tiltyard.formats.stages.rules.actions import ChangeSettings
from tiltyard.formats.stages.rules.kinds import KINDS, kind_named
from tiltyard.formats.stages.rules.settings import ALL_THE_REST, Dealing, StageSettings, StagesSettings
from tiltyard.words.translation import N_

GROUPS, SWISS, KNOCKOUT = "groups", "swiss", "knockout"
"""The names of the stages that the short forms are made of."""


class StagesOptions(ScoreOptions, TableOptions, total=False):
    """The options of the whole tournament as typed Python keywords. None leaves a setting as it is."""

    first_stage: str | None
    swiss: int | None
    cut: int | None
    groups: int | None
    advance: int | None
    best_next: int | None
    dealing: str | None
    compared: bool | None
    bracket: str | None
    consolation: bool | None
    consolation_places: int | None
    cycles: int | None
    together: bool | None
    system: str | None
    third_place: bool | None
    double: bool | None
    colours: bool | None
    seeding: str | None
    by_record: bool | None
    by_hand: bool | None


def _with_rounds(plan: StageSettings, rounds: int) -> StageSettings:
    if "rounds" not in plan.rules.settings._fields:
        raise Refusal("stages.no_option", setting="rounds")
    return _holding(plan, plan.rules.settings._replace(rounds=rounds or None))


def _holding(plan: StageSettings, settings: object) -> StageSettings:
    return plan._replace(rules=plan.rules._replace(settings=settings))


_ROUNDS = Option(
    "rounds",
    Type.NUMBER,
    N_("Rounds"),
    help=N_("A Swiss stage's rounds; 0 for enough to leave one winner."),
    get=lambda plan: getattr(plan.rules.settings, "rounds", None),
    put=_with_rounds,
)
_ADVANCE = Option(
    "advance",
    Type.NUMBER,
    N_("From each group go on"),
    help=N_("Stages: how many go on from each group. By default two, in most fields."),
    put=lambda plan, count: plan._replace(advance=count or None),
)
_OF_THE_FIRST = (
    Option(
        "groups",
        Type.NUMBER,
        N_("Groups"),
        help=N_("Stages: the number of groups. By default they have about four players."),
        put=lambda plan, count: plan._replace(groups=count or None),
    ),
    _ADVANCE,
    Option(
        "best_next",
        Type.NUMBER,
        N_("The best of the next place go on too"),
        hint=N_("Such as the four best thirds."),
        help=N_("Stages: so many of the next place go on too, such as the best thirds."),
    ),
    Option(
        "dealing",
        Type.CHOICE,
        N_("The groups are made"),
        help=N_("Stages: the groups come from a snake, or by lot from pots. A list's “group” column holds."),
        choices={Dealing.SNAKE: N_("in a snake, by seeding"), Dealing.LOT: N_("by lot, from pots")},
        aliases={"draw": "lot"},
    ),
    Option(
        "compared",
        Type.SWITCH,
        N_("Seed the groups' winners by their records"),
        hint=N_("Otherwise the winner of group A is the top seed."),
        help=N_("Stages: seed the groups' winners by their records, not in the groups' order."),
    ),
)
_OF_THE_LAST = (
    Option(
        "bracket",
        Type.TEXT,
        N_("Your own bracket"),
        hint=N_("The first round from the top, such as A1-B2 B1-A2. Leave it empty for the usual one."),
        help=N_("Stages: the knockout's first round from the top, such as “A1-B2 B1-A2”."),
        read=lambda text: " ".join(str(text).split()),
    ),
    Option(
        "consolation",
        Type.SWITCH,
        N_("Play a consolation bracket"),
        hint=N_("For those who do not go on."),
        help=N_("Stages: those who do not go on play a bracket of their own."),
        get=lambda plan: plan.consolation is not None,
        put=lambda plan, on: plan._replace(consolation=(plan.consolation or ALL_THE_REST) if on else None),
    ),
    Option(
        "consolation_places",
        Type.NUMBER,
        N_("Places in the consolation bracket"),
        hint=N_("So many of the next places in each group, or in the Swiss. By default, all the rest."),
        help=N_("Stages: a consolation bracket for only so many of the next places; 0 for all."),
        get=lambda plan: plan.consolation or None,
        put=lambda plan, count: plan._replace(consolation=count) if count or plan.consolation else plan,
    ),
)
OF_A_STAGE = {option.name: option for option in (*_OF_THE_FIRST, *_OF_THE_LAST, _ROUNDS)}
"""The options that a stage has besides those of its format."""


def format_options(kind: str) -> dict[str, Option]:
    """The options that a format has as a stage. The seeding is the whole tournament's."""
    return {
        name: option for name, option in OPTIONS[kind].offered(Place.PYTHON).items() if name != SEEDING.name
    }


def new_stage(name: str, like: StageSettings | None = None) -> StageSettings:
    """A stage with its format's defaults, and the sport of another."""
    kind = kind_named(name)
    settings = OPTIONS[kind].defaults
    if like and SPORT.name in format_options(kind):
        settings = OPTIONS[kind].apply({SPORT.name: like.sport.name}, settings)._replace(sport=like.sport)
    return StageSettings(HeldSettings(kind, settings))


def with_options(plan: StageSettings, given: Mapping[str, Any]) -> StageSettings:
    """A stage with plain values for its own options and its format's. None leaves a setting as it is."""
    chosen = {
        _ADVANCE.name if name == "cut" else name: value for name, value in given.items() if value is not None
    }
    held = format_options(plan.rules.kind)
    if unknown := chosen.keys() - held.keys() - OF_A_STAGE.keys():
        raise Refusal("stages.no_option", setting=min(unknown))
    theirs = {name: value for name, value in chosen.items() if name not in OF_A_STAGE}
    plan = _holding(plan, OPTIONS[plan.rules.kind].apply(theirs, plan.rules.settings))
    for name, option in OF_A_STAGE.items():
        plan = option.set_in(plan, chosen[name]) if name in chosen else plan
    return plan


def with_stage_options(settings: StagesSettings, number: int, given: Mapping[str, Any]) -> StagesSettings:
    if not 1 <= (whole(number) or 0) <= len(settings.stages):
        raise Refusal("stages.unknown", number=number, last=len(settings.stages))
    return settings.with_stage(number, with_options(settings.stages[number - 1], given))


Row = Sequence[str | Mapping[str, Any]]
"""Stages as they are given: each is a format's name, or its options with that name as "format"."""


def with_row(settings: StagesSettings, row: Row, whole_options: Mapping[str, Any]) -> StagesSettings:
    """The settings with these stages. One whose format stays as it was keeps its other settings.

    `whole_options` are those of the whole tournament, which a stage's own overrule.
    """
    given = [{"format": stage} if isinstance(stage, str) else dict(stage) for stage in row]
    if isinstance(row, str) or not all("format" in stage for stage in given):
        raise TypeError('stages is a list like [{"format": "groups", "groups": 4}, "knockout"]')
    plans, old = [], settings.stages
    for at, stage in enumerate(given):
        name = str(stage.pop("format"))
        kept = at < len(old) and old[at].rules.kind == kind_named(name)
        plans.append(old[at] if kept else new_stage(name, old[0]))
    settings = settings._replace(stages=tuple(plans))
    settings.check_count()
    settings = STAGES.apply(whole_options, settings)
    return settings._replace(stages=tuple(map(with_options, settings.stages, given)))


def _opening_with(settings: StagesSettings, name: str) -> StagesSettings:
    first = settings.stages[0]
    return settings if first.kind.name == name else settings.with_stage(1, new_stage(name, first))


def _of_stage(option: Option, at: int) -> Option:
    """An option of one stage as an option of the whole. `at` is 0 for the first stage and -1 for the last."""

    def put(settings: StagesSettings, value: object) -> StagesSettings:
        return settings.with_stage(at % len(settings.stages) + 1, option.set_in(settings.stages[at], value))

    return option._replace(get=lambda settings: option.value_in(settings.stages[at]), put=put)


def _of_the_swiss(option: Option) -> Option:
    """The same for an option whose use makes the first stage a Swiss."""
    first = _of_stage(option, 0)
    return first._replace(
        get=lambda settings: first.value_in(settings) if settings.stages[0].kind.name == SWISS else None,
        put=lambda settings, value: first.set_in(_opening_with(settings, SWISS), value),
    )


def _of_formats(name: str) -> Option:
    """A format's option as an option of the whole, which sets it in each stage that has it."""
    kind = next(kind for kind in KINDS if name in format_options(kind))
    option = format_options(kind)[name]

    def having(settings: StagesSettings) -> dict[int, StageSettings]:
        return {
            n: plan for n, plan in enumerate(settings.stages, 1) if name in format_options(plan.rules.kind)
        }

    def get(settings: StagesSettings) -> object:
        values = (
            OPTIONS[plan.rules.kind][name].value_in(plan.rules.settings) for plan in having(settings).values()
        )
        return next((value for value in values if value is not None), None)

    def put(settings: StagesSettings, value: object) -> StagesSettings:
        refusal, done = Refusal("stages.no_stage_with", setting=name), False
        for number, plan in having(settings).items():
            try:
                settings, done = settings.with_stage(number, with_options(plan, {name: value})), True
            except Refusal as cause:  # a best-of in chess is only the knockout's
                if (refusal := cause).code != "sport.no_option":
                    raise
        if not done and value != option.value_in(OPTIONS[kind].defaults):
            raise refusal
        return settings

    return option._replace(get=get, put=put, places=option.places | Place.SETTINGS_COMMAND)


_HELD = (*(one.name for one in (*SCORE_OPTIONS, *TABLE_OPTIONS)), COLOURS.name)

STAGES = Options(
    StagesSettings((new_stage(GROUPS), new_stage(KNOCKOUT))),
    ChangeSettings,
    [
        Option(
            "first_stage",
            Type.CHOICE,
            N_("It begins with"),
            help=N_("Stages: groups by default, or a Swiss."),
            choices={GROUPS: N_("Groups"), SWISS: N_("Swiss")},
            get=lambda settings: settings.stages[0].kind.name,
            put=_opening_with,
        ),
        _of_the_swiss(_ROUNDS)._replace(
            name=SWISS,
            label=N_("Swiss rounds"),
            help=N_("Stages: begin with a Swiss of so many rounds; 0 for enough to leave one winner."),
        ),
        _of_the_swiss(_ADVANCE._replace(get=lambda plan: plan.advance))._replace(
            name="cut",
            label=N_("Top cut"),
            help=N_("Stages: how many go on from the Swiss. By default 2, 4 or 8, to suit the field."),
        ),
        *(_of_stage(option, 0) for option in _OF_THE_FIRST),
        *(_of_stage(option, -1) for option in _OF_THE_LAST),
        *map(_of_formats, ("system", *_HELD, "cycles", "together", "third_place", "double")),
        SEEDING,
        Option(
            "by_record",
            Type.SWITCH,
            N_("Rank those who went out together by their records"),
            hint=N_("By all their games, or by their rank in the Swiss. Otherwise they share a place."),
            help=N_("Stages: rank those who went out in one round by all their games, or by Swiss rank."),
        ),
        Option(
            "by_hand",
            Type.SWITCH,
            N_("Start each stage by hand"),
            hint=N_("Otherwise a stage begins as soon as the one before it is decided."),
            help=N_("Stages: each stage waits for “tiltyard start”."),
        ),
    ],
)
