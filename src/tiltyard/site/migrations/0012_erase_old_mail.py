"""Erase the words that the site no longer keeps, and say whom the remaining mail is to and from."""

import re
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.db.models import Q

_READER = re.compile(r"/unsubscribe/(\d+)-")
_PAGE = re.compile(r"/(t|games|played)/(\d+)/(\S*)\n\n-- \n.*\n\Z")
_RESET_LINK = r"/account/reset/[0-9a-z]+-"


def erase_mail(apps: Any, editor: Any) -> None:
    mails, accounts = (apps.get_model("site", name).objects for name in ("Mail", "Account"))
    mails.filter(headers__has_key="List-Unsubscribe").update(is_news=True)
    new_addresses = apps.get_model("account", "EmailAddress").objects.filter(primary=False).values("email")
    to_pass_on = Q(body__regex=_RESET_LINK) | Q(body__contains="/account/confirm/", to__in=new_addresses)
    mails.filter(Q(is_news=True) | ~to_pass_on, state="kept").delete()
    mails.filter(state="sent").update(subject="", body="")

    known = set(accounts.values_list("id", flat=True))
    owners = dict(apps.get_model("site", "Address").objects.values_list("email", "account"))
    owners |= dict(apps.get_model("account", "EmailAddress").objects.values_list("email", "user"))
    deleted = set(accounts.filter(is_active=False).values_list("id", flat=True))
    for to, link in set(mails.values_list("to", "headers__List-Unsubscribe")):
        reader = int(found[1]) if (found := _READER.search(link or "")) else owners.get(to)
        theirs = mails.filter(to=to, **({"headers__List-Unsubscribe": link} if link else {"is_news": False}))
        if reader in deleted:
            theirs.delete()
        elif reader in known:
            theirs.update(reader=reader)

    for mail in mails.filter(is_news=True).exclude(state="sent"):
        _trace(apps, mail)


def _trace(apps: Any, mail: Any) -> None:
    """Find the tournament and the writer of a mail that is still to be sent, from the page it links to."""

    def rows(model: str) -> Any:
        return apps.get_model("site", model).objects

    # Deleting an account was the last thing to set its `seen_at`.
    since_deleted = rows("Account").filter(is_active=False, seen_at__gte=mail.written_at)
    section, id_, page = found.groups() if (found := _PAGE.search(mail.body)) else ("", "0", "")
    if section == "t":
        mail.tournament = rows("Tournament").filter(pk=id_).first()
        parts = ("entries", "steps", "announcements")
        named = any(since_deleted.filter(**{f"{part}__tournament": id_}).exists() for part in parts)
        words = rows("Message").filter(tournament=id_, recipient=mail.reader_id).values_list("sender", "text")
        if page != "messages/":
            seats = rows("Seat").filter(game__tournament=id_, game__objection__gt="")
            words = [
                (seat.entry.account_id, seat.game.objection)
                for seat in seats
                if seat.entry.player != seat.game.reporter
            ]
    elif section == "games":
        named = since_deleted.filter(Q(games_as_first=id_) | Q(games_as_second=id_)).exists()
        words = rows("Move").filter(game=id_, to=mail.reader_id).values_list("by", "message")
    elif section == "played":
        named = since_deleted.filter(Q(seats__game__recorded=id_) | Q(recorded=id_)).exists()
        words = rows("Seat").filter(game__recorded=id_).values_list("account", "objection")
    else:
        named, words = since_deleted.exists(), []
    mail.writer_id = next((who for who, text in words if text and f"\n\n{text}\n\n" in mail.body), None)
    # A message that the site no longer has went with its writer's account.
    if named or (page == "messages/" and mail.writer_id is None):
        mail.delete()
    else:
        mail.save(update_fields=["tournament", "writer"])


def erase_what_deletions_left(apps: Any, editor: Any) -> None:
    deleted = apps.get_model("site", "Account").objects.filter(is_active=False)
    games = apps.get_model("site", "Game").objects.filter(objection__gt="")
    for entry in apps.get_model("site", "Entry").objects.filter(account__in=deleted):
        games.filter(seats__entry=entry).exclude(reporter=entry.player).update(objection="")
    apps.get_model("site", "Move").objects.filter(to__in=deleted).update(message="")
    if ids := {str(account.pk) for account in deleted}:
        for session in apps.get_model("sessions", "Session").objects.all():
            if SessionStore().decode(session.session_data).get("_auth_user_id") in ids:
                session.delete()


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0011_mail_people"),
        ("account", "0001_initial"),
        ("sessions", "0001_initial"),
    ]
    operations = [
        migrations.RunPython(erase_mail, migrations.RunPython.noop),
        migrations.RunPython(erase_what_deletions_left, migrations.RunPython.noop),
    ]
