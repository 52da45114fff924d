"""Personal tokens for the API. Only a digest is stored; a token is too random to need a slow one."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.http import HttpRequest
from django.utils import timezone

from tiltyard.site.models import Account, Token

_NOTED_EVERY = timedelta(minutes=10)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def issue(account: Account, label: str) -> str:
    secret = f"tiltyard_{secrets.token_urlsafe(32)}"
    Token.objects.create(account=account, label=label, digest=_digest(secret))
    return secret


def owner(secret: str) -> Account | None:
    token = (
        Token.objects.select_related("account")
        .filter(digest=_digest(secret), account__is_active=True)
        .first()
    )
    if token is None:
        return None
    now = timezone.now()
    if token.used_at is None or token.used_at < now - _NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token.account


def bearer_of(request: HttpRequest) -> Account | None:
    """The owner of the token in a request's Authorization header."""
    secret = request.headers.get("Authorization", "").partition(" ")[2]
    return owner(secret) if secret else None
