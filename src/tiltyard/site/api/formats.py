"""Every format's part of the API, gathered."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, RootModel

from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.http import requests as brackets
from tiltyard.formats.groups import http as groups
from tiltyard.formats.pyramid import http as pyramid
from tiltyard.formats.swiss import http as swiss
from tiltyard.site.api import requests
from tiltyard.site.api.schemas import ActionRequest, FormatSettings
from tiltyard.site.tournaments.visit import Visit

_SETTINGS: dict[str, type[FormatSettings]] = {
    "swiss": swiss.SwissSettings,
    "round-robin": groups.RoundRobinSettings,
    "cup": groups.CupSettings,
    "pyramid": pyramid.PyramidSettings,
    "tables": brackets.TablesSettings,
    "knockout": brackets.KnockoutSettings,
}


class ChangeSettings(ActionRequest):
    """Those of the tournament's own format. What is left out stays as it is."""

    action: Literal["settings"]
    settings: (
        swiss.SwissSettings
        | groups.RoundRobinSettings
        | groups.CupSettings
        | brackets.TablesSettings
        | brackets.KnockoutSettings
        | pyramid.PyramidSettings
    )

    def read(self, visit: Visit) -> Action:
        own, given = _SETTINGS[visit.live.tournament.kind], self.settings.given()
        if foreign := given.keys() - own.model_fields.keys():
            raise Refusal(
                "settings.choice", text=min(foreign), setting="settings", known=list(own.model_fields)
            )
        return own.changed_by(own.model_validate(given).upon(visit.live.record.state.settings))


if TYPE_CHECKING:
    AnyAction = ActionRequest
else:
    AnyAction = requests.action_requests(ChangeSettings)


class Asked(RootModel[AnyAction]):
    pass


class NewTournament(
    RootModel[
        Annotated[
            swiss.NewSwiss
            | groups.NewRoundRobin
            | groups.NewCup
            | brackets.NewTables
            | brackets.NewKnockout
            | pyramid.NewPyramid,
            Field(discriminator="format"),
        ]
    ]
):
    pass
