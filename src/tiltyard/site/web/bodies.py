"""The limits on a request's body, whether or not its length was given in advance."""

from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import cast
from weakref import finalize

from django.conf import settings
from django.core.handlers.wsgi import LimitedStream
from django.http import HttpRequest

from tiltyard.core.refusal import Refusal
from tiltyard.files.json_stream import has_more_values
from tiltyard.files.reading import MEGABYTE
from tiltyard.words.translation import _

MAX_JSON_VALUES = 150_000
"""The most values in one request to the API. The most players, each with every detail, come to 120,000."""
_PART = 64 * 1024


def check_length(request: HttpRequest, largest: int) -> None:
    if int(request.META.get("CONTENT_LENGTH") or 0) > largest:
        raise Refusal("request.too_large", limit=largest // MEGABYTE - 1)


def receive_chunks(request: HttpRequest, largest: int) -> None:
    """Take in a chunked body, which Django would read as empty because it states no length."""
    if "chunked" not in request.META.get("HTTP_TRANSFER_ENCODING", "").lower():
        return
    body = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115 - the view reads it
    try:
        while part := request.META["wsgi.input"].read(_PART):
            request.META["CONTENT_LENGTH"] = str(body.tell() + len(part))
            check_length(request, largest)
            body.write(part)
    except BaseException:
        body.close()
        raise
    length = body.tell()
    body.seek(0)
    stream = LimitedStream(cast(BytesIO, body), length)
    finalize(stream, body.close)
    vars(request)["_stream"] = stream


def check_json(request: HttpRequest) -> None:
    """Refuse a body with too many values.

    It is not parsed first, since a few megabytes of small values would take hundreds in memory.
    """
    if has_more_values(request.body, MAX_JSON_VALUES):
        cause = _("It holds more than {limit} values, the limit for a request.", limit=MAX_JSON_VALUES)
        raise Refusal("request.invalid", place="body", cause=cause)
