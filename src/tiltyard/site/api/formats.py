"""Every format's part of the API, gathered."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from tiltyard.rules.format import Action
from tiltyard.rules.refusal import Refusal
from tiltyard.site.api import asks, groups, pyramid, swiss
from tiltyard.site.api.given import Ask, FormatSettings
from tiltyard.site.tournaments.visit import Visit

_SETTINGS: dict[str, type[FormatSettings]] = {
    "swiss": swiss.SwissSettings,
    "round-robin": groups.RoundRobinSettings,
    "cup": groups.CupSettings,
    "pyramid": pyramid.PyramidSettings,
}


class ChangeSettings(Ask):
    """Those of the tournament's own format. What is left out stays as it is."""

    action: Literal["settings"]
    settings: swiss.SwissSettings | groups.RoundRobinSettings | groups.CupSettings | pyramid.PyramidSettings

    def read(self, visit: Visit) -> Action:
        own, given = _SETTINGS[visit.live.tournament.kind], self.settings.given()
        if foreign := given.keys() - own.model_fields.keys():
            raise Refusal(
                "settings.choice", text=min(foreign), setting="settings", known=list(own.model_fields)
            )
        return own.changed_by(own.model_validate(given).upon(visit.live.record.state.settings))


class Asked(
    RootModel[
        Annotated[
            asks.Common | ChangeSettings | swiss.Own | groups.Begin | pyramid.Own,
            Field(discriminator="action"),
        ]
    ]
):
    pass


class NewTournament(
    RootModel[
        Annotated[
            swiss.NewSwiss | groups.NewRoundRobin | groups.NewCup | pyramid.NewPyramid,
            Field(discriminator="format"),
        ]
    ]
):
    pass
