"""Deleting an account. Its results stay, so that others' standings and ratings do, but under no name."""

from contextlib import suppress
from datetime import datetime

from allauth.account.models import EmailAddress
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from tiltyard.core.format import Leave, Role
from tiltyard.core.info import TournamentInfo
from tiltyard.core.limits import MAX_TEXT
from tiltyard.core.players import Player, folded, pair_name
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.shapes import shape_of, written
from tiltyard.site.games.online.offers import give_up_all
from tiltyard.site.mail.erasing import erase_mail, erase_names
from tiltyard.site.models import Account, Entry, Game, Invitation, Move, Phase, Step, Ticket, Tournament
from tiltyard.site.people.names import former_member
from tiltyard.site.tournaments.live import refresh_pages
from tiltyard.site.tournaments.mailing import accounts_of
from tiltyard.site.tournaments.management import Appoint
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.site.webhooks.messages import erase_deliveries
from tiltyard.words.authors import AUTHORS

_UNDER_WAY = (Phase.REGISTRATION, Phase.RUNNING)


def tournaments_showing(account: Account) -> Q:
    """The tournaments whose pages can show this account."""
    parts = (account.entries, account.offices, account.announcements, account.steps)
    return Q.create([("creator", account), *(("pk__in", part.values("tournament")) for part in parts)], Q.OR)


def is_last_administrator(account: Account) -> bool:
    return account.is_administrator and Account.objects.filter(is_administrator=True).count() == 1


def delete_account(account: Account) -> None:
    if is_last_administrator(account):
        raise Refusal("administrator.last")
    asked = timezone.now()
    give_up_all(account)
    unfinished = account.entries.filter(listed=True, tournament__phase__in=_UNDER_WAY)
    for tournament, player in unfinished.values_list("tournament", "player"):
        with suppress(Refusal), visiting(tournament, account) as visit:  # they may be out already
            partners = Account.objects.filter(pk__in=accounts_of(visit.live, [player]), is_active=True)
            if not partners.exclude(pk=account.pk).exists():  # or else it is for the partner to withdraw
                write(visit, Leave(player))
    heir = Account.objects.filter(is_administrator=True).exclude(pk=account.pk).order_by("id").first()
    for tournament in account.offices.filter(tournament__phase__in=_UNDER_WAY).values_list(
        "tournament", flat=True
    ):
        with visiting(tournament, account) as visit:
            if heir and visit.live.in_office(Role.ORGANISER) == [account.pk]:
                write(visit, Appoint(heir.name, Role.ORGANISER))
    give_up_all(account)  # those that the first resignations let begin
    _erase(account, asked)
    _end_sessions(account)


@transaction.atomic
def _erase(account: Account, asked: datetime) -> None:
    name = former_member(account.pk)
    ids = refresh_pages(Tournament.objects.filter(tournaments_showing(account)))
    Tournament.objects.filter(pk__in=ids).update(rewritten=F("revision"))
    entries = list(account.entries.all())
    # Tournaments keep the name that the member had at the time.
    names = {account.name, *(entry.name for entry in entries)}
    names |= set(account.steps.values_list("by", flat=True).distinct())
    # An uploaded record's steps have the name, but no account.
    unowned = Q(tournament__in=ids, account=None, by__in=names - set(AUTHORS))
    Step.objects.filter(Q(account=account) | unowned).update(by=name)
    for tournament, event in Tournament.objects.filter(pk__in=ids).values_list("id", "event"):
        details = shape_of(TournamentInfo).read(event)
        if (erased := _without_arbiter(details, names, name)) != details:
            Tournament.objects.filter(pk=tournament).update(event=written(erased))
    for entry in entries:
        player = _anonymised(shape_of(Player).read(dict(entry.details)), entry.person, name)
        Entry.objects.filter(tournament=entry.tournament_id, player=entry.player).update(
            details=written(player)
        )
    Ticket.objects.filter(entry__in=entries).update(revoked=True)
    _erase_words(account, entries)
    addresses = EmailAddress.objects.filter(user=account)
    erase_mail(account, [str(account.email)])
    erase_names(names, name, ids, asked)
    erase_deliveries(entries)
    for own in (addresses, account.addresses, account.tokens, account.offices, account.link_requests):
        own.all().delete()
    Invitation.objects.filter(Q(sender=account) | Q(partner=account)).delete()
    blank = Account(pk=account.pk, name=name, is_active=False, joined_at=account.joined_at)
    blank.set_unusable_password()
    blank.save()


def _anonymised(player: Player, person: int, name: str) -> Player:
    """A player with one person renamed, and no detail but the rating, on which tie-breaks may rest."""
    people = tuple(name if place == person else other for place, other in enumerate(player.people))
    shown = pair_name(people)[:MAX_TEXT] or name  # a pair's own name may be made of theirs
    return Player(shown, player.rating, site_rating=player.site_rating, people=people)


def _without_arbiter(event: TournamentInfo, names: set[str], new_name: str) -> TournamentInfo:
    own = set(map(folded, names))
    chief, *deputies = (
        new_name if folded(one) in own else one for one in (event.chief_arbiter, *event.deputy_arbiters)
    )
    return event._replace(chief_arbiter=chief, deputy_arbiters=tuple(deputies))


def _erase_words(account: Account, entries: list[Entry]) -> None:
    """Erase what the member wrote to others.

    A dispute or an appeal stays to be decided, without its comment.
    """
    account.sent.all().delete()
    account.received.all().delete()
    Move.objects.filter(Q(by=account) | Q(to=account)).update(message="")
    account.seats.exclude(objection=None).update(objection="")
    declined = Entry.objects.filter(
        link_requests__account=account, link_requests__declined=True, account=None
    )
    entries = [*entries, *declined]  # they may have written as that player before they declined
    appealed = Game.objects.filter(seats__entry__in=entries, appeal__isnull=False)
    appealed.exclude(entered_by=account).update(appeal="")
    for entry in entries:
        disputed = Game.objects.filter(seats__entry=entry, objection__isnull=False)
        disputed.exclude(reporter=entry.player).update(objection="")


def _end_sessions(account: Account) -> None:
    """Delete the member's sessions on other devices, which hold the address that was logged in with."""
    theirs = [
        session.pk
        for session in Session.objects.iterator()
        if session.get_decoded().get(SESSION_KEY) == str(account.pk)
    ]
    Session.objects.filter(pk__in=theirs).delete()
