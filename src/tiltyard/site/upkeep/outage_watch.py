"""Noticing an outage or a restore that happened while a process was not looking.

It may have been stopped, or asleep with its machine, or without its database, which may have been restored.
"""

from datetime import datetime, timedelta
from threading import Lock

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.db.backends.signals import connection_created
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tiltyard.site import environment
from tiltyard.site.models import Installation
from tiltyard.site.tournaments import live
from tiltyard.site.upkeep.outage import make_up_for_outage
from tiltyard.site.web.middleware import Handler

_TRUSTED_FOR = timedelta(seconds=10)
_CODE = settings.EDITION


def join_installation() -> None:
    """Take the site's secret key from the database, and drop what is cached if that has been restored.

    The first process stores its own key there, so that a second machine and a backup have it too.
    """
    site = Installation.objects.filter(pk=1).first() or Installation.objects.get_or_create(pk=1)[0]
    if not environment.given_secret_key():
        if not site.secret_key:
            Installation.objects.filter(secret_key="").update(secret_key=settings.SECRET_KEY)
            site.refresh_from_db()
        settings.SECRET_KEY = site.secret_key
    if (edition := _CODE + site.restored) != settings.EDITION:
        live.forget_all()
        settings.EDITION = edition


class OutageWatch:
    """Looks for an outage. The tick does so every few seconds, and a request only when the tick could not."""

    def __init__(self) -> None:
        self.on_duty = False
        self._looked: datetime | None = None
        self._looking = Lock()

    def begin(self) -> None:
        self.on_duty = True
        connection_created.connect(self._doubt)

    def _doubt(self, **signal: object) -> None:
        """Forget the last look, since a new connection may be to a new database."""
        self._looked = None

    def look(self) -> datetime:
        """Make up for any outage, and return the moment up to which deadlines may be settled."""
        with self._looking:
            return self._look()

    def make_sure(self) -> None:
        if not self._is_sure():
            connection.ensure_connection()  # outside the lock, since it may take long to fail
            with self._looking:
                if not self._is_sure():
                    self._look()

    def _is_sure(self) -> bool:
        looked = self._looked
        return looked is not None and abs(timezone.now() - looked) < _TRUSTED_FOR

    def _look(self) -> datetime:
        try:
            join_installation()
            make_up_for_outage(now := timezone.now())
        except BaseException:
            self._doubt()
            raise
        self._looked = now
        return now


outage_watch = OutageWatch()


def outage_middleware(respond: Handler) -> Handler:
    """Make up for any outage before answering a request, since any request can settle a deadline."""
    if not outage_watch.on_duty:
        raise MiddlewareNotUsed

    def handle(request: HttpRequest) -> HttpResponse:
        outage_watch.make_sure()
        return respond(request)

    return handle
