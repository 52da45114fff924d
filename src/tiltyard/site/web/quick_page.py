"""The way back to the site's quick page, for somebody who left it to log in and go live."""

import re
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from tiltyard.words.translation import spoken

GO_LIVE = "/go-live/"
"""The address that the quick page is built with, before any route is loaded."""
_COOKIE = "going_live"
_LASTS = timedelta(hours=1)


def quick_address(route: str = "") -> str:
    return f"/quick/{spoken()}.html" + (f"#/{route}" if route else "")


def waiting_tournament(request: HttpRequest) -> str | None:
    """The quick page's id of the tournament that waits to go live."""
    given = request.GET.get("from") or request.COOKIES.get(_COOKIE, "")
    return given if re.fullmatch(r"[0-9A-Za-z]{1,64}", given) else None


def after_login(request: HttpRequest, otherwise: str) -> str:
    """Where a login leads. A cookie says so, since a link in a mail or the terminal carries no `next`."""
    return GO_LIVE if _COOKIE in request.COOKIES else otherwise


def remember(response: HttpResponse, tournament: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(_COOKIE, tournament, _LASTS, secure=secure, httponly=True, samesite="Lax")


def forget(response: HttpResponse) -> None:
    response.delete_cookie(_COOKIE)
