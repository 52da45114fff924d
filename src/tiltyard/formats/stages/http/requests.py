"""The full row of stages, which the settings take over HTTP besides the short forms."""

from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from tiltyard.files.options import Place
from tiltyard.formats.stages.options import OF_A_STAGE, STAGES, format_options, with_row
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.settings import MAX_BRACKET_TEXT, MAX_STAGES, StagesSettings
from tiltyard.site.api.option_fields import option_field
from tiltyard.site.api.schemas import FormatSettings, Schema

_OPTIONS = {name: option for kind in KINDS for name, option in format_options(kind).items()} | OF_A_STAGE
_FIELDS: dict[str, Any] = {
    "format": (Literal[tuple(rules.name for rules in KINDS.values())], ...),
    **{name: option_field(option) for name, option in _OPTIONS.items()},
    "bracket": (Annotated[str, Field(max_length=MAX_BRACKET_TEXT, examples=["A1-B2 B1-A2"])] | None, None),
}
StageGiven: Any = create_model(
    "StageGiven",
    __base__=Schema,
    __doc__="One stage, with its own settings and those of its format. They overrule those of the whole.",
    **_FIELDS,
)


class WholeSettings(FormatSettings):
    stages: Annotated[
        list[StageGiven] | None,
        Field(
            max_length=MAX_STAGES,
            description="Every stage in order. One whose format stays the same keeps its other settings",
        ),
    ] = None

    def upon(self, old: StagesSettings) -> StagesSettings:
        if self.stages is None:
            return STAGES.apply(self.given("stages"), old, Place.HTTP)
        return with_row(old, self.given()["stages"], self.given("stages"))
