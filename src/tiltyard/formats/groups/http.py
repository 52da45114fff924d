"""What a new cup takes over HTTP, besides its declared options."""

from tiltyard.formats.groups.rules.settings import CupSettings
from tiltyard.site.api.schemas import New


class NewCup(New):
    def defaults(self, usual: CupSettings) -> CupSettings:
        return usual._replace(limit=self.limit or usual.limit)
