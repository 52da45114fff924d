"""The content security policy, on every response."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

REDRAWING = "tiltyard.redrawing"
"""The key in a request's WSGI environment which says that the site itself repeats it, for an open page."""

SOURCES = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
POLICY = f"{SOURCES}; form-action 'self'; frame-ancestors 'none'"
_QUICK_POLICY = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"


def content_policy(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response["Content-Security-Policy"] = _QUICK_POLICY if request.path.startswith("/quick/") else POLICY
        return response

    return handle
