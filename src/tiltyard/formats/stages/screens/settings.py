"""The settings of a tournament of stages as screens and forms: those of the whole, and each stage's own."""

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.common_options import SEEDING
from tiltyard.files.options import OPTIONS, Options, Place, Type
from tiltyard.files.sport_options import SCORE_OPTIONS, TABLE_OPTIONS
from tiltyard.formats.stages.options import OF_A_STAGE, STAGES, format_options, new_stage, with_options
from tiltyard.formats.stages.rules.actions import ChangeSettings
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.settings import MAX_STAGES, StageSettings, StagesSettings
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens.held import held
from tiltyard.formats.stages.words.settings import planned_stages
from tiltyard.formats.stages.words.stages import kind_title, stage_title
from tiltyard.screens.fields import Fields
from tiltyard.screens.options import fields_of, settings_in
from tiltyard.screens.page import Page, Request
from tiltyard.screens.tiebreak_list import offers
from tiltyard.words.translation import _

_SHOWN_ELSEWHERE = {option.name for option in (SEEDING, *SCORE_OPTIONS, *TABLE_OPTIONS)}
"""The options of a format that the whole tournament has, or that the sport's fields show."""


def kinds_between() -> list[tuple[str, str]]:
    """The kinds of stage that can be added before the last, each with its name and its title."""
    return [(rules.name, kind_title(kind)) for kind, rules in KINDS.items() if not rules.format.eliminates]


def with_stage_added(settings: StagesSettings, plan: StageSettings) -> StagesSettings:
    return settings._replace(stages=(*settings.stages[:-1], plan, settings.stages[-1]))


def _own_names(settings: StagesSettings, number: int) -> list[str]:
    """The options of a stage, besides its format's, that mean something where it stands."""
    plan, last = settings.stages[number - 1], number == len(settings.stages)
    applies = {
        "groups": plan.kind.in_groups and not last,
        "rounds": "rounds" in plan.rules.settings._fields,
        "advance": not last,
        **dict.fromkeys(("best_next", "dealing", "compared"), plan.kind.in_groups and not last),
        "bracket": plan.kind.format.eliminates and number > 1,
        **dict.fromkeys(("consolation", "consolation_places"), last),
    }
    return [name for name, does in applies.items() if does]


def _held_names(plan: StageSettings) -> list[str]:
    offered = OPTIONS[plan.rules.kind].offered(Place.FORM)
    return [name for name in offered if name not in _SHOWN_ELSEWHERE]


def _stage_number(settings: StagesSettings, fields: Fields) -> int:
    if not 1 <= (number := fields.needed("stage")) <= len(settings.stages):
        raise Refusal("stages.unknown", number=number, last=len(settings.stages))
    return number


def more(record: Record[Stages], params: Fields) -> Page:
    state = record.state
    unpaired = (stage for stage in state.stages[::-1] if not stage.rules.in_groups)
    stage = next((stage for stage in unpaired if not stage.rules.format.eliminates), None)
    own = held(record, stage.main, "more") if stage else None
    context = {
        "values": fields_of(STAGES, state.settings),
        "between": kinds_between() if len(state.settings.stages) < MAX_STAGES else [],
        "held": own,
        "has_report": False,
    }
    return Page("stages/more.html", _("Settings and files"), context)


def stage_screen(record: Record[Stages], params: Fields) -> Page:
    settings = record.state.settings
    number = _stage_number(settings, params)
    plan, planned = settings.stages[number - 1], planned_stages(record.state)
    held_options = OPTIONS[plan.rules.kind]
    own = fields_of(Options(plan, ChangeSettings, OF_A_STAGE.values()), plan)  # type: ignore[arg-type]
    context = {
        "screen": "more",
        "number": number,
        "own": own.overlaid({"best_next": plan.best_next or ""}),
        "own_names": _own_names(settings, number),
        "values": fields_of(held_options, plan.rules.settings),
        "held_names": _held_names(plan),
        "has_table": "tiebreaks" in held_options.offered(Place.FORM),
        "double": plan.rules.settings.double if "double" in format_options(plan.rules.kind) else None,
        "codes": offers(),
        "usual_tiebreaks": fields_of(held_options)["tiebreaks"],
        "planned": planned[number - 1] if planned else None,
    }
    title = _("Stage {number}: {stage}", number=number, stage=stage_title(settings.name_of(number)))
    return Page("stages/stage.html", title, context)


def _plain(name: str, fields: Fields) -> object:
    """The value of a stage's own option in a sent form. An emptied number means the usual one."""
    kind = OF_A_STAGE[name].type
    if kind is Type.SWITCH:
        return name in fields
    if kind is Type.NUMBER:
        return fields.number(name) or 0
    return fields.text(name) if kind is Type.CHOICE else fields[name]


def _with_stage_from(settings: StagesSettings, number: int, fields: Fields) -> StagesSettings:
    plan, kind = settings.stages[number - 1], settings.stages[number - 1].rules.kind
    given = {name: _plain(name, fields) for name in _own_names(settings, number)}
    if given.get("consolation") is False:
        del given["consolation_places"]
    if "double" in format_options(kind):
        given["double"] = "double" in fields
    instead = {"colours": True} if fields["system"] == "fide" else {}
    own = settings_in(OPTIONS[kind], fields, plan.rules.settings, **instead)
    return settings.with_stage(
        number, with_options(plan._replace(rules=plan.rules._replace(settings=own)), given)
    )


def changed(record: Record[Stages], fields: Fields) -> Request:
    """The request of any of the forms of settings. Each says how many stages there were when it was shown."""
    settings = record.state.settings
    if fields.number("stages") not in (None, len(settings.stages)):
        raise Refusal("stages.changed")
    if name := fields.text("add"):
        new = with_stage_added(settings, new_stage(name, settings.stages[0]))
        return Request(ChangeSettings(new), ("stage", {"stage": len(settings.stages)}))
    if "stage" not in fields:
        given = {name: fields.text(name) for name in ("sport", "seeding")}
        switches = {name: name in fields for name in ("by_record", "by_hand")}
        return Request(ChangeSettings(STAGES.apply({**given, **switches}, settings)))
    number = _stage_number(settings, fields)
    if "remove" in fields:
        new = settings._replace(stages=(*settings.stages[: number - 1], *settings.stages[number:]))
    else:
        new = _with_stage_from(settings, number, fields)
    return Request(ChangeSettings(new), ("more", {}))
