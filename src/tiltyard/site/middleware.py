"""What every request and response goes through."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from tiltyard.site.people.members import account_of
from tiltyard.words.translation import speaking

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_QUICK_POLICY = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"


def content_policy(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response["Content-Security-Policy"] = _QUICK_POLICY if request.path.startswith("/quick/") else POLICY
        return response

    return handle


def readers_language(respond: Handler) -> Handler:
    """And time zone: the member's own choice, or else the browser's."""

    def handle(request: HttpRequest) -> HttpResponse:
        account = account_of(request)
        chosen = account and account.language in dict(settings.LANGUAGES) and account.language
        language = chosen or translation.get_language_from_request(request)
        with translation.override(language), speaking(language):
            if not (account and account.time_zone):
                return respond(request)
            with timezone.override(account.time_zone):
                return respond(request)

    return handle
