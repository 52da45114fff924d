"""What a new Swiss takes over HTTP, besides its declared options."""

from typing import Annotated

from pydantic import Field

from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.site.api.schemas import New


class NewSwiss(New):
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None

    def defaults(self, usual: Settings) -> Settings:
        return usual._replace(rounds=self.rounds)
