"""A row of the outbox as the message that the mail server is given."""

from email.header import Header
from email.utils import formataddr
from typing import Any

from django.core.mail import EmailMessage

from tiltyard.site.models import Mail

_LONGEST_LINE = 76
"""The longest line of a header with encoded words, so that each keeps within RFC 2047's 75 characters."""


class Outgoing(EmailMessage):
    """A mail as it is sent.

    Django's own encoded words can be too long, so the two headers that have any are encoded here.
    """

    def __init__(self, mail: Mail, sender_name: str, sender_address: str) -> None:
        super().__init__(mail.subject, mail.body, sender_address, [mail.to], headers=mail.headers)
        self.sender_name = sender_name

    def message(self, **options: Any) -> Any:
        message = super().message(**options)
        if _needs_encoding(subject := str(self.subject)):
            message.replace_header("Subject", _encoded("Subject", subject))
        name, address = self.sender_name, message["From"]
        if _needs_encoding(name):
            message.replace_header("From", f"{_encoded('From', name)}\n <{address}>")
        else:
            message.replace_header("From", formataddr((name, address)))
        return message


def _needs_encoding(text: str) -> bool:
    """Whether a header needs encoding. Text that looks like an encoded word does, or it would be decoded."""
    return not text.isascii() or "=?" in text


def _encoded(header: str, text: str) -> str:
    return Header(text, "utf-8", _LONGEST_LINE, header).encode()
