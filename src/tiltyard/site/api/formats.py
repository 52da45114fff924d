"""The requests that create a tournament and change its settings, made from each format's declared options."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from pydantic import Field, RootModel, create_model

from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.files.options import OPTIONS, Place
from tiltyard.formats.registry import REGISTRY
from tiltyard.site.api import requests
from tiltyard.site.api.option_fields import option_field
from tiltyard.site.api.schemas import ActionRequest, FormatSettings, New
from tiltyard.site.tournaments.creating import usual_sport
from tiltyard.site.tournaments.visit import Visit


def _class_name(kind: str) -> str:
    return kind.title().replace("-", "")


def _settings_schema(kind: str) -> type[FormatSettings]:
    base: type[FormatSettings] = REGISTRY.parts("settings_request").get(kind, FormatSettings)
    fields = {name: option_field(option) for name, option in OPTIONS[kind].offered(Place.HTTP).items()}
    schema = create_model(f"{_class_name(kind)}Settings", __base__=base, **fields)
    schema.options = OPTIONS[kind]
    return schema


SETTINGS = {kind: _settings_schema(kind) for kind in REGISTRY}


def _new_schema(kind: str) -> type[New]:
    base: type[New] = REGISTRY.parts("new_request").get(kind, New)
    fields: dict[str, Any] = {"format": (Literal[kind], ...), "settings": (SETTINGS[kind], SETTINGS[kind]())}
    return create_model(f"New{_class_name(kind)}", __base__=base, **fields)


if TYPE_CHECKING:
    AnySettings = FormatSettings

    class AnyNew(New):
        format: str
        settings: FormatSettings

else:  # the members of these unions are only known when the program runs
    AnySettings = Union[*SETTINGS.values()]
    AnyNew = Annotated[Union[*map(_new_schema, REGISTRY)], Field(discriminator="format")]


class NewTournament(RootModel[AnyNew]):
    def first_settings(self) -> object:
        new = self.root
        options = OPTIONS[new.format]
        usual = {} if new.settings.given().get("sport") else usual_sport(new.format, new.title)
        return new.settings.upon(options.apply(usual, new.defaults(options.defaults), Place.HTTP))


class ChangeSettings(ActionRequest):
    """Change settings of the tournament's own format. What is left out stays as it is."""

    action: Literal["settings"]
    settings: AnySettings

    def read(self, visit: Visit) -> Action:
        own, given = SETTINGS[visit.live.tournament.kind], self.settings.given()
        if foreign := given.keys() - own.model_fields.keys():
            raise Refusal(
                "settings.choice", text=min(foreign), setting="settings", known=list(own.model_fields)
            )
        return own.options.change(own.model_validate(given).upon(visit.live.record.state.settings))


if TYPE_CHECKING:
    AnyAction = ActionRequest
else:
    AnyAction = requests.action_requests(ChangeSettings)


class Asked(RootModel[AnyAction]):
    pass
