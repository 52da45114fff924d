"""A declared option as a field of a request."""

from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BeforeValidator, Field

from tiltyard.files.options import Option, Type, translated
from tiltyard.site.api.schemas import Count, Scoring, Text, Tiebreaks
from tiltyard.words.translation import speaking

_MOST_LINES = 1000
_ANNOTATIONS: dict[Type, Any] = {
    Type.SWITCH: bool,
    Type.NUMBER: Count,
    Type.TEXT: Text,
    Type.LINES: Annotated[list[Text], Field(max_length=_MOST_LINES)],
    Type.SCORING: Scoring,
    Type.TIEBREAKS: Tiebreaks,
    Type.MOMENT: AwareDatetime,
}


def option_field(option: Option) -> Any:
    """Return an option's type and default for pydantic. An option that is left out stays as it is."""
    kind: Any
    if option.limits:
        kind = Annotated[int, Field(ge=option.limits[0], le=option.limits[-1])]
    elif option.choices and option.type is not Type.NUMBER:
        kind = Literal[tuple(map(str, option.choices))]
        if option.aliases:
            kind = Annotated[kind, BeforeValidator(lambda sent: option.choice_named(str(sent)) or sent)]
    else:
        kind = _ANNOTATIONS[option.type]
    with speaking("en"):
        return kind | None, Field(None, description=translated(option.label))
