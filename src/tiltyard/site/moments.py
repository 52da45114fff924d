"""An instant, for the reader."""

from datetime import datetime

from django.utils import formats, timezone


def local(moment: datetime) -> str:
    return formats.date_format(timezone.localtime(moment), "j M Y, H:i T")
