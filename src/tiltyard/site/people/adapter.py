"""Where allauth is told how this site does things."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.core.mail import send_mail
from django.http import HttpRequest
from django.urls import reverse

from tiltyard.site.models import Account, Community
from tiltyard.site.people.forms import unclaimed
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
        subject, body, link = _LETTERS[template_prefix.rpartition("/")[2]]
        # From the public address, whichever one the request came to.
        address = settings.PUBLIC_URL + urlsplit(context[link]).path
        own = Account.objects.filter(email=email).values_list("language", flat=True).first()
        with speaking(own or spoken()):
            heading = _("{event}: {news}", event=Community.get().name, news=_(subject))
            send_mail(heading, f"{_(body)}\n\n{address}\n", None, [email])

    def save_user(self, request: HttpRequest, user: Account, form: Any, commit: bool = True) -> Account:
        user.name, user.time_zone = form.cleaned_data["name"], form.cleaned_data["time_zone"]
        user.language = spoken()  # mail has no browser to ask
        unclaimed(user.name).delete()
        super().save_user(request, user, form, commit)
        return user

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if told := _TOLD.get((message_template or "").rpartition("/")[2].removesuffix(".txt")):
            messages.add_message(request, level, _(told))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")
