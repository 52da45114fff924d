"""The round robin and the cup in the API's words."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from tiltyard.formats.groups.options import cup_settings, round_robin_settings
from tiltyard.formats.groups.rules import actions, settings
from tiltyard.formats.groups.rules.schedule import MAX_CYCLES
from tiltyard.site.api.schemas import Count, FormatSettings, New, Scoring, Tiebreaks


class RoundRobinSettings(FormatSettings):
    changed_by = actions.ChangeSettings
    cycles: Annotated[int, Field(ge=1, le=MAX_CYCLES)] | None = None
    table: Literal["fide", "kiba"] | None = None
    seeding: Literal["rating", "hand", "lot"] | None = None
    points: Scoring | None = None
    tiebreaks: Tiebreaks | None = None
    together: bool | None = None
    colours: bool | None = None

    def upon(self, old: settings.RoundRobinSettings) -> settings.RoundRobinSettings:
        return round_robin_settings(old, **self.given())


class CupSettings(FormatSettings):
    changed_by = actions.ChangeSettings
    start: Annotated[AwareDatetime | None, Field(description="It starts by itself then")] = None
    most_players: Count | None = None
    qualification_tiebreaks: Tiebreaks | None = None
    semifinal_tiebreaks: Tiebreaks | None = None
    together: bool | None = None
    colours: bool | None = None

    def upon(self, old: settings.CupSettings) -> settings.CupSettings:
        start = self.start if "start" in self.model_fields_set else old.start
        old = old._replace(start=start, limit=self.most_players or old.limit)
        return cup_settings(old, **self.given("start", "most_players"))


class NewRoundRobin(New):
    format: Literal["round-robin"]
    settings: RoundRobinSettings = RoundRobinSettings()

    def first_settings(self) -> object:
        return self.settings.upon(settings.RoundRobinSettings())


class NewCup(New):
    format: Literal["cup"]
    settings: CupSettings = CupSettings()

    def first_settings(self) -> object:
        usual = settings.CupSettings()
        return self.settings.upon(usual._replace(limit=self.limit or usual.limit))
