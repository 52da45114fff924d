"""How often anybody may write. The counts are in the database, so they hold across processes and restarts."""

from datetime import timedelta

from allauth.core.internal.ratelimit import get_ip
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.models import Account, Tally
from tiltyard.site.people import tokens
from tiltyard.site.people.members import account_of
from tiltyard.site.web.problems import refused

_HOUR = timedelta(hours=1)
_COUNT = """
    INSERT INTO site_tally ("key", count, until) VALUES (%(key)s, 1, %(until)s)
    ON CONFLICT ("key") DO UPDATE SET
        count = CASE WHEN site_tally.until > %(now)s THEN site_tally.count + 1 ELSE 1 END,
        until = CASE WHEN site_tally.until > %(now)s THEN site_tally.until ELSE %(until)s END
    RETURNING count
"""


class Pace(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method in ("GET", "HEAD", "OPTIONS") or not (counted := _limit_on(request)):
            return None
        key, most = counted
        if _count(key) <= most:
            return None
        response = refused(request, Refusal("rate.limit", limit=most))
        left = Tally.objects.get(key=key).until - timezone.now()
        response["Retry-After"] = max(1, round(left.total_seconds()))
        return response


def _limit_on(request: HttpRequest) -> tuple[str, int] | None:
    assert request.resolver_match
    route = request.resolver_match.view_name
    by_address = {
        "account_signup": limits.HOURLY_SIGNUPS,
        "account_login": limits.HOURLY_LOGINS,
        "account_reset_password": limits.HOURLY_RESETS,
        "account_reset_password_from_key": limits.HOURLY_RESETS,
    }
    if route in by_address:
        return f"{route} {get_ip(request)}", by_address[route]
    if (member := _caller(request) if route.startswith("api:") else account_of(request)) is None:
        return None
    by_member = {
        "upload": limits.HOURLY_UPLOADS,
        "list_file": limits.HOURLY_UPLOADS,
        "api:read_list": limits.HOURLY_UPLOADS,
        "list_preview": limits.HOURLY_PREVIEWS,
        "settings": limits.HOURLY_PREFERENCES,
    }
    if route in by_member:
        return f"{route} {member.pk}", by_member[route]
    return f"write {member.pk}", limits.HOURLY_WRITES


def _caller(request: HttpRequest) -> Account | None:
    return tokens.owner(request.headers.get("Authorization", "").partition(" ")[2])


def _count(key: str) -> int:
    """In one statement, so that a crowd at the same instant neither waits nor is miscounted."""
    now, stored = timezone.now(), connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, {"key": key, "now": stored(now), "until": stored(now + _HOUR)})
        return int(cursor.fetchall()[0][0])
