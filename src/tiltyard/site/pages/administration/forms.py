"""The forms on the administrator's pages."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from tiltyard.core.elo import W_RANGE
from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import parse_score
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.sport import CHESS
from tiltyard.screens import icon
from tiltyard.site import limits
from tiltyard.site.games.recorded.tables import in_a_pool
from tiltyard.site.models import Account, Community, Logo, Title
from tiltyard.site.people.forms import ShortTextField, free_name
from tiltyard.site.web.colours import is_colour
from tiltyard.site.web.pictures import identify
from tiltyard.site.web.user_text import prose
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

_MOST_AT_A_TABLE = 99


class SetupForm(forms.Form):
    community = ShortTextField()
    name = ShortTextField()
    email = forms.EmailField(max_length=254)
    password = forms.CharField(strip=False, validators=[validate_password])

    def clean_name(self) -> str:
        return free_name(self.cleaned_data["name"], Account.objects.all())

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if Account.objects.filter(email=email).exists():
            raise forms.ValidationError(_("This address has an account already. Use another one."))
        return email


class CommunityForm(forms.ModelForm):  # type: ignore[type-arg]
    """The site's settings. Its welcome, colour and logo stay as they are if they are not sent."""

    name = ShortTextField()
    welcome = forms.CharField(max_length=limits.MAX_WELCOME, required=False)
    accent = forms.CharField(required=False)
    new_logo = forms.FileField(required=False, allow_empty_file=True)
    remove_logo = forms.BooleanField(required=False)

    class Meta:
        model = Community
        fields = ["name", "welcome", "accent", "anyone_creates"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if "welcome" in self.data:  # a browser counts a line break as one character, and sends it as two
            self.data = {**dict(self.data.items()), "welcome": self.data["welcome"].replace("\r\n", "\n")}

    def clean_welcome(self) -> str:
        try:
            return prose(self.cleaned_data["welcome"])
        except Refusal as refusal:
            raise forms.ValidationError(sentence(refusal, {})) from None

    def clean_accent(self) -> str:
        colour: str = self.cleaned_data["accent"].lower()
        if colour and not is_colour(colour):
            raise forms.ValidationError(_("Give a colour in the form {example}.", example=icon.ACCENT))
        return "" if colour == icon.ACCENT else colour

    def clean_new_logo(self) -> Logo | None:
        if (upload := self.cleaned_data["new_logo"]) is None:
            return None
        if upload.size > limits.MAX_LOGO_KILOBYTES * 1024:
            raise forms.ValidationError(
                _(
                    "This file is larger than {limit} kB. Choose a smaller one.",
                    limit=limits.MAX_LOGO_KILOBYTES,
                )
            )
        if (picture := identify(data := upload.read())) is None:
            raise forms.ValidationError(_("This file is not a PNG, JPEG or WebP picture, or it is damaged."))
        if max(picture.width, picture.height) > limits.MAX_LOGO_SIDE:
            raise forms.ValidationError(
                _(
                    "This picture is {width} × {height} pixels. Make it no larger than {limit} × {limit}.",
                    width=picture.width,
                    height=picture.height,
                    limit=limits.MAX_LOGO_SIDE,
                )
            )
        return Logo(sha256(data).hexdigest()[:16], picture.media_type, data)


class TitleForm(forms.ModelForm):  # type: ignore[type-arg]
    name = ShortTextField()
    fewest = forms.IntegerField(min_value=2, max_value=_MOST_AT_A_TABLE)
    most = forms.IntegerField(min_value=2, max_value=_MOST_AT_A_TABLE)
    sport = forms.CharField(required=False)

    class Meta:
        model = Title
        fields = ["name", "fewest", "most", "low_wins", "sport"]

    def clean_sport(self) -> str:
        sport: str = self.cleaned_data["sport"] or self.instance.sport
        if sport not in PRESETS:
            refusal = Refusal("settings.choice", text=sport, setting="sport", known=list(PRESETS))
        elif self.instance.plays and sport != CHESS.name:
            refusal = Refusal("title.own_results", name=self.instance.name)
        else:
            return sport
        raise forms.ValidationError(sentence(refusal, {}))

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if any(folded(other.name) == folded(name) for other in Title.objects.exclude(pk=self.instance.pk)):
            raise forms.ValidationError(_("The site has this game already."))
        if folded(name) != folded(self.instance.name) and in_a_pool(self.instance):
            raise forms.ValidationError(
                _("A tournament that is not over has this game in its pool, by its name.")
            )
        return name

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("fewest", 0) > self.cleaned_data.get("most", _MOST_AT_A_TABLE):
            self.add_error("most", _("This cannot be less than the fewest."))
        super().clean()
        return self.cleaned_data


class Tenths(forms.CharField):
    """A field for a decimal number, which is stored as whole tenths."""

    def clean(self, value: Any) -> int:
        with suppress(Refusal):
            tenths = 10 * parse_score(super().clean(value) or "1")
            if tenths in W_RANGE:
                return int(tenths)
        raise forms.ValidationError(_("Give a number from 0.1 to 5, in steps of 0.1."))


class FormulaForm(forms.Form):
    k = forms.IntegerField(min_value=1, max_value=200)
    d = forms.IntegerField(min_value=50, max_value=5000)
    w = Tenths(required=False)
    past = forms.BooleanField(required=False)
