"""The list of first steps for a new site's administrator."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tiltyard.site.models import Account, Community, Tournament
from tiltyard.site.web.responses import came_from
from tiltyard.words.translation import _


class FirstStep(NamedTuple):
    """One line of the list. Whether it is done is read from the site, so nobody has to tick it."""

    what: str
    hint: str
    address: str
    done: bool


def first_steps() -> list[FirstStep]:
    """The steps, or none once all are done or the list has been hidden."""
    if (community := Community.get()).first_steps_hidden:
        return []
    steps = [
        FirstStep(
            _("Write a welcome"),
            _("Say who you are, and when and where you play."),
            reverse("admin", fragment="welcome"),
            bool(community.welcome),
        ),
        FirstStep(
            _("Add your logo or colour"),
            _("They appear on every page."),
            reverse("admin", fragment="branding"),
            bool(community.logo or community.accent),
        ),
        FirstStep(
            _("Create a tournament"),
            _("Paste a list of names, or let members enter."),
            reverse("new"),
            Tournament.objects.exists(),
        ),
        FirstStep(
            _("Invite your members"),
            _("They sign up at {address}", address=settings.PUBLIC_URL + reverse("account_signup")),
            reverse("members"),
            Account.objects.filter(is_active=True)[1:].exists(),
        ),
    ]
    return [] if all(step.done for step in steps) else steps


def hide(request: HttpRequest) -> HttpResponse:
    Community.objects.update(first_steps_hidden=True)
    return redirect(came_from(request, reverse("home")))
