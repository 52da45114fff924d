"""What can be asked of a round robin or a cup, besides what every format takes."""

from tiltyard.core.format import Action
from tiltyard.formats.groups.rules.settings import Settings


class Start(Action):
    """Close the entries, freeze the seeding list, and begin round 1."""


class ChangeSettings(Action):
    settings: Settings
