"""The middleware that decides who may reach a route. A route that has no rule is shut to everybody."""

from collections.abc import Callable, Collection
from enum import StrEnum
from functools import wraps
from typing import Any, NamedTuple

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.deprecation import MiddlewareMixin

from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.site import limits
from tiltyard.site.tournaments import admission
from tiltyard.site.tournaments.creating import may_create
from tiltyard.site.web import bodies, tickets
from tiltyard.site.web.errors import refused, wrong_method
from tiltyard.site.web.members import member_of

View = Callable[..., HttpResponse]

GET = ("GET", "HEAD")
POST = ("POST",)
FORM = (*GET, *POST)


class Who(StrEnum):
    """The kind of visitor that a route is open to.

    What a member may do inside a tournament is checked there, by their role in it.
    """

    ANYONE = "anyone"
    MEMBER = "member"
    CREATOR = "creator"
    ADMINISTRATOR = "administrator"
    HOLDER = "holder"
    """Whoever holds the ticket that the address names."""


class AccessRule(NamedTuple):
    who: Who
    methods: Collection[str]
    largest: int = limits.MAX_REQUEST


def route(address: str, view: View, name: str, *rule: Any) -> URLPattern:
    @wraps(view)
    def ruled(request: HttpRequest, **params: object) -> HttpResponse:
        return view(request, **params)

    vars(ruled)["rule"] = AccessRule(*rule)
    return path(address, ruled, name=name)


def retry_on_conflict(view: View) -> View:
    """Run a view again if its save broke a constraint, so that its form can say that a name is taken."""

    @wraps(view)
    def again(request: HttpRequest, **params: object) -> HttpResponse:
        try:
            return view(request, **params)
        except IntegrityError:
            return view(request, **params)

    return again


class AccessMiddleware(MiddlewareMixin):
    """Applies each route's rule. It comes before the check against forgery, which reads the body."""

    def process_view(
        self, request: HttpRequest, view: View, args: object, params: dict[str, object]
    ) -> HttpResponse | None:
        # The API takes no cookies: each of its operations needs a token unless it says otherwise.
        in_api = request.resolver_match and request.resolver_match.namespace == "api"
        rule = AccessRule(Who.ANYONE, (*FORM, "DELETE")) if in_api else getattr(view, "rule", None)
        try:
            if rule is None:
                raise Refusal("access.page")
            if request.method not in rule.methods and not in_api:
                return wrong_method(request, rule.methods)
            _check(request, rule, params)
            bodies.receive_chunks(request, rule.largest)
            if in_api:
                bodies.check_json(request)
            admission.check_route(request, params)
        except Refusal as refusal:
            return refused(request, refusal)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        admission.finish_response(request, response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return (
            refused(request, error, looking=request.method in GET)
            if isinstance(error, TiltyardError)
            else None
        )


def _check(request: HttpRequest, rule: AccessRule, params: dict[str, Any]) -> None:
    if "\0" in request.path + request.META.get("QUERY_STRING", "").replace("%00", "\0"):
        raise Refusal("screen.unknown")  # PostgreSQL cannot even be asked about it
    bodies.check_length(request, rule.largest)
    if rule.who is Who.HOLDER:
        tickets.present(request, params["tournament"], params["ticket"])
    elif rule.who is not Who.ANYONE:
        member = member_of(request)
        if rule.who is Who.ADMINISTRATOR and not member.is_administrator:
            raise Refusal("access.page")
        if rule.who is Who.CREATOR and not may_create(member):
            raise Refusal("access.create")
