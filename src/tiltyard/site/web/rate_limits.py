"""The hourly limits on what anybody may do. Their figures are in `site.limits`.

All counts are in the database, so they hold across processes and restarts. An action that leaves a row,
such as a message, is counted by those rows. A request that may leave none is counted in a `Tally`.
"""

from datetime import datetime, timedelta
from hashlib import sha256
from ipaddress import ip_address, ip_network
from typing import Any

from allauth.account.adapter import get_adapter
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.models import Tally
from tiltyard.site.web import tokens
from tiltyard.site.web.errors import refused
from tiltyard.site.web.members import account_of
from tiltyard.site.web.tickets import ticket_of

_HOUR = timedelta(hours=1)
_IPV6_PREFIX = 64
_COUNT = """
    INSERT INTO site_tally ("key", count, until) VALUES (%(key)s, 1, %(until)s)
    ON CONFLICT ("key") DO UPDATE SET
        count = CASE WHEN site_tally.until > %(now)s THEN site_tally.count + 1 ELSE 1 END,
        until = CASE WHEN site_tally.until > %(now)s THEN site_tally.until ELSE %(until)s END
    RETURNING count
"""


def check_hourly(rows: QuerySet[Any], limit: int, now: datetime, column: str = "at") -> None:
    """Refuse to add one more to these rows if `limit` of them, dated by `column`, are under an hour old."""
    _check(rows.filter(**{f"{column}__gt": now - _HOUR}).count(), limit)


def _check(earlier: int, limit: int) -> None:
    if earlier >= limit:
        raise Refusal("rate.limit", limit=limit)


class RateLimitMiddleware(MiddlewareMixin):
    """Counts each request that can change something, whether or not it then succeeds."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method in ("GET", "HEAD", "OPTIONS") or not (counted := _limit_on(request)):
            return None
        key, limit = counted
        try:
            _check(_count(key) - 1, limit)
        except Refusal as refusal:
            response = refused(request, refusal)
            left = Tally.objects.get(key=key).until - timezone.now()
            response["Retry-After"] = max(1, round(left.total_seconds()))
            return response
        return None


def _limit_on(request: HttpRequest) -> tuple[str, int] | None:
    """The key that a request is counted under, and the limit for that key."""
    assert request.resolver_match
    route = request.resolver_match.view_name
    by_address = {
        "account_signup": limits.HOURLY_SIGNUPS,
        "account_login": limits.HOURLY_LOGINS,
        "account_reset_password": limits.HOURLY_RESETS,
        "account_reset_password_from_key": limits.HOURLY_RESETS,
        "open_ticket": limits.HOURLY_TICKETS_OPENED,
    }
    if route in by_address:
        return f"{route} {_network_of(request)}", by_address[route]
    if ticket := ticket_of(request):
        # The secret is in the key, so that a renewed ticket does not pay for the abuse of the old one.
        key = f"ticket {sha256(ticket.secret.encode()).hexdigest()[:32]}"
        return key, limits.HOURLY_BY_TICKET.get(ticket.kind, limits.HOURLY_OWN_ACTIONS)
    if (member := tokens.bearer_of(request) if route.startswith("api:") else account_of(request)) is None:
        return None
    by_member = {
        "upload": limits.HOURLY_UPLOADS,
        "take_live": limits.HOURLY_UPLOADS,
        "list_file": limits.HOURLY_UPLOADS,
        "api:read_list": limits.HOURLY_UPLOADS,
        "list_preview": limits.HOURLY_PREVIEWS,
        "settings": limits.HOURLY_PREFERENCES,
    }
    if route in by_member:
        return f"{route} {member.pk}", by_member[route]
    return f"write {member.pk}", limits.HOURLY_WRITES


def _network_of(request: HttpRequest) -> str:
    """The sender's IP address. For IPv6 it is their network's, since one subscriber has all of that."""
    address = ip_address(get_adapter().get_client_ip(request))
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ip_network((address, _IPV6_PREFIX), strict=False).network_address)


def _count(key: str) -> int:
    """Add one to a key's count, in one statement, so that a crowd neither waits nor is miscounted."""
    now, stored = timezone.now(), connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, {"key": key, "now": stored(now), "until": stored(now + _HOUR)})
        return int(cursor.fetchall()[0][0])
