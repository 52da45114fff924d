"""What can be asked of a round robin or a cup, besides what every format takes."""

from tiltyard.formats.groups.rules.settings import Settings
from tiltyard.rules.format import Action


class Start(Action):
    """Close the entries, freeze the seeding list, and begin round 1."""


class ChangeSettings(Action):
    settings: Settings
