"""The settings of a Swiss in the HTTP API."""

from typing import Annotated, Literal

from pydantic import Field

from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.formats.swiss.options import swiss_settings
from tiltyard.formats.swiss.rules import actions
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.site.api.schemas import (
    FormatSettings,
    New,
    Scoring,
    Tiebreaks,
)

Round = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]


class SwissSettings(FormatSettings):
    changed_by = actions.ChangeSettings
    system: Literal["club", "fide"] | None = None
    points: Scoring | None = None
    bye: Literal["win", "draw", "nothing"] | None = None
    colours: bool | None = None
    first_colour: Literal["white", "black"] | None = None
    tiebreaks: Tiebreaks | None = None
    baku: bool | None = None
    clubs_apart: bool | None = None

    def upon(self, old: Settings) -> Settings:
        return swiss_settings(old, **self.given())


class NewSwiss(New):
    format: Literal["swiss"]
    rounds: Round | None = None
    settings: SwissSettings = SwissSettings()

    def first_settings(self) -> Settings:
        return self.settings.upon(Settings.of(System.CLUB))._replace(rounds=self.rounds)
