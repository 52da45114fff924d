"""Getting the site ready in a process: its settings, its tables, and the link for its administrator."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import django
import locket
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection

from tiltyard.site.environment import SetupError, data_folder
from tiltyard.words.translation import _


@contextmanager
def explained() -> Iterator[None]:
    """What stops a site from starting, as a sentence."""
    try:
        yield
    except ImproperlyConfigured as error:
        if "psycopg" not in str(error):
            raise
        raise SetupError(
            _('PostgreSQL needs the postgres extra: pip install ".[postgres]" in the checkout.')
        ) from None
    except DatabaseError as error:
        raise SetupError(
            _("The database cannot be used: {reason}", reason=" ".join(str(error).split()))
        ) from None
    except OSError as error:
        raise SetupError(
            _(
                "The data folder {folder} cannot be used: {reason}.",
                folder=data_folder(),
                reason=error.strerror,
            )
        ) from None


def load() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tiltyard.site.settings"
    django.setup()


@contextmanager
def alone() -> Iterator[None]:
    """Among the processes that start from this data folder."""
    data_folder().mkdir(0o700, parents=True, exist_ok=True)
    with locket.lock_file(str(data_folder() / "starting.lock")):
        yield


def migrate() -> None:
    call_command("migrate", verbosity=0, skip_checks=True)
    call_command("createcachetable", verbosity=0)


def is_set_up() -> bool:
    return "site_community" in connection.introspection.table_names()


def setup_link(*, anyway: bool) -> str | None:
    """The link that creates an administrator, if there is none yet."""
    from django.conf import settings
    from django.urls import reverse

    from tiltyard.site.models import Account, Community

    if not anyway and Account.objects.filter(is_administrator=True).exists():
        Community.objects.update(setup_key="")
        return None
    Community.objects.filter(setup_key="").update(setup_key=secrets.token_hex(16))
    return settings.PUBLIC_URL + reverse("setup", args=[Community.get().setup_key])
