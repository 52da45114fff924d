"""The responses to the pages that update themselves. Their script gets JSON, and a browser a redirect."""

from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme

from tiltyard.core.refusal import TiltyardError
from tiltyard.screens.page import Download, message
from tiltyard.site.web.errors import code_of, status_of, wants_json
from tiltyard.site.web.members import account_of
from tiltyard.site.web.rendering import flash, fragment, page
from tiltyard.site.web.tickets import holds_any


def etag_of(request: HttpRequest, revision: object) -> str:
    """The ETag of a page, as this reader gets it."""
    account = account_of(request)
    reader = f"{account.pk if account else 0}{'t' if holds_any(request) else ''}"
    return f'W/"{settings.EDITION}-{revision}-{translation.get_language()}-{reader}"'


def answer(request: HttpRequest, html: str, then: str | None, home: str = "") -> HttpResponse:
    if wants_json(request) and not then:
        return JsonResponse({"message": html})
    flash(request, html)
    return JsonResponse({"go": then}) if wants_json(request) else redirect(then or came_from(request, home))


def came_from(request: HttpRequest, otherwise: str) -> str:
    address = request.headers.get("Referer", "")
    ours = url_has_allowed_host_and_scheme(address, {request.get_host()}) and "/do/" not in address
    return address if ours else otherwise


def refusal_response(
    request: HttpRequest, error: TiltyardError, told: str, home: str, again: str | None = None
) -> HttpResponse:
    """The answer to a refused form. `again` has its own fields, where text areas will not do."""
    if wants_json(request):
        return JsonResponse({"message": told, "code": code_of(error)}, status=status_of(error))
    typed = {
        name: value
        for name, value in request.POST.items()
        if name not in ("csrfmiddlewaretoken", "key", "entry")
    }
    context = {"told": told, "typed": typed, "again": again, "back": came_from(request, home)}
    return page(request, "tournaments/refused.html", context, status_of(error))


def attachment(made: Download) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, made.name),
        "Cache-Control": "private, no-store",
    }
    if made.notes:
        told = message("warning", [" ".join(made.notes)[:600]])
        headers["X-Notes"] = quote(fragment(told.template, told.context))
    return HttpResponse(made.data, made.media_type, headers=headers)
