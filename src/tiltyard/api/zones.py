"""The time zone of the computer that Tiltyard runs on."""

from tiltyard.core.refusal import Refusal
from tiltyard.files.zones import zone_of


def computers_zone() -> str:
    """Return the zone's name, such as America/New_York, which is what a record stores."""
    from tzlocal import get_localzone  # slow to import

    try:
        return str(zone_of(str(get_localzone())))
    except (LookupError, ValueError, Refusal):
        raise Refusal("zone.unnamed") from None
