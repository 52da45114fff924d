"""allauth's forms for a new password. Its complaint that the two differ has no code to be translated by."""

from typing import Any

from allauth.account import forms as allauth
from django import forms

from tiltyard.words.translation import _


class _TypedTwice(forms.Form):
    def clean_password2(self) -> Any:
        if self.cleaned_data["password2"] != self.cleaned_data.get(
            "password1", self.cleaned_data["password2"]
        ):
            raise forms.ValidationError(_("The two passwords are not the same."))
        return self.cleaned_data["password2"]


class ChangeForm(_TypedTwice, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class ResetForm(_TypedTwice, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass
