"""A player's own address for one tournament's mail. It is used once it has been confirmed."""

from datetime import datetime

from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.urls import reverse

from tiltyard.core.format import Role
from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal, notice
from tiltyard.site import limits
from tiltyard.site.mail.outbox import LINKS_LAST, Topic, post_link
from tiltyard.site.models import Address
from tiltyard.site.tournaments.mailing import accounts_of, mail_others
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.rate_limits import check_hourly
from tiltyard.words.translation import _

SIGNER = signing.TimestampSigner(salt="address")
GOOD_FOR = LINKS_LAST


def addresses_of(visit: Visit) -> tuple[str, str]:
    """The member's address that is in use, and one that waits to be confirmed.

    The first is empty for the account's own, and the second if none waits.
    """
    rows = list(visit.member.addresses.filter(tournament=visit.live.id).order_by("-id"))
    used = next((row.email for row in rows if row.confirmed), "")
    return used, rows[0].email if rows and not rows[0].confirmed else ""


class SetAddress(SiteAction):
    """Set an address for this tournament's mail.

    It is used once its link has been opened. An empty one goes back to your account's own.
    """

    name = "address"
    roles = (Role.PLAYER, *STAFF)
    when_cancelled = True
    address: str

    def decision(self, visit: Visit, now: datetime) -> Decision:
        member, email = visit.member, self.address.strip().lower()
        email = "" if email == member.email else email
        if email:
            try:
                validate_email(email if len(email) <= 254 else "")
            except ValidationError:
                raise Refusal("address.unreadable", text=email) from None
        used, waiting = addresses_of(visit)
        if email == used and not waiting:
            return Decision()
        check_hourly(member.addresses.all(), limits.HOURLY_ADDRESSES, now)
        known = email in ("", used)

        def store() -> None:
            row = Address.objects.create(
                tournament_id=visit.live.id, account=member, email=email, at=now, confirmed=known
            )
            if not known:
                _ask_to_confirm(visit, row)
            elif email != used:
                _tell_of_change(visit)

        return Decision(Change(None, [] if known else [notice("address.waits")]), store=store)


class ConfirmAddress(SiteAction):
    """Start using an address, once the link that was mailed to it has been opened."""

    roles = tuple(Role)
    when_cancelled = True
    address: int

    def decision(self, visit: Visit, now: datetime) -> Decision:
        latest = visit.member.addresses.filter(tournament=visit.live.id).order_by("id").last()
        if latest is None or latest.pk != self.address:
            raise Refusal("address.link")

        def store() -> None:
            Address.objects.filter(pk=self.address).update(confirmed=True)
            if visit.live.record.state.started:
                _tell_of_change(visit)

        return Decision() if latest.confirmed else Decision(store=store)


def _ask_to_confirm(visit: Visit, row: Address) -> None:
    event = visit.live.record.event.name[:80]
    link = settings.PUBLIC_URL + reverse("confirm_address", args=[SIGNER.sign(str(row.pk))])
    body = _(
        "{name} wants this tournament's mail to come to this address. If that is you, open the link.",
        name=visit.name,
    )
    subject = _("{event}: {news}", event=event, news=_("Confirm your address"))
    post_link(row.email, subject, f"{body}\n\n{link}\n", visit.member)


def _tell_of_change(visit: Visit) -> None:
    """Tell the arbiters and opponents that a player's address has changed, but not what it is."""
    live = visit.live
    games = live.record.state.games([visit.player]) if visit.player else []
    opponents = accounts_of(live, (player for game in games if game.open for player in game.fixture.players))
    arbiters = live.in_office(Role.ARBITER) or live.in_office(Role.ORGANISER)

    def words() -> str:
        return _(
            "{name} has a new e-mail address\n\nThe site sends their mail there; you need do nothing.",
            name=visit.name,
        )

    mail_others(visit, Topic.NEWS, [*arbiters, *opponents], words)
