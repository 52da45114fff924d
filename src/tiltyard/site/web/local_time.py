"""An instant, for the reader."""

from datetime import datetime

from django.utils import timezone

from tiltyard.words.figures import instant


def local(moment: datetime) -> str:
    return instant(moment, timezone.get_current_timezone())
