"""Each format's kit, by the name that a record gives the format."""

from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.screens.kit import Kit
from tiltyard.screens.swiss.kit import SWISS

KITS: dict[str, Kit] = {Swiss.name: SWISS}
