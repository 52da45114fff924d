"""Keys, by which a request that is sent twice is carried out once."""

import secrets
from hashlib import sha256

from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account, Ticket


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def receipt_for(asker: Account | Ticket, key: str | None) -> str:
    owner = f"ticket {asker.pk}" if isinstance(asker, Ticket) else asker.pk
    return digest_of(f"{owner} {key or secrets.token_hex()}".encode())


def check_same_request(stored: str, digest: str) -> None:
    """Refuse a key that was first used for something else. A page's key has its fields in it instead."""
    if stored and digest and stored != digest:
        raise Refusal("request.key_reused")
