"""The part of the form for a new tournament that sets up its stages."""

from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.options import GROUPS, STAGES, SWISS, new_stage, with_options, with_stage_options
from tiltyard.formats.stages.rules.outline import outline
from tiltyard.formats.stages.rules.settings import StagesSettings
from tiltyard.formats.stages.screens.settings import kinds_between, with_stage_added
from tiltyard.formats.stages.screens.way import way
from tiltyard.screens.fields import Fields
from tiltyard.screens.messages import in_words
from tiltyard.screens.options import fields_of, settings_in
from tiltyard.screens.page import Page
from tiltyard.screens.tiebreak_list import offers

EXAMPLE = 16
"""The field that the picture shows while there are no players."""
_OF_GROUPS = ("groups", "advance", "best_next", "dealing", "compared", "cycles")
_OF_A_SWISS = (SWISS, "cut", "system")
_FOLDED = (
    *(
        "best_next",
        "dealing",
        "compared",
        "cycles",
        "bracket",
        "consolation",
        "double",
        "by_record",
        "by_hand",
    ),
    *("seeding", "middle", "last_best_of"),
)


def _first_stage(fields: Fields) -> str:
    return SWISS if "top_cut" in fields else GROUPS


def first_settings(fields: Fields) -> StagesSettings:
    # A form that has just been switched from the other first stage still sends that one's fields.
    instead: dict[str, object] = dict.fromkeys(_OF_GROUPS if "top_cut" in fields else _OF_A_SWISS)
    instead["first_stage"] = _first_stage(fields)
    if "consolation" not in fields:
        instead["consolation_places"] = None
    if "top_cut" in fields and fields["system"] == "fide":
        instead["colours"] = True
    settings = settings_in(STAGES, fields, None, **instead)
    if name := fields.text("middle"):
        given = {"advance": fields.number("middle_advance")}
        settings = with_stage_added(settings, with_options(new_stage(name, settings.stages[0]), given))
    return with_stage_options(settings, len(settings.stages), {"best_of": fields.number("last_best_of")})


def choices_at_once(fields: Fields, count: int) -> Page:
    """The form with the picture of the way for so many players, or for an example if there are none yet."""
    defaults = fields_of(STAGES, STAGES.apply({"first_stage": _first_stage(fields)}))
    usual = defaults.overlaid({"tiebreaks": "", "best_next": ""})
    sent = "bracket" in fields
    context: dict[str, object] = {
        "values": usual.overlaid(fields),
        "is_swiss": "top_cut" in fields,
        "rounds_field": SWISS,
        "unusual": sent and any(fields[name] != usual[name] for name in _FOLDED),
        "between": kinds_between(),
        "codes": offers(),
        "usual_tiebreaks": defaults["tiebreaks"],
        "example": 0 if count > 1 else EXAMPLE,
        "picture": None,
        "first": None,
        "misfit": "",
    }
    try:
        settings = first_settings(fields)
        stages = outline(settings, count if count > 1 else EXAMPLE)
        context |= {"picture": way(stages, settings.sport), "first": stages[0]}
    except Refusal as misfit:
        context["misfit"] = in_words(misfit, None) if count > 1 else ""
    return Page("stages/choices.html", "", context)


def choices(fields: Fields) -> Page:
    """The form of a host where players enter later. `fields` is what was typed, if it is shown again."""
    shown = choices_at_once(Fields({"top_cut": "on"} if "top_cut" in fields else {}), 0).context
    return choices_at_once(fields, 0).given(picture=shown["picture"], first=None, is_static=True)
