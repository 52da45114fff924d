"""What Django and allauth find wrong in a form, in our words. They lack some of our languages."""

from django.core.exceptions import ValidationError
from django.forms.utils import ErrorList

from tiltyard.words.translation import N_, _

_BY_CODE = {
    "required": N_("Fill this in."),
    "invalid": N_("This cannot be read. Check how it is written."),
    "invalid_choice": N_("Choose one of those offered."),
    "null_characters_not_allowed": N_("This cannot be read. Check how it is written."),
    "max_length": N_("This is too long. There is room for at most {limit_value} characters."),
    "min_value": N_("This must be {limit_value} or more."),
    "max_value": N_("This must be {limit_value} or less."),
    "max_digits": N_("This has too many digits."),
    "max_decimal_places": N_("This has too many digits."),
    "max_whole_digits": N_("This has too many digits."),
    "password_too_short": N_("This password is too short. It needs at least {min_length} characters."),
    "password_too_common": N_("This password is too common. Choose another."),
    "account_inactive": N_("This account is switched off."),
    "duplicate_email": N_("This is your address already."),
    "same_as_current": N_("This is your address already."),
    "email_taken": N_("This address has an account already. Use another one."),
    "email_password_mismatch": N_("The address or the password is not correct."),
    "invalid_login": N_("The address or the password is not correct."),
    "enter_current_password": N_("The password is not correct."),
    "incorrect_password": N_("The password is not correct."),
    "too_many_login_attempts": N_("Too many tries have failed. Try again in a few minutes."),
    "rate_limited": N_("Too many tries have failed. Try again in a few minutes."),
}


def complaints(errors: ErrorList) -> list[str]:
    return [_in_words(error) for error in errors.as_data()]


def _in_words(error: ValidationError) -> str:
    if error.code in _BY_CODE:
        return _(_BY_CODE[error.code], **(error.params or {}))
    return " ".join(error.messages)
