"""What it means when a mail server does not take a mail."""

import re
import smtplib
from typing import NamedTuple

# The three-digit codes do not say whose fault it is: 550 is both "no such user" and "daily quota exceeded".
# The enhanced codes of RFC 3463 mostly do, and otherwise only the words can.
_ABOUT_THE_SENDER = re.compile(
    r"\b[45]\.(1\.[78]|4\.5)\b|\brelay(?! recipient)"
    r"|\b(sender|sending|send ?as\w*|authenticat\w+|starttls|daily|hourly)\b"
)
_ABOUT_THE_ADDRESS = re.compile(
    r"\b5\.(1\.([0-6]|10)|2\.[12])\b|no such|unknown|unrout|not exist|not found"
    r"|(invalid|bad) (recipient|address)|mailbox (is )?(unavailable|disabled|full)"
)
_ABOUT_THE_CONTENT = re.compile(r"\b5\.(2\.3|3\.4|6\.\d+)\b|\b(spam|virus|content|too (big|large))\b")
_ADDRESSES = re.compile(r"\S+@\S+|https?://\S+")


class Failure(NamedTuple):
    """Why a mail was not sent."""

    reason: str
    """The cause, for the administrator to read."""
    final: bool = False
    """Whether trying this mail again cannot help."""
    senders_fault: bool = False
    """Whether the fault is with the site's server or its account there, and not with this mail."""


def of_one_mail(error: Exception) -> Failure:
    """The failure of one mail. It is final only if the reply clearly blames its address or its content."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        reason = _reply(*next(iter(error.recipients.values())))
        blames_the_mail = _ABOUT_THE_ADDRESS
    elif isinstance(error, smtplib.SMTPDataError):
        reason = _reply(error.smtp_code, error.smtp_error)
        blames_the_mail = _ABOUT_THE_CONTENT
    else:  # the address cannot even be written in a header
        return Failure(str(error), final=True)
    words = _ADDRESSES.sub("", reason).lower()  # an address can hold any word
    if _ABOUT_THE_SENDER.search(words):
        return Failure(reason, senders_fault=True)
    if not reason.startswith("5"):
        return Failure(reason)
    final = bool(blames_the_mail.search(words))
    return Failure(reason, final, senders_fault=not final)


def of_the_server(error: Exception) -> Failure:
    """A failure of the connection, the encryption, the login or the sender's address."""
    if isinstance(error, smtplib.SMTPResponseException):
        return Failure(_reply(error.smtp_code, error.smtp_error), senders_fault=True)
    return Failure(f"{type(error).__name__}: {error}", senders_fault=True)


def _reply(code: int, text: bytes | str) -> str:
    return " ".join(f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}".split())
