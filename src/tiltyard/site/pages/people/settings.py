"""A member's own pages."""

from datetime import timedelta

from allauth.account.decorators import reauthentication_required
from django.conf import settings
from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tiltyard.core.players import folded
from tiltyard.files.zones import time_zones
from tiltyard.site.limits import MAX_TOKENS
from tiltyard.site.mail.outbox import TOPICS
from tiltyard.site.models import Account, Tournament
from tiltyard.site.people import deleting
from tiltyard.site.people.forms import Preferences, TokenForm
from tiltyard.site.tournaments.live import refresh_pages
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import fields_of, page, posted
from tiltyard.site.web.responses import came_from
from tiltyard.site.web.tokens import issue
from tiltyard.words.translation import _, languages, speaking

_NEW_TOKEN = "new_token"
"""The cookie that carries a token to the page that shows it. A session would put it in the database."""


def preferences(request: HttpRequest) -> HttpResponse:
    member = member_of(request)
    if (language := request.POST.get("switch", "")) in languages():
        member.language = language
        member.save(update_fields=["language"])
        return redirect(came_from(request, reverse("home")))
    form = Preferences(member, posted(request))
    if form.is_valid():
        with transaction.atomic():
            if "name" in form.changed_data:
                refresh_pages(Tournament.objects.filter(deleting.tournaments_showing(member)))
            form.save()
        with speaking(member.language or settings.LANGUAGE_CODE):
            messages.success(request, _("Saved."))
        return redirect("settings")
    context = {
        "form": form,
        "zones": [(zone, zone.replace("_", " ")) for zone in time_zones()],
        "topics": TOPICS,
    }
    return page(request, "people/settings.html", context)


def tokens(request: HttpRequest) -> HttpResponse:
    member = member_of(request)
    if "revoke" in request.POST:
        member.tokens.filter(pk=fields_of(request).needed("revoke")).delete()
        messages.success(request, _("The token no longer works."))
        return redirect("tokens")
    form, salt = TokenForm(posted(request)), str(member.pk)
    response: HttpResponse
    if form.is_valid() and (secret := _new_token(member, form)):
        response = redirect("tokens")  # so that reloading the page does not send the form again
        response.set_signed_cookie(
            _NEW_TOKEN,
            secret,
            salt,
            path=request.path,
            secure=request.is_secure(),
            httponly=True,
            samesite="Strict",
        )
        return response
    secret = request.get_signed_cookie(_NEW_TOKEN, None, salt, max_age=timedelta(minutes=5))
    context = {"form": form, "secret": secret, "tokens": member.tokens.order_by("id")}
    response = page(request, "people/tokens.html", context)
    response.delete_cookie(_NEW_TOKEN, request.path)
    response["Cache-Control"] = "no-store"
    return response


@transaction.atomic
def _new_token(member: Account, form: TokenForm) -> str | None:
    """Issue a token and return its secret, or return None with the reason on the form."""
    Account.objects.select_for_update(no_key=True).get(pk=member.pk)  # a double tap waits for the first
    label, labels = form.cleaned_data["label"], list(member.tokens.values_list("label", flat=True))
    if folded(label) in map(folded, labels):
        form.add_error("label", _("You have a token for this already. To replace it, revoke it first."))
    elif len(labels) >= MAX_TOKENS:
        form.add_error("label", _("There is room for {limit} tokens. Revoke one first.", limit=MAX_TOKENS))
    return None if form.errors else issue(member, label)


@reauthentication_required  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    member = member_of(request)
    if "sure" not in request.POST:
        return page(request, "people/delete.html", {"needed": deleting.is_last_administrator(member)})
    deleting.delete_account(member)
    auth.logout(request)
    messages.success(request, _("Your account has been deleted."))
    return redirect("home")
