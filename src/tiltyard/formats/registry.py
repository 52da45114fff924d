"""The list of formats, by the name that a record file gives them. A new format adds one line here."""

from collections.abc import Mapping

from tiltyard.core.format import Format
from tiltyard.loading import Registry

REGISTRY = Registry(
    {
        "swiss": "tiltyard.formats.swiss.registration",
        "round-robin": "tiltyard.formats.groups.registration",
        "cup": "tiltyard.formats.groups.registration",
        "knockout": "tiltyard.formats.brackets.registration",
        "stages": "tiltyard.formats.stages.registration",
        "tables": "tiltyard.formats.brackets.registration",
        "pyramid": "tiltyard.formats.pyramid.registration",
    }
)

FORMATS: Mapping[str, type[Format]] = REGISTRY.parts("rules")
