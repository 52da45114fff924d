"""What the site takes from its surroundings: the data folder, and the environment's variables."""

import os
import re
import secrets
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import locket
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from tiltyard.core.refusal import TiltyardError
from tiltyard.words.translation import _

DEFAULT_PORT = 8000
_MAIL_AN_HOUR = 10_000
_POSTGRES_PATIENCE = {"connect_timeout": 10, "keepalives_idle": 30, "tcp_user_timeout": 30_000}
"""PostgreSQL's timeouts. Without them, a silent database would hold every thread for a quarter of an hour."""


class SetupError(TiltyardError):
    """An error that stops the site from starting as it is set up."""


def data_folder() -> Path:
    return Path(os.environ.get("TILTYARD_DATA") or user_data_path("tiltyard")).expanduser().absolute()


def given_secret_key() -> str:
    return os.environ.get("TILTYARD_SECRET_KEY", "")


def secret_key() -> str:
    """The key that is given, or else one that is made once.

    It holds until the database is found to have its own.
    """
    if given := given_secret_key():
        return given
    path = data_folder() / "secret.key"
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with locket.lock_file(str(path.with_suffix(".lock"))):
        path.touch(0o600)
        if not path.read_text("ascii"):
            path.write_text(secrets.token_urlsafe(48), "ascii")
        return path.read_text("ascii").strip()


def public_url() -> str:
    given = os.environ.get("TILTYARD_URL", "").strip().rstrip("/") or f"http://localhost:{DEFAULT_PORT}"
    try:
        parts = urlsplit(given)
        plain = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        plain = False
    if not plain or given.partition("://")[2] != parts.netloc or parts.username:
        raise SetupError(
            _("TILTYARD_URL must look like https://games.example.org, with no path after the host.")
        )
    return given.lower()


def is_local(address: str) -> bool:
    """Whether a web address leads each device to itself, so that it is of no use to a phone."""
    return re.match(r"\s*https?://(localhost|127(\.\d+){3}|\[::1])(:|/|\s*$)", address.lower()) is not None


def database() -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        # Without IMMEDIATE, a transaction that starts by reading fails at once when another is writing.
        # Without FULL, which not every build has by default, a power cut can take the last commits.
        # Without secure_delete, what a deleted account wrote would stay in the file's unused pages.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
        options = {"init_command": pragmas, "transaction_mode": "IMMEDIATE", "timeout": 30}
        options["cached_statements"] = 512  # Python's 128 are fewer than the site has
        name = data_folder() / "site.sqlite3"
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": name,
            "OPTIONS": options,
            "CONN_MAX_AGE": None,
        }
    found = _parsed(
        "DATABASE_URL", environ.Env.db_url_config, ("postgres", "postgresql"), "user:password@host/database"
    )
    return found | {
        "OPTIONS": _POSTGRES_PATIENCE | found.get("OPTIONS", {}),
        "CONN_MAX_AGE": 600,
        "CONN_HEALTH_CHECKS": True,
    }


def smtp() -> dict[str, Any] | None:
    """The arguments of Django's SMTP backend, if there is a server."""
    if not os.environ.get("EMAIL_URL"):
        return None
    found = _parsed(
        "EMAIL_URL", environ.Env.email_url_config, ("smtp+tls", "smtp+ssl", "smtp"), "user:password@host:587"
    )
    tls, ssl = found.get("EMAIL_USE_TLS", False), found.get("EMAIL_USE_SSL", False)
    return {
        "host": found["EMAIL_HOST"],
        "port": found["EMAIL_PORT"] or (465 if ssl else 587 if tls else 25),
        "username": found["EMAIL_HOST_USER"] or "",
        "password": found["EMAIL_HOST_PASSWORD"] or "",
        "use_tls": tls,
        "use_ssl": ssl,
        "timeout": 20,
    }


def hourly_mail() -> int:
    given = os.environ.get("TILTYARD_MAIL_PER_HOUR", "").strip() or str(_MAIL_AN_HOUR)
    if not (given.isdecimal() and len(given) < 10 and int(given)):
        raise SetupError(_("TILTYARD_MAIL_PER_HOUR must be a whole number above 0, such as 500."))
    return int(given)


def sender(host: str) -> str:
    named = "." in host and not host[-1].isdigit()
    given = os.environ.get("TILTYARD_MAIL_FROM") or f"tiltyard@{host if named else 'localhost'}"
    if "@" not in parseaddr(given)[1] or not given.isprintable():
        raise SetupError(_("TILTYARD_MAIL_FROM must be an e-mail address, with or without a name before it."))
    return given


def _parsed(name: str, parse: Any, schemes: tuple[str, ...], example: str) -> dict[str, Any]:
    """Parse the URL in an environment variable.

    The value stays out of any error, since it holds a password.
    """
    url = os.environ[name].strip()
    try:
        if url.partition("://")[0] in schemes:
            return dict(parse(url))
    except (ValueError, ImproperlyConfigured):
        pass
    message = _(
        "{name} must look like {example}, and start with one of {schemes}.",
        name=name,
        example=f"{schemes[0]}://{example}",
        schemes=", ".join(schemes),
    )
    raise SetupError(message)
