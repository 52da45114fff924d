"""What can be asked of a round robin or a cup, besides what every format takes."""

from tiltyard.rules.format import Action
from tiltyard.rules.groups.settings import Settings


class Start(Action):
    """Close the entries, freeze the seeding list, and begin round 1."""


class ChangeSettings(Action):
    settings: Settings
