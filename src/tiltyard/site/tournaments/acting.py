"""A form sent from a tournament's page. The page's script gets JSON; a browser without it, a redirect."""

import json

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from tiltyard.rules.refusal import TiltyardError
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page, message
from tiltyard.site.people.members import member_of
from tiltyard.site.problems import by_script, code_of, status_of
from tiltyard.site.rendering import fields_of, flash, page
from tiltyard.site.tournaments import running
from tiltyard.site.tournaments.forms import FORMS, request_for
from tiltyard.site.tournaments.host import SiteHost
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.tournaments.writing import Done, write
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def act(request: HttpRequest, tournament: int, name: str) -> HttpResponse:
    fields = fields_of(request)
    with visiting(tournament, member_of(request)) as visit:
        host = SiteHost(request, visit)
        try:
            if name == "delete":
                running.delete(visit)
                messages.success(request, _("The tournament has been deleted."))
                return _answer(request, "", reverse("tournaments"))
            done = write(visit, lambda visit: request_for(visit, name, fields), _key(name, fields))
        except TiltyardError as error:
            return _refused(request, host, error)
        told = _told(visit, name, done)
        then = done.request and done.request.then
        return _answer(
            request, host.render(told) if told else "", then and host.url(then[0], **then[1]), host.home
        )


def _key(name: str, fields: Fields) -> str | None:
    return json.dumps([name, sorted(fields.items()), len(fields.attached or b"")]) if fields["key"] else None


def _told(visit: Visit, name: str, done: Done) -> Page | None:
    record = visit.live.record
    if done.request is None:
        return None
    if name not in FORMS and visit.is_staff:
        return visit.live.kit.after_change(record, done.change, done.request)
    lines = [sentence(notice, record.roster) for notice in done.change.notices]
    if name in FORMS and FORMS[name].done:
        lines.insert(0, _(FORMS[name].done))
    return message("done", lines) if lines else None


def _answer(request: HttpRequest, html: str, then: str | None, home: str = "") -> HttpResponse:
    if by_script(request) and not then:
        return JsonResponse({"message": html})
    flash(request, html)
    return JsonResponse({"go": then}) if by_script(request) else redirect(then or _came_from(request, home))


def _came_from(request: HttpRequest, otherwise: str) -> str:
    address = request.headers.get("Referer", "")
    ours = url_has_allowed_host_and_scheme(address, {request.get_host()}) and "/do/" not in address
    return address if ours else otherwise


def _refused(request: HttpRequest, host: SiteHost, error: TiltyardError) -> HttpResponse:
    live = host.visit.live
    told = host.render(live.kit.after_refusal(live.record, error))
    if by_script(request):
        return JsonResponse({"message": told, "code": code_of(error)}, status=status_of(error))
    typed = {
        name: value
        for name, value in request.POST.items()
        if name not in ("csrfmiddlewaretoken", "key", "entry")
    }
    context = {"told": told, "typed": typed, "back": _came_from(request, host.home)}
    return page(request, "tournaments/refused.html", context, status_of(error))
