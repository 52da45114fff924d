"""Sign-ups that wait for their address to be confirmed, and how long they keep their name."""

from allauth.core import context
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from tiltyard.core.players import folded
from tiltyard.site.mail.outbox import LINKS_LAST
from tiltyard.site.models import Account, Mail

_OWN_SIGNUP = "signed_up_as"


def unconfirmed(name: str) -> QuerySet[Account]:
    found = Account.objects.filter(folded_name=folded(name), last_login=None, is_administrator=False)
    return found.exclude(emailaddress__verified=True)


def remember(request: HttpRequest, account: Account) -> None:
    request.session[_OWN_SIGNUP] = account.pk


def own(name: str) -> QuerySet[Account]:
    """The sign-up that this browser made under this name, if it is not confirmed yet."""
    return unconfirmed(name).filter(pk=context.request.session.get(_OWN_SIGNUP, 0))


def replaceable(name: str) -> QuerySet[Account]:
    """The sign-up that gives way to a new one of its name.

    That is this browser's own, as after a slip in the address, or one whose links have all expired.
    One that somebody has already entered in a tournament or a game stays.
    """
    since = timezone.now() - LINKS_LAST
    with_a_link = Mail.objects.filter(is_news=False, written_at__gt=since, reader__isnull=False)
    expired = Q(joined_at__lt=since) & ~Q(pk__in=with_a_link.values("reader"))
    unused = unconfirmed(name).filter(
        entries=None, offices=None, ratings=None, seats=None, link_requests=None, invitations=None
    )
    return unused.filter(Q(pk__in=own(name)) | expired)
