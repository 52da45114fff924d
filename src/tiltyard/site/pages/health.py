"""The health check and the site's icon, which are the same for everybody."""

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse

from tiltyard.screens import icon


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM site_community")
    except DatabaseError:
        return HttpResponse("no database\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain", headers={"Cache-Control": "no-store"})


def site_icon(request: HttpRequest) -> HttpResponse:
    return HttpResponse(icon.svg(), "image/svg+xml", headers={"Cache-Control": "max-age=86400"})
