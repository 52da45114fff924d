"""Deleting an account. Its results stay, so that others' standings and ratings do, but under no name."""

from contextlib import suppress

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.db.models import F, Q

from tiltyard.files.record.shapes import shape_of, written
from tiltyard.rules.event import Event
from tiltyard.rules.format import Leave, Role
from tiltyard.rules.players import Player, folded
from tiltyard.rules.refusal import Refusal
from tiltyard.site.models import Account, Entry, Mail, Phase, Step, Tournament
from tiltyard.site.online.offers import give_up_all
from tiltyard.site.tournaments.live import refresh_pages
from tiltyard.site.tournaments.running import Appoint
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.words.translation import _, speaking

_UNDER_WAY = (Phase.REGISTRATION, Phase.RUNNING)


def naming(account: Account) -> Q:
    """The tournaments whose pages can show this account."""
    parts = (account.entries, account.offices, account.announcements, account.steps)
    return Q.create([("pk__in", part.values("tournament")) for part in parts], Q.OR)


def is_last_administrator(account: Account) -> bool:
    return account.is_administrator and Account.objects.filter(is_administrator=True).count() == 1


def delete_account(account: Account) -> None:
    if is_last_administrator(account):
        raise Refusal("administrator.last")
    give_up_all(account)
    unfinished = account.entries.filter(listed=True, tournament__phase__in=_UNDER_WAY)
    for tournament, player in unfinished.values_list("tournament", "player"):
        with suppress(Refusal), visiting(tournament, account) as visit:  # they may be out already
            write(visit, Leave(player))
    heir = Account.objects.filter(is_administrator=True).exclude(pk=account.pk).order_by("id").first()
    for tournament in account.offices.filter(tournament__phase__in=_UNDER_WAY).values_list(
        "tournament", flat=True
    ):
        with visiting(tournament, account) as visit:
            if heir and visit.live.in_office(Role.ORGANISER) == [account.pk]:
                write(visit, Appoint(heir.name, Role.ORGANISER))
    give_up_all(account)  # those that the first resignations let begin
    _erase(account)


@transaction.atomic
def _erase(account: Account) -> None:
    with speaking(settings.LANGUAGE_CODE):
        name = _("Former member {number}", number=account.pk)
    ids = refresh_pages(Tournament.objects.filter(naming(account)))
    Tournament.objects.filter(pk__in=ids).update(rewritten=F("revision"))
    # An uploaded record's steps have the name, but no account.
    Step.objects.filter(Q(account=account) | Q(tournament__in=ids, account=None, by=account.name)).update(
        by=name
    )
    for tournament, event in Tournament.objects.filter(pk__in=ids).values_list("id", "event"):
        details = shape_of(Event).read(event)
        chief, *deputies = (
            name if folded(one) == account.folded_name else one
            for one in (details.chief_arbiter, *details.deputy_arbiters)
        )
        if (erased := details._replace(chief_arbiter=chief, deputy_arbiters=tuple(deputies))) != details:
            Tournament.objects.filter(pk=tournament).update(event=written(erased))
    entries = list(account.entries.all())
    for entry in entries:
        entry.details = written(
            Player(name, entry.details.get("rating"))
        )  # tie-breaks may rest on the rating
    Entry.objects.bulk_update(entries, ["details"])
    addresses = EmailAddress.objects.filter(user=account)
    others = [
        *addresses.values_list("email", flat=True),
        *account.addresses.filter(confirmed=True).values_list("email", flat=True),
    ]
    Mail.objects.filter(to__in=[account.email, *others]).delete()
    account.moves.update(message="")
    account.seats.exclude(objection=None).update(objection="")
    for own in (
        addresses,
        account.addresses,
        account.tokens,
        account.sent,
        account.received,
        account.offices,
    ):
        own.all().delete()
    blank = Account(pk=account.pk, name=name, is_active=False, joined_at=account.joined_at)
    blank.set_unusable_password()
    blank.save()
