"""The formats, by the name that a record file gives them."""

from tiltyard.rules.format import Format
from tiltyard.rules.swiss.tournament import Swiss

FORMATS: dict[str, type[Format]] = {Swiss.name: Swiss}
