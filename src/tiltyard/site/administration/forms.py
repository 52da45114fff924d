"""What the administrator is asked."""

from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from tiltyard.rules.players import folded
from tiltyard.site.models import Account, Community, Title
from tiltyard.site.people.forms import Line, free_name
from tiltyard.words.translation import _

_MOST_AT_A_TABLE = 99


class SetupForm(forms.Form):
    community = Line()
    name = Line()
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
    name = Line()

    class Meta:
        model = Community
        fields = ["name", "anyone_creates"]


class TitleForm(forms.ModelForm):  # type: ignore[type-arg]
    name = Line()
    fewest = forms.IntegerField(min_value=2, max_value=_MOST_AT_A_TABLE)
    most = forms.IntegerField(min_value=2, max_value=_MOST_AT_A_TABLE)

    class Meta:
        model = Title
        fields = ["name", "fewest", "most", "low_wins"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if any(folded(other.name) == folded(name) for other in Title.objects.exclude(pk=self.instance.pk)):
            raise forms.ValidationError(_("The site has this game already."))
        return name

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("fewest", 0) > self.cleaned_data.get("most", _MOST_AT_A_TABLE):
            self.add_error("most", _("This cannot be less than the fewest."))
        super().clean()
        return self.cleaned_data


class FormulaForm(forms.Form):
    k = forms.IntegerField(min_value=1, max_value=200)
    d = forms.IntegerField(min_value=50, max_value=5000)
    past = forms.BooleanField(required=False)
