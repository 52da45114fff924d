"""The adapter that tells allauth how this site sends mail, saves a sign-up and words its messages."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from tiltyard.site import limits
from tiltyard.site.mail.outbox import post_link
from tiltyard.site.models import Account, Community, Mail
from tiltyard.site.people import signups
from tiltyard.site.web.quick_page import after_login
from tiltyard.site.web.rate_limits import check_hourly
from tiltyard.words.translation import N_, _, speaking, spoken

_CONFIRM = (
    N_("Confirm your address"),
    N_("To confirm that this address is yours, open the link. If you asked for nothing, ignore this mail."),
    "activate_url",
)
_LETTERS = {
    "email_confirmation": _CONFIRM,
    "email_confirmation_signup": _CONFIRM,
    "password_reset_key": (
        N_("Choose a new password"),
        N_("To choose a new password, open the link. If you did not ask for one, ignore this mail."),
        "password_reset_url",
    ),
    "account_already_exists": (
        N_("You have an account already"),
        N_("Somebody tried to sign up with this address again. If you lost your password, open the link."),
        "password_reset_url",
    ),
    "unknown_account": (
        N_("This address has no account"),
        N_(
            "Somebody asked for a new password for this address, but it has no account. You can sign up here."
        ),
        "signup_url",
    ),
}
_WORTH_PASSING_ON = ("email_confirmation", "password_reset_key")
"""The letters that are kept without a mail server. The others have no secret link to pass on."""
# No others: the masthead shows who is logged in, and the page says which mail is on its way.
_TOLD = {
    "cannot_delete_primary_email": N_("An account needs an address, so this one stays."),
    "email_confirmation_failed": N_("That address could not be confirmed. Another account has it."),
    "email_confirmed": N_("Your address is confirmed."),
    "email_deleted": N_("The address has been removed."),
    "password_changed": N_("Your password has been changed."),
}


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_mail(self, template_prefix: str, email: str, context: Mapping[str, Any]) -> None:
        letter = template_prefix.rpartition("/")[2]
        if not settings.SMTP and letter not in _WORTH_PASSING_ON:
            return
        links = Mail.objects.filter(to=email, is_news=False)
        check_hourly(links, limits.HOURLY_LINKS_TO_ONE, timezone.now(), "written_at")
        subject, body, link = _LETTERS[letter]
        # From the public address, whichever one the request came to.
        address = settings.PUBLIC_URL + urlsplit(context[link]).path
        reader = context.get("user") or Account.objects.filter(email=email).first()
        with speaking((reader and reader.language) or spoken()):
            heading = _("{event}: {news}", event=Community.get().name, news=_(subject))
            post_link(email, heading, f"{_(body)}\n\n{address}\n", reader)

    def save_user(self, request: HttpRequest, user: Account, form: Any, commit: bool = True) -> Account:
        user.name, user.time_zone = form.cleaned_data["name"], form.cleaned_data["time_zone"]
        user.language = spoken()  # mail has no browser to ask
        if earlier := signups.own(user.name).first():
            replaced = _("This replaces your sign-up with {address}.", address=earlier.email)
            messages.info(request, replaced)
        signups.replaceable(user.name).delete()
        super().save_user(request, user, form, commit)
        signups.remember(request, user)
        return user

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        message = (message_template or "").rpartition("/")[2].removesuffix(".txt")
        if message == "email_confirmation_sent" and settings.SMTP and request.user.is_authenticated:
            messages.add_message(request, level, _("A link to confirm the address is on its way."))
        elif told := _TOLD.get(message):
            messages.add_message(request, level, _(told))

    def get_login_redirect_url(self, request: HttpRequest) -> str:
        return after_login(request, super().get_login_redirect_url(request))

    def get_signup_redirect_url(self, request: HttpRequest) -> str:
        return after_login(request, super().get_signup_redirect_url(request))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")
