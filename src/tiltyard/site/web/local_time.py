"""Writing an instant in the reader's time zone."""

from datetime import datetime

from django.utils import timezone

from tiltyard.words.figures import instant


def local(moment: datetime) -> str:
    return instant(moment, timezone.get_current_timezone())
