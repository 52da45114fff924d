"""Getting the site ready in a process: its settings, its tables, and the link for its administrator."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
import locket
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error as DatabaseError
from django.db import connection

from tiltyard.site.environment import SetupError, data_folder
from tiltyard.site.upkeep import schema
from tiltyard.site.upkeep.backup import back_up
from tiltyard.words.translation import _


@contextmanager
def explained() -> Iterator[None]:
    """Turn whatever stops a site from starting into an error with a plain sentence."""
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
    """Hold a lock among the processes that start from this data folder, or on this database."""
    data_folder().mkdir(0o700, parents=True, exist_ok=True)
    with locket.lock_file(str(data_folder() / "starting.lock")), schema.one_at_a_time():
        yield


def back_up_before_upgrade() -> Path | None:
    """Back up a SQLite site that is about to be migrated.

    With PostgreSQL, the data folder may be small or not last.
    """
    applied = _applied()
    if connection.vendor != "sqlite" or not is_set_up() or applied == schema.known():
        return None
    (folder := data_folder() / "backups").mkdir(0o700, exist_ok=True)
    # By the tables' version, so that an upgrade that fails at every start does not fill the disk.
    path = folder / f"before-upgrade-{len(applied)}.backup"
    back_up(path)
    return path


def migrate() -> None:
    from tiltyard.site.games.recorded.storage import suspend_disputed
    from tiltyard.site.upkeep.outage_watch import join_installation

    _applied()
    call_command("migrate", verbosity=0, skip_checks=True)
    call_command("createcachetable", verbosity=0)
    join_installation()
    suspend_disputed()  # not in a migration, since working out ratings needs the tables as they are now


def collect_static_files() -> None:
    """Copy this version's stylesheets and scripts into the data folder, plain and compressed."""
    from django.conf import settings

    folder = Path(settings.STATIC_ROOT)
    if not (complete := folder.with_suffix(".complete")).exists() or not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)  # it holds earlier versions' files
        call_command("collectstatic", interactive=False, verbosity=0)
        complete.touch()


def _applied() -> set[tuple[str, str]]:
    if (applied := schema.applied()) - schema.known():
        raise SetupError(
            _(
                "A newer Tiltyard has upgraded this database. "
                "Update Tiltyard, or restore a backup from before the upgrade."
            )
        )
    return applied


def is_set_up() -> bool:
    return "site_community" in connection.introspection.table_names()


def open_site(*, any_age: bool = False) -> None:
    """Load an existing site for a command other than `serve`, which alone makes and upgrades one."""
    load()
    if not is_set_up():
        raise SetupError(
            _("There is no site in {folder} yet. Start it with tiltyard serve.", folder=data_folder())
            if connection.vendor == "sqlite"
            else _("There is no site in this database yet. Start it with tiltyard serve.")
        )
    if _applied() != schema.known() and not any_age:
        raise SetupError(_("The database is an earlier Tiltyard's. Start tiltyard serve, which upgrades it."))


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
