"""The responses to errors: a page, a message for a page's script, or the API's JSON, with the same code."""

import sys
from collections.abc import Collection
from typing import Any, Protocol

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified, JsonResponse

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import TooLarge
from tiltyard.files.lists.doubts import UnclearList
from tiltyard.screens.kit import Kit
from tiltyard.screens.page import message
from tiltyard.site.models import Community
from tiltyard.site.web.embeds import is_embed
from tiltyard.site.web.locks import Busy
from tiltyard.site.web.rendering import fragment, page
from tiltyard.site.web.transient_errors import is_transient
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

_STATUSES = {
    "access.login": 401,
    "access.token": 401,
    "tournament.unknown": 404,
    "game.unknown": 404,
    "draft.none": 404,
    "screen.unknown": 404,
    "file.too_large": 413,
    "request.too_large": 413,
    "list.unclear": 422,
    "request.invalid": 422,
    "request.key_reused": 422,
    "request.unreadable": 400,
    "setup.used": 404,
    "rate.limit": 429,
}
_AGAIN_SECONDS = "3"


class OpenTournament(Protocol):
    """The tournament that an error is about. Its record has the names that the message needs."""

    id: int
    record: Record[Any]

    @property
    def kit(self) -> Kit: ...


def code_of(error: TiltyardError) -> str:
    if isinstance(error, Refusal):
        return error.code
    if isinstance(error, UnclearList):
        return "list.unclear"
    return "file.too_large" if isinstance(error, TooLarge) else "file.unreadable"


def status_of(error: TiltyardError) -> int:
    code = code_of(error)
    usual = 403 if code.startswith("access.") else 422 if code.endswith(".unreadable") else 409
    return _STATUSES.get(code, usual)


def in_words(error: TiltyardError, live: OpenTournament | None = None) -> str:
    if not isinstance(error, Refusal):
        return str(error)
    if live is None:
        return sentence(error, {})
    with live.kit.in_words(live.record):
        return sentence(error, live.record.roster)


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def refused(
    request: HttpRequest, error: TiltyardError, live: OpenTournament | None = None, *, looking: bool = False
) -> HttpResponse:
    """The response to an error. With `looking`, nothing was to be done, so what cannot be shown is a 404."""
    status = status_of(error)
    return _problem(
        request, 404 if looking and status == 409 else status, code_of(error), in_words(error, live), live
    )


def _problem(
    request: HttpRequest, status: int, code: str, cause: str, live: OpenTournament | None = None
) -> HttpResponse:
    if request.path.startswith("/api/"):
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return JsonResponse({"code": code, "message": cause}, status=status, headers=challenge)
    if wants_json(request):
        told = message("problem", [cause])
        return JsonResponse({"code": code, "message": fragment(told.template, told.context)}, status=status)
    if status == 401:
        return redirect_to_login(
            request.get_full_path() if request.method == "GET" else _form(request) or "/"
        )
    context = {"status": status, "cause": cause, "tournament": live and live.id, "form": _form(request)}
    template = "embed/page.html" if is_embed(request) else "site/problem.html"
    if status in (400, 500, 503):  # the database may be the cause, or the address, so ask neither
        bare: dict[str, object] = {"community": Community(), "account": None, "flashes": [], "request": None}
        return HttpResponse(fragment(template, context | bare), status=status)
    return page(request, template, context, status)


def _form(request: HttpRequest) -> str | None:
    """The address of the form that was sent, if it has a page of its own. Its script keeps what was typed."""
    rule = request.resolver_match and getattr(request.resolver_match.func, "rule", None)
    return request.get_full_path() if rule and request.method == "POST" and "GET" in rule.methods else None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return _problem(request, 413, "request.too_large", _("That is more than the site takes at once."))
    if isinstance(exception, DisallowedHost):
        cause = _(
            "The site does not know itself by this address. Whoever runs it can name it in TILTYARD_URL."
        )
        return _problem(request, 400, "request.host", cause)
    return refused(request, Refusal("request.unreadable"))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, Refusal("access.page"))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, Refusal("screen.unknown"))


def wrong_method(request: HttpRequest, allowed: Collection[str]) -> HttpResponse:
    """The 405 response, as when a form's address is opened from a browser's history."""
    response = _problem(request, 405, "request.method", in_words(Refusal("screen.unknown")))
    response["Allow"] = ", ".join(allowed)
    return response


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = _("This form was too old, or came from another site. Nothing was done: load the page afresh.")
    return _problem(request, 403, "request.forged", cause)


def _later(request: HttpRequest, code: str, cause: str) -> HttpResponse:
    response = _problem(request, 503, code, cause)
    response["Retry-After"], response["Cache-Control"] = _AGAIN_SECONDS, "no-store"
    if request.method == "GET":
        response["Refresh"] = _AGAIN_SECONDS
    return response


def site_full(request: HttpRequest) -> HttpResponse:
    return _later(request, "site.full", _("The site has too many visitors just now. Try again in a moment."))


def fault(request: HttpRequest) -> HttpResponse:
    if isinstance(error := sys.exception(), Busy):
        if "X-Poll" in request.headers:  # the page is as it was, and will ask again
            return HttpResponseNotModified()
        return _later(request, "site.busy", _("This tournament is busy. Try again in a few seconds."))
    if is_transient(error):
        cause = _(
            "The site cannot use its database just now, or its disk is full. "
            "All that it has confirmed is safe. Try again in a moment."
        )
        return _later(request, "site.away", cause)
    return _problem(
        request,
        500,
        "site.fault",
        _("That did not work, because of a fault in the site. Try again in a moment."),
    )
