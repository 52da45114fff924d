"""The forms for signing up, a member's preferences and a new token."""

import re
from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.db.models import QuerySet

from tiltyard.core.players import check_text, folded
from tiltyard.core.refusal import Refusal
from tiltyard.files.lists.entries import tidy
from tiltyard.files.zones import time_zones
from tiltyard.site.limits import MAX_ALIASES, MAX_NAME, MAX_PROSE
from tiltyard.site.mail.outbox import TOPICS
from tiltyard.site.models import Account
from tiltyard.site.people import signups
from tiltyard.site.people.names import is_reserved
from tiltyard.site.web.user_text import check_no_address
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


class ShortTextField(forms.CharField):
    """A short text that others will read."""

    def __init__(self, max_length: int = MAX_NAME, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        text = tidy(super().to_python(value) or "")
        try:
            check_text(text, len(text))
            check_no_address(text)
        except Refusal as refusal:
            raise forms.ValidationError(sentence(refusal, {})) from None
        return text


def free_name(name: str, others: QuerySet[Account]) -> str:
    if "@" in folded(name) or not any(letter.isalnum() for letter in name):
        raise forms.ValidationError(_("A name needs a letter or a digit, and cannot hold an @."))
    if is_reserved(name):
        raise forms.ValidationError(_("The site itself uses this name, so no member can have it."))
    if others.filter(folded_name=folded(name)).exists():
        raise forms.ValidationError(_("Another member has this name. Add an initial or your town."))
    return name


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    name = ShortTextField()
    time_zone = forms.CharField(required=False)

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        others = Account.objects.exclude(pk__in=signups.replaceable(name))
        if others.filter(pk__in=signups.unconfirmed(name)).exists():
            raise forms.ValidationError(
                _(
                    "Somebody has signed up with this name, and has yet to confirm their address. "
                    "If that was you, log in to have the link sent again. "
                    "Otherwise add an initial or your town."
                )
            )
        return free_name(name, others)

    def clean_time_zone(self) -> str:
        """The browser's word for it, if we know that zone."""
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in time_zones() else ""


class Preferences(forms.Form):
    name = ShortTextField()
    club = ShortTextField(required=False)
    aliases = forms.CharField(required=False, max_length=MAX_PROSE)
    language = forms.ChoiceField(required=False, choices=lambda: settings.LANGUAGES)
    time_zone = forms.ChoiceField(required=False, choices=lambda: [(zone, zone) for zone in time_zones()])
    wanted = forms.MultipleChoiceField(required=False, choices=list(TOPICS.items()))

    def __init__(self, account: Account, data: Any = None) -> None:
        initial = {name: getattr(account, name) for name in ("name", "club", "language", "time_zone")}
        initial["aliases"] = "\n".join(f"{site}: {name}" for site, name in account.aliases)
        initial["wanted"] = [topic for topic in TOPICS if topic not in account.muted]
        super().__init__(data, initial=initial)
        self.account = account

    def clean_name(self) -> str:
        return free_name(self.cleaned_data["name"], Account.objects.exclude(pk=self.account.pk))

    def clean_aliases(self) -> list[list[str]]:
        found = []
        for number, line in enumerate(self.cleaned_data["aliases"].splitlines(), 1):
            site, _colon, name = (
                ShortTextField(2 * MAX_NAME, required=False)
                .clean(re.sub(r"^\s*https?://", "", line))
                .partition(":")
            )
            if line.strip() and not (site and name.strip()):
                raise forms.ValidationError(
                    _("Write line {number} as the site, a colon, and your name there.", number=number)
                )
            found += [[site.strip(), name.strip()]] if site else []
        if len(found) > MAX_ALIASES:
            raise forms.ValidationError(_("There is room for {limit} names.", limit=MAX_ALIASES))
        return found

    def save(self) -> None:
        chosen = dict(self.cleaned_data)
        wanted = chosen.pop("wanted")
        chosen["muted"] = [topic for topic in TOPICS if topic not in wanted]
        for name, value in chosen.items():
            setattr(self.account, name, value)
        self.account.save(update_fields=[*chosen, "folded_name"])


class TokenForm(forms.Form):
    label = ShortTextField()
